"""Answers one interaction on time, only once, and privately where needed."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.chat import direct, payload
from bot.chat.failures import ANSWERED_ALREADY, INVALID_BODY, UNDELIVERED, code_of, note_failure
from bot.locales import Localizer, language_of
from bot.store.records import Place
from bot.table.cards.message import MAX_CONTENT, Message, clipped, length
from rules.values import Value

DEFER_AFTER = 1.8  # of Discord's three seconds
TOKEN_SECONDS = 14 * 60 + 30  # of Discord's fifteen minutes
_SECONDS_TO_DEFER_ONE = 0.002
_DONE = "✓"
_UPDATES = (
    discord.InteractionResponseType.message_update,
    discord.InteractionResponseType.deferred_message_update,
)


class Sent(Value):
    """Refers to a sent or edited message. `edit` works until its interaction's token expires."""

    place: Place
    edit: Callable[[Message], Awaitable[bool]] | None = None


class Reply:
    """Makes every call that uses one interaction's token. None raises if Discord refuses."""

    def __init__(
        self, interaction: discord.Interaction[Any], *, private: bool, backlog: int = 0
    ) -> None:
        self.taken = False  # another process has answered
        self._interaction = interaction
        self._private = private  # the best guess, should it come to deferring
        self._turn = asyncio.Lock()
        self._answered = False
        self._thinking = False  # deferred, with a placeholder that awaits its content
        self._ticked = False
        self._stuck = _shows_pick(interaction)
        self._deferring: asyncio.Task[None] | None = None
        # Those ahead may all need deferring too, so a long queue must begin early.
        patience = DEFER_AFTER - backlog * _SECONDS_TO_DEFER_ONE
        self._timer = asyncio.get_running_loop().call_later(patience, self._out_of_time)

    @property
    def pressed(self) -> Sent | None:
        """Return the pressed message, if the token can still edit it after the answer."""
        interaction = self._interaction
        if interaction.message and interaction.response.type in _UPDATES:
            return self._sent(interaction.message.id, interaction.edit_original_response)
        return None

    async def send(self, message: Message, *, private: bool) -> Sent | None:
        """Send a new message, or its plain text if Discord rejects it."""
        async with self._turn:
            for attempt in (message, None):
                try:
                    return await self._send(attempt or self._as_text(message), private)
                except UNDELIVERED as error:
                    if not self._may_retry("answer an interaction", error):
                        break
            self._thinking = False
        return None

    async def edit(self, message: Message) -> Sent | None:
        """Replace the message that was pressed."""
        async with self._turn:
            try:
                await self._edit_pressed(payload.to_edit(message))
            except UNDELIVERED as error:
                if not self._may_retry("edit a pressed message", error):
                    return None
            else:
                self._stuck = False
                return self.pressed
        await self.send(self._as_text(message), private=True)
        return None

    async def tick(self) -> None:
        """Close a private menu that has done its job. It is deleted once the rest is sent."""
        self._ticked = await self.edit(Message(_DONE)) is not None

    async def clear_pick(self) -> None:
        """Redraw the pressed message's selects, so that the same option can be picked again."""
        if not self._stuck:
            return
        async with self._turn:
            if self._stuck and self._interaction.message:
                self._stuck = False
                view = discord.ui.View.from_message(self._interaction.message, timeout=None)
                view.stop()  # so that discord.py never stores it
                with contextlib.suppress(*UNDELIVERED):
                    await self._edit_pressed({"view": view})

    async def open(self, form: discord.ui.Modal) -> bool:
        """Open a form. Return False if it is too late, or this interaction came from a form."""
        async with self._turn:
            if self._interaction.type is discord.InteractionType.modal_submit or not self._first():
                return False
            try:
                await self._interaction.response.send_modal(form)
            except UNDELIVERED as error:
                refused = self._may_retry("open a form", error)
            else:
                refused = False
        await self.clear_pick()
        if refused:
            await self.send(Message(self._words("form-refused")), private=True)
        return True

    async def acknowledge(self) -> None:
        """Defer the interaction, unless it has already been answered."""
        async with self._turn:
            if not self._first():
                return
            self._thinking = self._interaction.message is None
            try:
                await self._interaction.response.defer(
                    ephemeral=self._private, thinking=self._thinking
                )
            except UNDELIVERED as error:
                note_failure("defer an interaction", error)

    async def close(self) -> None:
        """Finish the interaction: acknowledge it, fill any placeholder and delete a closed menu."""
        if not self._answered:
            await self.acknowledge()
        if self._deferring:
            await self._deferring
        if self._thinking:
            await self.send(Message(_DONE), private=self._private)
        if self._ticked:
            self._ticked = False
            with contextlib.suppress(*UNDELIVERED):
                await self._interaction.delete_original_response()

    def abandon(self) -> None:
        """Stop without answering, because an earlier delivery of the interaction answers it."""
        self._first()
        self._thinking = False

    @property
    def _words(self) -> Localizer:
        return Localizer(language_of(self._interaction.locale.value))

    def _first(self) -> bool:
        first, self._answered = not self._answered, True
        self._timer.cancel()
        return first

    def _out_of_time(self) -> None:
        self._deferring = asyncio.create_task(self.acknowledge())

    def _may_retry(self, what: str, error: Exception) -> bool:
        """Log a failure and return whether to retry, which only a rejected body allows."""
        note_failure(what, error)
        self.taken |= code_of(error) == ANSWERED_ALREADY
        if code_of(error) != INVALID_BODY:
            return False
        self._answered = self._interaction.response.is_done()
        return True

    def _as_text(self, message: Message) -> Message:
        fields = (text for field in message.fields for text in field)
        text = "\n".join(filter(None, (message.content, message.title, *message.lines, *fields)))
        note = self._words("card-refused")
        return Message(f"{clipped(text, MAX_CONTENT - length(note) - 1)}\n{note}")

    def _sent(self, id_: int, edit: Callable[..., Awaitable[object]]) -> Sent:
        return Sent((self._interaction.channel_id or 0, id_), partial(_edit_by_token, edit))

    async def _edit_pressed(self, parts: dict[str, Any]) -> None:
        if self._first():
            await self._interaction.response.edit_message(**parts)
        else:
            await self._interaction.edit_original_response(**parts)

    async def _send(self, message: Message, private: bool) -> Sent:
        interaction = self._interaction
        edit_original = interaction.edit_original_response
        if self._first():
            id_ = await direct.answer(interaction, message, private=private)
            self._stuck = False  # the token no longer reaches the message that was pressed
            return self._sent(id_, edit_original)
        # An edit notifies nobody, and can't change who sees the message.
        if self._thinking and private == self._private and not message.pings:
            filled = await edit_original(**payload.to_edit(message))
            self._thinking = False
            return self._sent(filled.id, edit_original)
        if self._thinking:
            self._thinking = False
            await edit_original(content=_DONE)
            await interaction.delete_original_response()
        parts = payload.to_send(message)
        followup = await interaction.followup.send(**parts, ephemeral=private, wait=True)
        return self._sent(followup.id, followup.edit)


async def _edit_by_token(edit: Callable[..., Awaitable[object]], message: Message) -> bool:
    try:
        await edit(**payload.to_edit(message))
    except UNDELIVERED as error:
        note_failure("edit a card by its token", error)
        return False
    return True


def _shows_pick(interaction: discord.Interaction[Any]) -> bool:
    """Return whether a select of the pressed message may still show what was picked."""
    message = interaction.message
    if message is None or interaction.type is not discord.InteractionType.modal_submit:
        return "values" in (interaction.data or {})
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    selects = (it for row in rows for it in row.children if isinstance(it, discord.SelectMenu))
    return message.flags.ephemeral and any(selects)

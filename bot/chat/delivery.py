"""Deciding which of an outcome's cards answers the interaction, and sending them all."""

import asyncio
from contextlib import ExitStack
from functools import partial

from bot.cards.message import Message
from bot.chat import forms, payload
from bot.chat.edit_queue import EditQueue
from bot.chat.reading import PrivateMessage
from bot.chat.reply import Reply
from bot.play.core.answers import Fill
from bot.play.core.button_ids import button_id
from bot.play.core.caller import Caller
from bot.play.core.order import CardOrder, Order
from bot.play.core.outcome import Outcome
from bot.play.core.questions import Form, Prompt
from bot.store.records import Charted, StoredCard


class Delivery:
    def __init__(
        self,
        reply: Reply,
        edits: EditQueue,
        caller: Caller,
        order: Order | None,
        private: PrivateMessage | None,
    ) -> None:
        self._reply = reply
        self._edits = edits
        self._caller = caller
        self._pressed = order.card if isinstance(order, CardOrder) else None
        self._private = private  # the message that was pressed, if only the caller sees it

    async def deliver(self, outcome: Outcome) -> None:
        with ExitStack() as held:
            slots = {
                stored.id: held.enter_context(
                    self._edits.holding(
                        stored, outcome.serial, partial(self._drawn, stored, source)
                    )
                )
                for source in (outcome, *outcome.elsewhere)
                for stored in (*source.changed, *source.following)
                if not stored.private
            }
            pressed = next((it for it in outcome.changed if it.id == self._pressed), None)
            sent = list(outcome.sent)
            if self._private and not outcome.refused:
                await self._replace_private(self._private, outcome, pressed, sent)
            elif pressed and pressed.id in slots and not self._private:
                await self._edits.show(slots[pressed.id], self._reply)
            for stored in sent:
                await self._send(stored, outcome)
            await self._reply.close()
            if slots:
                following = {stored.id for stored in outcome.following}
                show, follow = self._edits.show, self._edits.follow
                await asyncio.gather(
                    *((follow if id_ in following else show)(it) for id_, it in slots.items())
                )

    async def _replace_private(
        self,
        message: PrivateMessage,
        outcome: Outcome,
        pressed: StoredCard | None,
        sent: list[StoredCard],
    ) -> None:
        """Private cards take each other's place, so that they don't pile up on a phone.

        A sheet or a menu stays while its question is answered, since it will be wanted again.
        """
        following = sent[0] if sent and sent[0].private and not self._pressed else None
        if pressed:
            await self._reply.edit(self._drawn(pressed, outcome, private=True))
        elif sent and _form_in(sent[0]):
            return
        elif following and (message.asks or not isinstance(following.card, Prompt)):
            await self._reply.edit(await self._new(sent.pop(0), outcome))
        elif message.asks:
            await self._reply.tick()
        elif message.picked_from:
            await self._reply.clear_pick(message.picked_from)

    async def _send(self, stored: StoredCard, outcome: Outcome) -> None:
        if prompt := _form_in(stored):
            assert isinstance(prompt.asking, Form)
            window = forms.modal(
                prompt.asking, button_id(Fill(prompt.draft)), self._caller.language
            )
            if await self._reply.open(window):
                return
        message = await self._new(stored, outcome)
        message_id = await self._reply.send(message, private=stored.private)
        if message_id and stored.id and not stored.private:
            self._edits.posted(stored.id, (self._caller.channel, message_id))

    async def _new(self, stored: StoredCard, outcome: Outcome) -> Message:
        if isinstance(stored.card, Charted):
            return await asyncio.to_thread(self._drawn, stored, outcome, private=stored.private)
        return self._drawn(stored, outcome, private=stored.private)

    def _drawn(self, stored: StoredCard, outcome: Outcome, *, private: bool = False) -> Message:
        message = payload.drawn(stored, outcome.scene, self._caller, private=private)
        return self._edits.assets.applied(message)


def _form_in(stored: StoredCard) -> Prompt | None:
    """A form that should open at once. One that was refused waits behind its Fix button."""
    card = stored.card
    if isinstance(card, Prompt) and isinstance(card.asking, Form) and not card.complaint:
        return card
    return None

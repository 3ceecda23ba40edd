"""Posting, editing and pinning through a channel, where the bot may.

Discord bans a bot that is refused too often, so a call that must fail is never made.
"""

import discord
from cachetools import LRUCache, TTLCache

from bot.cards.message import Message
from bot.chat import payload
from bot.chat.access import Access
from bot.chat.failures import (
    NO_ACCESS,
    OLD_MESSAGE_EDITS_CAPPED,
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    code_of,
    note_failure,
)
from bot.store.records import Place

REMEMBERED = 4096
_TRUSTED_SECONDS = 300  # for a channel that no interaction has come from since


class Channels:
    """Calls that go by a channel's id, and not by an interaction's token."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._access: TTLCache[int, Access] = TTLCache(REMEMBERED, _TRUSTED_SECONDS)
        self._deleted: LRUCache[Place, bool] = LRUCache(REMEMBERED)

    def note(self, channel: int, access: Access) -> None:
        """Remember what an interaction told of its channel."""
        self._access[channel] = access

    def access(self, channel: int) -> Access:
        """The latest that is known. An unknown channel is worth a try."""
        return self._access.get(channel, Access())

    async def post(self, channel: int, message: Message) -> int | None:
        """The new message's id, or None if it could not be posted."""
        if not self.access(channel).may_post(message):
            return None
        target = self._client.get_partial_messageable(channel)
        try:
            posted: discord.Message = await target.send(**payload.to_send(message))
        except UNDELIVERED as error:
            self._failed("post in a channel", channel, error)
            return None
        return posted.id

    async def edit(self, place: Place, message: Message) -> Place | None:
        """Where `message` now shows, or None. One that is too old to edit is posted anew."""
        if place in self._deleted or not self.access(place[0]).may("edit"):
            return None
        try:
            await self._message(place).edit(**payload.to_edit(message))
        except UNDELIVERED as error:
            if code_of(error) == OLD_MESSAGE_EDITS_CAPPED:
                message.pings = ()
                posted = await self.post(place[0], message)
                return (place[0], posted) if posted else None
            self._failed("edit a card", place[0], error)
            if code_of(error) == UNKNOWN_MESSAGE:
                self._deleted[place] = True
            return None
        return place

    async def set_pinned(self, place: Place, *, pinned: bool) -> None:
        if place in self._deleted or not self.access(place[0]).may("pin"):
            return
        message = self._message(place)
        try:
            await (message.pin() if pinned else message.unpin())
        except UNDELIVERED as error:
            self._failed("pin a card" if pinned else "unpin a card", place[0], error)

    def _message(self, place: Place) -> discord.PartialMessage:
        return self._client.get_partial_messageable(place[0]).get_partial_message(place[1])

    def _failed(self, what: str, channel: int, error: Exception) -> None:
        note_failure(what, error)
        if code_of(error) == NO_ACCESS:
            self.note(channel, Access(("view_channel",)))

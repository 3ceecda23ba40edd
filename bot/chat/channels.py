"""Posts, edits and pins messages in channels where the bot has permission.

Discord bans a bot that is refused too often, so a call that must fail is never made.
"""

import asyncio
import time

import discord
from cachetools import LRUCache, TTLCache

from bot.chat import direct, payload
from bot.chat.access import Access
from bot.chat.failures import (
    NO_ACCESS,
    OLD_MESSAGE_EDITS_CAPPED,
    UNDELIVERED,
    UNKNOWN_MESSAGE,
    code_of,
    note_failure,
)
from bot.engine.outcome import Scene
from bot.store.records import Place
from bot.table.cards.message import Message

REMEMBERED = 4096
_TRUSTED_SECONDS = 300  # for a channel that no interaction has come from since
# Discord takes three edits of messages over an hour old in six seconds in a channel.
_OLD_SECONDS, _OLD_EDITS, _OLD_WINDOW = 59 * 60, 3, 6.5


class Channels:
    """Makes the calls that use a channel's id instead of an interaction's token."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._access: TTLCache[int, Access] = TTLCache(REMEMBERED, _TRUSTED_SECONDS)
        self._deleted: LRUCache[Place, bool] = LRUCache(REMEMBERED)
        self._parents: LRUCache[int, int] = LRUCache(REMEMBERED)  # of threads
        self._old_edits: LRUCache[int, list[float]] = LRUCache(REMEMBERED)  # when the last ones go

    def note(self, channel: int, access: Access, parent: int | None = None) -> None:
        """Remember what an interaction told of its channel. A thread has a `parent`."""
        self._access[channel] = access
        if parent:
            self._parents[channel] = parent

    def uses_table(self, channel: int, scene: Scene) -> bool:
        """Tell whether a channel, or the one that it is a thread of, may show a scene's table."""
        if scene.table is None or channel in scene.channels:
            return True
        # A thread that neither an interaction nor the gateway has told of takes no edits.
        listed = self._client.get_channel(channel)
        parent = listed.parent_id if isinstance(listed, discord.Thread) else None
        return self._parents.get(channel, parent) in scene.channels

    def access(self, channel: int) -> Access:
        """Return the bot's last known access to a channel. Assume full access if unknown."""
        try:
            return self._access[channel]  # `get` would look twice
        except KeyError:
            return Access()

    async def post(self, channel: int, message: Message) -> int | None:
        """Post a message and return its id, or None if it could not be posted."""
        if not self.access(channel).may_post(message):
            return None
        target = self._client.get_partial_messageable(channel)
        try:
            posted: discord.Message = await target.send(**payload.to_send(message))
        except UNDELIVERED as error:
            self._failed("post in a channel", channel, error)
            return None
        return posted.id

    def is_paced(self, place: Place) -> bool:
        """Tell whether an edit of this message counts towards the limit on old messages."""
        age = discord.utils.utcnow() - discord.utils.snowflake_time(place[1])
        return age.total_seconds() > _OLD_SECONDS and self.access(place[0]).may("edit")

    async def wait_to_edit(self, channel: int) -> None:
        """Reserve the channel's next free moment for editing an old message, and wait for it."""
        now, last = time.monotonic(), self._old_edits.get(channel, [])[-_OLD_EDITS:]
        at = max(now, last[0] + _OLD_WINDOW) if len(last) == _OLD_EDITS else now
        self._old_edits[channel] = [*last, at]
        await asyncio.sleep(at - now)

    async def edit(self, place: Place, message: Message) -> Place | None:
        """Edit a message and return its place, or None on failure. Repost one too old to edit."""
        if place in self._deleted or not self.access(place[0]).may("edit"):
            return None
        try:
            await direct.edit(self._client, place, message)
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

    async def delete(self, place: Place) -> bool:
        """Delete one of the bot's own messages, and return whether that was done."""
        if place in self._deleted or not self.access(place[0]).may("edit"):
            return False
        try:
            await self._message(place).delete()
        except UNDELIVERED as error:
            self._failed("delete a call", place[0], error)
            return False
        self._deleted[place] = True
        return True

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


class Pins:
    """Pins a panel once. One that a person has unpinned stays so, until they ask for a check."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._waiting: LRUCache[Place, bool] = LRUCache(REMEMBERED)  # for the permission

    async def pin(self, place: Place) -> None:
        """Pin a message now if the bot may, and otherwise when `retry` finds that it may."""
        self._waiting[place] = True
        await self.retry(place)

    async def retry(self, place: Place) -> None:
        if self._channels.access(place[0]).may("pin") and self._waiting.pop(place, False):
            await self._channels.set_pinned(place, pinned=True)

    async def unpin(self, place: Place) -> None:
        if not self._waiting.pop(place, False):
            await self._channels.set_pinned(place, pinned=False)

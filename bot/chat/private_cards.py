"""Private cards that follow a character or the whole table, for as long as their token lives."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.cards.message import Message
from bot.chat.channels import REMEMBERED
from bot.chat.reply import TOKEN_SECONDS, Sent
from bot.play.core.outcome import Scene


@dataclass
class _Follower:
    sent: Sent
    character: int | None  # None for everyone
    draw: Callable[[Scene], Message]
    showing: Message
    scene: Scene
    serial: int = 0
    due: bool = False  # an edit is on its way
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class PrivateCards:
    """Redraws each private card when its character or its table changes."""

    def __init__(self, gap: float) -> None:
        self._gap = gap
        self._by_message: TTLCache[int, _Follower] = TTLCache(REMEMBERED, TOKEN_SECONDS)
        self._by_table: TTLCache[int, set[int]] = TTLCache(REMEMBERED, TOKEN_SECONDS)

    def add(
        self,
        sent: Sent,
        character: int | None,
        draw: Callable[[Scene], Message],
        message: Message,
        scene: Scene,
    ) -> None:
        """Begin to follow a message that was just drawn from `scene`."""
        self._keep(_Follower(sent, character, draw, message, scene))

    def renew(self, sent: Sent) -> None:
        """Go on following a message by the token of a new press on it."""
        if follower := self._by_message.get(sent.place[1]):
            follower.sent = sent
            self._keep(follower)

    async def drop(self, message: int) -> None:
        """Stop following a message that is about to be replaced, once any edit to it is done."""
        if follower := self._by_message.pop(message, None):
            async with follower.turn:
                pass

    async def follow(self, scene: Scene, serial: int) -> None:
        """Redraw what an action has left out of date, after a pause that merges quick changes."""
        edits = []
        messages = self._by_table.get(scene.table.id, set()) if scene.table else set()
        for id_ in list(messages):
            follower = self._by_message.get(id_)
            if follower is None:
                messages.discard(id_)
            elif serial > follower.serial:
                stale = _basis(follower.scene, follower) != _basis(scene, follower)
                follower.scene, follower.serial = scene, serial
                if stale and not follower.due:
                    follower.due = True
                    edits.append(self._redraw(id_, follower))
        await asyncio.gather(*edits)

    def _keep(self, follower: _Follower) -> None:
        if table := follower.scene.table:
            id_ = follower.sent.place[1]
            self._by_message[id_] = follower
            self._by_table[table.id] = self._by_table.get(table.id, set()) | {id_}

    async def _redraw(self, id_: int, follower: _Follower) -> None:
        await asyncio.sleep(self._gap)
        async with follower.turn:
            follower.due = False
            if self._by_message.get(id_) is not follower:
                return
            message = follower.draw(follower.scene)
            if message == follower.showing or follower.sent.edit is None:
                return
            follower.showing = message
            if not await follower.sent.edit(message):  # It has been dismissed.
                self._by_message.pop(id_, None)


def _basis(scene: Scene, follower: _Follower) -> object:
    """The part of a scene that a card is drawn from."""
    followed = scene.character(follower.character) if follower.character else scene.characters
    return scene.table, followed

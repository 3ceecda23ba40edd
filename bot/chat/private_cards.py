"""Redraws private cards when what they show changes, for as long as their tokens last."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import TTLCache
from msgspec.structs import replace

from bot.chat.channels import REMEMBERED, Channels
from bot.chat.reply import TOKEN_SECONDS, Sent
from bot.engine.outcome import Outcome, Scene
from bot.store.records import StoredCard
from bot.table.cards.message import Message


@dataclass
class _Follower:
    sent: Sent
    stored: StoredCard
    draw: Callable[[StoredCard, Scene], Message]
    showing: Message
    scene: Scene
    gms: tuple[int, ...]  # when it was first shown
    serial: int = 0
    due: bool = False  # an edit is on its way
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class PrivateCards:
    """Redraws each private card when it, its character or its table changes."""

    def __init__(self, channels: Channels, gap: float) -> None:
        self._channels = channels
        self._gap = gap
        self._by_message: TTLCache[int, _Follower] = TTLCache(REMEMBERED, TOKEN_SECONDS)
        self._by_table: TTLCache[int, set[int]] = TTLCache(REMEMBERED, TOKEN_SECONDS)

    def add(
        self,
        sent: Sent,
        stored: StoredCard,
        draw: Callable[[StoredCard, Scene], Message],
        message: Message,
        scene: Scene,
    ) -> None:
        """Begin to follow a message that was just drawn from `scene`."""
        if scene.table:
            self._keep(_Follower(sent, stored, draw, message, scene, scene.table.gms))

    def renew(self, sent: Sent) -> None:
        """Keep following a message, using the token of a new press on it."""
        if follower := self._by_message.get(sent.place[1]):
            follower.sent = sent
            self._keep(follower)

    async def drop(self, message: int) -> None:
        """Stop following a message that is about to be replaced, once any edit to it is done."""
        if follower := self._by_message.pop(message, None):
            async with follower.turn:
                pass

    async def follow(self, outcome: Outcome, serial: int) -> None:
        """Redraw what an action has left out of date, after a pause that merges quick changes."""
        edits, scene, changed = [], outcome.scene, {it.id: it for it in outcome.changed}
        messages = self._by_table.get(scene.table.id, set()) if scene.table else set()
        for id_ in list(messages):
            follower = self._by_message.get(id_)
            if follower is None:
                messages.discard(id_)
                continue
            if not self._channels.uses_table(follower.sent.place[0], scene):
                continue
            before, newer = _basis(follower), changed.get(follower.stored.id)
            if serial > follower.serial:
                follower.scene, follower.serial = scene, serial
                if (shown := follower.stored.card.shown_ids) and _may_follow(follower):
                    alike = (it for it in outcome.sent if shown[0] in it.card.shown_ids)
                    follower.stored = next(alike, follower.stored)
            if newer and newer.version > follower.stored.version and _may_follow(follower):
                follower.stored = replace(newer, private=follower.stored.private)
            if _basis(follower) != before and not follower.due:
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
            message = follower.draw(follower.stored, follower.scene)
            if message == follower.showing or follower.sent.edit is None:
                return
            follower.showing = message
            if not await follower.sent.edit(message):  # It has been dismissed.
                self._by_message.pop(id_, None)


def _may_follow(follower: _Follower) -> bool:
    """Return whether no GM has stepped down since, as the card may be theirs and gain secrets."""
    table = follower.scene.table
    return table is not None and set(follower.gms) <= set(table.gms)


def _basis(follower: _Follower) -> object:
    """Return the version of a card and, if it shows the present state, its part of the scene."""
    stored, scene = follower.stored, follower.scene
    if stored.card.follows:
        return stored.version, scene.table, scene.character(stored.card.follows)
    if stored.card.follows_table:
        return stored.version, stored.card, scene.table, scene.characters
    return stored.version

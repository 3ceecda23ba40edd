"""Edits to public cards. Those to one message go out in order, merged into the latest state."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.cards.message import Message
from bot.chat import payload
from bot.chat.assets import Assets
from bot.chat.reply import UNDELIVERED, Reply, note_failure
from bot.play.core.engine import Engine
from bot.store import upkeep
from bot.store.database import Unavailable
from bot.store.records import Place, StoredCard

_OLD_MESSAGE_EDITS_CAPPED = 30046
_UNKNOWN_MESSAGE = 10008
_REMEMBERED = 4096


@dataclass
class Slot:
    """One card's edits that are under way."""

    stored: StoredCard
    draw: Callable[[], Message]
    serial: int
    shown: int = -1
    holders: int = 0
    following: bool = False  # a merged edit is on its way
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class EditQueue:
    def __init__(self, client: discord.Client, engine: Engine, gap: float) -> None:
        self.assets = Assets()
        self._client = client
        self._engine = engine
        self._gap = gap
        self._slots: dict[int, Slot] = {}
        self._deleted: dict[Place, None] = {}
        self._posted: dict[int, Place] = {}  # for outcomes that were read before the saving
        self._unsaved: dict[int, Place] = {}
        self._saving = False

    @contextmanager
    def holding(
        self, stored: StoredCard, serial: int, draw: Callable[[], Message]
    ) -> Iterator[Slot]:
        """Take note of a card's new state. Enter before any await, so that none is overtaken."""
        slot = self._slots.setdefault(stored.id, Slot(stored, draw, serial))
        if serial > slot.serial:
            slot.stored, slot.draw, slot.serial = stored, draw, serial
        slot.holders += 1
        try:
            yield slot
        finally:
            slot.holders -= 1
            if not slot.holders:
                del self._slots[stored.id]

    async def show(self, slot: Slot, pressed: Reply | None = None) -> None:
        if pressed and slot.turn.locked():
            await pressed.acknowledge()
        async with slot.turn:
            serial = slot.serial
            if slot.shown < serial:
                message = slot.draw()
                if not (pressed and await pressed.edit(message)):
                    await self._edit(slot.stored, message)
                slot.shown = serial

    async def follow(self, slot: Slot) -> None:
        """As `show`, after a pause in which further changes join the same edit."""
        if not slot.following:
            slot.following = True
            await asyncio.sleep(self._gap)
            slot.following = False
            await self.show(slot)

    def posted(self, card: int, place: Place) -> None:
        self._unsaved[card] = place
        remember(self._posted, card, place)

    async def save_places(self) -> None:
        """After a pause, so that one transaction serves every card posted meanwhile."""
        if self._saving or not self._unsaved:
            return
        self._saving = True
        await asyncio.sleep(self._gap)
        self._saving = False
        if batch := dict(self._unsaved):
            try:
                await self._engine.write(lambda connection: upkeep.note_places(connection, batch))
            except Unavailable:
                return
            self._unsaved = {
                card: it for card, it in self._unsaved.items() if batch.get(card) != it
            }

    async def _edit(self, stored: StoredCard, message: Message) -> None:
        place = self._posted.get(stored.id, stored.place)
        if place is None or place in self._deleted:
            return
        channel = self._client.get_partial_messageable(place[0])
        try:
            try:
                await channel.get_partial_message(place[1]).edit(**payload.to_edit(message))
            except discord.HTTPException as error:
                if error.code != _OLD_MESSAGE_EDITS_CAPPED:
                    raise
                message.pings = ()
                self.posted(
                    stored.id, (place[0], (await channel.send(**payload.to_send(message))).id)
                )
        except UNDELIVERED as error:
            note_failure("edit a card", error)
            if getattr(error, "code", None) == _UNKNOWN_MESSAGE:
                remember(self._deleted, place)


def remember(latest: dict[Any, Any], key: object, value: object = None) -> None:
    """Keep only the newest few thousand, so that memory stays flat."""
    latest[key] = value
    if len(latest) > _REMEMBERED:
        del latest[next(iter(latest))]

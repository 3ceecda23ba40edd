"""An action's dice, noted for the log as they are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.store.records import Die, Entry
from rules.dice import Dice, ScriptedDice, parse_faces


class DiceRecorder:
    def __init__(self, source: Dice) -> None:
        self._source = source
        self._faces: list[int] = []
        self._sides: list[int] = []
        self._real = False
        self._replay: tuple[int, str] | None = None
        self._owed: list[Die] = []

    def roll(self, sides: int, count: int) -> list[int]:
        again: list[int] = []
        while self._owed and len(again) < count and self._owed[0][0] == sides:
            again.append(self._owed.pop(0)[1])
        fresh = self._source.roll(sides, count - len(again)) if len(again) < count else []
        self._faces += again + fresh
        self._sides += [sides] * count
        return again + fresh

    @property
    def drawn(self) -> bool:
        return bool(self._faces)

    @contextmanager
    def thrown(self, typed: str | None) -> Iterator[None]:
        """Score the faces that were thrown at the table, if any were typed."""
        if typed is None:
            yield
            return
        script = ScriptedDice(parse_faces(typed))
        own, self._source, self._real = self._source, script, True
        yield
        self._source = own
        script.finish()

    def replaying(self, character: int, key: str, undone: list[Die]) -> None:
        """Take dice out of `undone` before drawing new ones, and have undo put them back."""
        self._replay = character, key
        self._owed = undone

    def noted_in(self, entry: Entry) -> Entry:
        faces, sides = tuple(self._faces), tuple(self._sides)
        return replace(entry, faces=faces, sides=sides, real=self._real, replay=self._replay)

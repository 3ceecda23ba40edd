"""An action's dice, noted for the log as they are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.store.records import Die, Entry
from rules.dice import Dice, ScriptedDice, parse_faces


class DiceRecorder:
    """A source of dice that remembers what it gave, and can give undone dice again."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self._faces: list[int] = []
        self._sides: list[int] = []
        self._real = False
        self._replays: list[tuple[int, str, int, int]] = []
        self._undone: list[Die] = []

    def roll(self, sides: int, count: int) -> list[int]:
        again: list[int] = []
        while self._undone and len(again) < count and self._undone[0][0] == sides:
            again.append(self._undone.pop(0)[1])
        fresh = self._source.roll(sides, count - len(again)) if len(again) < count else []
        self._faces += again + fresh
        self._sides += [sides] * count
        return again + fresh

    @property
    def drawn(self) -> bool:
        """Whether any die has been rolled."""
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

    @contextmanager
    def replaying(self, character: int, key: str, undone: list[Die]) -> Iterator[None]:
        """Take dice out of `undone` before drawing new ones, and have undo put them back."""
        first, self._undone = len(self._faces), undone
        yield
        self._undone = []
        self._replays.append((character, key, first, len(self._faces)))

    def noted_in(self, entry: Entry) -> Entry:
        """The log entry with this action's dice."""
        faces, sides = tuple(self._faces), tuple(self._sides)
        replay = self._replays[0][:2] if self._replays else None
        # `replay` alone says it all when one roll drew every die.
        whole = [it[2:] for it in self._replays] == [(0, len(faces))]
        replays = () if whole else tuple(self._replays)
        return replace(
            entry, faces=faces, sides=sides, real=self._real, replay=replay, replays=replays
        )

"""Gives an action its dice, first those that an undo left waiting, and notes them for the log."""

import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from msgspec.structs import replace

from bot.store.records import Entry, Party, Throw, new_id
from bot.store.unit import Unit
from rules.dice import Dice, PurposeDice, ScriptedDice, parse_faces
from rules.names import fold
from rules.values import cached


@dataclass(slots=True)
class _Roll(PurposeDice):
    """Gives a recorder's dice for one purpose and one roller."""

    recorder: "DiceRecorder"
    purpose: str = ""
    roller: int | str | None = None
    other: int | None = None

    def of(self, purpose: str, roller: int | str | None, other: int | None) -> "_Roll":
        narrower = f"{self.purpose} {purpose}".strip()
        return _Roll(self.recorder, narrower, roller or self.roller, other or self.other)

    def roll(self, sides: int, count: int) -> list[int]:
        return self.recorder.draw(self, sides, count)


class DiceRecorder(PurposeDice):
    """Gives dice, remembers what it gave, and gives undone dice again.

    Dice that name no roller are the caller's, and those that name no purpose are for
    `usual_purpose`. `card` is the card that the action changes.
    """

    def __init__(
        self,
        source: Dice,
        unit: Unit,
        user: int,
        card: int | None,
        usual_purpose: Callable[[], str],
    ) -> None:
        self.retaken: dict[int, None] = {}  # the undone cards whose dice have come up again
        self._source = source
        self._unit = unit
        self._user = user
        self._card = card
        self._usual_purpose = usual_purpose
        self._faces: list[int] = []
        self._sides: list[int] = []
        self._real = False
        self._typing = False
        self._borrowing = False
        self._roll = _Roll(weakref.proxy(self))  # so that it is freed without a collection
        self._targets: list[Party] = []
        self._again: list[Throw] = []
        self._fresh: dict[tuple[str, int, Party, Party], list[int]] = {}

    def of(self, purpose: str, roller: int | str | None, other: int | None) -> Dice:
        return self._roll.of(purpose, roller, other)

    def roll(self, sides: int, count: int) -> list[int]:
        return self.draw(self._roll, sides, count)

    def draw(self, roll: _Roll, sides: int, count: int) -> list[int]:
        """Return the faces for one roll. Typed ones neither use waiting dice nor ever wait."""
        if self._typing:
            faces = self._source.roll(sides, count)
        else:
            roller, other = self._party(roll.roller or self._user), self._party(roll.other)
            key = roll.purpose or self._usual_purpose(), sides, roller, other
            faces = self._take(*key, count)
            if len(faces) < count:
                fresh = self._source.roll(sides, count - len(faces))
                self._fresh.setdefault(key, []).extend(fresh)
                faces += fresh
        self._faces += faces
        self._sides += [sides] * count
        return faces

    @property
    def drawn(self) -> bool:
        """Return whether any die has been rolled."""
        return bool(self._faces)

    @contextmanager
    def rolling(self, purpose: str, roller: int | str | None = None) -> Iterator[None]:
        """Name what the rolls inside are for, and whose they are: an id, or a new foe's name."""
        outer, self._roll = self._roll, self._roll.of(purpose, roller, None)
        yield
        self._roll = outer

    @contextmanager
    def thrown(self, typed: str | None) -> Iterator[None]:
        """Use the typed faces of real dice instead of rolling, if any were typed."""
        if typed is None:
            yield
            return
        script = ScriptedDice(parse_faces(typed))
        own, self._source, self._real, self._typing = self._source, script, True, True
        yield
        self._source, self._typing = own, False
        script.finish()

    def aim(self, targets: Iterable[int]) -> None:
        """Name the action's targets, so that a new one gets the dice of one who was dropped."""
        self._targets = [self._party(it) for it in dict.fromkeys(targets)]

    def borrow(self) -> None:
        """Let waiting dice come up in this action and go on waiting, so that it can't burn them."""
        self._borrowing = True

    def forget_waiting(self) -> None:
        """Take every waiting die away. Undoing the action brings them back."""
        self._again += self.still_waiting()
        self._waiting.clear()

    def give_back(self, throws: Sequence[Throw]) -> None:
        """Put dice at the head of those that wait."""
        for throw in reversed(throws):
            self._waiting.setdefault((throw.purpose, throw.sides), []).insert(0, throw)

    def still_waiting(self) -> list[Throw]:
        """Return the table's waiting dice that this action has not used."""
        if self._borrowing and self._unit.table:
            return list(self._unit.table.waiting_dice)
        return [it for queue in self._waiting.values() for it in queue]

    def throws(self) -> tuple[Throw, ...]:
        """Return the dice that this action has used, but for typed ones."""
        fresh = (Throw(*key, tuple(faces), new_id()) for key, faces in self._fresh.items())
        return *self._again, *fresh

    def noted_in(self, entry: Entry) -> Entry:
        """Return the log entry with this action's dice added."""
        faces, sides = tuple(self._faces), tuple(self._sides)
        retaken = tuple(self.retaken)
        return replace(entry, faces=faces, sides=sides, real=self._real, retaken=retaken)

    @cached
    def _waiting(self) -> dict[tuple[str, int], list[Throw]]:
        queues: dict[tuple[str, int], list[Throw]] = {}
        for throw in self._unit.table.waiting_dice if self._unit.table else ():
            queues.setdefault((throw.purpose, throw.sides), []).append(throw)
        return queues

    def _party(self, who: int | str | None) -> Party:
        if isinstance(who, str):
            return Party(foe=fold(who))
        character = self._unit.character(who) if who and who != self._user else None
        return Party(who, fold(character.name) if character and character.foe else "")

    def _take(self, purpose: str, sides: int, roller: Party, other: Party, count: int) -> list[int]:
        if not (queue := self._waiting.get((purpose, sides))):
            return []
        ranked = ((self._rank(it, roller, other), it) for it in queue)
        faces: list[int] = []
        for _, throw in sorted((it for it in ranked if it[0]), key=lambda it: it[0]):
            if not (wanted := count - len(faces)):
                break
            faces += throw.faces[:wanted]
            rest = replace(throw, faces=throw.faces[wanted:], start=throw.start + wanted)
            place = queue.index(throw)
            queue[place : place + 1] = [rest] if rest.faces else []
            if self._borrowing:
                continue
            self._again.append(replace(throw, faces=throw.faces[:wanted], card=0))
            if throw.card:
                self.retaken[throw.card] = None
        return faces

    def _rank(self, throw: Throw, roller: Party, other: Party) -> int:
        """Rank how well waiting dice fit a roll: 1 is the best, and 0 is not at all."""
        if throw.card == self._card:
            return 0  # they are on the card already
        if throw.roller.is_same(roller):
            # Several targets each keep their dice. A lone one gets the oldest, or it could pick.
            if len(self._targets) < 2 or throw.other.is_same(other):
                return 1
            return 3 if self._aims_at(throw.other) else 2
        # Only foes pass a save on. A hero's known die would show a foe's bonus.
        passes = roller.foe and throw.roller.foe and throw.other.is_same(other)
        return 4 if passes and self._aims_at(roller) and not self._aims_at(throw.roller) else 0

    def _aims_at(self, party: Party) -> bool:
        return any(map(party.is_same, self._targets))

"""Defines a d20 roll, before and after its dice are thrown."""

from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import replace

from rules.d20 import active_effects, odds
from rules.d20.changes import Change
from rules.d20.dice_words import constant
from rules.d20.sheet import RollKind, Sheet
from rules.d20.situations import Situation
from rules.d20.terms import SKILL_ABILITY
from rules.dice import Dice, dice_for, parse
from rules.effects import HELP
from rules.names import Ref
from rules.roll import Edge
from rules.text import Arg, Refusal, Text, say
from rules.values import Value, cached

DEATH_SAVE_DC = 10
SECRET = "?"  # stands for the name of a foe's feature
FEATURE = "d20-feature"  # the key of a feature's name, which a foe's roll doesn't show
_LABELS = {SECRET: Text("d20-reason-secret"), HELP: Text("effect-help")}
_SET_UP = ("no-etu", "no-haitta", "no-critical")


class Part(Value, tag="d20.part"):
    """Stores a flat bonus and where it comes from, such as KET 3."""

    name: Text
    amount: int


class Extra(Value, tag="d20.extra"):
    """Stores what a modifier's dice added to a roll."""

    name: str
    dice: str
    total: int


class Retake(Value, tag="d20.retake"):
    """Stores the face that a roll set aside when a feature had it rolled again."""

    name: Arg
    face: int
    outdone: bool = False  # by one more die, which then stands alone whatever the edge


class Twist(Value, tag="d20.twist"):
    """Stores how an effect changes the way that a d20 is read, under the effect's name."""

    name: Text
    kind: str  # reroll, floor, least, critical, immune, or a rule that begins with `no-`
    number: int = 0

    @property
    def innate(self) -> bool:
        """Return whether the roller always has it, which of a foe is the GM's secret."""
        return self.name.key == FEATURE

    @property
    def text(self) -> Text:
        """Return what the twist does, in words."""
        return say(f"d20-twist-{self.kind}", name=self.name, number=self.number)


class Setup(Value, tag="d20.setup"):
    """Stores all that is known about a d20 roll before its dice are thrown."""

    kind: RollKind
    parts: tuple[Part, ...] = ()
    modifiers: tuple[active_effects.AddedDice, ...] = ()
    etu: tuple[Text, ...] = ()  # the reasons for it
    haitta: tuple[Text, ...] = ()
    fails: Text | None = None  # why it fails whatever the dice show
    critical: Text | None = None  # why any hit is critical
    veiled: bool = False  # its bonus is the GM's secret
    helper: Ref | None = None
    twists: tuple[Twist, ...] = ()
    situation: Situation = Situation()
    proficiency: int = 0  # how much of it the roll has, if the roller has changes that may ask

    @property
    def bonus(self) -> int:
        return sum([part.amount for part in self.parts])

    @property
    def fixed(self) -> int:
        """Return the bonus with the plain numbers that effects add."""
        return self.bonus + sum(constant(it.dice) or 0 for it in self.modifiers)

    @property
    def edge(self) -> Edge | None:
        etu = bool(self.etu) and not self.twist("no-etu")
        if etu == (bool(self.haitta) and not self.twist("no-haitta")):
            return None
        return "etu" if etu else "haitta"

    @property
    def cancelled(self) -> bool:
        """Return whether etu and haitta cancel each other."""
        return bool(self.etu and self.haitta) and self.edge is None

    def twist(self, kind: str) -> Twist | None:
        """Return the strongest twist of a kind, if the roll has one."""
        if not self.twists:
            return None
        best = min if kind == "critical" else max
        found = (it for it in self.twists if it.kind == kind)
        return best(found, key=lambda it: it.number, default=None)

    def number(self, kind: str, default: int = 0) -> int:
        """Return the number of the strongest twist of a kind."""
        return found.number if (found := self.twist(kind)) else default

    def under(self, name: str, change: Change, sheet: Sheet | None, *, feature: bool) -> Self:
        """Return this setup with one change of a named effect. `sheet` is the roller's."""
        label = say(FEATURE if feature else "d20-name", name=name)
        label = _LABELS.get(name, label)
        setup = self.given(change.edge, label)
        more = max(0, proficiency_of(change, sheet) - self.proficiency) if sheet else 0
        added = (active_effects.AddedDice(name, str(it)) for it in (change.dice, more) if it)
        setup = replace(
            setup, modifiers=(*setup.modifiers, *added), proficiency=self.proficiency + more
        )
        numbers = {"reroll": change.reroll, "floor": change.floor, "critical": change.critical}
        if sheet and change.rule == "at-least-score":
            ability = self.situation.ability or ""
            numbers["least"] = sheet.scores.get(SKILL_ABILITY.get(ability, ability))
        twists = [Twist(label, kind, number) for kind, number in numbers.items() if number]
        if change.rule in _SET_UP:
            twists.append(Twist(label, change.rule))
        return replace(setup, twists=(*setup.twists, *twists)) if twists else setup

    def chance(self, target: int) -> float:
        """Return the exact chance that the roll succeeds against a number."""
        if self.fails or self.number("least", target - 1) >= target:
            return float(not self.fails)
        return odds.chance(
            self.bonus,
            target,
            edge=self.edge,
            hits_from=self.number("critical", 20) if self.kind == "attack" else None,
            extra=[modifier.dice for modifier in self.modifiers],
            reroll=self.number("reroll"),
            floor=self.number("floor"),
        )

    def reasons(self, edge: Edge, *, veiled: bool = False) -> tuple[Text, ...]:
        """Return why the roll has this edge. `veiled` leaves out what its roller always has."""
        found = self.etu if edge == "etu" else self.haitta
        return tuple(it for it in found if it.key != FEATURE) if veiled else found

    def given(self, edge: Edge | None, reason: Text) -> Self:
        """Return this setup with one more reason for etu or haitta."""
        if edge == "etu":
            return replace(self, etu=(*self.etu, reason))
        return replace(self, haitta=(*self.haitta, reason)) if edge else self

    def roll(self, dice: Dice) -> "Roll":
        first = tuple(dice.roll(20, 1))
        roll, plain = Roll(self, first, first), not (self.etu or self.haitta or self.twists)
        return roll if plain and not self.modifiers else roll.completed(self.modifiers, dice)


class Roll(Value, tag="d20.roll", dict=True):
    """Stores a d20 roll that has been made."""

    setup: Setup
    d20s: tuple[int, ...]  # a second one stays even when a correction cancels its edge
    faces: tuple[int, ...]  # every die, in the order drawn
    extras: tuple[Extra, ...] = ()
    rerolled: int | None = None  # the face that one of `d20s` took the place of
    tapped: tuple[str, ...] = ()  # the effects that were added afterwards
    retakes: tuple[Retake, ...] = ()

    @property
    def edge(self) -> Edge | None:
        return self.setup.edge

    @property
    def helper(self) -> Ref | None:
        return self.setup.helper

    @property
    def game_dice(self) -> tuple[int, ...]:
        """Return the d20s, without the dice that modifiers added."""
        return self.d20s

    @cached
    def natural(self) -> int:
        """Return the face of the d20 that counts."""
        if len(self.d20s) == 1 or (edge := self.edge) is None:
            return self.d20s[0]
        return max(self.d20s) if edge == "etu" else min(self.d20s)

    @cached
    def total(self) -> int:
        total = self.natural + self.setup.bonus
        for extra in self.extras:
            total += extra.total
        return total + sum(part.amount for part in self.raised) if self.setup.twists else total

    @property
    def raised(self) -> list[Part]:
        """Return what lifts a low die, and then a low total, to the least that it may be."""
        parts, setup, counted = [], self.setup, self.natural
        if (floor := setup.twist("floor")) and counted < floor.number:
            parts.append(Part(floor.name, floor.number - counted))
            counted = floor.number
        counted += setup.bonus + sum(extra.total for extra in self.extras)
        if (least := setup.twist("least")) and counted < least.number:
            parts.append(Part(least.name, least.number - counted))
        return parts

    @property
    def result(self) -> Text:
        return say("d20-natural-result" if self._die_only else "d20-total", total=self.public_total)

    @property
    def public_total(self) -> int:
        """Return the total as the players may see it."""
        return self.natural if self._die_only else self.total

    @property
    def _die_only(self) -> bool:
        """Return whether to show only a foe's die, as when it is a natural 1 or 20.

        The verdict then shows the die, so the total would give the bonus away.
        """
        return self.setup.veiled and self.verdict is not None

    @cached
    def verdict(self) -> bool | None:
        """Return the outcome if it is the same against any number, and otherwise None."""
        if self.setup.twist("immune"):
            return True
        if self.setup.fails:
            return False
        if self.setup.kind == "attack" and (self.natural == 1 or self._critical_die):
            return self.natural > 1
        return None

    @property
    def _critical_die(self) -> bool:
        return self.natural >= (self.setup.number("critical", 20) if self.setup.twists else 20)

    @cached
    def critical(self) -> bool:
        """Return whether the attack is critical if it hits."""
        if self.setup.kind != "attack" or self.natural == 1 or self.setup.twist("no-critical"):
            return False
        return self._critical_die or self.setup.critical is not None

    def succeeds(self, target: int) -> bool:
        return self.total >= target if self.verdict is None else self.verdict

    def twist_lines(self) -> Iterator[tuple[Twist, Text]]:
        """Yield the twists that have changed this roll and aren't in its sum, each with a line."""
        setup = self.setup
        if self.rerolled and (reroll := setup.twist("reroll")):
            yield reroll, say("d20-rerolled", name=reroll.name, face=self.rerolled)
        counted = {
            "critical": self._critical_die and self.natural < 20,
            "no-etu": setup.etu,
            "no-haitta": setup.haitta,
            "no-critical": self._critical_die or setup.critical,
            "immune": True,
        }
        for kind, counts in counted.items():
            if counts and (twist := setup.twist(kind)):
                yield twist, twist.text

    def with_second_d20(self, dice: Dice) -> Self:
        """Roll the die that etu or haitta would add. It counts only once the roll has one."""
        drawn = _second_d20(dice)
        return replace(self, d20s=self.d20s + drawn, faces=self.faces + drawn)

    def completed(self, modifiers: Iterable[active_effects.AddedDice], dice: Dice) -> Self:
        """Roll the d20s that the setup still calls for, and these modifiers."""
        lacks = len(self.d20s) == 1 and not any(it.outdone for it in self.retakes)
        drawn = _second_d20(dice) if self.setup.edge and lacks else ()
        d20s, rerolled, extras = self.d20s + drawn, self.rerolled, self.extras
        counted = d20s if self.setup.edge else d20s[:1]
        if rerolled is None and min(counted) <= self.setup.number("reroll"):
            rerolled, again = min(counted), tuple(dice_for(dice, "reroll").roll(20, 1))
            place = d20s.index(rerolled)
            d20s, drawn = d20s[:place] + again + d20s[place + 1 :], drawn + again
        for modifier in modifiers:
            result = parse(modifier.dice).roll(dice)
            drawn += tuple(result.faces)
            extras += (Extra(modifier.name, modifier.dice, result.total),)
        return replace(self, d20s=d20s, faces=self.faces + drawn, extras=extras, rerolled=rerolled)

    def with_die(self, name: str, written: str, dice: Dice) -> Self:
        """Roll a die that the roller chose to add afterwards, and return the roll with it."""
        result = parse(written).roll(dice)
        extras = (*self.extras, Extra(name, written, result.total))
        return replace(self, faces=(*self.faces, *result.faces), extras=extras)

    def retaken(self, name: Arg, dice: Dice, *, better: bool = False) -> "Roll":
        """Roll the d20 again, keeping what was added. With `better`, the higher die counts."""
        setup = replace(self.setup, modifiers=())
        fresh = (replace(setup, etu=(), haitta=()) if better else setup).roll(dice)
        kept, lost = (self, fresh) if better and fresh.natural <= self.natural else (fresh, self)
        return replace(
            kept,
            setup=self.setup,
            faces=self.faces + fresh.faces,
            extras=self.extras,
            tapped=self.tapped,
            retakes=(*self.retakes, Retake(name, lost.natural, better and kept is fresh)),
        )

    def corrected(self, edge: Edge, dice: Dice, reason: Text | None = None) -> Self:
        """Add a forgotten etu or haitta to this roll, without rerolling any die."""
        if self.setup.reasons(edge):
            raise Refusal("d20-edge-counted", edge=say(f"d20-edge-{edge}"))
        setup = self.setup.given(edge, reason or say("d20-reason-corrected"))
        return replace(self, setup=setup).completed((), dice)


def _second_d20(dice: Dice) -> tuple[int, ...]:
    """Roll the die of etu or haitta apart, so that dropping it leaves the next roll as it was."""
    return tuple(dice_for(dice, "edge").roll(20, 1))


def proficiency_of(change: Change, sheet: Sheet) -> int:
    """Return the share of the proficiency bonus that a change gives, or 0."""
    each = sheet.proficiency
    shares = {
        "half-proficiency": each // 2,
        "half-proficiency-up": -(-each // 2),
        "proficiency": each,
        "expertise": 2 * each,
    }
    return shares.get(change.rule or "", 0)

"""Defines the events that an action produces, each of which is one step on one target."""

from collections.abc import Mapping
from typing import Literal, Self

from msgspec import field
from msgspec.structs import replace

from rules.d20.actions import Action, Amount, Effect, Hurt, Outcome, Step, Trigger
from rules.d20.corrected_damage import Landed
from rules.d20.damage_dice import Rolled
from rules.d20.fields import Metal
from rules.d20.harm import Taken, taken
from rules.d20.rolls import Roll
from rules.d20.sheet import Attack, Form, Sheet
from rules.roll import Edge
from rules.values import Value, cached

Branch = Literal["main", "other"]


class Moved(Value, tag="d20.moved"):
    """Stores a change to a creature's counter."""

    who: int
    counter: str
    change: int


class Endured(Value, tag="d20.endured"):
    """Stores one effect's attempt to hold its bearer at 1 hit point, and what it cost."""

    name: str
    held: bool
    moves: tuple[Moved, ...] = ()
    dc: int | None = None
    used_up: Effect | None = None


class Applied(Value, tag="d20.applied"):
    """Stores what an event has done to the sheets, so that a correction can take it back."""

    branch: Branch
    landed: Landed | None = None
    effects: tuple[tuple[int, int], ...] = ()  # each as its bearer and its id
    conditions: tuple[str, ...] = ()
    concentration: str = ""  # what the target was concentrating on before
    resisted: tuple[str, ...] = ()  # by effects, which the blow itself may have ended
    drained: int = 0  # the hit points that it gave its user
    healed: int = 0
    tally: int = 0  # how many saves of this outcome its effect has now had
    temporary: int = 0  # by how much the target's temporary hit points rose
    moves: tuple[Moved, ...] = ()
    endured: tuple[Endured, ...] = ()
    triggers: tuple[Trigger, ...] = ()  # that its damage set off
    ended: tuple[Effect, ...] = ()  # the target's effects that it ended or used, as they were
    was_prone: bool = False  # its target, before it


class Shift(Value, tag="d20.shift"):
    """Stores what a drain or an absorption has changed on one creature's sheet."""

    who: int
    hp: int
    failures: int = 0  # of death saves
    drain: Effect | None = None


class Aim(Value, tag="d20.aim"):
    """Holds what it takes to roll an attack, apart from the state of its two sides."""

    weapon: Attack
    bare: bool = False  # `bonus` is the whole bonus
    bonus: int = 0
    edge: Edge | None = None
    level: int | None = None  # of a spell
    together: bool = False


class Event(Value, tag="d20.event", dict=True):
    """An event is an attack, a save or steps with no roll, with the dice drawn for it."""

    name: str
    kind: Literal["attack", "save", "plain"] = "plain"
    user: int | None = None
    target: int | None = None
    main: tuple[Step, ...] = ()  # on a hit, on a failed save, or with no roll
    other: tuple[Step, ...] = ()  # on a miss, or on a successful save
    half: bool = False  # the other branch deals half of the main one's damage
    whole: bool = False  # or rather all of it
    ability: str = ""  # of a save
    against: int | None = None  # the defence or the DC
    roll: Roll | None = None  # a save without one is owed
    verdict: bool | None = None  # someone's word over the dice's, or the target's immunity
    earned: bool | None = None  # the verdict that a feature gave
    veiled: bool = False  # a foe does it, so its DC and dice are the GM's secret
    spell: bool = False
    throw: int = 0  # events that share one roll of damage or healing have the same
    nonmagical: bool = False  # an attack that some resistances hold against
    metal: Metal | None = None  # of its weapon
    text: str = ""  # what else a hit does, for the GM
    boosts: tuple[str, ...] = ()  # the effects that add to its damage
    ranged: bool = False
    slot: int = 0  # the level that its spell is cast at
    triggered: bool = False  # a feature did it by itself
    # The saves that effects asked for at once, by their names.
    saves: dict[str, Roll] = field(default_factory=dict)
    foiled: str = ""  # the effect that made the attacker lose this attack
    lured: int = 0  # the d20 that drew the attack to that effect's decoy
    edge: Edge | None = None  # that the action gives to its save
    repeated: bool = False  # its spell was cast earlier, and is being done again
    interrupters: tuple[int, ...] = ()  # who have tried to stop its spell
    interrupted: bool = False  # its spell was stopped, or the effect that it saves against ended
    let_go: bool = False  # its caster stopped concentrating, since the spell had taken no hold

    rolled: dict[int, Rolled] = field(default_factory=dict)  # by place in `main` + `other`
    added: tuple[Rolled, ...] = ()  # every addition to a hit, even one that was undone
    counted: tuple[int, ...] = ()  # places in `added`
    extras: tuple[str, ...] = ()  # the actions that were used on this hit
    halved: bool = False
    reduced: int = 0  # taken off its damage
    redone: dict[int, Rolled] = field(default_factory=dict)  # these stand in for `rolled`

    cause: int | None = None  # the event that this one follows from
    needs: str = ""  # the branch of that event, or the extra or the trigger, that it belongs to
    ends_effect: int | None = None  # a success ends the target's effect of this id
    held: bool = False  # it waits for the GM
    unsaid: Roll | None = None  # a foe's save that stays owed until the GM has seen it
    applied: Applied | None = None
    shifts: tuple[Shift, ...] = ()
    spared: bool = False  # an attack that isn't made, since an earlier one felled its hero
    aim: Aim | None = None  # of an attack that has yet to be rolled

    # Some of the boosts, by their steps' places in `main`.
    on_critical: dict[int, str] = field(default_factory=dict)  # these need a critical hit
    on_twenty: tuple[int, ...] = ()  # those of `on_critical` that need a 20 on the die
    once: dict[int, str] = field(default_factory=dict)  # these join one hit in a turn or a casting
    spent: tuple[int, ...] = ()  # those of `once` that another hit has had
    choices: tuple[Action, ...] = ()  # the damage that a tap may add to the hit

    form: Form | None = None  # that its steps give the target
    check: bool = False  # its save is an ability check, and `ability` may be a skill
    opposed: Roll | None = None  # the user's own check, which gave the number to beat
    off_hand: bool = False
    cover: int = 0  # the part of `against` that the target's cover gives
    reacted: tuple[int, ...] = ()  # who have used their reaction on its action

    @cached
    def success(self) -> bool | None:
        """Return whether the attack hit or the save succeeded, or None if that is not known."""
        if self.verdict is not None or self.roll is None:
            return self.verdict
        return self.roll.verdict if self.against is None else self.roll.succeeds(self.against)

    @cached
    def branch(self) -> Branch | None:
        """Return the branch that follows, or None for an owed save.

        With no defence, attacks hit.
        """
        if self.spared or self.interrupted:
            return None
        if self.kind != "save":
            return "other" if self.success is False else "main"
        if self.success is None and self.target is not None:
            return None
        return "other" if self.success else "main"

    @property
    def roller(self) -> int | None:
        """Return the creature that rolls the event's d20."""
        return self.user if self.kind == "attack" else self.target

    @property
    def triggers(self) -> tuple[Trigger, ...]:
        """Return the triggers that the event sets off as it now stands."""
        found: list[Trigger] = []
        if self.kind == "attack" and self.branch and not self.foiled:
            found.append("when_attacked")
        if self.kind == "attack" and self.branch == "main":
            found += ("when_hit", "on_critical") if self.critical else ("when_hit",)
        return (*found, *(self.applied.triggers if self.applied else ()))

    def with_dice(self, rolled: dict[int, Rolled], added: tuple[Rolled, ...]) -> Self:
        """Return this event with other damage dice, keeping the outcome that was worked out."""
        after = replace(self, rolled=rolled, added=added)
        after.__dict__.update(success=self.success, branch=self.branch, steps=self.steps)
        return after

    def with_applied(self, applied: Applied | None) -> Self:
        """Return this event with what it has done, on which no cached property depends."""
        after = replace(self, applied=applied)
        after.__dict__.update(self.__dict__)
        return after

    def revealed(self) -> Self:
        """Return this event with the roll that only the GM has seen, if there is one."""
        return replace(self, roll=self.unsaid, unsaid=None) if self.unsaid else self

    def stopped(self) -> Self:
        """Return this event as it goes for a target that is immune to it."""
        return replace(self, verdict=self.kind == "save")

    @property
    def blocked(self) -> bool:
        """Return whether the event needed no roll but was stopped anyway."""
        return self.kind == "plain" and self.verdict is False

    @property
    def critical(self) -> bool:
        """Return whether the event is a critical hit."""
        return self.roll is not None and self.roll.critical and self.branch == "main"

    @property
    def twenty(self) -> bool:
        """Return whether the event's die shows 20."""
        return self.roll is not None and self.roll.natural == 20

    @cached
    def steps(self) -> dict[int, Step]:
        """Return the steps that the outcome calls for, by their index in `main` + `other`."""
        if self.branch != "other":
            return self._counted_steps if self.branch else {}
        other = dict(enumerate(self.other, len(self.main)))
        if not self.half:
            return other
        return {i: it for i, it in self._counted_steps.items() if isinstance(it, Hurt)} | other

    @property
    def _counted_steps(self) -> dict[int, Step]:
        if not (self.spent or self.on_critical):
            return dict(enumerate(self.main))
        left_out = (*self.spent, *(() if self.critical else self.on_critical))
        left_out += () if self.twenty else self.on_twenty
        return {place: it for place, it in enumerate(self.main) if place not in left_out}

    @property
    def counted_boosts(self) -> tuple[str, ...]:
        """Name the effects that have changed the outcome's damage or healing."""
        limited = self.once | self.on_critical
        left_out = {name for place, name in limited.items() if place not in self._counted_steps}
        return tuple(name for name in self.boosts if name not in left_out)

    @property
    def save_for_half(self) -> str:
        """Return the ability of a save that leaves half of the damage, or else nothing."""
        return self.ability if self.half and self.kind == "save" and not self.whole else ""

    def part(self, place: int) -> Rolled:
        """Return the dice of one step as they count."""
        rolled, redone = self.rolled[place], self.redone.get(place)
        return redone if redone and redone.critical == rolled.critical else rolled

    def amounts(self, kind: type[Amount]) -> tuple[Rolled, ...]:
        """Return the dice rolled for the outcome's steps of one kind."""
        steps, rolled = self.steps.items(), self.rolled
        return tuple([self.part(at) for at, it in steps if isinstance(it, kind) and at in rolled])

    @cached
    def damage(self) -> tuple[Rolled, ...]:
        """Return the damage that the outcome deals, including any added to a hit."""
        parts = self.amounts(Hurt) if self.rolled else ()
        if self.counted and self.branch == "main":
            parts += tuple(self.added[place] for place in self.counted)
        if not self.reduced:
            return parts
        left, taken_off = self.reduced, []
        for part in parts:
            if off := min(left, part.total):
                taken_off.append(Rolled(part.type, -off, "", "0"))
                left -= off
        return (*parts, *taken_off)

    @property
    def damage_halved(self) -> bool:
        """Return whether a save, a miss or a correction halves the event's damage."""
        return self.halved or (self.half and self.branch == "other" and not self.whole)

    def taken_by(self, target: Sheet | None, parts: tuple[Rolled, ...]) -> Taken:
        """Return how much of these parts of the event's damage reaches a target."""
        halved, save = self.damage_halved, self.save_for_half
        return taken(parts, target, halved, nonmagical=self.nonmagical, metal=self.metal, save=save)

    @cached
    def matters(self) -> bool:
        """Return whether the event changes any sheet."""
        if self.target is None:
            return False
        if self.damage or (self.ends_effect is not None and self.branch == "other"):
            return True
        return any(isinstance(it, Outcome) for it in self.steps.values())

    @property
    def waiting(self) -> bool:
        """Return whether the event is decided but not on the sheets, being held or undone."""
        return self.applied.branch != self.branch if self.applied else self.matters


def live(events: Mapping[int, Event], slot: int) -> bool:
    """Return whether an event counts. A rider doesn't if its hit became a miss or was undone."""
    event = events[slot]
    return not (event.spared or event.interrupted) and called_for(events, event)


def called_for(events: Mapping[int, Event], event: Event) -> bool:
    """Return whether what an event follows from still stands, if it follows from anything."""
    if event.cause is None:
        return True
    cause = events[event.cause]
    extras = (f"+{name}" for name in cause.extras if cause.branch == "main")
    settled = not (cause.waiting or cause.held)
    return (
        event.needs in (cause.branch, *extras, *cause.triggers)
        and settled
        and live(events, event.cause)
    )


def owed(events: Mapping[int, Event]) -> list[int]:
    """Return the slots of the saves that are yet to be rolled."""
    return [slot for slot, it in events.items() if it.branch is None and live(events, slot)]

"""Describes an action as data: its cost and steps. `rules.d20.resolve` carries one out.

A weapon, a spell, a class feature, a potion and a monster's breath are all actions.

Dice are written with `d`, and may hold the words of `dice_words.FORMULA_WORDS`, as in `1d8+mod`.
Abilities, conditions and damage types are the keys of `rules.d20.terms`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, Self, get_type_hints

from msgspec.structs import replace

from rules import effects
from rules.d20.changes import Change
from rules.d20.fields import (
    MAX_LISTED,
    TARGET,
    TIMES,
    USES,
    Ability,
    Bonus,
    Checks,
    CreatureType,
    CreatureTypes,
    DamageType,
    DamageTypes,
    Dc,
    Face,
    Formula,
    Level,
    Metal,
    Metals,
    Remainder,
    Rounds,
    Slot,
    SpellLevel,
    Subjects,
    Times,
)
from rules.limits import DISTINCT, ONCE, Deepest, Is, Most, Name, OptionalName
from rules.values import Value

MAX_STEPS = 100  # in one action, its forms included
MAX_DEPTH = 6
_LEVELS = Most(MAX_LISTED, "levels"), Is("rising levels")

# A field with this mark holds steps, which are then walked, filled in, checked and counted.
STEPS = Most(MAX_STEPS, "steps"), Deepest(MAX_DEPTH), Is("steps")
Steps = Annotated[tuple["Step", ...], STEPS]

# When an action is offered. Each can be used by name at any time too.
Moment = Literal[
    "turn",  # on the sheet
    "hit",  # on the card of one's own hit. Its damage joins the hit's: Sneak Attack, a smite
    "struck",  # on the card of a hit on oneself, which is then judged anew: Shield
    "attacked",  # on the card of an attack on oneself, hit or miss: Giant Killer
    "friend-struck",  # on the card of a hit on a friend: Protection
    "foe-roll",  # beside a foe's hit or successful check: Cutting Words
    "foe-cast",  # on the card of a foe's spell: Counterspell
    "failed-save",  # beside one's own failed save: Legendary Resistance
    "failed-check",
    "failed-attack",
    "failed-test",  # a check or a save
    "failed-roll",  # any of the three
    "cast",  # on the card of one's own spell: Sculpt Spells
    "rest",  # on the card of a short rest: Arcane Recovery
]

# The fields of `Effect` whose steps happen by themselves.
Trigger = Literal[
    "each_turn",
    "turn_end",
    "on_hit",
    "on_critical",
    "on_kill",
    "on_healing",
    "when_attacked",
    "when_hit",
    "when_hurt",
    "at_zero",
    "on_initiative",
    "after_short_rest",
    "after_long_rest",
]


class Growth(Value, kw_only=True):
    """Describes how an amount's dice grow with the slot or with the user's level."""

    per_slot: Formula = ""  # added for each slot level above the action's own
    slot_step: Slot = 1  # 2 adds `per_slot` for every second level
    top_slot: Slot = 9  # a higher slot adds no more
    # From each level on, these replace `dice`.
    by_level: Annotated[tuple[tuple[Level, Formula], ...], _LEVELS] = ()


class Amount(Growth):
    """An amount is a step that rolls dice."""

    dice: Formula


class Hurt(Amount, tag="d20.step.hurt"):
    """Deal damage. On an action that is offered on a hit, no type means the weapon's."""

    type: DamageType | None = None
    drains: bool = False  # heals the user by half of what it deals
    to_zero: bool = False  # nothing is left over to kill outright
    echoes: bool = False  # in `when_hurt`, the effect's source takes what the bearer took instead
    rising: bool = False  # its dice are added once more for each stack of the feature's effect
    # It leaves 1 hit point, kills whoever it brings to 0, or kills whatever its amount.
    kills: Literal["never", "at-zero", "outright"] | None = None


class Heal(Amount, tag="d20.step.heal"):
    """Restore hit points."""

    shared: bool = False  # among the targets, the weakest first, and none past half of its maximum
    fully: bool = False  # shared healing goes past half too


class TempHp(Amount, tag="d20.step.temp-hp"):
    """Give temporary hit points."""


class Within(Amount, tag="d20.step.within"):
    """Roll a pool of hit points, as for Sleep, and do the steps to the weakest who fit in it."""

    steps: Steps = ()


class Drain(Value, tag="d20.step.drain"):
    """Lower the target's maximum by the damage that this blow, or the hit before it, has dealt."""

    type: DamageType | None = None  # only the damage of this type counts
    feeds: bool = False  # the user heals by as much
    lasting: bool = False  # a long rest doesn't end it
    hours: Times | None = None  # it ends by itself after these


class Cure(Value, tag="d20.step.cure"):
    """End conditions, stabilise the dying, or bring the dead back with 1 hit point."""

    conditions: effects.Conditions = ()
    stabilise: bool = False
    revive: bool = False
    spell: bool = False  # it ends the newest spell on the target, a foe's before any other
    spells: Subjects = ()  # it ends what these spells have left
    drain: bool = False  # it ends one effect that lowers a score or the maximum
    concentration: bool = False  # it ends the target's
    shape: bool = False  # the target returns to its own
    dispel: bool = False  # it ends every spell, one above its own level on a casting check


class AttackRoll(Value, tag="d20.step.attack"):
    """Roll to hit. With no `bonus` it is the user's spell attack, or the action's ability."""

    hit: Steps = ()
    miss: Steps = ()
    bonus: Bonus | None = None
    ranged: bool = False
    half: bool = False  # a miss deals half of the damage in `hit`, and nothing else of it
    magical: bool = False  # a spell's attack always is
    metal: Metal | None = None


class Save(Value, tag="d20.step.save"):
    """Make the target save against `dc`, or else the user's spell DC or the ability's DC."""

    ability: Ability
    failure: Steps = ()
    success: Steps = ()
    dc: Dc | None = None
    half: bool = False  # a success takes half of the damage in `failure`, and nothing else of it
    ends: bool = False  # a success ends the target's effect of the action's name
    etu: bool = False
    fighting: bool = False  # a target in a fight against the user has etu
    haitta_for: CreatureTypes = ()
    haitta_with: OptionalName = ""  # a feature, a lasting effect or a condition of the target's
    # A success leaves the target immune to its user's action for a day. So may the effect's end.
    immunity: Literal["saved", "ended"] | None = None


class Contest(Value, tag="d20.step.contest"):
    """Roll a check against the target's, and do the steps if it is the higher."""

    skill: Annotated[str, Is("ability or skill")]
    against: Checks = ()  # by default the same
    casting: bool = False  # the user rolls its casting ability instead
    steps: Steps = ()


class Repeat(Value, tag="d20.step.repeat"):
    """Repeat the steps `times` times in all, shared among the targets, as for darts and rays."""

    times: Times
    steps: Steps = ()
    per_slot: Annotated[int, range(TIMES.stop)] = 0  # more for each higher slot level
    # From each level on, these replace `times`.
    by_level: Annotated[tuple[tuple[Level, Times], ...], _LEVELS] = ()


class Perform(Value, tag="d20.step.perform"):
    """Use another of the sheet's attacks or actions by name, as part of a Multiattack."""

    name: Name
    times: Times = 1
    off_hand: bool = False  # its damage is without the ability modifier


class Succeed(Value, tag="d20.step.succeed"):
    """Turn the failed roll that the action is offered beside into a success.

    On the card of a spell, it is the saves of the caster's friends that succeed.
    """

    unharmed: bool = False  # the save then leaves no damage
    most: Formula = ""  # how many friends


class Reroll(Value, tag="d20.step.reroll"):
    """Roll the d20 again. The new roll stands, unless it is one more die and the `better` does."""

    better: bool = False


class Sway(Amount, tag="d20.step.sway"):
    """Add to a roll of the user's own side, or take from a foe's."""


class Hinder(Value, tag="d20.step.hinder"):
    """Give a foe's roll haitta."""


class Redirect(Value, tag="d20.step.redirect"):
    """Make an attacker who missed repeat the attack on another creature, whom the user picks."""


class Reduce(Amount, tag="d20.step.reduce"):
    """Take some of a hit's damage off, before any resistance."""


class Halve(Value, tag="d20.step.halve"):
    """Halve a hit's damage."""


class Maximize(Value, tag="d20.step.maximize"):
    """Turn every die of some damage, or the d20 of a check, to its highest face."""


class RerollDamage(Amount, tag="d20.step.reroll-damage"):
    """Roll again at most this many of the damage dice that are below their average."""


class Widen(Value, tag="d20.step.widen"):
    """Cast one of the user's spells, which is paid for as usual, with one more target or longer."""

    twin: bool = False  # a spell for one gets a second target, and the cost is once for each level
    longer: Times = 1  # one of a minute or more lasts this many times as long, up to a day


class Spend(Value, tag="d20.step.spend"):
    """Spend uses of the user's counter. Without them, none of the steps beside this one happen."""

    counter: Name
    amount: Annotated[int, USES] = 1


class Regain(Amount, tag="d20.step.regain"):
    """Give back uses of a counter, slots of one level, or else slots of this many levels in all."""

    counter: OptionalName = ""
    slot: Slot | None = None
    highest: Slot = 9
    pact: bool = False  # only slots that a short rest refills


class Endure(Value, tag="d20.step.endure"):
    """Stay at 1 hit point in place of falling to 0, perhaps on a save. It belongs in `at_zero`."""

    ability: Ability | None = None
    dc: Dc = 10
    plus_damage: bool = False
    rising: Dc = 0  # added to the DC for each use that is gone from the counter that it spends


class Intercept(Value, tag="d20.step.intercept"):
    """Make the attacker save, or else lose the attack. It belongs in `when_attacked`."""

    ability: Ability
    dc: Dc | None = None  # by default the user's spell DC


class CreatureChoice(Value, kw_only=True):
    """Says which creatures a step lets its user pick from."""

    names: Annotated[tuple[Name, ...], Most(MAX_LISTED, "forms"), ONCE] = ()  # only these
    types: CreatureTypes = ()
    not_types: CreatureTypes = ()
    challenge: Formula = ""  # the highest, which may be a fraction such as `1/4`
    no_flying: bool = False
    no_swimming: bool = False


class Transform(CreatureChoice, tag="d20.step.transform"):
    """Give the target another creature's body, until the action ends or that body falls."""

    up_to_own: bool = False  # of a challenge up to the target's own, or else up to its level
    mind: bool = False  # it keeps its mental scores, its proficiencies and its features
    wits: bool = False  # it keeps only its mental scores
    same_hp: bool = False  # it keeps its hit points
    casts: bool = False  # it can still cast its spells
    looks: bool = False  # it keeps all but its looks, so `names` need not be creatures
    defense: Annotated[int, TARGET] | None = None  # in place of the body's


class Summon(CreatureChoice, tag="d20.step.summon"):
    """Bring creatures to the user's side, until the action ends or they fall."""

    count: Formula = "1"
    crowd: bool = False  # twice as many for each halving of `challenge`, up to eight times
    single: bool = False  # those that the action brought earlier leave
    harmless: bool = False  # they have no attacks
    unruly: bool = False  # when concentration breaks they turn hostile, and don't leave
    becomes: CreatureType | None = None


class Decoy(Value, tag="d20.step.decoy"):
    """Draw the attack to one of an effect's `uses` on a d20. It belongs in `when_attacked`."""

    defense: Dc | None = None  # a hit on this spends the use; by default 10 and Dexterity


class Tally(Value, tag="d20.step.tally"):
    """Count the outcome of an effect's repeated save. The last ends it, and the steps follow."""

    steps: Steps = ()  # their effects don't end with the action's time
    most: Times = 3
    in_a_row: bool = False  # the other outcome's count starts over


class Interrupt(Value, tag="d20.step.interrupt"):
    """Stop a foe's spell as it is cast, one above this action's level on a casting check."""


class RollDice(Amount, tag="d20.step.roll"):
    """Roll dice whose meaning the action's text gives."""


class Chance(Value, tag="d20.step.chance"):
    """Roll a d100, and do the steps if it shows at most `percent`."""

    percent: Formula
    steps: Steps = ()


class If(Value, tag="d20.step.if"):
    """Do the steps only to those targets for whom every proviso holds."""

    steps: Steps = ()

    # Of the target. A creature with no type is of any that is wanted.
    types: CreatureTypes = ()
    known_type: bool = False  # so that one with none doesn't pass
    not_types: CreatureTypes = ()
    worth: Annotated[int, range(1, 1_000_000)] | None = None  # at most this much experience
    wounded: bool = False
    bloodied: bool = False  # at half of its hit points or fewer
    standing: bool = False
    dead: bool = False  # as anyone at 0 hit points is who makes no death saves
    concentrating: bool = False
    has: OptionalName = ""  # a feature, a lasting effect or a condition
    least_hp: Annotated[int, USES] | None = None
    most_hp: Annotated[int, USES] | None = None
    least_int: Face | None = None
    most_int: Face | None = None
    not_immune: Subjects = ()  # to any of these conditions and damage types

    # Of the user.
    under: OptionalName = ""  # a lasting effect
    not_under: OptionalName = ""
    empty: OptionalName = ""  # a counter that has run out
    unspent: Slot | None = None  # no slot of this level has been spent
    shield: bool = False

    # Of the blow or the spell that the steps answer.
    damage: DamageTypes = ()
    not_damage: DamageTypes = ()
    most_damage: Annotated[int, USES] | None = None
    not_critical: bool = False
    twenty: bool = False  # the die shows 20
    not_haitta: bool = False
    not_killed: bool = False  # outright, by damage of the target's whole maximum past 0
    melee: bool = False
    ranged: bool = False
    weapon: bool = False
    finesse: bool = False  # a finesse or a ranged weapon, or one that the catalogue doesn't know
    involves: Subjects = ()  # one of these is its weapon, spell, school or threat
    attack: OptionalName = ""  # it is the user's attack of this name, if the user has one
    top_level: Slot | None = None  # it is cast at a level from 1 to this
    save: Ability | None = None  # it calls for a save of this ability


class Effect(effects.Effect, tag="d20.effect"):
    """Stores a lasting d20 effect, either on a sheet or as the step that puts it there.

    As a step it takes the action's name if it has none, and the action's concentration and rounds.
    One that has no name and only gives conditions, with no ending, leaves plain conditions.
    """

    changes: Annotated[tuple[Change, ...], Most(MAX_LISTED, "changes")] = ()
    resistances: DamageTypes = ()
    # These hold only against nonmagical attacks, and not against a weapon of one of the metals.
    nonmagical_resistances: DamageTypes = ()
    resistances_except: Metals = ()
    nonmagical_immunities: DamageTypes = ()
    immunities_except: Metals = ()
    # These are damage types, conditions and the keys of spells.
    immunities: Annotated[tuple[Annotated[str, Is("immunity")], ...], ONCE] = ()
    immune_from: CreatureTypes = ()  # its immunities to conditions hold only against these
    uses: Annotated[int, USES] | None = None  # it ends when they are spent
    stacks: bool = False  # putting it on again adds to its `uses`
    spare_slot: Slot | None = None  # each of its `uses` is a spell slot of this level
    on_self: bool = False  # as a step, it goes on the user and not on the target
    vulnerabilities: DamageTypes = ()
    absorbs: DamageTypes = ()  # these heal the bearer, and do it no harm
    aura: bool = False  # a tap gives it to a friend's roll, since distance isn't known

    # Its bearer is asked before doing these, and is offered no reactions.
    no_actions: bool = False
    no_attacks: bool = False
    no_spells: bool = False
    no_reactions: bool = False

    # Its bearer may end it with a check. Given only a DC, that is Athletics or Acrobatics. Given
    # only the checks, the DC is the action's, or after a contest its source's own Athletics roll.
    escape: Checks = ()
    escape_dc: Dc | None = None

    # It is in force only while these hold of its bearer.
    armor: Literal["armored", "unarmored", "not-heavy"] | None = None
    shield: Literal["shielded", "shieldless"] | None = None
    during: OptionalName = ""  # a lasting effect or a condition
    unless: effects.Conditions = ()

    # Triggers. Their steps are done to the bearer, unless a comment names another.
    once_a_turn: bool = False  # of its triggers together
    each_turn: Steps = ()  # as each of its turns starts
    turn_end: Steps = ()  # as each of its turns ends
    on_hit: Steps = ()  # to the victim of its weapon, as a part of the hit
    on_critical: Steps = ()  # to the victim
    on_kill: Steps = ()  # when it brings one of the other side to 0 hit points
    on_healing: Steps = ()  # when it heals another with a spell of level 1 or more
    when_attacked: Steps = ()  # to the attacker, hit or miss
    when_hit: Steps = ()  # to the attacker
    when_hurt: Steps = ()
    at_zero: Steps = ()
    on_initiative: Steps = ()
    after_short_rest: Steps = ()
    after_long_rest: Steps = ()
    on_end: Steps = ()  # only effects, which take its place if it ends in a fight

    # Set when it is put on a character.
    action: OptionalName = ""  # the name of the action that made it
    dc: Dc | None = None  # of its repeated save
    secret: bool = False  # a foe made it, so its numbers are the GM's
    # What goes when it ends: its bearer's borrowed body, or its summoned bearer.
    holds: Literal["form", "summons", "unruly"] | None = None
    slot: SpellLevel | None = None  # its bearer may do that action's `again` with this slot
    level: SpellLevel = 0  # that its spell was cast at
    strength: SpellLevel = 0  # its level, if that decides how much it changes
    passed: Annotated[int, range(TIMES.stop)] = 0  # of the saves that a `Tally` counts
    failed: Annotated[int, range(TIMES.stop)] = 0
    has_temp: bool = False  # the bearer's temporary hit points came with it, and go with it
    body: OptionalName = ""  # the form that its source made this hold with, and must keep
    wards: bool = False  # its bearer is immune to that action of its source

    def renews(self, old: effects.Effect) -> bool:
        """Return whether this takes the place of `old`, as the same effect from the same source."""
        if self.id == old.id:
            return True
        # An import changes the source's id, and so the id that a new casting gets.
        return isinstance(old, Effect) and self.source == old.source and self.traits == old.traits

    def leaves(self, other: effects.Effect) -> bool:
        """Return whether another effect is what this one leaves behind as it ends."""
        return any(isinstance(it, Effect) and it.renews(other) for it in self.on_end)

    @property
    def traits(self) -> tuple[object, ...]:
        """Return what tells this effect from its source's other effects."""
        traits = self.name, self.conditions, [it.to for it in self.changes], self.slot is None
        return (*traits, self.strength) if self.strength else traits

    @property
    def binds(self) -> bool:
        """Return whether this keeps its summoned bearer at the table."""
        return self.holds in ("summons", "unruly")

    @property
    def grips(self) -> bool:
        """Return whether this is its source's grapple, which ends when the source can't act."""
        return "grappled" in self.conditions and isinstance(self.source, int) and not self.level

    def spent(self, count: int) -> Self:
        """Return this effect with fewer uses, or ended if none is left."""
        left = (self.uses or 1) - count
        return replace(self, uses=left) if left > 0 else self.ended()

    def for_players(self) -> Self:
        if not self.secret:
            return self
        # With no source it can't wait on one's concentration, or it would end on being imported.
        ends = replace(self.ends, concentration=False)
        triggers: dict[str, Any] = dict.fromkeys(step_fields(Effect), ())
        return replace(self, source="", ends=ends, dc=None, escape_dc=None, level=0, **triggers)


# These change a sheet.
Outcome = Hurt | Drain | Heal | Decoy | Tally | TempHp | Cure | Effect | Spend | Regain
# These lead to other steps.
Nesting = Within | AttackRoll | Save | Contest | Repeat | Perform | If | Chance
# These change the roll or the damage that an action is offered beside.
_OfRoll = Succeed | Reroll | Sway | Hinder | Redirect
Response = Interrupt | _OfRoll | Reduce | Halve | Maximize | RerollDamage
Step = Outcome | RollDice | Nesting | Response | Endure | Intercept | Widen | Transform | Summon


class Cost(Value, tag="d20.cost"):
    """Stores what an action spends. Daily uses, recharges and legendary actions are counters."""

    slot: SpellLevel = 0  # a spell slot of at least this level
    counter: OptionalName = ""  # the name of one of the sheet's counters
    amount: Annotated[int, USES] | None = 1  # None lets the user choose: Lay on Hands
    item: OptionalName = ""  # one of these from the sheet's gear


class Variant(Value, tag="d20.variant"):
    """A variant is one of the forms that an action can take, such as Enlarge or Reduce."""

    name: Name  # a damage type, a condition or an ability is given as its key
    steps: Steps = ()


class Longer(Value, tag="d20.longer"):
    """Describes how long a spell lasts when it is cast with a higher slot."""

    slot: Slot
    rounds: Rounds | None = None  # None is until it is ended
    concentration: bool = True  # if the spell needs it at all


class Action(Value, tag="d20.action"):
    """An action is something that a creature can do. With no steps it only spends its cost."""

    name: Name
    steps: Steps = ()
    cost: Cost = Cost()
    level: SpellLevel | None = None  # 0 is a cantrip, and None anything but a spell
    when: Moment = "turn"
    once_a_turn: bool = False
    targets: Annotated[int, TARGET] | None = None  # 0 is the user alone, and None any number
    targets_per_slot: Annotated[int, TARGET] = 0
    ability: Ability | None = None  # for `mod`, the DC and attacks; by default the casting one
    concentration: bool = False
    rounds: Rounds | None = None  # how long it lasts; a minute is 10
    ritual: bool = False  # it can be cast with no slot
    again: Steps = ()  # can be done for free while it lasts: Spirit Guardians
    # The user picks one, whose steps follow `steps`.
    variants: Annotated[tuple[Variant, ...], Most(MAX_LISTED, "forms"), DISTINCT] = ()
    text: Remainder = ""  # what the steps can't say, which is left to the GM
    partial: bool = False  # it does more than its steps say, though there may be no `text`
    key: OptionalName = ""  # in the catalogue, if it came from there
    cast_level: SpellLevel = 0  # a spell that spends no slot is cast at this level
    feature: OptionalName = ""  # the name of the feature that gives it, and so keeps it up to date
    longer: Annotated[tuple[Longer, ...], Most(MAX_LISTED, "levels")] = ()
    exclusive: bool = False  # using it anew ends what its user's earlier use left
    # A form is picked as it is first used, also whenever it is done again, or only then.
    forms: Literal["first", "each", "later"] = "first"
    times_again: Annotated[int, USES] | None = None  # each target counts as a time
    others: bool = False  # its user can't be a target

    def lasting_at(self, slot: int) -> Self:
        """Return this action with the duration that a slot gives it."""
        if not (reached := [it for it in self.longer if it.slot <= slot]):
            return self
        last = max(reached, key=lambda it: it.slot)
        held = self.concentration and last.concentration
        return replace(self, rounds=last.rounds, concentration=held, longer=())

    @property
    def repeats(self) -> bool:
        """Return whether the action has something to do again while it lasts."""
        return bool(self.again) or self.forms != "first"

    @property
    def only_releases(self) -> bool:
        """Return whether doing the action again only lets its targets save against it anew."""
        saves = (isinstance(it, Save) and it.ends for it in self.again)
        return self.concentration and bool(self.again) and all(saves)

    @property
    def least_slot(self) -> int:
        """Return the action's base slot level, above which a slot may make it grow."""
        return self.cost.slot or self.level or 0

    @property
    def grows(self) -> bool:
        """Return whether a higher slot makes the action do more."""
        steps = [*self.all_steps, *walk(self.again)]
        formulas = [it.dice for it in steps if isinstance(it, Amount)]
        formulas += [each.dice for it in steps if isinstance(it, Effect) for each in it.changes]
        per_slot = any(it.per_slot for it in steps if isinstance(it, Amount | Repeat))
        dispels = any(isinstance(it, Interrupt) or it == Cure(dispel=True) for it in steps)
        formulas += [it.challenge + it.count for it in steps if isinstance(it, Summon)]
        more = per_slot or dispels or self.targets_per_slot > 0 or bool(self.longer)
        return more or any("slot" in it for it in formulas)

    @property
    def multiattack(self) -> bool:
        """Return whether the action makes the sheet's own attacks together, at no cost."""
        return self.cost == Cost() and any(isinstance(step, Perform) for step in self.all_steps)

    @property
    def parts(self) -> list[str]:
        """Return the names of the sheet's other attacks and actions that this one makes."""
        return [step.name for step in self.all_steps if isinstance(step, Perform)]

    @property
    def aimed(self) -> bool:
        """Return whether the action takes one target rather than all when part of a Multiattack."""
        return self.targets == 1 or any(isinstance(step, AttackRoll) for step in self.steps)

    @property
    def responds(self) -> bool:
        """Return whether the action changes the roll or the damage that it is offered beside."""
        return any(isinstance(step, Response) for step in walk(self.steps))

    @property
    def only_attacks(self) -> bool:
        """Return whether the action is a single attack at no cost, like a weapon or a cantrip."""
        free = self.cost == Cost() and not self.concentration
        return free and [type(step) for step in self.steps] == [AttackRoll]

    @property
    def all_steps(self) -> list[Step]:
        """Return every step that the action may take when first used, however deeply nested."""
        return list(walk(self.steps + tuple(it for each in self.variants for it in each.steps)))

    @property
    def top_steps(self) -> tuple[Step, ...]:
        """Return the outermost steps of the action, of what it can do again, and of its forms."""
        return (*children(self), *(step for each in self.variants for step in each.steps))


@cache
def step_fields(kind: type[Value]) -> tuple[str, ...]:
    """Return the names of a class's fields that hold steps."""
    hints = get_type_hints(kind, include_extras=True)
    marks = {name: getattr(hints[name], "__metadata__", ()) for name in kind.__struct_fields__}
    return tuple(name for name in marks if STEPS in marks[name])


def children(holder: Value) -> tuple[Step, ...]:
    """Return the steps that are directly inside a step or an action, in all of its branches."""
    found: tuple[Step, ...] = ()
    for name in step_fields(type(holder)):
        found += getattr(holder, name)
    return found


def walk(steps: tuple[Step, ...]) -> Iterator[Step]:
    """Yield every step in a tree of steps, each before those nested in it."""
    for step in steps:
        yield step
        if inner := children(step):
            yield from walk(inner)

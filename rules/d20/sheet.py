"""Defines a d20 character, and the bonuses that follow from its numbers.

Abilities, skills and damage types are the keys of `rules.d20.terms`. Dice are written with `d`.
"""

from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import field
from msgspec.structs import asdict, replace

from rules import items, sheet
from rules.d20.actions import STEPS, Action, Effect, Step, step_fields
from rules.d20.challenge import proficiency_for_challenge
from rules.d20.changes import Change, Stat
from rules.d20.features.book import FEATURES
from rules.d20.features.everyday import condition_effect
from rules.d20.features.gained import Build, features_of, standing_effects
from rules.d20.features.model import Feature, Skill, Skills
from rules.d20.features.traits import Trait
from rules.d20.fields import (
    TARGET,
    USES,
    Ability,
    Bonus,
    DamageType,
    Level,
    Metal,
    Remainder,
    Rounds,
    Slot,
)
from rules.d20.items import book
from rules.d20.items.equipment import ARMOR, SHIELD, UNARMED
from rules.d20.items.model import MOST_APART, Properties, nth
from rules.d20.terms import ABILITIES, INCAPACITATING, SKILL_ABILITY
from rules.effects import RestLength
from rules.items import LISTED
from rules.limits import (
    DISTINCT,
    HEADROOM,
    ONCE,
    PLACED,
    Called,
    First,
    Is,
    Most,
    Name,
    OptionalName,
)
from rules.names import Ref, fold
from rules.sheet import MAX_AMOUNT, POSITIVE_POINTS, Points, carried_over
from rules.values import Value, cached

MAX_ITEMS = 50  # of attacks, modifiers and counters, each
MAX_ACTIONS = 150  # a high-level caster's spells are among them
MAX_TRAITS = 12_000
MAX_PARTS = 10  # of one hit's damage
SCORE = range(1, 31)
HIT_DIE = range(2, 101)
RECHARGE = range(1, 7)
_CAST = ("spell-damage", "healing")
_NO_EFFECT = Effect()
# The cached properties that `Sheet.played` keeps.
_KEPT = {"all_conditions", "build", "changes", "down", "exhaustion", "in_force", "lasting"}
_KEPT |= {"most_hp", "scores", "states", "triggers"}
_HELD = MAX_ITEMS * HEADROOM
_MOST_OWED = 1000  # concentration saves. No blow is refused for them, so the rest are let off

Target = Annotated[int, TARGET]
Names = Annotated[tuple[Name, ...], First(MAX_ITEMS)]

RollKind = Literal["check", "save", "attack"]


class Damage(Value, tag="d20.damage"):
    """Stores the dice of one damage type."""

    dice: Annotated[str, Is("dice")]
    type: DamageType | None = None


class Attack(Value, tag="d20.attack"):
    """Stores a weapon or natural attack. With no `bonus`, it adds `ability` and proficiency."""

    name: Name
    bonus: Bonus | None = None
    damage: Annotated[tuple[Damage, ...], Most(MAX_PARTS, "damage")] = ()
    ranged: bool = False
    ability: Ability | None = None  # by default dex if ranged, else str
    # Its key in the catalogue, so that it can follow its wielder's scores.
    weapon: Annotated[str, Is("weapon")] = ""
    plus: Bonus = 0  # a catalogue weapon's magic bonus, which `bonus` and `damage` already hold
    two_hands: bool = False  # a versatile catalogue weapon is held so, unless there is a shield
    magical: bool = False
    metal: Metal | None = None
    # What else a hit does, such as a save against poison.
    riders: Annotated[tuple[Step, ...], STEPS] = ()
    rider_text: Remainder = ""  # what else a hit does that is not in `riders`; the GM is shown it

    @property
    def rolled_with(self) -> str:
        """Return the attack's ability, which is by default Dexterity if it is ranged."""
        return self.ability or ("dex" if self.ranged else "str")


class Counter(Value, tag="d20.counter"):
    """A counter tracks uses that refill, such as slots, Ki, a breath or legendary actions."""

    name: Name
    left: int
    max: Annotated[int, USES]
    refill: RestLength | None = "long"
    slot: Slot | None = None  # the spell level, when these are spell slots
    # Refills as its owner's turn starts, if a d6 shows this or more.
    recharge: Annotated[int, RECHARGE] | None = None
    each_turn: bool = False  # refills as its owner's turn starts: legendary actions


class Form(Value, tag="d20.form"):
    """A form is a body that a creature has borrowed, as by Wild Shape or Polymorph."""

    name: Name
    max_hp: Points = 0  # with none, the creature keeps its own hit points
    defense: Target | None = None
    # With none, only the creature's looks change, and its defence if that is given.
    abilities: dict[Ability, Annotated[int, range(200)]] = field(default_factory=dict)
    save_bonuses: dict[Ability, Bonus] = field(default_factory=dict)
    skill_bonuses: dict[Skill, Bonus] = field(default_factory=dict)
    attacks: Annotated[tuple[Attack, ...], Most(_HELD, "attacks"), DISTINCT] = ()
    actions: Annotated[tuple[Action, ...], Most(_HELD, "actions"), DISTINCT] = ()
    counters: Annotated[tuple[Counter, ...], Most(_HELD, "counters")] = ()  # lent to the sheet
    standing: Annotated[tuple[Effect, ...], Most(_HELD, "effects")] = ()
    creature_type: OptionalName = ""
    mind: bool = False  # the creature keeps its proficiencies and features
    casts: bool = False
    least_level: Annotated[float, Is("challenge")] = 0  # or challenge, of whoever takes it


class Item(items.Item, tag="d20.item"):
    """Stores what goes along with a stack of a d20 character's belongings."""

    own: Properties | None = None
    attack: Attack | None = None  # while it is not among a sheet's attacks

    @property
    def does(self) -> Properties:
        return book.properties_of(self.name, self.own)

    @property
    def counter_names(self) -> list[list[str]]:
        """Return what the counters of each thing in the stack would be called."""
        counted = self.does.counted
        return [[nth(it.name, place) for it in counted] for place in range(MOST_APART)]

    def renamed(self, name: str) -> Self:
        return replace(self, name=name, attack=self.attack and replace(self.attack, name=name))

    def handed_over(self) -> Self:
        """Return the item for a new owner, who attacks with a known weapon by its own numbers."""
        attack, does = self.attack, self.does
        if attack and does.weapon and does.attunement:
            attack = None
        elif attack and does.weapon and not attack.weapon:
            attack = replace(attack, weapon=does.weapon, plus=does.plus)
        return replace(self, in_use=None, attack=attack)


class ClassLevel(Value, tag="d20.class-level"):
    """Stores a hero's level in a class other than the first."""

    key: Annotated[str, Is("class")]
    level: Level = 1


class Sheet(sheet.Sheet, tag="d20.sheet"):
    """Stores a hero or a foe in the d20 game."""

    game: ClassVar[str] = "d20"
    item_type = Item
    gauges = "hp", "temp_hp", "concentration_saves"
    vitals = frozenset(
        {
            "hp",
            "max_hp",
            "temp_hp",
            "death_successes",
            "death_failures",
            "concentration",
            "concentration_saves",
            "form",
            "own_hp",
        }
    )

    hp: int
    max_hp: Annotated[int, POSITIVE_POINTS, Called("HP {value}")]
    defense: Target = 10
    level: Level = 1
    abilities: dict[Ability, int] = field(default_factory=lambda: dict.fromkeys(ABILITIES, 10))
    saves: Annotated[tuple[Ability, ...], ONCE] = ()
    skills: Skills = ()
    expertise: Skills = ()
    hit_die: Annotated[int, HIT_DIE] = 8
    attacks: Annotated[tuple[Attack, ...], Most(_HELD, "attacks"), DISTINCT, PLACED] = ()
    innate: Effect = Effect()  # the resistances and the like that belong to no named feature
    counters: Annotated[tuple[Counter, ...], Most(_HELD, "counters"), DISTINCT] = ()
    spell_ability: Ability | None = None  # by default the best of int, wis and cha
    # A stat block's other text, for the GM.
    traits: Annotated[str, Most(MAX_TRAITS, "traits"), Is("text")] = ""

    # Printed numbers, which override the derived ones.
    proficiency_bonus: Bonus | None = None
    save_bonuses: dict[Ability, Bonus] = field(default_factory=dict)
    skill_bonuses: dict[Skill, Bonus] = field(default_factory=dict)
    initiative_bonus: Bonus | None = None
    spell_dc: Target | None = None
    spell_attack: Bonus | None = None

    # What play leaves on the sheet.
    temp_hp: Points = 0
    hit_dice_spent: int = 0  # of `level`
    death_successes: Annotated[int, range(4)] = 0
    death_failures: Annotated[int, range(5)] = 0
    concentration: Name = ""  # the spell's name
    concentration_rounds: Rounds | None = None  # if that is not its spell's usual time
    # The VA of each save that is owed.
    concentration_saves: Annotated[
        tuple[Annotated[int, range(MAX_AMOUNT + 1)], ...], First(_MOST_OWED)
    ] = ()
    death_saved: bool = False  # it is dying, but has no death save due until its next turn
    used_this_turn: Names = ()  # the names of actions that are `once_a_turn`

    form: Form | None = None  # see `body`
    own_hp: Points = 0  # these wait while `hp` is the form's

    # Features and spells.
    actions: Annotated[
        tuple[Action, ...], Most(MAX_ACTIONS * HEADROOM + _HELD, "actions"), DISTINCT, PLACED
    ] = ()
    character_class: Annotated[str, Is("class")] = ""  # the first, as a key in the catalogue
    armor: Annotated[str, Is("armor")] = ""  # what is worn, as a key in the catalogue
    shield: bool = False
    # What a typed defence had for an armour that it didn't name. It is off while `armor` is worn.
    unnamed_armor: Target = 0

    # The other choices that give features. Each is a key in the catalogue, or a table's own name.
    multiclass: Annotated[tuple[ClassLevel, ...], First(MAX_ITEMS)] = ()  # these count in `level`
    subclasses: Annotated[tuple[Annotated[str, Is("subclass")], ...], First(MAX_ITEMS), ONCE] = ()
    species: Annotated[str, Is("species")] = ""
    background: Annotated[str, Is("background")] = ""
    picks: Annotated[tuple[Annotated[str, Is("feature")], ...], Most(_HELD, "features"), ONCE] = ()
    own_features: Annotated[tuple[Feature, ...], Most(_HELD, "features"), DISTINCT, PLACED] = ()
    # The names of the spells in `actions` that are not prepared.
    unprepared: Annotated[tuple[Name, ...], First(MAX_ACTIONS * HEADROOM), ONCE] = ()
    creature_type: OptionalName = ""
    language: Literal["", "en", "fi"] = ""  # of the names of the catalogue's features
    known_traits: Annotated[tuple[Trait, ...], Most(MAX_ITEMS, "features"), ONCE] = ()
    challenge: Annotated[float, Is("challenge")] | None = None
    items: Annotated[tuple[Item, ...], LISTED] = ()

    @classmethod
    def catalogue_key(cls, name: str) -> str:
        return book.stack_of(name)

    @property
    def arms(self) -> tuple[str, ...]:
        weapons = (it for it in self.attacks if it.weapon or book.properties_of(it.name).weapon)
        return *(it.name for it in weapons if it.weapon != UNARMED), *self.worn.values()

    @cached
    def worn(self) -> dict[str, str]:
        """Return the name of the armour and of the shield that are worn, by their kind's key."""
        keys = [it for it in (self.armor, SHIELD * self.shield) if it]
        found = [it.language for it in map(book.find, (it.name for it in self.attacks)) if it]
        language: str = self.language or (found[0] if found else "en")
        names = {it: ARMOR[it].name(language) for it in keys}
        return names | {
            key: it.name for it in self.items if it.in_use and (key := it.does.armor) in keys
        }

    @property
    def wears_light(self) -> bool:
        """Return whether the armour is one that neither slows nor clanks, as mithral is."""
        return any(it.does.light for it in self.items if it.in_use)

    def attack_with(self, item: str) -> Attack | None:
        """Return the attack that is made with an item."""
        key = book.stack_of(item)
        return next((it for it in self.attacks if book.stack_of(it.name) == key), None)

    def charges_of(self, item: Item) -> list[list[Counter]]:
        """Return the counters of each thing in a stack."""
        had = {fold(it.name): it for it in self.counters}
        return [
            [had.get(fold(it)) or Counter(it, 1, 1) for it in names]
            for names in item.counter_names
            if any(fold(it) in had for it in names)
        ]

    def packed(self, item: Item) -> tuple[Self, Item]:
        rows = self.charges_of(item)
        for row in rows:
            item = item.with_spent([it.max - it.left for it in row], [it.max for it in rows[0]])
        used = [it for row in rows for it in row]
        full = tuple(replace(it, left=it.max) if it in used else it for it in self.counters)
        attack = self.attack_with(item.name) or item.attack
        return replace(self, counters=full) if used else self, replace(item, attack=attack)

    @cached
    def class_levels(self) -> dict[str, int]:
        """Return the character's level in each of its classes, the first class first."""
        further = {it.key: it.level for it in self.multiclass}
        first = self.level - sum(further.values())
        return {self.character_class: first, **further} if self.character_class else {}

    @cached
    def build(self) -> Build:
        """Return the choices that decide the creature's features."""
        return Build(
            self.level,
            tuple(self.class_levels.items()),
            self.subclasses,
            self.species,
            self.background,
            self.picks,
            self.own_features,
            self.language,
            self.known_traits,
            tuple(each for it in self.items for each in self._passive_features(it)),
        )

    def _passive_features(self, item: Item) -> tuple[Feature, ...]:
        return book.passive_features(item.name, item.own, item.in_use, self.gear.get(item.name, 1))

    @property
    def features(self) -> tuple[Feature, ...]:
        """Return every feature that the creature has at its level."""
        return features_of(self.build)

    @property
    def standing(self) -> tuple[Effect, ...]:
        """Return the effects that the creature's nature and features keep in force."""
        given = standing_effects(self.build)
        return given if self.innate == _NO_EFFECT else (self.innate, *given)

    @property
    def borrowed(self) -> Form | None:
        """Return the creature's form, unless it changes only its looks."""
        return self.form if self.form and self.form.abilities else None

    @property
    def form_effect(self) -> Effect | None:
        """Return the effect that keeps the creature in another shape."""
        return next((it for it in self.lasting if it.holds == "form"), None)

    @property
    def body(self) -> Self:
        """Return the sheet with its form's scores, attacks and actions. It is never stored."""
        return self._body if self.form else self

    @cached
    def _body(self) -> Self:
        form = self.form
        assert form
        body = self if form.defense is None else replace(self, defense=form.defense)
        if not form.abilities:
            return body
        if not form.mind:
            body = replace(body, saves=(), skills=(), expertise=(), actions=())
            body = replace(body, save_bonuses={}, skill_bonuses={})
        names = {it.name for it in form.actions} | {it.name for it in form.attacks}
        kept = (
            it
            for it in body.actions
            if it.name not in names and not it.cost.item
            if names.issuperset(it.parts)
        )
        body = replace(
            body,
            abilities=self.abilities | form.abilities,
            attacks=form.attacks,
            actions=(*form.actions, *kept),
            creature_type=form.creature_type or self.creature_type,
            initiative_bonus=None,
            armor="",
            shield=False,
        )

        def better(
            printed: dict[str, int], lent: dict[str, int], trained: tuple[str, ...]
        ) -> dict[str, int]:
            found = {}
            for key in {**printed, **lent}:
                ability = SKILL_ABILITY.get(key, key)
                own = trained.count(key) * self.proficiency
                own = printed[key] - self.modifier(ability) if key in printed else own
                own += body.modifier(ability)
                found[key] = max(own, lent.get(key, own))
            return found

        skills = (*{*body.skills, *body.expertise}, *body.expertise)
        return replace(
            body,
            save_bonuses=better(body.save_bonuses, form.save_bonuses, body.saves),
            skill_bonuses=better(body.skill_bonuses, form.skill_bonuses, skills),
        )

    def with_form(self, form: Form | None) -> Self:
        """Return this sheet with another form's counters, and with its hit points as they are."""
        if form == self.form:
            return self
        lent = {it.name for each in (self.form, form) if each for it in each.counters}
        own = tuple(it for it in self.counters if it.name not in lent)
        return replace(self, form=form, counters=own + (form.counters if form else ()))

    def in_own_shape(self) -> Self:
        """Return the creature without its form, and with its own hit points."""
        if not self.form:
            return self
        return replace(self.with_form(None), hp=self.own_hp or self.hp, own_hp=0)

    def in_shape_of(self, old: Self) -> Self:
        """Return this sheet, which is in its own shape, in the form that `old` has."""
        if not old.form:
            return self
        lent = {it.name for it in old.form.counters}
        counters = [it for it in self.counters if it.name not in lent]
        counters += (it for it in old.counters if it.name in lent)
        hp, waiting = (old.hp, max(1, self.hp)) if old.own_hp else (self.hp, 0)
        return replace(self, form=old.form, hp=hp, own_hp=waiting, counters=tuple(counters))

    def with_form_settled(self) -> Self:
        """Return this sheet without a form whose effect is over, or an effect whose form fell."""
        effect = self.form_effect
        if effect is None:
            return self.in_own_shape()
        return self if self.form else self.with_effects_ended(lambda it: it is effect)

    @cached
    def exhaustion(self) -> int:
        """Return the character's level of exhaustion, or 0."""
        condition = self.condition("exhaustion")
        return condition.level if condition else 0

    @property
    def health(self) -> tuple[int, int]:
        return self.hp, self.most_hp

    @cached
    def most_hp(self) -> int:
        """Return the maximum of hit points with what is in force, unlike `max_hp`."""
        raises = self.changes.get("max-hp", ())
        most = self.max_hp + sum(it.number for _, it in raises)
        if self.form and self.form.max_hp:
            most = self.form.max_hp + sum(it.number for by, it in raises if by in self.lasting)
        return max(1, most // 2 if self.exhaustion >= 4 else most)

    def played(self, **state: Any) -> Self:
        """Return this sheet with other hit points, death saves, concentration or uses.

        It is `replace` for those fields, but keeps what has been worked out about the effects in
        force. Those depend on such fields only through whether the creature is down.
        """
        after = replace(self, **state)
        if (after.hp == 0, after.death_failures) == (self.hp == 0, self.death_failures):
            known, kept = self.__dict__, after.__dict__
            for name in _KEPT.intersection(known):
                kept[name] = known[name]
        return after

    @cached
    def in_force(self) -> list[Effect]:
        """Return every effect that changes the creature's rolls and numbers, standing or lasting.

        A lasting effect stands in for a feature of its name.
        """
        lasting, standing = self.lasting, self.standing
        if self.conditions:
            standing += tuple(filter(None, (condition_effect(it.name) for it in self.conditions)))
        if form := self.borrowed:
            lent = {it.name for it in form.standing if it.name}
            lent |= {it.name for it in self.features if it.source == "item"}  # merged into the body
            standing = (
                *(it for it in standing if form.mind and it.name not in lent),
                *form.standing,
            )
        if not standing:
            return list(filter(self._holds, lasting))
        names = {fold(effect.name) for effect in lasting}
        every = [*(it for it in standing if not it.name or fold(it.name) not in names), *lasting]
        return list(filter(self._holds, every))

    @cached
    def triggers(self) -> frozenset[str]:
        """Return the triggers that any effect in force has steps for."""
        names = step_fields(Effect)
        return frozenset(name for it in self.in_force for name in names if getattr(it, name))

    @cached
    def states(self) -> frozenset[str]:
        """Return the folded names of the creature's conditions. One who is down is unconscious."""
        names = [fold(it.name) for it in self.all_conditions]
        return frozenset([*names, "unconscious"] if self.down else names)

    def _help(self, helper: Ref) -> Effect:
        etu = Change(("attack", "check", "save"), edge="etu")
        return Effect(**asdict(super()._help(helper)), changes=(etu,))

    def _holds(self, effect: Effect) -> bool:
        """Return whether an effect's provisos about its bearer are met."""
        if effect.armor and effect.armor not in _ways_of_wearing(
            "" if self.borrowed else self.armor
        ):
            return False
        if effect.shield and (effect.shield == "shielded") != (self.shield and not self.borrowed):
            return False
        if effect.during and not (self._is_under(effect.during) or self._is(effect.during)):
            return False
        return not any(map(self._is, effect.unless))

    def _is_under(self, name: str) -> bool:
        return any(_key(it.name) == _key(name) for it in self.lasting)

    def _is(self, condition: str) -> bool:
        """Return whether the creature has a condition, or another that includes it."""
        names = INCAPACITATING if condition == "incapacitated" else (fold(condition),)
        return not self.states.isdisjoint(names)

    @cached
    def scores(self) -> dict[str, int]:
        """Return the ability scores with what is in force, unlike `abilities`."""
        changes = [it for effect in self.in_force for it in effect.changes if "score" in it.to]
        if not changes:
            return self.abilities
        scores = {}
        for ability in ABILITIES:
            own = [it for it in changes if it.ability in (None, ability)]
            raised = self.abilities.get(ability, 10) + sum(
                it.number for it in own if not it.ceiling
            )
            for it in own:
                if it.ceiling and raised < it.ceiling:
                    raised = min(raised + it.number, it.ceiling)
            scores[ability] = max([raised, *(it.floor or 1 for it in own)])
        return scores

    @cached
    def changes(self) -> dict[Stat, list[tuple[Effect, Change]]]:
        """Return the changes in force by what they go to, with this creature's numbers in them."""
        found: dict[Stat, list[tuple[Effect, Change]]] = {}
        if any(it.changes for it in self.in_force):
            numbers = {ability: self.modifier(ability) for ability in ABILITIES}
            casting = numbers[self.casting_ability]
            numbers |= {"mod": casting, "prof": self.proficiency, "level": self.level, "spent": 0}
            for effect in self.in_force:
                for change in effect.changes:
                    for stat in change.to:
                        # Only a spell's damage and healing have a slot, which its casting gives.
                        words = numbers if stat in _CAST else numbers | {"slot": 0}
                        found.setdefault(stat, []).append((effect, change.given(words)))
        return found

    @cached
    def lasting(self) -> list[Effect]:
        """Return the effects that play has put on the creature and that have not ended.

        Of those with the same name only the strongest count, and of those the latest source's.
        """
        if not self.effects:
            return []
        lasting = [it for it in self.effects if isinstance(it, Effect) and not it.over]
        best = {fold(it.name): it for it in sorted(lasting, key=lambda it: it.strength)}
        if len(best) == len(lasting):
            return lasting

        def counts(effect: Effect) -> bool:
            first = best[fold(effect.name)]
            return effect.source == first.source and effect.strength in (0, first.strength)

        return [it for it in lasting if counts(it) or it.slot is not None]

    @cached
    def all_conditions(self) -> tuple[sheet.Condition, ...]:
        """Return the creature's conditions, but for those that a lasting immunity suspends."""
        if not (held := super().all_conditions):
            return held
        passing = (it for it in self.standing if it.during and self._is_under(it.during))
        wards = (*self.lasting, *passing)
        suspended = {name for it in wards if not it.immune_from for name in it.immunities}
        return tuple(it for it in held if it.name not in suspended)

    @property
    def dead(self) -> bool:
        return self.death_failures >= 3 or self.exhaustion >= 6

    @cached
    def down(self) -> bool:
        return self.hp == 0 or self.dead

    @property
    def unconscious(self) -> bool:
        return "unconscious" in self.states

    @property
    def dying(self) -> bool:
        return self.hp == 0 and not self.dead and self.death_successes < 3

    @property
    def possible(self) -> bool:
        counts_deaths = self.hp > 0 and (self.death_successes or self.death_failures)
        helpless = self.down or any(map(self.condition, INCAPACITATING))
        focus_fits = not helpless if self.concentration else not self.concentration_saves
        return super().possible and focus_fits and not counts_deaths

    @property
    def proficiency(self) -> int:
        if self.proficiency_bonus is not None:
            return self.proficiency_bonus
        # A level gives the bonus that the same challenge does.
        return proficiency_for_challenge(self.level if self.challenge is None else self.challenge)

    @property
    def hit_dice(self) -> int:
        """Return how many hit dice the character has left."""
        return max(0, self.level - self.hit_dice_spent)

    @property
    def casting_ability(self) -> str:
        """Return the spellcasting ability, by default the best of INT, WIS and CHA."""
        return self.spell_ability or max(("int", "wis", "cha"), key=self.modifier)

    def has_trait(self, name: str) -> bool:
        """Return whether a name is that of one of the creature's known traits."""
        traits = self.features if self.known_traits else ()
        return any(it.name == name and it.source == "trait" for it in traits)

    def is_trait(self, action: Action) -> bool:
        """Return whether an action of a monster's is a trait, as Legendary Resistance is too."""
        return action.when == "failed-save" or self.has_trait(action.feature or action.name)

    def from_trait(self, effect: Effect) -> bool:
        """Return whether one of a foe's own traits has put an effect on it, unseen by others."""
        return effect.secret and not effect.conditions and self.has_trait(effect.action)

    def immune_to(self, condition: str, giver: str = "") -> bool:
        """Return whether the creature can't get a condition from one of the type `giver`."""
        wards = (it for it in self.in_force if not it.immune_from or giver in it.immune_from)
        return any(condition in it.immunities for it in wards)

    def modifier(self, ability: str) -> int:
        return (self.scores.get(ability, 10) - 10) // 2

    @property
    def concentration_lasts(self) -> int | None:
        """Return the most rounds that are left of what is concentrated on, if that is known."""
        usual = next((it.rounds for it in self.actions if it.name == self.concentration), None)
        return usual and (self.concentration_rounds or usual)

    def after_rounds(self, rounds: int) -> Self:
        """End the effects, and any concentration, that last no longer than `rounds`."""
        later = super().after_rounds(rounds).with_form_settled()
        if (lasts := self.concentration_lasts) is None or lasts > rounds:
            return later
        return replace(later, concentration="", concentration_saves=())

    def fresh(self) -> Self:
        if self.form:
            return self.in_own_shape().fresh()
        return replace(
            self,
            hp=replace(self, conditions=(), effects=()).most_hp,
            temp_hp=0,
            hit_dice_spent=0,
            death_successes=0,
            death_failures=0,
            death_saved=False,
            used_this_turn=(),
            concentration="",
            concentration_rounds=None,
            concentration_saves=(),
            conditions=(),
            effects=(),
            counters=tuple(replace(counter, left=counter.max) for counter in self.counters),
        )

    def with_play_state(self, old: Self) -> Self:
        if old.form or self.form:
            return self.in_own_shape().with_play_state(old.in_own_shape()).in_shape_of(old)
        hp = old.hp if old.dead else carried_over(old.hp, old.most_hp, self._most_under(old))
        woken = hp > 0 and old.hp == 0
        return replace(
            self,
            hp=min(hp, self._most_under(old)),
            temp_hp=old.temp_hp,
            hit_dice_spent=min(old.hit_dice_spent, self.level),
            death_successes=0 if woken else old.death_successes,
            death_failures=0 if woken else old.death_failures,
            death_saved=old.death_saved,
            used_this_turn=old.used_this_turn,
            concentration=old.concentration,
            concentration_rounds=old.concentration_rounds,
            concentration_saves=old.concentration_saves,
            conditions=old.conditions,
            effects=old.effects,
            gear=self.gear or old.gear,
            xp=self.xp or old.xp,
            counters=tuple(_continued(counter, old.counters) for counter in self.counters),
            traits=self.traits or old.traits,
            unnamed_armor=old.unnamed_armor,
        )

    def _most_under(self, old: Self) -> int:
        return replace(self, conditions=old.conditions, effects=old.effects).most_hp


@cache
def _ways_of_wearing(armor: str) -> set[str]:
    """Return the values of `Effect.armor` that hold for one who wears an armour, or none."""
    heavy = (worn := ARMOR.get(armor)) and worn.group == "heavy"
    return {"armored" if armor else "unarmored", *(() if heavy else ["not-heavy"])}


def _key(name: str) -> str:
    """Return what a name comes to in either language, if it is that of a catalogue feature."""
    return found.entry.key if (found := FEATURES.find(name)) else fold(name)


def _continued(counter: Counter, earlier: tuple[Counter, ...]) -> Counter:
    # Slots are named in the language that they were typed in, so their level will do.
    alike = [old for old in earlier if old.slot == counter.slot]
    named = [old for old in alike if fold(old.name) == fold(counter.name)]
    for old in named or (alike if counter.slot else ()):
        return replace(counter, left=carried_over(old.left, old.max, counter.max))
    return counter

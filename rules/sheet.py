"""Defines what a character's sheet has in every game."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from msgspec import field
from msgspec.structs import replace

from rules.effects import HELP, MAX_EFFECTS, Effect, Ending, effect_id
from rules.items import Item, without_secrets
from rules.limits import DISTINCT, HEADROOM, MAX_CONDITIONS, PLACED, ROUNDS, Is, Most, Name
from rules.names import Ref, fold, numbered
from rules.text import Refusal
from rules.values import Value, cached

MAX_POINTS = 99_999
MAX_AMOUNT = 999_999_999  # of damage or healing
POINTS = range(MAX_POINTS + 1)
POSITIVE_POINTS = POINTS[1:]
XP = range(1_000_000_000)

Points = Annotated[int, POINTS]
Shape = Literal["unhurt", "hurt", "badly-hurt", "down"]


class Condition(Value, tag="condition"):
    """Stores a condition. `name` is a game's own key, such as `poisoned`, or any text."""

    name: Name
    rounds: Annotated[int, ROUNDS] | None = None
    level: Annotated[int, range(1, 7)] = 1


class Sheet(Value, kw_only=True, dict=True):
    """A sheet describes a character in any game. Each game's sheet adds its own numbers."""

    game: ClassVar[str]
    vitals: ClassVar[frozenset[str]]  # the fields that harm and healing read and change together
    gauges: ClassVar[tuple[str, ...]] = ()  # the vitals from which nothing is derived but `down`
    item_type: ClassVar[type[Item]] = Item

    name: str
    notes: Annotated[str, Is("notes")] = ""
    # These were given by hand. See `all_conditions`.
    conditions: Annotated[tuple[Condition, ...], Most(MAX_CONDITIONS, "conditions"), DISTINCT] = ()
    effects: Annotated[
        tuple[Effect, ...], Most(MAX_EFFECTS * HEADROOM, "effects"), Is("lasting effects"), PLACED
    ] = ()
    gear: Annotated[dict[str, int], Is("gear")] = field(default_factory=dict)  # money too
    xp: Annotated[int, XP] = 0

    if TYPE_CHECKING:  # each game's sheet has this as a field

        @property
        def items(self) -> tuple[Any, ...]:
            """Return an `item_type` for each stack that is more than a name and a count."""

    @classmethod
    def catalogue_key(cls, name: str) -> str | None:
        """Return the key of the game's own item that a name means, if there is one."""
        return None

    @property
    def arms(self) -> tuple[str, ...]:
        """Return the weapons and armour in use, which are belongings even if `gear` omits them."""
        return ()

    def packed(self, item: Any) -> tuple[Self, Any]:
        """Move an item's attack and spent uses from the sheet to the item, which is to leave."""
        return self, item

    @property
    @abstractmethod
    def health(self) -> tuple[int, int]:
        """Return the current and maximum sisu or hit points."""

    @abstractmethod
    def fresh(self) -> Self:
        """Return the same character unhurt and rested, with none of a table's points."""

    @abstractmethod
    def with_play_state(self, old: Self) -> Self:
        """Return this edited sheet with the wounds and spent points that play has left on `old`."""

    def in_place_of(self, old: Self | None) -> Self:
        """Return this sheet holding the share of the table's pools that `old` held, if any."""
        return self

    @property
    def down(self) -> bool:
        """Return whether the character is out of the fight."""
        return self.health[0] == 0

    def differs_only_in_gauges(self, old: Self) -> bool:
        """Return whether all that is derived for `old` holds for this sheet too."""
        as_before = replace(self, **{name: getattr(old, name) for name in self.gauges})
        return as_before == old and self.down == old.down

    @property
    def dying(self) -> bool:
        return False

    @property
    def dead(self) -> bool:
        return False

    @property
    def possible(self) -> bool:
        """Return whether play could have left the sheet like this, as undo requires."""
        now, most = self.health
        crowded = len(self.conditions) > MAX_CONDITIONS or len(self.effects) > MAX_EFFECTS
        return 0 <= now <= most and not crowded

    @property
    def shape(self) -> Shape:
        """Return the word for the character's health, which is all that players learn of a foe."""
        now, most = self.health
        if self.down:
            return "down"
        if now >= most:
            return "unhurt"
        return "hurt" if now * 2 > most else "badly-hurt"

    @cached
    def all_conditions(self) -> tuple[Condition, ...]:
        """Return the conditions given by hand, and then those that only an effect gives."""
        if not self.effects:
            return self.conditions
        by_hand = {fold(condition.name) for condition in self.conditions}
        given = dict.fromkeys(name for it in self.effects if not it.over for name in it.conditions)
        return (*self.conditions, *(Condition(name) for name in given if fold(name) not in by_hand))

    @property
    def helper(self) -> Ref | None:
        """Return who gives Etu on the next roll, or None if nobody does."""
        for effect in self.effects:
            if effect.name == HELP and not effect.over:
                return effect.source
        return None

    def with_help(self, helper: Ref) -> Self:
        """Return this sheet with Etu on its next roll of any kind, in place of any earlier help."""
        return replace(self, effects=(*self.without_help().effects, self._help(helper)))

    def _help(self, helper: Ref) -> Effect:
        return Effect(HELP, ends=Ending(on_use=True), id=effect_id(helper, HELP), source=helper)

    def without_help(self) -> Self:
        return replace(self, effects=tuple(it for it in self.effects if it.name != HELP))

    def immune_to(self, condition: str) -> bool:
        return False

    def condition(self, name: str) -> Condition | None:
        """Return the condition of this name, whether given by hand or by an effect, or None."""
        held = self.all_conditions
        return next((c for c in held if fold(c.name) == fold(name)), None) if held else None

    def without(self, name: str) -> Self:
        """Return this sheet without a condition that was given by hand."""
        kept = tuple(c for c in self.conditions if fold(c.name) != fold(name))
        return replace(self, conditions=kept)

    def with_condition(self, condition: Condition) -> Self:
        """Return this sheet with a condition, replacing any of the same name."""
        others = self.without(condition.name).conditions
        if len(others) >= MAX_CONDITIONS:
            raise Refusal("conditions-too-many", most=MAX_CONDITIONS)
        return replace(self, conditions=(*others, condition))

    def with_effects_ended(self, ends: Callable[[Effect], bool]) -> Self:
        """Return this sheet with the effects that `ends` picks marked as over."""
        if not (self.effects and any(map(ends, self.effects))):
            return self
        return replace(self, effects=tuple(it.ended() if ends(it) else it for it in self.effects))

    def rid_of_effects(self, name: str) -> Self:
        """End the effects that have this name or give this condition."""
        return self.with_effects_ended(
            lambda it: fold(name) in map(fold, (it.name, *it.conditions))
        )

    def after_rounds(self, rounds: int) -> Self:
        """End the effects that last no longer than `rounds`."""
        return self.with_effects_ended(
            lambda it: it.ends.rounds is not None and it.ends.rounds <= rounds
        )

    def for_players(self) -> Self:
        """Return this sheet without what its effects tell of a foe, or its items' secrets."""
        effects = tuple(effect.for_players() for effect in self.effects)
        return replace(self, effects=effects, items=without_secrets(self.items))

    def with_source_names(self, names: Mapping[int, str]) -> Self:
        """Return this sheet for a file, where each effect's source is a name and not an id.

        Sources that `names` lacks are still told apart, so that their effects don't begin to stack.
        """
        gone = dict.fromkeys(it.source for it in self.effects if it.source not in names)
        labels = ["", *numbered("?", set(map(fold, names.values())), len(gone))]
        written: dict[Ref, Ref] = dict(zip(gone, labels, strict=False))
        written.update(names.items())
        return self._with_sources(written.__getitem__)

    def with_source_ids(self, ids: Mapping[str, int]) -> Self:
        """Return this sheet from a file, with each effect's source looked up by its folded name."""
        return self._with_sources(lambda name: ids.get(fold(str(name)), str(name)))

    def _with_sources(self, new: Callable[[Ref], Ref]) -> Self:
        effects = tuple(replace(it, source=new(it.source)) for it in self.effects)
        return replace(self, effects=effects)

    def a_round_later(self, spared: tuple[str, ...] = ()) -> Self:
        """Take a round off each timed condition that is not `spared`, dropping those that end."""
        counted = (
            replace(c, rounds=c.rounds - 1) if c.rounds and c.name not in spared else c
            for c in self.conditions
        )
        return replace(self, conditions=tuple(c for c in counted if c.rounds != 0))


def sheet_type(game: str) -> type[Sheet]:
    """Return the class of a game's sheets."""
    return next(it for it in Sheet.__subclasses__() if it.game == game)


def amount_of(total: int) -> int:
    """Turn a roll's total into damage or healing of at least 0. Refuse one that is too big."""
    if total > MAX_AMOUNT:
        raise Refusal("amount-too-big", most=MAX_AMOUNT)
    return max(0, total)


def carried_over(now: int, old_most: int, new_most: int) -> int:
    """Adjust a count to its new maximum. It rises as much as the maximum: 7/8 to 19/20."""
    return min(new_most, now + max(0, new_most - old_most))

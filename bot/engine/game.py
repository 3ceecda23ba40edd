"""Declares what shared code needs from a game. Each game's package implements it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from bot.engine.context import ActionContext
from bot.engine.order import ButtonSpec, Notice
from bot.sheets.reading import Reading
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules.dice import Dice
from rules.forecast import Arena
from rules.names import fold
from rules.roll import Edge, Roll
from rules.sheet import Condition, Sheet
from rules.text import Arg, Refusal, Text, say
from rules.values import Value

S = TypeVar("S", bound=Sheet)


class Topic(Value, tag="topic"):
    """A topic is what is rolled: an ability, a skill, a save or a bare number."""

    ability: str = ""
    skill: str = ""
    save: bool = False
    flat: int | None = None  # dice or a bonus that come from no sheet
    edge: Edge | None = None  # that a request gives everyone


def read_number(typed: str) -> int | None:
    """Parse a bare number of dice or a bonus, such as `3`, `3n6`, `3 noppaa`, `+4` or `−1`."""
    found = re.fullmatch(r"([-−–+]?) ?([0-9]{1,3}) ?(?:[dn]6|dice|die|noppaa?)?", fold(typed))
    return int(found[2]) * (1 if found[1] in ("", "+") else -1) if found else None


def rule_text(rule: str, choice: str, key: str = "rule-set") -> Text:
    """Return the text that names a house rule and its choice."""
    return say(key, rule=Text(f"rule-{rule}"), choice=Text(f"rule-{rule}-{choice}"))


class Harm(Value):
    """Represents damage that has been rolled."""

    def after(self, roll: Roll | None) -> "Harm":
        """Return the damage as it meets someone who made this roll to halve it."""
        return self

    @property
    @abstractmethod
    def text(self) -> Text:
        """Return the amount and its dice as text."""

    @abstractmethod
    def amount(self, sheet: Sheet | None, *, halved: bool) -> Text:
        """Describe the damage that reaches `sheet`, with reasons, or the plain amount if None."""

    @abstractmethod
    def inflicted(self, character: Character, *, halved: bool) -> Sheet:
        """Return the character's sheet after the damage."""

    def absorbed(self, before: Sheet, after: Sheet) -> Text | None:
        """Return the text that replaces a foe's health word if its armour took all the damage."""
        return None


class Game(ABC, Generic[S]):
    """Defines the rules that shared use cases need from a game.

    A subject that needs more declares it beside its orders, as `AttackRules` does.
    """

    key: ClassVar[str]
    house_rules: ClassVar[dict[str, tuple[str, ...]]] = {}  # the first choice is the default
    pools: ClassVar[dict[str, int]] = {}  # of a new table
    die: ClassVar[int]  # the sides of the die that its rolls use
    has_initiative: ClassVar[bool]
    difficulties: ClassVar[tuple[int, ...]]  # the usual ones, for a menu
    bare_numbers: ClassVar[tuple[int, ...]]  # of an opponent with no sheet, for a menu
    default_difficulty: ClassVar[int | None] = None  # of a request
    adds_skills: ClassVar[bool] = False  # to an ability's roll, rather than being rolled alone
    saves: ClassVar[tuple[Text, ...]] = ()  # the names of its saving throws
    damage_types: ClassVar[tuple[str, ...]] = ()
    rest_lengths: ClassVar[tuple[str, ...]] = ()
    arena: type[Arena[S]]  # plays its fights for a forecast

    # Rolls

    @abstractmethod
    def topics(self, sheets: Sequence[S]) -> list[tuple[Arg, Topic]]:
        """Return the topics for a menu or autocomplete. `read_topic` can parse each label."""

    @abstractmethod
    def read_topic(self, typed: str, sheets: Sequence[S], field: str, *, saving: bool) -> Topic:
        """Parse a typed topic, asking for the order's `field` again if needed.

        `saving` is true if the roll is against damage.
        """

    @abstractmethod
    def topic_text(self, topic: Topic) -> Arg: ...

    def fits(self, sheet: S, topic: Topic) -> bool:
        """Return whether the sheet can roll the topic without further questions."""
        return True

    def fitted(self, sheet: S, topic: Topic, field: str) -> Topic:
        """Return the topic as this sheet rolls it. Ask for `field` if it doesn't fit."""
        return topic

    @abstractmethod
    def roll(
        self, ctx: ActionContext, character: Character | None, topic: Topic, edge: Edge | None
    ) -> Roll:
        """Roll the topic. This may change the character, so read it again afterwards."""

    @abstractmethod
    def roll_kind(self, topic: Topic) -> LogKind:
        """Return the kind of log entry that a roll of the topic makes."""

    @abstractmethod
    def chance(self, ctx: ActionContext, sheet: S, topic: Topic, against: int) -> float | None:
        """Return the chance of success, or None if the sheet can't roll the topic as it is."""

    @abstractmethod
    def weapons(self, sheet: S) -> list[str]: ...

    def initiative(self, ctx: ActionContext, sheet: S) -> Roll:
        raise Refusal("no-initiative")

    # The installed books

    def book_foes(self) -> list[str]:
        """Return the names of the books' foes, sorted."""
        return []

    def read_book_foe(self, name: str) -> Reading | None:
        """Read the books' foe with this full name into a sheet, or return None."""
        return None

    # Harm and healing

    @abstractmethod
    def status(self, sheet: S) -> Text:
        """Describe a hero's health in a few words and numbers."""

    @abstractmethod
    def summary(self, sheet: S) -> tuple[Arg, ...]:
        """Summarise a new sheet beyond its health, so that its writer sees how it was read."""

    @abstractmethod
    def state_lines(self, character: Character) -> tuple[Text, ...]:
        """Return lines on what a character's state means, such as dying, without foes' numbers."""

    def concentration_lines(self, before: S, character: Character) -> tuple[Text, ...]:
        """Return lines that report any concentration that has ended since `before`."""
        return ()

    @abstractmethod
    def roll_harm(self, amount: str, type_: str | None, dice: Dice) -> Harm: ...

    def inflict(
        self, ctx: ActionContext, victim: Character, hurt: Harm, *, halved: bool
    ) -> list[Text]:
        """Deal damage that does more than `Harm.inflicted` can, or else return no lines."""
        return []

    @abstractmethod
    def with_health(self, sheet: S, points: int) -> S: ...

    def lowered(self, sheet: S, amount: int) -> S:
        """Return the sheet with points taken off by hand."""
        return self.with_health(sheet, sheet.health[0] - amount)

    def bypassed(self, sheet: S) -> tuple[Text, ...]:
        """Return lines that tell what was left untouched when the number was set lower."""
        return ()

    @abstractmethod
    def healed(self, sheet: S, amount: int) -> S: ...

    @abstractmethod
    def rest(
        self, ctx: ActionContext, hero: Character, length: str | None, dice: int
    ) -> list[Text]:
        """Rest a hero, and return lines about anything besides their new state."""

    def after_rest(
        self, length: str | None, resting: Sequence[Character]
    ) -> tuple[ButtonSpec, ...]:
        """Return the buttons for the card of a rest."""
        return ()

    def condition_names(self) -> dict[str, Text]:
        """Return the names of the game's own conditions, by key."""
        return {}

    def read_condition(self, typed: str, sheet: S, rounds: int | None) -> Condition:
        """Parse a typed condition, giving it level 0 if the person means to end it.

        Naming a condition that the sheet already has, with no rounds, ends it.
        """
        ends = rounds == 0 or (rounds is None and sheet.condition(typed) is not None)
        return Condition(typed, rounds, level=0 if ends else 1)

    def condition_text(self, condition: Condition) -> Arg:
        return condition.name

    def only_label(self, sheet: S, condition: Condition) -> bool:
        """Return whether a condition changes nothing, in a game where most of them do."""
        return False

    def with_condition(self, sheet: S, condition: Condition) -> S:
        return sheet.with_condition(condition)

    # The table's pools

    def pool_totals(self, ctx: ActionContext) -> dict[str, int]:
        """Return the size of each pool, including what heroes hold of it."""
        return {}

    def set_pools(
        self, ctx: ActionContext, counts: dict[str, int], holder: Character | None
    ) -> list[Text]:
        """Set the pools, or `holder`'s share of them, and return lines about the changes."""
        raise ctx.other_game()

    def house_changed(self, ctx: ActionContext, rule: str) -> None:
        """Update the table after a house rule has changed."""
        return

    def leaving(self, ctx: ActionContext, hero: Character) -> None:
        """Update the table before a hero leaves it."""
        return

    def new_evening(self, ctx: ActionContext) -> list[Text]:
        """Reset the table for a new evening, and return lines about the changes."""
        return []

    @abstractmethod
    def check_sheet(self, sheet: S, before: S | None = None) -> None:
        """Refuse a sheet that could not be imported, skipping what it shares with `before`."""

    # Things that last

    def settle(self, ctx: ActionContext) -> None:
        """End the effects that an action has cut short. This runs after every logged action."""
        return

    def turn_started(self, ctx: ActionContext, character: Character) -> list[Text]:
        """Apply what happens as a character's turn begins, and return public lines about it."""
        return []

    def turn_ended(self, ctx: ActionContext, character: Character) -> list[Text]:
        """Apply what happens as a character's turn ends, and return public lines about it."""
        return []

    def turn_notice(
        self, ctx: ActionContext, ended: Character | None, now: Character | None
    ) -> Notice | None:
        """Return what the GM alone should know or may do as the turn passes."""
        return None

    def second_turn(self, sheet: S) -> int:
        """Return how much lower in initiative it has a second turn in the first round, or 0."""
        return 0

    def gets_up(self, sheet: S) -> bool:
        """Return whether a foe who is down still has its turn, since it recovers then."""
        return False

    def fight_ended(self, ctx: ActionContext) -> list[Text]:
        """Apply what happens as a fight ends, before the foes leave, and return public lines."""
        return []

    def left_fight(self, ctx: ActionContext, character: Character) -> list[Text]:
        """Apply what happens as someone leaves a fight that goes on, and return public lines."""
        return []


def game_of(ctx: ActionContext) -> Game[Any]:
    """Return the table's game. Refuse if there is no table."""
    game: Game[Any] = ctx.games[ctx.table.game]
    return game

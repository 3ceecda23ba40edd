"""What making, changing and raising heroes needs from a game."""

from abc import ABC, abstractmethod
from typing import Any

from bot import sheets
from bot.play.core.context import ActionContext
from bot.play.core.order import ButtonSpec, Order
from bot.store.records import Character
from rules.text import Text


class HeroRules(ABC):
    """A game's own way of making heroes and letting them grow."""

    @abstractmethod
    def builder(self, name: str) -> Order:
        """The order that starts making a hero by taps."""

    @abstractmethod
    def level_of(self, sheet: Any) -> int: ...

    @abstractmethod
    def level_up(self, character: int, level: int) -> Order:
        """The order that raises a hero from the level that it has."""

    def level_due(self, sheet: Any) -> bool:
        """Whether the sheet has the experience for a higher level."""
        return False

    def catching_up(self, ctx: ActionContext, hero: Character) -> tuple[ButtonSpec, ...]:
        """The button that raises a newcomer to the others' level, if it is behind them."""
        return ()

    def calling(self, sheet: Any, language: str) -> Text | None:
        """A hero's class and level, to tell it from others in a menu."""
        return None

    def check_spelling(self, ctx: ActionContext, stats: str, old: Any = None) -> None:
        """Ask for the order's `stats` anew if a word that the `old` sheet lacks looks mistyped."""
        return

    def facts(self, sheet: Any, language: str) -> list[str]:
        """What is on a sheet, one piece to a line, for telling what an edit changed."""
        return sheets.FORMATS[sheet.game].write_typed(sheet, language)

    def traits(self, sheet: Any) -> str:
        """The prose that came with a sheet from a book or a file."""
        return ""

    def helplessness(self, sheet: Any) -> Text | None:
        """The condition that keeps a character from resting in the usual way."""
        return None

    def counters(self, sheet: Any) -> dict[str, int]:
        """What is left in each named counter that the game keeps apart from belongings."""
        return {}

    def count(self, character: Character, counter: str, change: int) -> Order:
        """The order that changes one of those counters."""
        raise NotImplementedError


def hero_rules(ctx: ActionContext) -> HeroRules:
    """The `HeroRules` of the table's game."""
    rules: HeroRules = ctx.games[ctx.table.game]
    return rules

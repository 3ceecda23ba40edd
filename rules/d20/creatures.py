"""Holds the sheets that an action may read and change, and the sides that they are on."""

from collections.abc import Mapping
from typing import Self

from msgspec import field
from msgspec.structs import replace

from rules.d20.actions import Action, Effect
from rules.d20.sheet import Sheet
from rules.values import Value


class Creatures(Value):
    """Holds the sheets at a table by their characters' ids."""

    sheets: Mapping[int, Sheet] = field(default_factory=dict)
    foes: frozenset[int] = frozenset()  # the GM plays them, so their numbers are secret
    turn: int | None = None  # whose it is
    undying: frozenset[int] = frozenset()  # like foes, they are merely down at 0 hit points
    opponents: frozenset[int] | None = None  # who fight against the heroes; by default the foes
    fight_on: bool = False  # also while initiative is still being rolled

    @property
    def in_fight(self) -> bool:
        return self.fight_on or self.turn is not None

    def dies(self, who: int | None) -> bool:
        """Return whether a creature at 0 hit points is dying, as a hero is."""
        return who not in self.foes and who not in self.undying

    def allied(self, one: int | None, other: int | None) -> bool:
        """Return whether two creatures are on the same side."""
        opponents = self.foes if self.opponents is None else self.opponents
        return other is not None and (one in opponents) == (other in opponents)

    def get(self, who: int | None) -> Sheet | None:
        return None if who is None else self.sheets.get(who)

    def conceals(self, who: int | None, action: Action) -> bool:
        """Return whether an action is a foe's trait, whose name is the GM's secret."""
        sheet = self.get(who) if who in self.foes else None
        return sheet is not None and sheet.is_trait(action)

    def source_of(self, effect: Effect) -> int | None:
        """Return the id of the creature that caused an effect, unless it has left the table."""
        source = effect.source
        return source if isinstance(source, int) and source in self.sheets else None

    def is_idle_ward(self, effect: Effect) -> bool:
        """Return whether an effect is only an immunity to a creature that has left the table."""
        return effect.wards and self.source_of(effect) is None

    def with_sheet(self, who: int, sheet: Sheet) -> Self:
        if self.sheets.get(who) is sheet:
            return self
        return replace(self, sheets={**self.sheets, who: sheet})

"""An Astraterra character, and what harm and healing do to one."""

from dataclasses import field, replace
from typing import ClassVar, Self

from rules import sheet
from rules.sheet import carried_over
from rules.values import POOL, value

MAX_ABILITIES = 6
MAX_SKILLS = 24
MAX_WEAPONS = 10


@value("astraterra.weapon")
class Weapon:
    name: str
    ability: str
    damage: int = 1


@value("astraterra.sheet")
class Sheet(sheet.Sheet):
    game: ClassVar[str] = "astraterra"
    vitals = frozenset({"sisu", "max_sisu", "armor", "max_armor", "defeated"})

    sisu: int
    max_sisu: int
    armor: int = 0
    max_armor: int = 0
    abilities: dict[str, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    vastus: int | None = None
    hoyry: int = field(default=0, metadata=POOL)
    tricked: bool = False  # Haitta on the next roll
    defeated: bool = False  # by a trick, unharmed

    @property
    def health(self) -> tuple[int, int]:
        return self.sisu, self.max_sisu

    @property
    def down(self) -> bool:
        return self.sisu == 0 or self.defeated

    def damaged(self, amount: int) -> Self:
        absorbed = min(self.armor, amount)
        sisu = max(0, self.sisu - (amount - absorbed))
        return replace(self, armor=self.armor - absorbed, sisu=sisu)

    def with_sisu(self, sisu: int) -> Self:
        still_defeated = self.defeated and sisu <= self.sisu
        return replace(self, sisu=max(0, min(self.max_sisu, sisu)), defeated=still_defeated)

    def rested(self) -> Self:
        return replace(
            self, sisu=self.max_sisu, armor=self.max_armor, tricked=False, defeated=False
        )

    def fresh(self) -> Self:
        return replace(self.rested(), hoyry=0, conditions=())

    def in_place_of(self, old: Self | None) -> Self:
        return replace(self, hoyry=old.hoyry if old else 0)

    def continuing(self, old: Self) -> Self:
        return replace(
            self,
            sisu=carried_over(old.sisu, old.max_sisu, self.max_sisu),
            armor=carried_over(old.armor, old.max_armor, self.max_armor),
            hoyry=old.hoyry,
            tricked=old.tricked,
            defeated=old.defeated,
            conditions=old.conditions,
        )

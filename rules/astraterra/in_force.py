"""Gathers all that changes an Astraterra character's rolls."""

from typing import Literal

from rules.astraterra import tricks
from rules.astraterra.sheet import Sheet, same_ability
from rules.astraterra.talents import Change, Talent
from rules.roll import lasting_edges
from rules.text import Notation, Text, say
from rules.values import Value

Source = Literal["talent", "condition", "trick", "help"]
DAMAGE_PART = "part-talent-damage"  # the key of the one part of a roll that adds no dice


def in_force(sheet: Sheet | None) -> list[tuple[Source, Talent]]:
    """Return each talent that isn't used up, and each other cause of Etu or Haitta as one too."""
    if sheet is None:
        return []
    found: list[tuple[Source, Talent]] = [
        ("condition", Talent("", (Change(edge=it),))) for it in lasting_edges(sheet)
    ]
    if sheet.helper is not None:
        found.append(("help", Talent("", (Change(edge="etu"),))))
    if tricks.is_tricked(sheet):
        found.append(("trick", Talent("", (Change(edge="haitta"),))))
    return found + [("talent", it) for it in sheet.talents_in_force]


class Bonus(Value, tag="astraterra.bonus"):
    """Holds what one talent does to one roll."""

    name: str
    dice: int = 0
    damage: int = 0
    etu: bool = False
    haitta: bool = False

    @classmethod
    def of(cls, talent: Talent, ability: str, skill: str, *, attack: bool) -> "Bonus":
        """Add up those of a talent's changes that fit a roll."""
        fitting = [
            it
            for it in talent.changes
            if it.to in (("rolls", "attacks") if attack else ("rolls",))
            and (not it.only or same_ability(it.only, ability) or same_ability(it.only, skill))
        ]
        damage = sum(it.amount for it in talent.changes if attack and it.to == "damage")
        edges = {it.edge for it in fitting}
        dice = sum(it.amount for it in fitting)
        return cls(talent.name, dice, damage, "etu" in edges, "haitta" in edges)

    @property
    def parts(self) -> tuple[Text, ...]:
        """Return the texts that name the talent on a card. There are none if it does nothing."""
        name, damage = self.name, Notation(f"{self.damage:+}")
        dice = "part-skill" if self.dice > 0 else "part-talent-fewer"
        told = (
            (self.dice, say(dice, name=name, dice=abs(self.dice))),
            (self.etu, say("part-talent-etu", name=name)),
            (self.haitta, say("part-talent-haitta", name=name)),
            (self.damage, say(DAMAGE_PART, name=name, change=damage)),
        )
        return tuple(text for does, text in told if does)

"""Rolls Astraterra's pool of d6 (kykyheitto), and boosts it with points."""

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from rules.astraterra.in_force import DAMAGE_PART, Bonus, in_force
from rules.astraterra.sheet import Sheet
from rules.dice import Dice
from rules.names import Ref, fold
from rules.roll import Edge
from rules.text import Refusal, Text, say
from rules.values import Value, cached

MAX_DICE = 50
MAX_WITH_EXTRAS = 1000
PAUKKU = 4
USUAL_VASTUS = 2


class Pool(Value, tag="astraterra.pool", dict=True):
    """Stores a rolled pool, and the misses that points have turned into paukut."""

    faces: tuple[int, ...]  # the pool's own dice, then the extra ones
    size: int
    parts: tuple[Text, ...] = ()  # where the dice came from
    turned: tuple[int, ...] = ()  # the places of misses that became paukut
    points: int = 0  # spent on turning them
    edges: tuple[Text, ...] = ()  # its Etu and Haitta
    helper: Ref | None = None
    damage: int = 0  # that talents add to a hit
    offers: tuple[Bonus, ...] = ()  # the optional talents that fit it, and are not yet added

    @property
    def sources(self) -> list[Text]:
        """Return where the dice came from, and after them what adds to the damage."""
        return sorted((*self.parts, *self.edges), key=lambda it: it.key == DAMAGE_PART)

    @cached
    def total(self) -> int:
        return len([face for face in self.faces if face >= PAUKKU]) + len(self.turned)

    @property
    def result(self) -> Text:
        return say("paukut", count=self.total)

    @property
    def public_total(self) -> int:
        return self.total

    @property
    def natural(self) -> None:
        return None

    @property
    def game_dice(self) -> tuple[int, ...]:
        return self.faces

    def succeeds(self, target: int) -> bool:
        return self.total >= target

    def turnable(self, rule: str) -> tuple[int, ...]:
        """Return the indexes of the dice that one point would turn into paukut."""
        highest = PAUKKU - 1 if rule == "miss" else 1
        misses = sorted(
            (face, place)
            for place, face in enumerate(self.faces)
            if face <= highest and place not in self.turned
        )
        return tuple(place for _, place in (misses if rule == "ones" else misses[:1]))

    def points_to_reach(self, total: int, rule: str) -> int | None:
        """Return how many more points would bring the pool to `total`, or None if none would."""
        pool = self
        while pool.total < total:
            if not pool.turnable(rule):
                return None
            pool = pool.boosted(rule)
        return pool.points - self.points

    def boosted(self, rule: str) -> Self:
        """Spend one point on the pool, or refuse if it would turn no die into a paukku."""
        places = self.turnable(rule)
        if not places:
            raise Refusal("boost-no-miss" if rule == "miss" else "boost-no-one")
        return replace(self, turned=(*self.turned, *places), points=self.points + 1)

    def with_bonus(self, bonus: Bonus, dice: Dice, *, chain: bool) -> Self:
        """Add one of the pool's offers, and roll the dice that it brings."""
        count = bonus.dice + bonus.etu
        size(self.size + count, ())
        more = roll(count, dice, chain=chain).faces if count else ()
        own, extra = self.faces[: self.size], self.faces[self.size :]
        others = (it for it in self.offers if it.name != bonus.name)
        return replace(
            self,
            faces=(*own, *more[:count], *extra, *more[count:]),
            size=self.size + count,
            parts=self.parts + bonus.parts,
            turned=tuple(it + count * (it >= self.size) for it in self.turned),
            damage=self.damage + bonus.damage,
            offers=_offers(others, has_etu=bonus.etu),
        )


def _offers(bonuses: Iterable[Bonus], *, has_etu: bool) -> tuple[Bonus, ...]:
    """Return the bonuses that would still do something, since Etu doesn't stack."""
    left = (replace(it, etu=it.etu and not has_etu) for it in bonuses)
    return tuple(it for it in left if it.parts)


def size(dice: int, edges: Collection[Edge]) -> int:
    """Return a pool's size, at least 1, after Etu and Haitta, which don't stack."""
    count = max(1, dice + ("etu" in edges) - ("haitta" in edges))
    if count > MAX_DICE:
        raise Refusal("pool-too-big", most=MAX_DICE)
    return count


def size_of(faces: Sequence[int], *, chain: bool) -> int:
    """Work out a pool's size from real dice that are listed with the extra dice last."""
    if chain:
        return max(1, len(faces) - faces.count(6))
    sizes = range(1, len(faces))
    return next((it for it in sizes if it + faces[:it].count(6) >= len(faces)), len(faces))


def roll(
    count: int,
    dice: Dice,
    *,
    chain: bool,
    parts: tuple[Text, ...] = (),
    edges: tuple[Text, ...] = (),
) -> Pool:
    """Roll a pool. Each 6 brings an extra die, and with `chain` so does a 6 on an extra die."""
    faces = list(dice.roll(6, count))
    sixes = faces.count(6)
    while sixes and len(faces) + sixes <= MAX_WITH_EXTRAS:
        wave = dice.roll(6, sixes)
        faces += wave
        sixes = wave.count(6) if chain else 0
    return Pool(tuple(faces), count, parts, edges=edges)


class Gathered(Value):
    """Holds how many dice a roll has, and where they come from."""

    count: int
    parts: tuple[Text, ...]  # each holds a number of dice
    edges: tuple[Text, ...]  # Etu and Haitta, but for a talent's, which is as secret as the sheet
    damage: int = 0
    offers: tuple[Bonus, ...] = ()


def dice_in(table: dict[str, int], name: str) -> int | None:
    """Return the dice of an ability or a skill named in any letter case, or None."""
    if not name or name in table:
        return table.get(name)
    return next((dice for key, dice in table.items() if fold(key) == fold(name)), None)


def gather(
    sheet: Sheet | None,
    ability: str = "",
    skill: str = "",
    *,
    dice: int | None = None,
    edge: Edge | None = None,
    asked: Edge | None = None,
    extra: int = 0,
    attack: bool = False,
    chosen: str = "",
) -> Gathered:
    """Count the dice of a roll's pool. `dice` replaces the ability's own dice.

    `edge` is the roller's own, and `asked` is the one that a request gives everyone.
    `chosen` names an optional talent that is added before the roll.
    """
    own = dice_in(sheet.abilities, ability) if sheet else None
    count = (own or 0) if dice is None else dice
    parts = [
        say("named-dice", name=ability, dice=count) if ability else say("dice-count", count=count)
    ]
    if skilled := sheet and dice_in(sheet.skills, skill):
        count += skilled
        parts.append(say("part-skill", name=skill, dice=skilled))
    if extra:
        parts.append(say("part-more" if extra > 0 else "part-fewer", count=abs(extra)))
    edges: dict[str, Edge] = {f"part-{it}": it for it in (edge, asked) if it}
    bonuses, offers = [], []
    for source, talent in in_force(sheet):
        bonus = Bonus.of(talent, ability, skill, attack=attack)
        if source != "talent":
            given: Edge = "etu" if bonus.etu else "haitta"
            edges["part-tricked" if source == "trick" else f"part-{given}"] = given
        elif talent.chosen and talent.name != chosen:
            offers.append(bonus)
        else:
            bonuses.append(bonus)
    held = set(edges.values())
    for it in bonuses:
        etu, haitta = it.etu and "etu" not in held, it.haitta and "haitta" not in held
        parts += replace(it, etu=etu, haitta=haitta).parts
        held.update(["etu"] if etu else [], ["haitta"] if haitta else [])
    return Gathered(
        size(count + extra + sum(it.dice for it in bonuses), held),
        tuple(parts),
        tuple(map(Text, edges)),
        sum(it.damage for it in bonuses),
        _offers(offers, has_etu="etu" in held),
    )

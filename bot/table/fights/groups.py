"""Groups identical foes, or one hero's identical companions, so that they can act together."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.store.records import Character
from bot.table.fights import foe_numbering
from bot.table.fights.readiness import yet_to_act
from rules.text import Text, say
from rules.turns import Fight
from rules.values import Value, remembered


class Group(Value):
    """A group is two or more identical creatures who have yet to act."""

    members: tuple[Character, ...]

    @property
    def first(self) -> Character:
        return self.members[0]

    @property
    def label(self) -> Text:
        return label(self.members)


def label(members: tuple[Character, ...]) -> Text:
    """Return a group's name, such as "Rosvo ×5"."""
    name = foe_numbering.shared_name([it.name for it in members])
    return say("group-of", name=name, count=len(members))


def alike(foe: Character, characters: Iterable[Character]) -> list[Character]:
    """Return those with the same kind of name, sheet and initiative as `foe`, ignoring wounds."""
    likeness = _likeness(foe)
    return [it for it in characters if _likeness(it) == likeness]


def ready(characters: Iterable[Character], fight: Fight) -> list[Group]:
    """Return the groups that could act now. With turns, that is the one whose turn it is."""
    able = (it for it in characters if it.foe or (it.follows and fight.turn))
    waiting = [it for it in able if yet_to_act(it, fight)]
    likenesses = [_likeness(it) for it in waiting]
    sorted_out: dict[int, list[Character]] = {}
    for foe, likeness in zip(waiting, likenesses, strict=True):
        sorted_out.setdefault(likenesses.index(likeness), []).append(foe)
    return [
        Group(tuple(members))
        for members in sorted_out.values()
        if len(members) > 1 and not fight.along and fight.turn in (None, *(it.id for it in members))
    ]


@remembered
def _likeness(foe: Character) -> object:
    """Return a value that is equal for identical foes."""
    sheet = replace(foe.sheet.fresh(), name=foe_numbering.kind(foe.name))
    return sheet, foe.kind, foe.follows, foe.hidden, foe.side, foe.seat and foe.seat.initiative

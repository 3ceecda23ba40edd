"""What an attack goes against, and the damage that it deals."""

from rules.astraterra.pool import USUAL_VASTUS
from rules.astraterra.sheet import Sheet


def vastus_against(target: Sheet | None, given: int | None = None) -> int:
    """The vastus that was given, or else the target's own, or else the usual one."""
    own = target.vastus if target else None
    return next(it for it in (given, own, USUAL_VASTUS) if it is not None)


def damage(weapon_damage: int, surplus: int) -> int:
    """A successful attack deals its weapon's damage, and one more for each paukku to spare."""
    return weapon_damage + surplus


def halved(amount: int) -> int:
    """What a successful roll leaves of a danger's damage."""
    return amount // 2


def stopped_by_armor(before: Sheet, after: Sheet) -> bool:
    """Whether armour took all the damage between two states of a character."""
    return after.armor < before.armor and after.sisu == before.sisu

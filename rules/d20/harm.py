"""Applies damage and healing to a sheet, with the dying and lost concentration that follow."""

from msgspec.structs import replace

from rules.d20 import active_effects
from rules.d20.actions import Effect
from rules.d20.conditions import helplessness
from rules.d20.damage_dice import Rolled
from rules.d20.fields import Metal
from rules.d20.rolls import DEATH_SAVE_DC, Roll
from rules.d20.setups import require_dying
from rules.d20.sheet import Sheet
from rules.d20.terms import CONDITIONS, key_of
from rules.limits import MAX_CONDITIONS
from rules.sheet import MAX_POINTS, Condition
from rules.text import Refusal, Text, say
from rules.values import Value

MAX_EXHAUSTION = 6


class Share(Value, tag="d20.share"):
    """Stores how much of one damage type reached a target, and why."""

    type: str | None
    rolled: int
    amount: int
    reasons: tuple[Text, ...] = ()


class Taken(Value, tag="d20.taken"):
    """Stores how much of some damage reached a target, by type."""

    shares: tuple[Share, ...]

    @property
    def total(self) -> int:
        return sum([share.amount for share in self.shares])


def taken(
    rolled: tuple[Rolled, ...],
    target: Sheet | None,
    halved: bool = False,
    *,
    nonmagical: bool = False,
    metal: Metal | None = None,
    save: str = "",
) -> Taken:
    """Return the damage that reaches the target, by type.

    `nonmagical` and `metal` describe the attack, and `save` is the ability of a save for half.
    """
    sums: dict[str | None, int] = {}
    for part in rolled:
        sums[part.type] = sums.get(part.type, 0) + part.total
    attack = nonmagical, metal
    return Taken(tuple([_share(*it, target, halved, attack, save) for it in sums.items()]))


def _share(
    kind: str | None,
    rolled: int,
    target: Sheet | None,
    halved: bool,
    attack: tuple[bool, Metal | None],
    save: str,
) -> Share:
    if not (halved or (target and (target.in_force or target.states))):
        return Share(kind, rolled, rolled)
    if target and kind and kind in active_effects.immunities(target.in_force, *attack):
        return Share(kind, rolled, 0, (say("d20-harm-immune"),))
    amount, reasons = rolled, []
    if target and (evades := active_effects.evasion(target, save)):
        amount = 0 if halved else amount // 2
        reasons.append(say("d20-name", name=evades))
    elif halved:
        amount //= 2
        reasons.append(say("d20-harm-halved"))
    resisted = target and kind and kind in active_effects.resistances(target.in_force, *attack)
    if target and (resisted or target.condition("petrified")):
        amount //= 2
        reasons.append(say("d20-harm-resisted" if resisted else "d20-harm-stone"))
    if target and active_effects.vulnerable(target, kind):
        amount *= 2
        reasons.append(say("d20-harm-vulnerable"))
    return Share(kind, rolled, amount, tuple(reasons))


def damaged(
    sheet: Sheet, amount: int, critical: bool = False, hero: bool = True, stays: bool = False
) -> Sheet:
    """Apply a blow to a sheet, with the failed death saves and concentration save it brings.

    One that `stays` keeps its last hit point.
    """
    if amount <= 0:
        return sheet
    absorbed = min(sheet.temp_hp, amount)
    wound = (
        min(amount - absorbed, max(0, sheet.hp + sheet.own_hp - 1)) if stays else amount - absorbed
    )
    after = with_hp(sheet, sheet.hp - wound) if wound else sheet
    after = after.played(temp_hp=sheet.temp_hp - absorbed) if absorbed else after
    after = after.with_effects_ended(lambda it: it.ends.on_damage)
    if after.concentration:
        owed = (*after.concentration_saves, concentration_dc(amount))
        after = after.played(concentration_saves=owed)
    if not hero or not wound or sheet.dead:
        return after
    if wound - sheet.hp - sheet.own_hp >= sheet.in_own_shape().most_hp:
        return _failed(after, 3)
    return _failed(after, 2 if critical else 1) if sheet.hp == 0 else after


def lowered(sheet: Sheet, amount: int) -> Sheet:
    """Return the sheet with points taken off by hand, temporary ones first.

    Several taps count out one blow, so no concentration save is added to one that is owed, and no
    death save fails.
    """
    after = damaged(sheet, amount, hero=False)
    if after.concentration and sheet.concentration_saves:
        return replace(after, concentration_saves=sheet.concentration_saves)
    return after


def concentration_dc(amount: int) -> int:
    return max(10, amount // 2)


def healed(sheet: Sheet, amount: int) -> Sheet:
    """Restore a sheet's hit points, or refuse if it is dead."""
    require_alive(sheet)
    return with_hp(sheet, sheet.hp + amount) if amount > 0 else sheet


def with_hp(sheet: Sheet, hp: int) -> Sheet:
    """Set the hit points within their bounds. Above 0, this clears even failed death saves."""
    if hp <= 0 and sheet.own_hp:  # the borrowed body falls, and the creature's own takes the rest
        return with_hp(sheet.in_own_shape(), sheet.own_hp + hp)
    if hp <= 0:
        return end_concentration(replace(sheet, hp=0))
    return sheet.played(hp=min(hp, sheet.most_hp), death_successes=0, death_failures=0)


def with_temp(sheet: Sheet, amount: int, spell: str = "") -> Sheet:
    """Give temporary hit points, keeping the greater of the old and new. 0 removes them.

    Those of a `spell` last only as long as its effect on the sheet, if it has one.
    """
    if not 0 <= amount <= MAX_POINTS:
        raise Refusal("d20-temp-range", most=MAX_POINTS)
    if sheet.effects and amount > sheet.temp_hp:
        effects = (
            replace(it, has_temp=it.name == spell and it.level > 0)
            if isinstance(it, Effect)
            else it
            for it in sheet.effects
        )
        sheet = replace(sheet, effects=tuple(effects))
    return replace(sheet, temp_hp=max(sheet.temp_hp, amount) if amount else 0)


def with_effects_kept(sheet: Sheet, kept: tuple[Effect, ...]) -> Sheet:
    """Take a sheet's other effects off, with the temporary hit points that came with them."""
    had = any(isinstance(it, Effect) and it.has_temp for it in sheet.effects)
    lost = had and not any(it.has_temp for it in kept)
    return replace(sheet, effects=kept, temp_hp=0 if lost else sheet.temp_hp)


def after_death_save(sheet: Sheet, roll: Roll, ruling: bool | None = None) -> Sheet:
    """Apply a death save. A GM's `ruling` is one plain success or failure, whatever the die."""
    require_dying(sheet)
    if ruling is None and roll.natural == 20:
        return with_hp(sheet, 1)
    if ruling is None and roll.natural == 1:
        return _failed(sheet, 2)
    if not (roll.succeeds(DEATH_SAVE_DC) if ruling is None else ruling):
        return _failed(sheet, 1)
    successes = sheet.death_successes + 1
    return stabilised(sheet) if successes == 3 else replace(sheet, death_successes=successes)


def stabilised(sheet: Sheet) -> Sheet:
    """Stabilise a dying character at 0 hit points."""
    require_dying(sheet)
    return replace(sheet, death_successes=3, death_failures=0)


def after_concentration_save(sheet: Sheet, success: bool) -> Sheet:
    """Settle the first save that is owed."""
    if not sheet.concentration_saves:
        raise Refusal("d20-no-concentration-save", name=sheet.name)
    if success:
        return sheet.played(concentration_saves=sheet.concentration_saves[1:])
    return end_concentration(sheet)


def with_condition(sheet: Sheet, condition: Condition) -> Sheet:
    """Give a condition, replacing any of its name, so exhaustion's level is set, not added."""
    key = key_of(condition.name, CONDITIONS)
    if key == "exhaustion" and not 1 <= condition.level <= MAX_EXHAUSTION:
        raise Refusal("d20-exhaustion-range", most=MAX_EXHAUSTION)
    return within_limits(sheet.with_condition(replace(condition, name=key or condition.name)))


def woken(before: Sheet, sheet: Sheet) -> Sheet:
    """Leave a creature prone if it was unconscious `before`, and has come to."""
    if not before.unconscious or sheet.unconscious or sheet.condition("prone"):
        return sheet
    if sheet.immune_to("prone") or len(sheet.conditions) >= MAX_CONDITIONS:
        return sheet
    return sheet.with_condition(Condition("prone"))


def worsened(sheet: Sheet, name: str, rounds: int | None = None) -> Condition:
    """Return the condition that gaining `name` again gives. Exhaustion goes up a level."""
    level = min(sheet.exhaustion + 1, MAX_EXHAUSTION) if name == "exhaustion" else 1
    return Condition(name, rounds, level)


def relieved(sheet: Sheet, name: str) -> Sheet:
    """Remove one level of a condition, which ends any condition but higher exhaustion."""
    had = sheet.condition(name)
    return (
        sheet.with_condition(replace(had, level=had.level - 1))
        if had and had.level > 1
        else sheet.without(name)
    )


def within_limits(sheet: Sheet) -> Sheet:
    """Cap the hit points at their current maximum, and end concentration if incapacitated."""
    sheet = sheet.played(hp=min(sheet.health))
    return end_concentration(sheet) if helplessness(sheet) else sheet


def require_alive(sheet: Sheet) -> None:
    if sheet.exhaustion >= MAX_EXHAUSTION:
        raise Refusal("d20-dead-exhausted", name=sheet.name)
    if sheet.dead:
        raise Refusal("d20-dead", name=sheet.name)


def _failed(sheet: Sheet, failures: int) -> Sheet:
    # Someone stable who is hurt starts dying anew.
    successes = 0 if sheet.death_successes >= 3 else sheet.death_successes
    total = min(3, sheet.death_failures + failures)
    return replace(sheet, death_successes=successes, death_failures=total)


def end_concentration(sheet: Sheet) -> Sheet:
    return sheet.played(concentration="", concentration_saves=())

"""Lists everything that a sheet can do as actions."""

from msgspec.structs import replace

from rules.d20.actions import Action, AttackRoll, Cost, Hurt, Perform
from rules.d20.item_actions import item_actions
from rules.d20.sheet import Attack, Sheet
from rules.names import fold
from rules.values import remembered

LIMITED = "↻"  # follows an attack's name in that of the action which pays for it


def from_attack(attack: Attack) -> Action:
    """Convert a weapon or natural attack to an action."""
    hit = (*(Hurt(part.dice, part.type) for part in attack.damage), *attack.riders)
    roll = AttackRoll(
        hit, bonus=attack.bonus, ranged=attack.ranged, magical=attack.magical, metal=attack.metal
    )
    ability = attack.rolled_with
    return Action(attack.name, (roll,), targets=1, ability=ability, text=attack.rider_text)


def paying_for(sheet: Sheet, attack: Attack) -> Action | None:
    """Return the action through which a monster makes an attack that has limited uses."""
    name, steps = f"{attack.name} {LIMITED}", (Perform(attack.name),)
    return next((it for it in sheet.body.actions if (it.name, it.steps) == (name, steps)), None)


def free_attacks(sheet: Sheet) -> list[Attack]:
    """Return the attacks that can be made as often as one likes."""
    return [it for it in sheet.body.attacks if not paying_for(sheet, it)]


@remembered
def actions(sheet: Sheet) -> tuple[Action, ...]:
    """Return the sheet's features, spells and items as actions, but not its weapons.

    An unprepared spell is left out, unless it is a ritual or still lasts.
    """
    aside = set(sheet.unprepared)
    if aside:
        aside -= {it.action for it in sheet.lasting}
    own = (it for it in sheet.body.actions if it.name not in aside or it.ritual or it.feature)
    return *own, *(() if sheet.borrowed else item_actions(sheet))


def _off_hand(sheet: Sheet, action: Action) -> Action:
    """Return a weapon's attack without a positive ability modifier on its damage."""
    kept = any(it.rule == "off-hand" for _, it in sheet.changes.get("damage", ()))
    attack = next((it for it in sheet.body.attacks if it.name == action.name), None)
    if kept or attack is None or not attack.damage:
        return action
    first, *rest = attack.damage
    dice, plus, flat = first.dice.rpartition("+")
    if not (plus and flat.isdecimal()):
        return action
    # A printed attack doesn't say which ability it uses.
    modifier = max(map(sheet.body.modifier, [attack.ability] if attack.ability else ["str", "dex"]))
    left = int(flat) - max(0, modifier)
    first = replace(first, dice=f"{dice}+{left}" if left > 0 else dice)
    return from_attack(replace(attack, damage=(first, *rest)))


def spells(sheet: Sheet) -> list[Action]:
    """Return the sheet's actions that are spells."""
    return [action for action in actions(sheet) if action.level is not None]


def features(sheet: Sheet) -> list[Action]:
    """Return the sheet's actions that are not spells."""
    return [action for action in actions(sheet) if action.level is None]


def named(sheet: Sheet, name: str) -> Action | None:
    """Return the weapon or action with this full name, as a Multiattack refers to it."""
    wanted = fold(name)
    if attack := next((it for it in sheet.body.attacks if fold(it.name) == wanted), None):
        return from_attack(attack)
    return next((it for it in actions(sheet) if fold(it.name) == wanted), None)


def performed(sheet: Sheet, step: Perform) -> Action | None:
    """Return the weapon or action that a step makes, in the hand that the step says."""
    action = named(sheet, step.name)
    return _off_hand(sheet, action) if action and step.off_hand else action


def continued(sheet: Sheet, action: Action) -> tuple[Action, int] | None:
    """Return the free repeat of a spell that still lasts, and the slot it was cast with."""
    if not action.repeats:
        return None
    slots = [it.slot for it in sheet.in_force if it.slot is not None and it.action == action.name]
    if action.only_releases and sheet.concentration == action.name:
        slots.append(action.least_slot)
    return (repeat_of(action), slots[0]) if slots else None


def repeat_of(action: Action) -> Action:
    """Return what an action lets its user do again for free."""
    forms = () if action.forms == "first" else action.variants
    free = replace(action, steps=action.again, cost=Cost(), again=(), variants=forms, forms="first")
    return replace(free, targets=action.targets or None, ritual=False)

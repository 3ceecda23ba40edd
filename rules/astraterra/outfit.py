"""Gives an Astraterra sheet the weapons, armour and dice of its belongings."""

from msgspec.structs import replace

from rules import gear
from rules.astraterra.sheet import Item, Properties, Sheet, fighting_ability, same_ability
from rules.astraterra.talents import Talent
from rules.names import fold


def outfitted(sheet: Sheet) -> Sheet:
    """Bring a sheet's weapons and talents in line with its belongings."""
    if not sheet.items and all(sheet.gear.values()):
        return sheet
    named = [*(it.name for it in sheet.items), *(it for it in sheet.gear if not sheet.gear[it])]
    new, items = sheet, []
    for name in dict.fromkeys(gear.name_in(sheet, it) for it in named):
        item, count = gear.item_of(sheet, name), gear.count_of(sheet, name)
        works = bool(count) and item.in_use is not False
        new, item = _with_weapon(*_with_talents(new, item, works=works), works=works)
        if count and item != Item(name):
            items.append(item)
    stock = {name: count for name, count in sheet.gear.items() if count}
    return replace(new, gear=stock, items=tuple(items))


def _with_weapon(sheet: Sheet, item: Item, *, works: bool) -> tuple[Sheet, Item]:
    wielded = sheet.weapon_named(item.name)
    if not works:
        others = tuple(it for it in sheet.weapons if it is not wielded)
        return replace(sheet, weapons=others), replace(item, weapon=wielded or item.weapon)
    if not wielded and (weapon := item.weapon or (item.own and item.own.weapon)):
        # The last owner's sheet may have had other abilities.
        fitting = (it for it in sheet.abilities if same_ability(it, weapon.ability))
        ability = next(fitting, fighting_ability(sheet.abilities))
        sheet = replace(sheet, weapons=(*sheet.weapons, replace(weapon, ability=ability)))
    return sheet, replace(item, weapon=None)


def _with_talents(sheet: Sheet, item: Item, *, works: bool) -> tuple[Sheet, Item]:
    """Add or remove an item's talents. While it is put away, it keeps the points it has lost."""
    talents = (item.own or Properties()).talents
    had = {fold(it.name): it for it in sheet.features}
    used = dict(sheet.talents_used)
    for place, talent in enumerate(talents):
        if spent := item.spent_of(place):
            used[talent.name] = max(used.get(talent.name, 0), min(spent, talent.uses))
        if works:
            had[fold(talent.name)] = talent
        else:
            had.pop(fold(talent.name), None)
    new = replace(sheet.with_features(had.values()), talents_used=used)
    armor, sisu = (item.spent_of(len(talents) + it) for it in range(2))
    if works:
        armor = max(new.armor - armor, min(sheet.armor, new.armor))
        sisu = max(new.sisu - sisu, min(sheet.sisu, new.sisu))
        return replace(new, armor=armor, sisu=sisu), item.without_spent()
    lost = [0] * len(talents) + list(map(max, (armor, sisu), sheet.points_lost(talents)))
    return new, item.without_spent().with_spent(lost, [it or 1 for it in lost])


def item_with(sheet: Sheet, talent: Talent) -> Item | None:
    """Return the item that gives a sheet one of its talents, if any does."""
    return next((it for it in sheet.items if it.own and talent.name in it.own.names), None)


def is_consumable(sheet: Sheet, talent: Talent) -> bool:
    """Return whether one of a sheet's talents is an item that using it uses up."""
    item = item_with(sheet, talent)
    return bool(item and item.own and item.own.consumed)


def after_using(sheet: Sheet, talent: Talent) -> Sheet:
    """Spend one use of a talent, or one of the item that it comes from if that is consumed."""
    spent, item = sheet.after_using(talent), item_with(sheet, talent)
    if item and is_consumable(sheet, talent):
        return outfitted(gear.with_more(sheet, item.name, -1))
    return spent


def in_use(sheet: Sheet, name: str) -> bool | None:
    """Return whether an item is worn or wielded, or None if it can't be."""
    item = gear.item_of(sheet, name)
    changes = item.own and (item.own.weapon or any(it.changes for it in item.own.talents))
    return item.in_use is not False if changes or item.weapon or sheet.weapon_named(name) else None


def with_use(sheet: Sheet, name: str, *, on: bool) -> Sheet:
    """Take an item into use, or put it away."""
    sheet = gear.with_more(sheet, name, 0)  # it has a count of its own from here on
    item = replace(gear.item_of(sheet, name), in_use=None if on else False)
    return outfitted(gear.with_item(sheet, item))

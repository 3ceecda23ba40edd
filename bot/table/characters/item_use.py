"""Wears, wields, attunes, drinks, unpacks and identifies items."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from bot.engine import homebrew
from bot.engine.context import ActionContext
from bot.engine.items import ItemRules, item_rules
from bot.engine.order import ButtonSpec, Order
from bot.engine.questions import choose
from bot.engine.results import ResultCard, publish
from bot.engine.visibility import numbers_audience
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.characters.differences import gear_differences
from bot.table.characters.stash import Holder, StashHolder, held, holder_of, save_stash
from bot.table.fights.readiness import ask_first
from bot.table.rolls.using import Use
from rules import gear
from rules.names import Ref, fold, token
from rules.sheet import Sheet
from rules.text import Code, Refusal, Text, say

_NEAR = 0.8  # most loot is in no catalogue, so a vague likeness is not worth a warning
_WITH_RULES = ("magic", "weapon", "armor")


class UseItem(Order, tag="gear.use"):
    """Wear, wield, attune or drink one of a character's items, or put it away."""

    character: int
    item: Ref
    on: bool = True
    sure: bool = False  # about a fourth attunement

    def run(self, ctx: ActionContext) -> Order | None:
        holder = holder_of(ctx, self.character)
        name = held(holder, self.item)
        return take_into_use(ctx, holder, holder.sheet, name, on=self.on, sure=self.sure)


class _PickAction(Order, tag="gear.action"):
    """Choose one of the things that an item can do."""

    character: int
    actions: tuple[str, ...]
    action: str | None = None

    def run(self, ctx: ActionContext) -> Order:
        if self.action is None and len(self.actions) > 1:
            text = say("item-which-action", name=holder_of(ctx, self.character).name)
            raise choose("action", text, ((it, it) for it in self.actions))
        return Use(self.character, self.action or self.actions[0], guided=True)


def take_into_use(
    ctx: ActionContext, holder: Holder, sheet: Any, name: str, *, on: bool, sure: bool
) -> Order | None:
    """Use an item or put it away, on a `sheet` whose count of it may just have changed."""
    if isinstance(holder, StashHolder):
        raise Refusal("item-use-whose")
    rules, counted = item_rules(ctx), gear_differences(holder.sheet, sheet)
    sheet = homebrew.outfitted(ctx, sheet, holder.sheet) if counted else sheet
    name = gear.name_in(sheet, name)
    state, way, told = rules.in_use(sheet, name), rules.way(sheet, name), list[Text]()
    actions = tuple(rules.actions(sheet, name)) if on and state is not False else ()
    offers: tuple[ButtonSpec, ...] = ()
    if not gear.count_of(sheet, name):
        pass
    elif on and way == "unpack":
        unpacked = gear.with_more(sheet, name, -1)
        for thing, count in rules.contents(name).items():
            unpacked = gear.with_more(unpacked, thing, count)
        counted, sheet = gear_differences(holder.sheet, unpacked), rules.outfitted(unpacked, sheet)
        told = [say("item-done-unpack", name=holder.name, item=name)]
    elif state == (not on):
        ask_first(sure, rules.doubts(sheet, name) if on else ())
        sheet = rules.with_use(sheet, name, on=on)
        told = [say(f"item-{'done' if on else 'ended'}-{way}", name=holder.name, item=name)]
    elif on and way is None and gear.item_of(sheet, name).secrets:
        told, offers = (
            [say("item-tries", name=holder.name, item=name)],
            (identifying(holder, name),),
        )
    elif on and way is None:
        near = rules.near(name)
        raise Refusal(f"item-does-nothing{'-near' * bool(near)}", typed=Code(name), names=near)
    elif not (counted or actions):
        raise Refusal("item-already-on" if on else "item-already-off", item=name)
    if told or counted:
        _save(ctx, holder, sheet, [*told, *counted], *offers)
    if actions and way == "drink":
        return Use(holder.id, actions[0], holder.id)
    # A question would take back what was just added, so that waits for another order.
    return _PickAction(holder.id, actions) if actions and not counted else None


def near_misses(ctx: ActionContext, names: Iterable[str]) -> list[Text]:
    """Return a warning for each unknown name that is nearly that of an item with rules."""
    rules, warnings = item_rules(ctx), []
    for name in dict.fromkeys(names):
        meant = (it for it in rules.near(name) if _likeness(name, it) >= _NEAR)
        wares = ((it, rules.ware(it, ctx.table.language)) for it in meant)
        near = tuple(it for it, ware in wares if ware and ware.group in _WITH_RULES)
        if near and gear.is_thing(name) and not ctx.unit.homebrew_named(name):
            warnings.append(say("item-near", typed=Code(name), names=near))
    return warnings


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, fold(one), fold(other)).ratio()


def _save(
    ctx: ActionContext, owner: Character, sheet: Sheet, lines: list[Text], *offers: ButtonSpec
) -> None:
    ctx.characters.save_sheet(owner, sheet)
    card = ResultCard((*lines, *item_rules(ctx).changes(owner.sheet, sheet)), actions=offers)
    publish(ctx, LogKind.GEAR, card, numbers_audience(owner))


class Identify(Order, tag="gear.identify"):
    """Tell everyone what an unidentified item is, and let it work."""

    character: int
    item: Ref

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        holder = holder_of(ctx, self.character)
        name, old = held(holder, self.item), holder.sheet
        if not (really := tuple(dict.fromkeys(gear.item_of(old, name).secrets))):
            raise Refusal("item-known")
        new: Any = gear.identified(old, name)
        lines = [say("item-identified", item=name, really=really), *gear_differences(old, new)]
        if isinstance(holder, StashHolder):
            save_stash(ctx, new)
            publish(ctx, LogKind.GEAR, ResultCard(tuple(lines)))
        else:
            _save(ctx, holder, homebrew.outfitted(ctx, new, holder.sheet), lines)


def identifying(holder: Holder, name: str) -> ButtonSpec:
    """Return the button with which a GM identifies one of a holder's items."""
    return ButtonSpec(say("item-identify", item=name), Identify(holder.id, token(name)))


def choices(rules: ItemRules[Any], holder: Holder, *, gm: bool) -> list[ButtonSpec]:
    """Return all that can be done with a holder's items, with putting them away last."""
    found = [it for name in gear.belongings(holder.sheet) for it in _choices(rules, holder, name)]
    found.sort(key=lambda it: isinstance(it.order, UseItem) and not it.order.on)
    secret = (it.name for it in holder.sheet.items if gm and it.secrets)
    return [*(identifying(holder, it) for it in secret), *found]


def _choices(rules: ItemRules[Any], holder: Holder, name: str) -> Iterator[ButtonSpec]:
    if isinstance(holder, StashHolder) or not (way := rules.way(holder.sheet, name)):
        return
    use, state = UseItem(holder.id, token(name)), rules.in_use(holder.sheet, name)
    if not state or rules.actions(holder.sheet, name):
        yield ButtonSpec(say(f"item-do-{'use' if state else way}", item=name), use)
    if state:
        yield ButtonSpec(say(f"item-end-{way}", item=name), UseItem(holder.id, token(name), False))

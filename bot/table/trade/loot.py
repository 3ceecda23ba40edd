"""Hands out a list of loot: money and experience are shared, and the items wait to be taken."""

from collections import Counter

from msgspec.structs import replace

from bot.engine import homebrew, roster
from bot.engine.context import ActionContext
from bot.engine.items import item_rules
from bot.engine.order import ButtonSpec, OncePerVersionOrder, Order
from bot.engine.questions import TYPE_IT, Input, Question, choose, fill_in
from bot.sheets.loot import MAX_LIST, Find, read_loot
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character, Table
from bot.table.characters.differences import gear_differences
from bot.table.characters.gear import Gear
from bot.table.characters.hero_rules import hero_rules
from bot.table.characters.holders import save_holders
from bot.table.characters.item_use import near_misses
from bot.table.characters.stash import STASH, save_stash, stash_at
from bot.table.trade.prices import PriceList
from rules import coins, gear
from rules.items import Copy
from rules.sheet import Sheet
from rules.text import Arg, Code, Refusal, Text, abridged, say

FEW = 5  # a tap takes one from a stack this small, and asks about a larger one
_MOST_NAMED = 8


class LootCard(Card, tag="card.loot"):
    """Shows each hero's share of some loot, and its items with a button to take each."""

    lines: tuple[Text, ...]
    left: dict[str, int]  # of each item; they lie in the stash meanwhile
    actions: tuple[ButtonSpec, ...] = ()


def loot_form(suggested: str) -> Question:
    box = Input("items", say("loot-form"), suggested, MAX_LIST, hint=say("loot-hint"))
    return fill_in(say("button-loot"), box)


class HandOutLoot(Order, tag="loot"):
    """Share a typed list's money and experience, and put its items in the stash."""

    items: str | None = None

    @property
    def confidential(self) -> bool:
        return "[" in (self.items or "")

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        if self.items is None:
            raise loot_form("")
        rules, book = item_rules(ctx), ctx.unit.homebrew()

        def knows(name: str) -> bool:
            return rules.knows(name) or bool(homebrew.item_name(book, name))

        def plain(name: str) -> str:
            return homebrew.item_name(book, name) or rules.plain_name(name)

        finds, remarks = read_loot(self.items, knows, ctx.dice)
        prices = PriceList(ctx.table, hero_rules(ctx), ctx.table.language)
        finds = [
            replace(it, name=plain(prices.without_price(it.name)), really=plain(it.really))
            for it in finds
        ]
        heroes, stash = roster.sharers(ctx), stash_at(ctx.table)
        shared = [it for it in finds if _is_xp(it) or (heroes and gear.is_money(it.name))]
        items = [it for it in finds if it not in shared]
        filled, left = stash.sheet, Counter[str]()
        for place, find in enumerate(finds):
            if find in shared:
                continue
            copy = Copy(find.really, left=find.charges)
            name = gear.stack_for(filled, find.name, [find.really])
            finds[place] = replace(find, name=name)
            filled = gear.with_copies(filled, name, copy, find.count)
            left[gear.name_in(filled, name)] += find.count
        told, logged, offers = share(ctx, heroes, shared)
        if items:
            logged += gear_differences(stash.sheet, filled)
            save_stash(ctx, filled)
        headline = say("loot-found", what=abridged([*map(_label, finds)], _MOST_NAMED))
        card = LootCard((headline, *remarks, *told), dict(left), offers)
        posted = ctx.cards.post(card, withdrawable=True)
        ctx.log.add(LogKind.GEAR, headline, *logged, card=posted)
        openly = (it.name for it in items if not it.really)
        if doubts := _mistyped_secrets(ctx, items) + near_misses(ctx, openly):
            ctx.notify(*abridged(doubts, _MOST_NAMED))


def _mistyped_secrets(ctx: ActionContext, finds: list[Find]) -> list[Text]:
    """Return a warning for each name in square brackets that is nearly a known item's."""
    return [
        say("loot-secret-near", typed=Code(name), names=near)
        for name in dict.fromkeys(it.really for it in finds if it.really)
        if not ctx.unit.homebrew_named(name) and (near := item_rules(ctx).near(name))
    ]


def share(
    ctx: ActionContext, heroes: list[Character], finds: list[Find]
) -> tuple[list[Text], list[Text], tuple[ButtonSpec, ...]]:
    """Share money and experience. Return the card's lines, the log's, and offers of a level."""
    if not finds:
        return [], [], ()
    if not heroes:
        raise Refusal("heroes-none")
    rules = hero_rules(ctx)
    if any(map(_is_xp, finds)):
        heroes = [replace(it, sheet=rules.with_level_experience(it.sheet)) for it in heroes]
    sheets: dict[int, Sheet] = {it.id: it.sheet for it in heroes}
    gains: dict[int, list[Arg]] = {it.id: [] for it in heroes}
    received = Counter[int]()
    for find in finds:
        even = gear.shares(find.name, find.count, len(heroes))
        # The odd coins go to those who have had the least.
        poorest = sorted(sheets, key=received.__getitem__)
        for id_, count in zip(
            poorest, [find.count] * len(even) if find.each else even, strict=True
        ):
            sheets[id_] = gear.with_more(sheets[id_], find.name, count)
            gains[id_] += [_label(replace(find, count=count))] * bool(count)
            received[id_] += count * coins.WORTH.get(gear.key_of(find.name), 1)
    if not any(gains.values()):
        raise Refusal("loot-too-little", heroes=len(heroes))
    pairs = [(it, sheets[it.id]) for it in heroes]
    due, offers = save_holders(ctx, pairs)
    alike: dict[str, list[Character]] = {}
    for hero in (it for it in heroes if gains[it.id]):
        alike.setdefault(repr(gains[hero.id]), []).append(hero)
    told = [
        say("loot-share", names=roster.listed(it), count=len(it), what=tuple(gains[it[0].id]))
        for it in alike.values()
    ]
    logged = [line for old, new in pairs for line in gear_differences(old.sheet, new)]
    return [*told, *due[: len(offers)]], logged, offers


def _is_xp(find: Find) -> bool:
    return gear.key_of(find.name) == gear.XP


def _label(find: Find) -> Arg:
    if find.count == 1 and gear.is_thing(find.name):
        return find.name
    if gear.is_money(find.name):
        return f"{find.count} {find.name}"
    return say("gear-item", item=gear.label(find.name), count=find.count)


def counted(name: str, count: int) -> Arg:
    """Return a thing's name, with its count unless that is one."""
    return name if count == 1 else say("gear-item", item=name, count=count)


def still_there(card: LootCard, table: Table) -> list[tuple[str, int]]:
    """Return each of a card's items with how many of it are still in the stash to be taken."""
    stash = stash_at(table).sheet
    return [(it, min(n, gear.count_of(stash, it))) for it, n in card.left.items()]


class TakeLoot(OncePerVersionOrder, tag="loot.take"):
    """Take one of a loot card's items for the caller's hero, or for the one that a GM picks."""

    item: int  # its place on the card
    character: int | None = None
    amount: str | None = None

    def run(self, ctx: ActionContext) -> Order:
        card = ctx.cards.get(self.card, LootCard)
        name, left = still_there(card, ctx.table)[self.item]
        if not left:
            raise Refusal("loot-taken", item=name)
        if self.character is None and ctx.is_gm and (takers := roster.players_characters(ctx)):
            raise roster.which("character", say("form-gear-to"), takers)
        taker, count = roster.actor(ctx, self.character), self._count(ctx, name, left)
        ctx.cards.revise(self.card, replace(card, left=card.left | {name: left - count}))
        return Gear(STASH, name, str(count), taker.id)

    def _count(self, ctx: ActionContext, name: str, left: int) -> int:
        if self.amount is None and left > FEW:
            counts = sorted({1, max(1, left // max(1, len(roster.sharers(ctx)))), left})
            options: list[tuple[Arg, str]] = [(it, str(it)) for it in counts]
            text = say("loot-how-many", item=name, count=left)
            raise choose("amount", text, [*options, (say("other"), TYPE_IT)])
        if self.amount == TYPE_IT:
            raise fill_in(say("stash-take"), Input("amount", say("form-amount"), most=9))
        typed = (self.amount or "1").strip()
        if not typed.isdecimal() or not 0 < int(typed) <= left:
            raise Refusal("loot-count", item=name, count=left)
        return int(typed)

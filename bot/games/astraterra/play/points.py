"""Shows and spends Höyry and Paine."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.order import OncePerVersionOrder, Order
from bot.engine.questions import confirm
from bot.engine.results import ResultCard, publish
from bot.games.astraterra.play.spending import Spending, payer
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character, Table
from bot.table.rolls import gm_pings, roll_cards
from bot.table.rolls.roll_cards import RollCard
from rules.astraterra.economy import MAX_POOL, Economy
from rules.astraterra.house import House
from rules.astraterra.sheet import Sheet
from rules.names import Ref, clean_label
from rules.text import Refusal, Text, say
from rules.values import remembered

_RECENT = 12  # log entries, whose roll cards are still in sight

_USUAL_HOUSE = House.of({})


class Pools(Card, tag="card.pools"):
    """Shows the current Höyry and Paine. Only the newest such card is kept up to date."""


def house_at(table: Table | None) -> House:
    """Return the table's house rules, or the defaults if there is no table."""
    return _house(table) if table else _USUAL_HOUSE


@remembered
def _house(table: Table) -> House:
    return House.of(table.house)


def economy(ctx: ActionContext) -> Economy:
    """Return the table's Höyry and Paine. Refuse at another game's table."""
    if "hoyry" not in ctx.table.pools:
        raise ctx.other_game()
    return economy_at(ctx.table, roster.heroes(ctx))


def economy_at(table: Table, heroes: Iterable[Character]) -> Economy:
    """Return the points on an Astraterra table and on its heroes' sheets."""
    held = {it.id: it.sheet.hoyry for it in heroes if isinstance(it.sheet, Sheet)}
    return Economy(table.pools["hoyry"], table.pools["paine"], held)


def save_economy(ctx: ActionContext, after: Economy) -> None:
    """Save the points in `after` to the table and the heroes' sheets."""
    ctx.change_table(pools={"hoyry": after.hoyry, "paine": after.paine})
    for hero in roster.heroes(ctx):
        if isinstance(hero.sheet, Sheet) and hero.sheet.hoyry != after.held[hero.id]:
            ctx.characters.save_sheet(hero, replace(hero.sheet, hoyry=after.held[hero.id]))


def redraw_offers(ctx: ActionContext) -> None:
    """Redraw the recent rolls on which this action has made a point worth spending, or not."""
    if not ctx.unit.has_changed("table", "character"):
        return
    heroes = (ctx.characters.before(it.id) or it for it in roster.heroes(ctx))
    table = ctx.unit.before("table", ctx.table.id) or ctx.table
    before, now = economy_at(table, heroes), economy(ctx)
    if (before, table.house) == (now, ctx.table.house):
        return
    for stored in filter(None, map(ctx.cards.find, ctx.history.recent_cards(_RECENT))):
        card = stored.card
        shown = not (card.sealed or stored.private or stored.withdrawn)
        if shown and isinstance(card, RollCard) and card.game == table.game:
            offered = Spending(card, house_at(table).boost, before, False, ctx.characters.all())
            if (
                offered.useful
                != replace(offered, rule=house_at(ctx.table_or_none).boost, economy=now).useful
            ):
                ctx.cards.refresh(stored.id)


def _check_amount(points: int) -> None:
    if not 1 <= points <= MAX_POOL:
        raise Refusal("points-range", least=1, most=MAX_POOL)


class ShowPools(Order, tag="pools"):
    """Show Höyry and Paine, with the buttons that spend them."""

    def run(self, ctx: ActionContext) -> None:
        economy(ctx)
        if ctx.table.pools_card and ctx.cards.find(ctx.table.pools_card):
            ctx.cards.refresh(ctx.table.pools_card)
        ctx.change_table(pools_card=ctx.cards.post(Pools()))


class SpendHoyry(Order, tag="hoyry"):
    """Spend Höyry on a twist."""

    points: int = 1
    reason: str | None = None
    character: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        before, reason = economy(ctx), clean_label(self.reason)
        _check_amount(self.points)
        if ctx.is_gm and self.character is None:
            if not before.held:
                raise Refusal("hoyry-needs-hero", gm=ctx.gm)
            raise roster.which("character", say("which-twister"), roster.heroes(ctx))
        hero = roster.roller(ctx, self.character)
        if hero and hero.foe:
            raise Refusal("heroes-only", name=hero.name)
        paying = payer(ctx.characters.all(), hero.id if hero else None, ctx.caller.user)
        save_economy(ctx, before.spend_hoyry(self.points, paying))
        player = ctx.caller.name
        same = hero is None or hero.name == player
        name = player if hero is None or same else say("name-by", name=hero.name, by=player)
        line = say("twist-made", name=name, points=self.points)
        publish(
            ctx,
            LogKind.TWIST,
            ResultCard((line,), reason=reason, wants_reason=True, shows_pools=True),
        )


class SpendPaine(Order, tag="paine"):
    """Spend Paine on a mishap."""

    points: int = 1
    reason: str | None = None
    to: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        economy(ctx)
        if not ctx.is_gm:
            raise Refusal("paine-gm-only")
        _check_amount(self.points)
        reason = clean_label(self.reason)
        to = None if self.to is None else roster.find(ctx, self.to, roster.heroes(ctx)).id
        lines = say("mishap-made", points=self.points), *spend_paine(ctx, self.points, to)
        publish(
            ctx,
            LogKind.MISHAP,
            ResultCard(lines, reason=reason, wants_reason=True, shows_pools=True),
        )


def spend_paine(ctx: ActionContext, points: int, to: int | None = None) -> list[Text]:
    """Turn Paine into Höyry, and return lines that tell which heroes got it."""
    before = economy(ctx)
    after = before.spend_paine(points, personal=house_at(ctx.table_or_none).personal, to=to)
    save_economy(ctx, after)
    gains = ((hero, after.held[hero.id] - before.held[hero.id]) for hero in roster.heroes(ctx))
    return [say("hoyry-gained", name=hero.name, points=gain) for hero, gain in gains if gain]


class Twist(OncePerVersionOrder, tag="twist"):
    """Spend Höyry on a twist from a card's button. A double tap spends only once."""

    def run(self, ctx: ActionContext) -> Order:
        ctx.cards.refresh(self.card)
        if not ctx.is_gm and len(heroes := roster.own(ctx)) > 1:
            ctx.order = SpendHoyry()
            raise roster.which("character", say("which-twister"), heroes)
        return SpendHoyry()


class Mishap(OncePerVersionOrder, tag="mishap"):
    """Spend Paine on a mishap from a card's button. A double tap spends only once."""

    def run(self, ctx: ActionContext) -> Order:
        ctx.cards.refresh(self.card)
        return SpendPaine()


class Boost(OncePerVersionOrder, tag="boost"):
    """Spend a point on a roll: Höyry on a hero's, Paine on a foe's."""

    slot: int | None = None
    sure: bool = False

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        now = economy(ctx) if ctx.table_or_none else None
        rule = house_at(ctx.table_or_none).boost
        spending = Spending(roll_card, rule, now, ctx.is_gm, ctx.characters.all())
        slot = roll_cards.own_roll(ctx, roll_card, self.slot, preferred=spending.useful)
        roll_card.require_open()
        who, pool = roll_card.attempts[slot].who, spending.pool(slot).boosted(spending.rule)
        # Several rollers share one button, and an old card may have one that is no longer of use.
        if not self.sure and spending.left(slot) and (waste := spending.waste(slot)):
            raise confirm(say("boost-sure", why=waste), say("button-boost-anyway"), "sure", True)
        boosted = roll_card.with_roll(slot, pool)
        roll_card.amend(ctx, self.card, boosted)
        # Where no table can exist, the group keeps count itself.
        counted = ctx.table_or_none is not None or ctx.caller.guild is not None
        lines = [say("log-paine" if who.foe else "log-hoyry", name=who.shown, result=pool.result)]
        if counted and who.foe:
            if not ctx.is_gm:
                raise Refusal("paine-gm-only")
            lines += spend_paine(ctx, 1)
        elif counted:
            user = who.user if ctx.is_gm else ctx.caller.user
            paying = payer(ctx.characters.all(), who.character, user)
            save_economy(ctx, economy(ctx).spend_hoyry(1, paying))
        roll_cards.log(ctx, LogKind.BOOST, self.card, *lines, scores=(boosted.score(slot),))
        gm_pings.call_gm_if_overtaken(ctx, self.card, roll_card)
        roll_cards.show_again(ctx, self.card, peeked=bool(roll_card.secrecy))

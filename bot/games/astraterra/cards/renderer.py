"""Draws Astraterra's parts of the cards that both games share."""

from bot.games.astraterra.cards.dice import d6
from bot.games.astraterra.cards.sheets import SheetRenderer
from bot.games.astraterra.play.attacks import PoolAttackCard
from bot.games.astraterra.play.points import Boost, Mishap, Pools, Twist, economy_at, house_at
from bot.games.astraterra.play.spending import Spending
from bot.games.astraterra.play.talents import AddTalent, open_offers
from bot.table.cards.context import RenderContext, draw
from bot.table.cards.message import GREY, Button, Message, Row, Style, bar, shortened
from bot.table.rolls.roll_cards import Attempt, RollCard
from rules.astraterra.economy import Economy
from rules.astraterra.pool import Pool
from rules.astraterra.sheet import Sheet
from rules.names import token
from rules.text import Text, abridged, say
from rules.values import remembered

_MOST_FACES = 120
_MOST_TALENTS = 2
_MOST_DOTS = 12
_MOST_HOLDERS = 8


def _spendable(ctx: RenderContext, roll_card: RollCard) -> bool:
    """Return whether points can still be spent on the card. Another game's table forbids it."""
    return not roll_card.sealed and not (ctx.scene.table and not ctx.table.pools)


@remembered
def _economy(ctx: RenderContext) -> Economy:
    return economy_at(ctx.table, ctx.scene.heroes)


def _spending(ctx: RenderContext, roll_card: RollCard) -> Spending:
    now = _economy(ctx) if ctx.scene.table and ctx.table.pools else None
    rule = house_at(ctx.scene.table).boost
    return Spending(roll_card, rule, now, ctx.sees_secrets, ctx.scene.characters)


def _talent_buttons(ctx: RenderContext, roll_card: RollCard) -> list[Button]:
    """Return a button for each talent that can be added. A foe's are on the GM's side only."""
    card = ctx.stored.id, ctx.stored.version
    offered: dict[str, AddTalent] = {}
    for slot in roll_card.rolled:
        who = roll_card.attempts[slot].who
        if ctx.sees_secrets or not who.veiled:
            offers = open_offers(roll_card, slot, ctx.scene.character(who.character))
            offered |= {it.name: AddTalent(*card, token(it.name)) for it in offers}
    if len(offered) > _MOST_TALENTS:
        return [ctx.button(say("button-talents"), AddTalent(*card), "⭐", "primary")]
    return [ctx.button(name, order, "⭐", "primary") for name, order in offered.items()]


def _faces(pool: Pool, places: range) -> str:
    """Return the pictures of the dice at `places`, highest first."""
    highest_first = sorted(places, key=lambda place: (-pool.faces[place], place not in pool.turned))
    shown = "\N{EN SPACE}".join(
        d6(pool.faces[place], turned=place in pool.turned) for place in highest_first[:_MOST_FACES]
    )
    return shown + " …" * (len(places) > _MOST_FACES)


def _counts(ctx: RenderContext) -> tuple[int, int, list[tuple[str, int]]]:
    """Return the total Höyry, the Paine, and the Höyry of each hero who holds some."""
    sheets = (hero.sheet for hero in ctx.scene.heroes)
    held = [(it.name, it.hoyry) for it in sheets if isinstance(it, Sheet) and it.hoyry]
    now = _economy(ctx)
    return now.all_hoyry, now.paine, held


class AstraterraRenderer(SheetRenderer):
    """Draws pools, Höyry and Paine."""

    first_rules = ("pools", "boost")
    dice_name_topic = True
    repeats_failures = False

    def dice(self, ctx: RenderContext, attempt: Attempt, *, veiled: bool) -> list[str]:
        pool, words = attempt.roll, ctx.words
        assert isinstance(pool, Pool)
        faces = _faces(pool, range(pool.size))
        if len(pool.faces) > pool.size:
            faces += f"\N{EM SPACE}💥 {_faces(pool, range(pool.size, len(pool.faces)))}"
        parts = (attempt.topic, *pool.edges) if veiled else pool.sources
        source = " ".join(map(words.of, parts)).strip()
        lines = [faces, source] if source else [faces]
        if pool.points:
            key = "boosted-paine" if attempt.who.foe else "boosted-hoyry"
            lines.append(words(key, points=pool.points, dice=len(pool.turned)))
        return lines

    def margin(self, roll_card: RollCard, slot: int) -> Text | None:
        if not roll_card.success(slot) or roll_card.target(slot) is None:
            return None
        if roll_card.attempts[slot].verdict is not None or (
            roll_card.contested and not roll_card.surplus(slot)
        ):
            return None
        return say("surplus", count=roll_card.surplus(slot))

    def hint(self, ctx: RenderContext, roll_card: RollCard, slot: int) -> Text | None:
        return _spending(ctx, roll_card).hint(slot) if _spendable(ctx, roll_card) else None

    def roll_buttons(self, ctx: RenderContext, roll_card: RollCard) -> list[Button]:
        if not _spendable(ctx, roll_card):
            return []
        return _talent_buttons(ctx, roll_card) + self._point_buttons(ctx, roll_card)

    def _point_buttons(self, ctx: RenderContext, roll_card: RollCard) -> list[Button]:
        spending, card = _spending(ctx, roll_card), (ctx.stored.id, ctx.stored.version)
        # An attack keeps the target's roll from a contest that was undone.
        only = 0 if isinstance(roll_card, PoolAttackCard) and not roll_card.contested else None
        slots = [it for it in spending.useful if only in (None, it)]

        def button(label: Text, slot: int | None, among: list[int], *, foe: bool) -> Button:
            style: Style = "success" if any(map(spending.goal, among)) else "primary"
            return ctx.button(label, Boost(*card, slot), "⚙️" if foe else "💨", style)

        if slots and not roll_card.contested:
            foes = all(roll_card.attempts[slot].who.foe for slot in slots)
            return [button(say("button-paine" if foes else "button-hoyry"), only, slots, foe=foes)]
        buttons = []
        for slot in slots:
            who = roll_card.attempts[slot].who
            key = "button-paine-for" if who.foe else "button-hoyry-for"
            label = say(key, name=shortened(who.name, 20) or who.shown)
            buttons.append(button(label, slot, [slot], foe=who.foe))
        return buttons

    def pools(self, ctx: RenderContext) -> list[str]:
        hoyry, paine, held = _counts(ctx)
        dots = (
            "●" * hoyry + "○" * paine if hoyry + paine <= _MOST_DOTS else bar(hoyry, hoyry + paine)
        )
        lines = [ctx.words("pools", hoyry=hoyry, dots=dots, paine=paine)]
        if held:
            holders = tuple(say("named-dice", name=shortened(name, 20), dice=n) for name, n in held)
            lines.append(
                ctx.words(
                    "pools-held",
                    holders=abridged(holders, _MOST_HOLDERS),
                    table=ctx.table.pools["hoyry"],
                )
            )
        return lines

    def pool_buttons(self, ctx: RenderContext) -> list[Button]:
        card = ctx.stored.id, ctx.stored.version
        return [
            ctx.button(say("button-twist"), Twist(*card), "💨", "primary"),
            ctx.button(say("button-mishap"), Mishap(*card), "⚙️", "danger"),
        ]


@draw.register
def _pools(card: Pools, ctx: RenderContext) -> Message:
    if ctx.table.pools_card not in (None, ctx.stored.id):
        rows: list[Row] = [ctx.renderer.pool_buttons(ctx) + ctx.mine()]
        return Message(lines=[ctx.words("pools-moved")], colour=GREY, rows=rows)
    hoyry, paine, _ = _counts(ctx)
    return Message(
        ctx.words("pools-plain", hoyry=hoyry, paine=paine),
        lines=[*ctx.renderer.pools(ctx), ctx.words("pools-explained")],
        rows=[ctx.renderer.pool_buttons(ctx) + ctx.mine()],
    )

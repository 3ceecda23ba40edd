"""An attack's card: the roll, and then damage or a trick."""

from bot.cards import requests, rolls
from bot.cards.context import RenderContext, draw
from bot.cards.fights import way_on
from bot.cards.message import Button, Message
from bot.play.astraterra.attacks import (
    ChooseDamage,
    ChooseTrick,
    DescribeTrick,
    Oppose,
    PoolAttackCard,
    TrickKind,
)
from rules.astraterra.house import House
from rules.text import say

_TRICKS: tuple[TrickKind, ...] = ("haitta", "story", "defeat")


@draw.register
def _attack_card(card: PoolAttackCard, ctx: RenderContext) -> Message:
    words, attempt, renderer = ctx.words, card.attempts[0], ctx.renderers[card.game]
    if card.contested:
        content, lines = f"⚔️ {requests.standing(card, ctx)}", list(requests.attempts(card, ctx))
    else:
        content, lines = (
            rolls.headline(card, ctx, rolls.aimed(attempt.who, card.victim)),
            rolls.dice(card, 0, ctx),
        )
    if card.plea:
        lines.append(words("trick-awaits"))
    buttons = renderer.roll_buttons(ctx, card)
    if card.trick or card.plea:
        buttons.append(ctx.button(say("button-describe"), DescribeTrick(ctx.stored.id), "✏️"))
    if ctx.sees_secrets and not card.contested and not card.sealed:
        buttons.append(ctx.button(say("button-oppose"), Oppose(ctx.stored.id), "🛡️"))
    if card.sealed or not card.success(0):
        buttons += way_on(ctx)
    pools = renderer.pools(ctx) if ctx.scene.table else []
    return Message(
        "\n".join([content, *map(words.of, card.results)]),
        title="" if attempt.who.veiled and not ctx.sees_secrets else words.title(attempt.topic),
        lines=rolls.label(card, ctx) + lines + rolls.overrides(card, ctx) + pools,
        colour=rolls.COLOURS[card.success(0)],
        rows=[_choices(card, ctx), buttons, *rolls.last_row(card, ctx)],
    )


def _choices(card: PoolAttackCard, ctx: RenderContext) -> list[Button]:
    if card.sealed or not card.success(0):
        return []
    id_ = ctx.stored.id
    veiled = card.attempts[0].who.veiled and not ctx.sees_secrets
    damage = say("button-damage") if veiled else say("button-damage-of", count=card.hit.total)
    buttons = [ctx.button(damage, ChooseDamage(id_), "💥", "danger")]
    if card.surplus(0) >= House.of(ctx.table.house if ctx.scene.table else {}).trick:
        for kind in _TRICKS:
            key = (
                "button-trick-confirm" if kind == "defeat" and card.plea else f"button-trick-{kind}"
            )
            buttons.append(ctx.button(say(key), ChooseTrick(id_, kind), style="success"))
    return buttons

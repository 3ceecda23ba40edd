"""An attack's card."""

from bot.cards import rolls
from bot.cards.context import RenderContext, draw, next_steps
from bot.cards.fights import turn_ending
from bot.cards.message import Button, Message
from bot.play.d20.attacks import AttackCard
from bot.play.d20.interruptions import AddDice, Halve, Land, TurnToMiss
from bot.play.d20.wounds import part_text
from rules.text import say


@draw.register
def _attack_card(card: AttackCard, ctx: RenderContext) -> Message:
    words, attempt, wound = ctx.words, card.attempts[0], card.wound
    content = [words.of(line) for line in card.cause]
    content.append(rolls.headline(card, ctx, rolls.aimed(attempt.who, card.victim)))
    content += map(words.of, card.results)
    lines = rolls.dice(card, 0, ctx) or [f"🎲 **{words.of(card.roll.result)}**"]
    victim = ctx.scene.character(card.victim.character if card.victim else None)
    if wound and not card.results:
        content.append(words("harm-left", amount=wound.amount(None, halved=card.halved)))
    if wound and (ctx.sees_secrets or not attempt.who.veiled):
        lines.append(words.of(wound.text))
        undone = (part for place, part in enumerate(card.added) if place not in card.counted)
        lines += [words("d20-uncounted", part=part_text(part)) for part in undone]
    if wound and victim and victim.foe and ctx.sees_secrets:
        lines.append(words("d20-reaches", amount=wound.amount(victim.sheet, halved=card.halved)))
    ruled = attempt.verdict is not None or card.against_changed
    buttons = [] if ruled else ctx.renderers[card.game].roll_buttons(ctx, card)
    buttons += next_steps(ctx, [victim.id] if victim and card.results else [])
    buttons += turn_ending(ctx, attempt.who.character)
    return Message(
        "\n".join(content),
        title=words.title(attempt.topic),
        lines=lines + rolls.overrides(card, ctx),
        colour=rolls.COLOURS[card.success(0)],
        rows=[_interruptions(card, ctx), buttons, *rolls.last_row(card, ctx)],
    )


def _interruptions(card: AttackCard, ctx: RenderContext) -> list[Button]:
    if card.success(0) is False or card.withdrawn:
        return []
    id_ = ctx.stored.id
    buttons = [ctx.button(say("button-more-dice"), AddDice(id_))]
    if card.wound:
        label = say("button-whole" if card.halved else "button-halve")
        buttons.append(ctx.button(label, Halve(id_, not card.halved)))
    if card.victim:
        buttons.append(ctx.button(say("button-miss"), TurnToMiss(id_)))
    if card.victim and card.wound and not card.landed:
        buttons.insert(0, ctx.button(say("button-apply"), Land(id_), "💥", "danger"))
    return buttons

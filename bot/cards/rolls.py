"""What the cards of all rolls share."""

from bot.cards.context import RenderContext
from bot.cards.message import GREEN, GREY, RED, Button, Row
from bot.play.core.roster import Participant
from bot.play.rolls.buttons import Peek, Reveal
from bot.play.rolls.corrections import ChangeDifficulty, ChangeVerdict
from bot.play.rolls.roll_cards import DiceCard, RollCard
from bot.play.tables.setup import ShowGmMenu
from rules.text import Arg, Text, say

MARKS = {True: "✅", False: "❌", None: "🎲"}
COLOURS = {True: GREEN, False: RED, None: GREY}


def name(who: Participant) -> Arg:
    return say("name-by", name=who.shown, by=who.by) if who.by else who.shown


def aimed(attacker: Participant, victim: Participant | None) -> Arg:
    return say("aimed", attacker=name(attacker), victim=victim.shown) if victim else name(attacker)


def concealed(card: DiceCard, ctx: RenderContext) -> bool:
    return bool(card.secrecy) and ctx.user is None


def secret_buttons(ctx: RenderContext) -> list[Button]:
    peek = ctx.button(say("button-peek"), Peek(ctx.stored.id), "👁️")
    reveal = ctx.button(say("button-reveal"), Reveal(ctx.stored.id), "📣")
    return [peek, reveal] if ctx.user is None else [reveal]


def difficulty(roll_card: RollCard, ctx: RenderContext) -> Text | None:
    if (
        roll_card.against is None
        or roll_card.contested
        or (roll_card.against_hidden and not ctx.sees_secrets)
    ):
        return None
    return say("against", what=Text(roll_card.difficulty_word), number=roll_card.against)


def headline(roll_card: RollCard, ctx: RenderContext, who: Arg | None = None) -> str:
    """The verdict in words, for the message's plain content."""
    attempt, words = roll_card.attempts[0], ctx.words
    assert attempt.roll
    against = difficulty(roll_card, ctx)
    result = (attempt.roll.result, against) if against else attempt.roll.result
    said = [words("headline", name=who or name(attempt.who), result=result)]
    if roll_card.success(0) is not None:
        said.append(words("headline-verdict", verdict=roll_card.verdict(0)))
    if margin := ctx.renderers[roll_card.game].margin(roll_card, 0):
        said.append(words.of(margin))
    return f"{MARKS[roll_card.success(0)]} {' '.join(said)}"


def dice(roll_card: RollCard, slot: int, ctx: RenderContext) -> list[str]:
    attempt = roll_card.attempts[slot]
    veiled = attempt.who.veiled and not ctx.sees_secrets
    return ctx.renderers[roll_card.game].dice(ctx, attempt, veiled=veiled)


def label(card: DiceCard, ctx: RenderContext) -> list[str]:
    return [f"*{ctx.words.of(card.label)}*"] if card.label else []


def overrides(roll_card: RollCard, ctx: RenderContext) -> list[str]:
    """Whatever the bot's own dice did not decide."""
    words, lines = ctx.words, []
    if roll_card.real:
        lines.append(words("real-dice"))
    if roll_card.against_changed:
        lines.append(words("mark-difficulty"))
    overruled = tuple(it.who.shown for it in roll_card.attempts.values() if it.verdict is not None)
    if overruled:
        lines.append(words("mark-verdict", names=overruled))
    return lines + ctx.undone()


def last_row(roll_card: RollCard, ctx: RenderContext) -> list[Row]:
    """The buttons that every judged card ends with."""
    card, buttons = ctx.stored.id, ctx.undo()
    if roll_card.secrecy:
        buttons += secret_buttons(ctx)
    if ctx.sees_secrets:
        if not roll_card.contested:
            what = Text(roll_card.difficulty_word)
            buttons.append(
                ctx.button(say("button-difficulty", what=what), ChangeDifficulty(card), "🎯")
            )
        single = len(roll_card.attempts) == 1 or roll_card.contested
        if single and roll_card.success(0) is None:
            buttons.append(ctx.button(say("success"), ChangeVerdict(card, True), "✅"))
            buttons.append(ctx.button(say("failure"), ChangeVerdict(card, False), "❌"))
        else:
            flipped = not roll_card.success(0) if single else None
            buttons.append(ctx.button(say("button-verdict"), ChangeVerdict(card, flipped), "⚖️"))
        buttons.append(ctx.button(say("button-menu"), ShowGmMenu()))
    elif ctx.scene.table and not roll_card.secrecy:
        buttons += [*ctx.mine(), ctx.button(say(f"button-gm-{ctx.table.game}"), Peek(card))]
    return [buttons]

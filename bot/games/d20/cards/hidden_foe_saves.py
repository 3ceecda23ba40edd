"""Draws the public card of the saves that a hidden foe's action calls for."""

from bot.games.d20.play import rolling
from bot.games.d20.play.hidden_foe_saves import AnswerUnseen
from bot.games.d20.play.unseen_card import UnseenCard
from bot.table.cards.context import RenderContext, draw, next_steps
from bot.table.cards.message import BRASS, GREY, Message, clipped
from rules.d20.terms import SKILLS
from rules.text import Arg, Mention, Text, say


def _asked(key: str) -> Arg:
    """Name a save, or the skill of a contest."""
    return Text(f"skill-{key}") if key in SKILLS else rolling.save_text(key)


@draw.register
def _unseen(card: UnseenCard, ctx: RenderContext) -> Message:
    words, id_ = ctx.words, ctx.stored.id
    if ctx.stored.withdrawn:
        return Message("", lines=[words("undone-mark")], colour=GREY, rows=[ctx.mine()])
    owed = [
        (it, ability) for who, ability in card.owed.values() if (it := ctx.scene.character(who))
    ]
    asked = (f"⏳ {words.of((it.name, _asked(ability)))}" for it, ability in owed)
    users = tuple({it.owner: None for it, _ in owed if it.owner})
    waiting = [words("waiting-for", users=tuple(map(Mention, users)))] if users else []
    etu, haitta = ctx.renderer.edge_labels
    answers = [
        ctx.button(say("button-answer"), AnswerUnseen(id_), "🎲", "primary"),
        ctx.button(etu, AnswerUnseen(id_, "etu")),
        ctx.button(haitta, AnswerUnseen(id_, "haitta")),
    ]
    return Message(
        "\n".join([words("d20-unseen"), *waiting]),
        lines=[clipped("\n".join([*map(words.of, card.lines), *asked]), 3000)],
        colour=BRASS,
        rows=[answers if owed else [], next_steps(ctx, card.heroes), ctx.mine()],
        pings=users,
    )

"""The card of a death save or a concentration save."""

from bot.cards.context import RenderContext, draw, next_steps
from bot.cards.fights import turn_ending
from bot.cards.message import Message
from bot.cards.singles import single
from bot.play.d20.pending_saves import PendingSaveCard


@draw.register
def _owed(card: PendingSaveCard, ctx: RenderContext) -> Message:
    who = card.attempts[0].who
    hero = ctx.scene.character(who.character)
    # In a fight, the next death save comes up on the hero's next turn.
    waits = card.stake == "death" and hero is not None and hero.seat is not None
    message = single(card, ctx, offers_next=card.sealed and not waits)
    retake = [] if card.sealed else next_steps(ctx, [who.character])
    message.rows.insert(0, retake + turn_ending(ctx, who.character))
    return message

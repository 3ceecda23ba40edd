"""Asks in public for the saves that a hidden foe's action calls for, as its card is the GM's."""

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.engine.order import CardOrder
from bot.games.d20.play.action_card import ActionCard
from bot.games.d20.play.unseen_card import UnseenCard
from bot.table.rolls.requests import ALL_SLOTS, Answer
from rules.roll import Edge
from rules.text import say


class AnswerUnseen(CardOrder, tag="unseen"):
    """Roll the saves that one's heroes owe on a card that only the GM sees."""

    awaited = True

    edge: Edge | None = None

    def run(self, ctx: ActionContext) -> None:
        call = ctx.cards.get(self.card, UnseenCard)
        before = ctx.cards.get(call.source, ActionCard)
        answer = Answer(call.source, 0, self.edge, ALL_SLOTS)
        before.answer(ctx, answer, answer.slots(ctx, before))
        after = ctx.cards.get(call.source, ActionCard)
        rolled = {
            slot: say(
                "log-roll-of",
                name=it.who.name,
                topic=it.topic,
                result=it.roll.result,
                verdict=after.verdict(slot),
            )
            for slot, it in after.attempts.items()
            if it.roll and slot in call.owed and slot in before.missing
        }
        owed = {slot: it for slot, it in call.owed.items() if slot in after.missing}
        call = replace(call, owed=owed, lines=(*call.lines, *rolled.values()))
        # An undo returns to this version. The undo itself is secret, so the card has to tell.
        undone = replace(call, lines=(*call.lines, say("undone-change")))
        ctx.cards.revise(self.card, undone, undoable=False)
        told = (line for slot in rolled for line in after.told[slot])
        ctx.cards.revise(self.card, replace(call, lines=(*call.lines, *told)))

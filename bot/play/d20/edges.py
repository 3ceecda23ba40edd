"""An etu or a haitta that was forgotten."""

from bot.play.core.context import ActionContext
from bot.play.core.order import CardOrder
from bot.play.d20.attacks import AttackCard
from bot.play.d20.pending_saves import PendingSaveCard
from bot.play.rolls import roll_cards
from bot.play.rolls.roll_cards import RollCard
from bot.store.log_kinds import LogKind
from rules.d20.rolls import Roll
from rules.roll import Edge
from rules.text import Refusal, Text, say
from rules.values import value


@value("edge")
class AddEdge(CardOrder):
    edge: Edge
    slot: int | None = None

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        slot = roll_cards.own_roll(ctx, roll_card, self.slot)
        who, before = roll_card.attempts[slot].who, roll_card.attempts[slot].roll
        assert isinstance(before, Roll)
        if roll_card.sealed or (isinstance(roll_card, AttackCard) and self._amended(ctx)):
            raise Refusal("d20-edge-late")
        if isinstance(roll_card, PendingSaveCard):
            roll_card.reclaim_dice(ctx)
        after = before.corrected(self.edge, ctx.dice)
        corrected = roll_card.with_roll(slot, after)
        edge = Text(f"d20-edge-{self.edge}")
        line = say("d20-log-edge", name=who.shown, edge=edge, result=after.result)
        roll_cards.log(ctx, LogKind.CORRECTION, self.card, line, scores=(corrected.score(slot),))
        ctx.cards.revise(self.card, corrected, undoable=False)
        if isinstance(corrected, PendingSaveCard):
            corrected.settle(ctx, self.card)
        else:
            roll_card.amend(ctx, self.card, corrected)

    def _amended(self, ctx: ActionContext) -> bool:
        """The new die stays for good, so undoing an earlier change would bring back a stale hit."""
        return any(row.kind != LogKind.CAST for row, _ in ctx.history.undoable(card=self.card))

"""The GM's word over a card's difficulty or verdict. The card shows that it was changed."""

from dataclasses import replace

from bot.play.core.context import ActionContext
from bot.play.core.order import CardOrder
from bot.play.core.questions import TYPE_IT, Input, choose, fill_in
from bot.play.rolls import roll_cards
from bot.play.rolls.roll_cards import RollCard
from bot.store.log_kinds import LogKind
from rules.names import tidy
from rules.text import Refusal, Text, say
from rules.values import value


@value("difficulty")
class ChangeDifficulty(CardOrder):
    against: int | str | None = None

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        ctx.require_gm()
        title = say("button-difficulty", what=Text(roll_card.difficulty_word))
        if self.against is None:
            usual = [(number, number) for number in ctx.games[roll_card.game].difficulties]
            raise choose("against", say("which-difficulty"), [*usual, (say("other"), TYPE_IT)])
        if self.against == TYPE_IT:
            raise fill_in(title, Input("against", title, most=3))
        typed = tidy(str(self.against))
        against = int(typed) if typed.isdecimal() else -1
        roll_cards.check_difficulty(against)
        changed = replace(roll_card, against=against, against_changed=True)
        line = say(
            "log-difficulty", gm=ctx.gm, against="?" if roll_card.against_hidden else against
        )
        _correct(ctx, self.card, changed, line)


@value("verdict")
class ChangeVerdict(CardOrder):
    success: bool | None = None
    slot: int | None = None

    def run(self, ctx: ActionContext) -> None:
        roll_card = ctx.cards.get(self.card, RollCard)
        ctx.require_gm()
        slot = 0 if roll_card.contested or len(roll_card.attempts) == 1 else self.slot
        if slot is None:
            listed = ((it.who.name, place) for place, it in roll_card.attempts.items())
            raise choose("slot", say("which-verdict"), listed)
        success = not roll_card.success(slot) if self.success is None else bool(self.success)
        if success == roll_card.success(slot):
            raise Refusal("verdict-same")
        attempt = replace(roll_card.attempts[slot], verdict=None)
        if roll_card.with_attempt(slot, attempt).success(slot) != success:
            attempt = replace(attempt, verdict=success)
        changed = roll_card.with_attempt(slot, attempt)
        line = say("log-verdict", gm=ctx.gm, name=attempt.who.shown, verdict=changed.verdict(slot))
        _correct(ctx, self.card, changed, line)


def _correct(ctx: ActionContext, card: int, changed: RollCard, line: Text) -> None:
    roll_cards.log(ctx, LogKind.CORRECTION, card, line)
    ctx.cards.get(card, RollCard).amend(ctx, card, changed)
    if not ctx.cards.pressed(card):
        ctx.cards.peek(card)  # A menu's answer can't edit the private card that it came from.

"""Using an action from the card of the moment that it fits: a hit, or a failed save."""

from dataclasses import replace

from bot.play.core.context import ActionContext
from bot.play.core.order import CardOrder, Order
from bot.play.d20 import action_card, rolling, using
from bot.play.d20.action_card import ActionCard
from bot.play.d20.interruptions import which_roll
from bot.play.rolls import roll_cards
from bot.play.using import Use
from bot.store.log_kinds import LogKind
from rules.d20 import corrections, costs
from rules.d20.resolve import Attempt
from rules.names import token
from rules.text import Refusal
from rules.values import value


@value("offer")
class TakeOffer(CardOrder):
    """Use an extra on a hit, a reaction to one, or a way out of a failed save."""

    character: int
    action: int  # its name's token
    level: int | None = None  # of the slot to spend; by default the lowest
    slot: int | None = None  # the roll on the card

    def run(self, ctx: ActionContext) -> Order | None:
        card = ctx.cards.get(self.card, ActionCard)
        user, sheet = rolling.actor(ctx, self.character)
        resolution = card.resolution(ctx)
        fitting = {
            slot: action
            for slot, event in card.live_events.items()
            for who, action in corrections.offers(event, resolution.creatures)
            if (who, token(action.name)) == (user.id, self.action) and self.slot in (None, slot)
        }
        if not fitting:
            raise Refusal("d20-offer-gone")
        slots, action = list(fitting), next(iter(fitting.values()))
        # A reaction that lasts guards against the later hits too, so it goes on the first.
        slot = slots[0] if action.when == "struck" else which_roll(card, slots)
        if not corrections.stays_on_card(action):
            return Use(
                user.id, action.name, card.events[slot].user or 0, slot=self.level, sure=True
            )
        level = costs.slot_for(sheet, action, self.level)
        attempt = Attempt(action, user.id, slot=level, amount=action.cost.amount or 1)
        lines = tuple(using.opening(user, attempt))
        corrections.take_offer(resolution, slot, attempt)
        roll_cards.log(ctx, LogKind.CORRECTION, self.card, *lines)
        action_card.save(ctx, self.card, resolution)
        changed = ctx.cards.get(self.card, ActionCard)
        ctx.cards.revise(self.card, replace(changed, taken=changed.taken + lines))
        if action.text and user.foe:
            ctx.notify(action.text)
        return None

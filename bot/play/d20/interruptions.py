"""What the table can still do about a hit: add dice, halve it, or turn it into a miss."""

from dataclasses import replace

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.order import CardOrder
from bot.play.core.questions import Input, fill_in
from bot.play.d20 import wounds
from bot.play.d20.attacks import AttackCard
from bot.play.rolls import roll_cards
from bot.store.log_kinds import LogKind
from rules.d20 import harm
from rules.text import Refusal, say
from rules.values import value

MAX_ADDED = 10


def _hit(ctx: ActionContext, card: int, *, defender: bool) -> AttackCard:
    """The card, for one of its two sides or the GM."""
    attack_card = ctx.cards.get(card, AttackCard)
    if not defender or attack_card.victim is None:
        roll_cards.own_roll(ctx, attack_card, 0)
    elif not roster.speaks_for(ctx, attack_card.victim):
        raise Refusal("not-yours", name=attack_card.victim.name, gm=ctx.gm)
    if attack_card.withdrawn:
        raise Refusal("d20-spell-undone")
    if attack_card.success(0) is False:
        raise Refusal("d20-missed")
    return attack_card


@value("more")
class AddDice(CardOrder):
    dice: str | None = None

    def run(self, ctx: ActionContext) -> None:
        attack_card = _hit(ctx, self.card, defender=False)
        if self.dice is None:
            asked = Input("dice", say("d20-more-label"), most=300, hint=say("d20-more-hint"))
            raise fill_in(say("d20-more-title"), asked)
        usual = attack_card.damage[0].type if attack_card.damage else None
        parts = tuple(replace(it, type=it.type or usual) for it in wounds.read(self.dice))
        if len(attack_card.added) + len(parts) > MAX_ADDED:
            raise Refusal("d20-more-too-many", most=MAX_ADDED)
        added, counted = attack_card.added, attack_card.counted
        for part in parts:
            # Dice that were added and undone come back as they fell.
            undone = (
                place
                for place, old in enumerate(added)
                if place not in counted and old.dice == part.dice and old.type == part.type
            )
            place = next(undone, len(added))
            if place == len(added):
                added += harm.roll_damage((part,), ctx.dice, attack_card.roll.critical)
            counted += (place,)
        ctx.cards.revise(self.card, replace(attack_card, added=added), undoable=False)
        roll_cards.log(
            ctx,
            LogKind.CORRECTION,
            self.card,
            say("d20-log-more", name=attack_card.attempts[0].who.shown),
        )
        attack_card.amend(ctx, self.card, replace(attack_card, added=added, counted=counted))


@value("halve")
class Halve(CardOrder):
    halved: bool = True

    def run(self, ctx: ActionContext) -> None:
        attack_card = _hit(ctx, self.card, defender=True)
        if attack_card.halved == bool(self.halved):
            ctx.cards.refresh(self.card)
            return
        key = "d20-log-halved" if self.halved else "d20-log-whole"
        roll_cards.log(ctx, LogKind.CORRECTION, self.card, say(key, name=ctx.caller.name))
        attack_card.amend(ctx, self.card, replace(attack_card, halved=bool(self.halved)))


@value("miss")
class TurnToMiss(CardOrder):
    def run(self, ctx: ActionContext) -> None:
        attack_card = _hit(ctx, self.card, defender=True)
        roll_cards.log(
            ctx, LogKind.CORRECTION, self.card, say("d20-log-missed", name=ctx.caller.name)
        )
        attack_card.amend(
            ctx,
            self.card,
            attack_card.with_attempt(0, replace(attack_card.attempts[0], verdict=False)),
        )


@value("land")
class Land(CardOrder):
    """Deal a hit again after it was undone."""

    def run(self, ctx: ActionContext) -> None:
        attack_card = _hit(ctx, self.card, defender=False)
        if attack_card.landed:
            raise Refusal("applied-already")
        dealt = attack_card.dealing(ctx, self.card)
        if dealt is attack_card:
            raise Refusal("d20-target-gone")
        ctx.cards.revise(self.card, dealt)

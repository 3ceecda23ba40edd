"""Makes the buttons for the effects and actions that could still change a d20 roll."""

from collections.abc import Iterator

from bot.games.d20.cards.action_buttons import emoji
from bot.games.d20.play import reactions
from bot.games.d20.play.action_card import RIVAL, ActionCard, every_attempt
from bot.games.d20.play.corrections import AddDie, taps_for
from bot.games.d20.play.creatures import creatures_of
from bot.table.cards.context import RenderContext
from bot.table.cards.message import Button, shortened
from bot.table.rolls.roll_cards import RollCard
from rules.d20.rolls import Roll
from rules.d20.sheet import Sheet
from rules.names import token
from rules.text import Arg, say


def _standing(card: RollCard, slot: int) -> tuple[bool | None, int | None]:
    """Return whether a roll succeeds and the total that it needs, as far as they are known."""
    if slot != RIVAL:
        return card.success(slot), card.needed(slot)
    resisted = card.contest.success if isinstance(card, ActionCard) and card.contest else None
    return None if resisted is None else not resisted, None


def tap_buttons(ctx: RenderContext, card: RollCard, slot: int, roll: Roll) -> Iterator[Button]:
    """Yield a button for each effect that could still change how a roll turns out."""
    attempts = every_attempt(card)
    roller = ctx.scene.character(attempts[slot].who.character)
    if not (roller and isinstance(roller.sheet, Sheet)):
        return
    several = len({it.who.character for it in attempts.values() if it.roll}) > 1
    for giver, tap in taps_for(card, slot, ctx.scene.characters):
        if ctx.viewer.sees_numbers(giver) and tap.matters(
            roll, roller.sheet, *_standing(card, slot)
        ):
            label: Arg = tap.effect.name
            if several:
                label = say("d20-offer-of", action=label, name=shortened(roller.name, 16))
            order = AddDie(ctx.stored.id, slot, tap.id, None if giver.id == roller.id else giver.id)
            yield ctx.button(label, order, "✨", "primary")


def offer_buttons(ctx: RenderContext, card: RollCard) -> list[Button]:
    """Return a button for each action that could change a check or a save on the card."""
    if isinstance(card, ActionCard) and not card.contest:  # it has its own
        return []
    creatures = creatures_of(ctx.scene.characters, ctx.scene.table)
    fitting = {
        (who, action.name): action
        for _, who, action in reactions.roll_offers(card, creatures)
        if ctx.sees_secrets or who not in creatures.foes
    }
    buttons = []
    for (who, name), action in fitting.items():
        label: Arg = name
        if len(card.attempts) > 1:
            label = say("d20-offer-of", action=name, name=shortened(creatures.sheets[who].name, 16))
        order = reactions.ChangeRoll(ctx.stored.id, who, token(name))
        buttons.append(ctx.button(label, order, emoji(action), "primary"))
    return buttons

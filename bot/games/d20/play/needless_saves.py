"""Calls off the saves that are owed against an ended effect, and owes them again if it returns."""

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.games.d20.play.action_card import ActionCard
from bot.games.d20.play.late_corrections import lost_effects
from bot.store.records import Character
from rules.d20.actions import Effect
from rules.d20.creatures import Creatures
from rules.text import say


def call_off(ctx: ActionContext, before: dict[int, Character], present: Creatures) -> None:
    """Take off their cards the saves that are owed against effects which have just ended."""
    lost = [
        (who, it)
        for who, sheet in present.sheets.items()
        for it in before[who].sheet.effects
        if isinstance(it, Effect) and all(it.id != left.id for left in sheet.effects)
    ]
    for id_ in (*(it.card for it in ctx.table.requests), *ctx.cards.posted) if lost else ():
        _set_needless(ctx, id_, lost, needless=True)


def call_back(
    ctx: ActionContext, card: int, before: dict[int, Character], present: Creatures
) -> None:
    """Owe again the saves that were called off, if a correction on `card` undoes their reason."""
    gained = {
        (who, it.id): it
        for who, sheet in present.sheets.items()
        for it in sheet.effects
        if all(it.id != had.id for had in before[who].sheet.effects)
    }
    first = ctx.history.first_standing(card) if gained else None
    bearers = tuple(who for who, _ in gained)
    for _, changes in list(ctx.history.standing_after(first - 1, bearers)) if first else ():
        lost = [(who, it) for who, it in lost_effects(changes) if (who, it.id) in gained]
        for id_ in {it.id for it in changes if it.entity == "card"} if lost else ():
            # A new casting gives the same id, but on a newer card and with its full time.
            back = [(who, it) for who, it in lost if card < id_ or it == gained[who, it.id]]
            _set_needless(ctx, id_, back, needless=False)


def _set_needless(
    ctx: ActionContext, id_: int, effects: list[tuple[int, Effect]], *, needless: bool
) -> None:
    """Call off or call back a card's unrolled saves against these effects of these bearers."""
    stored = ctx.cards.find(id_)
    if not (stored and isinstance(card := stored.card, ActionCard)) or stored.withdrawn:
        return
    changed = {
        slot: replace(event, interrupted=needless)
        for slot, event in card.events.items()
        if (slot in card.missing if needless else event.interrupted)
        # What an effect threatens as its last turn ends must still be saved against.
        if not (id_ in ctx.cards.sent and event.main)
        for who, it in effects
        if who == event.target
        if event.ends_effect == it.id or (card.recurring and event.name == it.name)
    }
    if changed:
        events = card.events | changed
        names = tuple(dict.fromkeys(it.name for it in events.values() if it.interrupted))
        note = say("d20-save-needless", effects=names)
        notes = [it for it in card.notes if it.key != note.key] + [note] * bool(names)
        ctx.cards.revise(id_, replace(card, events=events, notes=tuple(notes)))

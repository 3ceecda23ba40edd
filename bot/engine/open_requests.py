"""Keeps the table's list of the cards that wait for rolls, which sheets and the panel show."""

from bot.engine import late_presses
from bot.engine.context import ActionContext
from bot.store.records import OpenRequest

_MOST = 10


def note(ctx: ActionContext) -> None:
    """Bring the list up to date after an action has been logged."""
    listed = ctx.table.requests
    ids = sorted({*ctx.cards.posted, *ctx.cards.changed, *(it.card for it in listed)})
    still_open = tuple([found for it in ids if (found := _open(ctx, it))][-_MOST:])
    if still_open != listed:
        ctx.change_table(requests=still_open)
        ctx.panel_stale = True


def _open(ctx: ActionContext, card: int) -> OpenRequest | None:
    stored = ctx.cards.find(card)
    if stored is None or stored.private or stored.withdrawn:
        return None
    if not (awaited := stored.card.awaited):
        return None
    waiting = tuple(it for it in awaited if ctx.characters.get(it))
    if not waiting or (
        ctx.unit.before("card", card) and late_presses.too_late_to_answer(ctx, card)
    ):
        return None
    return OpenRequest(card, awaited[waiting[0]], waiting)

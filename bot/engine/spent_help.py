"""Keeps undo from giving a friend's help back while the roll that it improved still counts."""

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.store.log_kinds import LogKind
from bot.store.records import MAX_CHARACTERS, Character, StoredCard


def settle(ctx: ActionContext) -> None:
    """Spend for good the help on this action's card, unless undo would take the roll back too.

    Undo takes back the dice of an action that posts its card and changes the table, as an attack.
    """
    row = ctx.log.row
    stored = ctx.cards.find(row.card) if row and row.card and not ctx.log.is_undo else None
    if stored is None or not stored.card.helped:
        return
    helped = list(filter(None, map(ctx.characters.get, stored.card.helped)))
    if _deals_again(ctx, stored):
        helped = [ctx.characters.save(it, sheet=it.sheet.without_help()) for it in helped]
    spent = [
        before
        for it in helped
        if (before := ctx.characters.before(it.id))
        and before.sheet.helper is not None
        and it.sheet.helper is None
    ]
    for before in spent:
        _undo_to(ctx, replace(before, sheet=before.sheet.without_help()))
    taken_back = ctx.unit.before("card", stored.id) is None and bool(ctx.unit.changes())
    for before in spent:
        if taken_back:
            _undo_to(ctx, before)
        else:
            _close_entry(ctx, before)


def _deals_again(ctx: ActionContext, stored: StoredCard) -> bool:
    """Return whether the action makes the dice of an undone card count again."""
    undone = any(it.card == stored.id for it in ctx.table.waiting_dice)
    return undone and any(it.entity == "character" for it in ctx.unit.changes())


def _undo_to(ctx: ActionContext, character: Character) -> None:
    """Set what undoing the action would leave of a character."""
    now = ctx.characters.get(character.id)
    ctx.unit.put("character", character.id, character, undoable=False)
    ctx.unit.put("character", character.id, now)


def _close_entry(ctx: ActionContext, friend: Character) -> None:
    """Make the helping final, so that `/undo` passes it and its card offers no Undo."""
    for row, changes in ctx.history.undoable(kind=LogKind.ASSIST, most=MAX_CHARACTERS):
        if any(it.id == friend.id and it.path == ("sheet", "effects") for it in changes):
            ctx.history.mark_final(row.id)
            if row.card and ctx.cards.find(row.card):
                ctx.cards.mark(row.card, undoable=0)
                ctx.cards.refresh(row.card)
            return

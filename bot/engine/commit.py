"""Finishes an action: writes its changes and its log entry, and lists the cards to show."""

from msgspec.structs import replace

from bot.engine import open_requests, waiting_dice
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.engine.outcome import Outcome, Scene
from bot.store.log_kinds import ON_VITALS
from bot.store.records import Change, Character, LogRow, StoredCard
from rules.text import Refusal, Text


def finish(ctx: ActionContext, serial: int = 0, press: str | None = None) -> Outcome:
    """Write an action's changes and log entry, and return its outcome.

    `press` identifies the button press, if it may apply only once.
    """
    cards, changes = ctx.cards, ctx.unit.changes()
    if ctx.log.row:
        _check_sheets(ctx, changes)
        changes += _unchanged_vitals(ctx, ctx.log.row, changes)
        _write_entry(ctx, ctx.log.row, changes, press)
        if ctx.table_or_none:
            open_requests.note(ctx)
    elif changes:
        raise RuntimeError(f"{type(ctx.order).__name__} changed something and logged nothing")
    for id_ in cards.changed:
        _advance_version(ctx, id_)
    if ctx.table_or_none and not ctx.order.reads:
        note_names(ctx)
    ctx.unit.flush(ctx.caller.at)
    stale = ctx.panel_stale or any(change.entity != "card" for change in changes)
    peeked = (replace(cards.stored(id_), private=True) for id_ in cards.peeked)
    return Outcome(
        _scene(ctx),
        (*peeked, *(cards.stored(it) if isinstance(it, int) else it for it in cards.sent)),
        tuple(map(cards.stored, cards.changed)),
        _following(ctx, changes) if stale else (),
        serial,
        stale=stale,
        elsewhere=tuple(map(finish, ctx.elsewhere)),
    )


def _check_sheets(ctx: ActionContext, changes: tuple[Change, ...]) -> None:
    """Refuse an action that takes a sheet past a limit. One that is past it already plays on."""
    for id_ in dict.fromkeys(it.id for it in changes if it.entity == "character"):
        old, new = ctx.characters.before(id_), ctx.characters.get(id_)
        if new is None or (old and old.sheet is new.sheet):
            continue
        if (fault := _fault(ctx, new, old)) and not (old and _fault(ctx, old)):
            if not ctx.viewer.sees_numbers(new):
                raise Refusal("sheet-full-secret", gm=ctx.gm)
            raise Refusal("sheet-at", place=new.name, text=fault)


def _fault(ctx: ActionContext, character: Character, old: Character | None = None) -> Text | None:
    try:
        game_of(ctx).check_sheet(character.sheet, old.sheet if old else None)
    except Refusal as refusal:
        return refusal.text
    return None


def _write_entry(
    ctx: ActionContext, row: LogRow, changes: tuple[Change, ...], press: str | None
) -> None:
    changed = bool(changes and ctx.table_or_none)
    undoable = changed and ctx.undoable
    if row.card and undoable:
        ctx.cards.mark(row.card, undoable=ctx.cards.stored(row.card).undoable + 1, undone=False)
    pools = game_of(ctx).pool_totals(ctx) if changed else {}
    entry = replace(waiting_dice.note(ctx, row, changes if undoable else ()), pools=pools)
    if names := entry.gainer_names:
        gainers = {it.name: it.id for it in ctx.characters.all() if it.name in names}
        entry = replace(entry, gainers=gainers)
    if undoable and not ctx.is_gm:
        entry = replace(entry, heroes=_own_heroes(ctx, row, changes))
    row = replace(row, status="undoable" if undoable else "final", entry=entry)
    ctx.history.append(row, changes if undoable else (), ctx.caller.interaction, press)


def _unchanged_vitals(
    ctx: ActionContext, row: LogRow, changes: tuple[Change, ...]
) -> tuple[Change, ...]:
    """Return empty changes for characters whom damage or healing left as they were.

    They let undo see that this action depended on those characters' state.
    """
    marks = []
    for character in filter(None, map(ctx.characters.get, ctx.characters.saved)):
        vitals, own = character.sheet.vitals, (it for it in changes if it.id == character.id)
        if row.kind in ON_VITALS and not any(vitals.intersection(it.path) for it in own):
            now = getattr(character.sheet, min(vitals))
            marks.append(Change("character", character.id, ("sheet", min(vitals)), now, now))
    return tuple(marks)


def _own_heroes(ctx: ActionContext, row: LogRow, changes: tuple[Change, ...]) -> tuple[int, ...]:
    """Return the ids of the caller's heroes that the action changed or rolled for."""
    ids = {it.id for it in changes if it.entity == "character"}
    ids.update(score.character for score in row.entry.scores if score.character)
    involved = (ctx.characters.before(id_) or ctx.characters.get(id_) for id_ in sorted(ids))
    return tuple(it.id for it in involved if it and it.owner == ctx.caller.user)


def _scene(ctx: ActionContext) -> Scene:
    if ctx.table_or_none is None:
        return Scene()
    return Scene(ctx.table, game_of(ctx), tuple(ctx.characters.all()), ctx.unit.channels())


def _advance_version(ctx: ActionContext, id_: int) -> None:
    stored, caller = ctx.cards.stored(id_), ctx.caller
    pressed_here = ctx.cards.pressed(id_) and caller.message
    place = (caller.channel, caller.message) if pressed_here else stored.place
    ctx.cards.mark(id_, version=stored.version + 1, place=place)


def _following(ctx: ActionContext, changes: tuple[Change, ...]) -> tuple[StoredCard, ...]:
    """Return the cards that follow the table's state and that the action doesn't yet show."""
    table, cards = ctx.table_or_none, ctx.cards
    changed = {change.id for change in changes}
    ids = [table.board] if table else []
    if table and (ctx.panel_stale or not all(_is_off_panel(ctx, it) for it in changes)):
        ids = [table.panel, table.board, table.pools_card]
    ids += (it.tracker for it in ctx.characters.all() if it.id in changed)
    waiting = (id_ for id_ in ids if id_ and id_ not in cards.changed and id_ not in cards.sent)
    return tuple(filter(None, map(cards.find, waiting)))


def _is_off_panel(ctx: ActionContext, change: Change) -> bool:
    """Return whether a change is only to a card, or to a foe's sheet, which no panel shows."""
    if change.entity == "character" and change.path[:1] == ("sheet",) and not ctx.table.requests:
        return (character := ctx.characters.get(change.id)) is not None and character.foe
    return change.entity == "card"


def note_names(ctx: ActionContext) -> None:
    """Store the newest known name of each GM and hero's owner, and drop everyone else's."""
    table, caller = ctx.table, ctx.caller
    stored = dict(table.names)
    known = stored | dict(caller.named) | {caller.user: caller.name}
    people = {it.owner for it in ctx.characters.all() if it.owner}.union(table.gms)
    if known == stored and people == known.keys():
        return
    if caller.user:  # Without a caller, the table may not be locked.
        known |= {user: ctx.unit.logged_name(user) for user in people - known.keys()}
    names = tuple((user, known[user]) for user in sorted(people) if user in known)
    if names != table.names:
        ctx.change_table(names=names)
        ctx.panel_stale = True

"""One undo for every action: its logged changes, backwards. Dice stay as they fell."""

from collections import defaultdict
from collections.abc import Sequence

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.order import OncePerVersionOrder, Order
from bot.play.core.questions import confirm
from bot.play.core.results import ResultCard
from bot.store.changes import Conflict, overlap, reverted
from bot.store.log_kinds import ROLLS, SET_UP, LogKind
from bot.store.records import Change, LogRow
from rules.names import fold
from rules.text import Refusal, Text, say
from rules.turns import MAX_SEATS
from rules.values import value

_SEARCH_DEPTH = 200


@value("undo.latest")
class UndoLatest(Order):
    sure: int | None = None  # the entry that was confirmed

    def run(self, ctx: ActionContext) -> None:
        ctx.require_table()
        found = next(ctx.history.undoable(user=None if ctx.is_gm else ctx.caller.user), None)
        if found is None:
            raise Refusal("undo-nothing")
        row, changes = found
        if self.sure != row.id and (doubt := _doubt(ctx, row, changes)):
            raise confirm(say(doubt, what=_summary(row)), say("button-undo"), "sure", row.id)
        moved_points = any(change.difference for change in changes)
        lines = _take_back(ctx, row, changes), *_states_now(ctx, changes)
        ctx.cards.post(ResultCard(lines, shows_pools=moved_points), private=row.audience != "all")


def _doubt(ctx: ActionContext, row: LogRow, changes: tuple[Change, ...]) -> str | None:
    """Why the caller may have meant a later action, which can't be undone."""
    new_sheet = row.kind == LogKind.CHARACTER and any(
        it.before is None and not it.path for it in changes
    )
    if new_sheet and ctx.history.has_kind_after(row.id, ROLLS | {LogKind.ASK}):
        return "undo-sheet-sure"
    return "undo-older-sure" if ctx.is_gm and ctx.history.has_kind_after(row.id, SET_UP) else None


def _states_now(ctx: ActionContext, changes: tuple[Change, ...]) -> list[Text]:
    ids = {it.id for it in changes if it.path[:1] == ("sheet",) and it.difference is None}
    restored = (it for it in ctx.characters.all() if it.id in ids and not it.hidden)
    return [say("state-now", name=it.name, state=roster.state(ctx, it)) for it in restored]


@value("undo")
class Undo(OncePerVersionOrder):
    def run(self, ctx: ActionContext) -> None:
        user = None if ctx.is_gm else ctx.caller.user
        found = next(ctx.history.undoable(user=user, card=self.card), None)
        if found is None and ctx.cards.stored(self.card).undoable:
            raise Refusal("undo-not-yours", gm=ctx.gm)
        if found is None:
            raise Refusal("undo-done")
        _take_back(ctx, *found)


def _take_back(ctx: ActionContext, row: LogRow, changes: tuple[Change, ...]) -> Text:
    since = list(ctx.history.undoable(after=row.id, most=_SEARCH_DEPTH))
    # Even a value that was changed and changed back: those actions could not be undone after this.
    if later := _latest_touching(since, [it for it in changes if it.difference is None]):
        raise _depends(ctx, later)
    try:
        _restore(ctx, changes)
    except Conflict:
        later = _latest_touching(since, changes) or next((it for it, _ in since), None)
        raise (_depends(ctx, later) if later else Refusal("undo-changed")) from None
    if row.card and (stored := ctx.cards.find(row.card)):
        later = next((it for it, _ in since if it.card == row.card), None)
        if later and stored.card.sealed:
            raise _depends(ctx, later)
        ctx.cards.mark(row.card, undoable=max(0, stored.undoable - 1), undone=True)
        ctx.cards.refresh(row.card)
    _keep_dice(ctx, row)
    ctx.history.mark_undone(row.id)
    ctx.undoable = False
    line = say("undone-what", name=ctx.caller.name, what=_summary(row))
    ctx.log.add(LogKind.UNDO, line, card=row.card, audience=row.audience)
    return line


def _restore(ctx: ActionContext, changes: tuple[Change, ...]) -> None:
    for change in reversed(changes):
        restored = reverted(ctx.unit.get(change.entity, change.id), change)
        ctx.unit.put(change.entity, change.id, restored)
        if change.entity == "card":
            ctx.cards.refresh(change.id)
    if not _consistent(ctx, changes):
        raise Conflict


def _consistent(ctx: ActionContext, changes: tuple[Change, ...]) -> bool:
    """Later actions may have built on this one without touching the same values."""
    characters, fight = ctx.characters.all(), ctx.table.fight
    seated = {character.id for character in characters if character.seat}
    if len({fold(character.name) for character in characters}) < len(characters):
        return False
    if len(seated) > (MAX_SEATS if fight else 0):
        return False
    if any(it.kind == "foe" and not it.seat for it in characters):
        return False
    return (not fight or fight.turn in (None, *seated)) and _bestiary_unique(ctx, changes)


def _bestiary_unique(ctx: ActionContext, changes: tuple[Change, ...]) -> bool:
    touched = {it.id: ctx.characters.get(it.id) for it in changes if it.entity == "character"}
    back = {fold(it.name) for it in touched.values() if it and it.kind == "bestiary"}
    others = (name for name, id_ in ctx.characters.bestiary() if id_ not in touched) if back else ()
    return back.isdisjoint(map(fold, others))


def _latest_touching(
    actions: list[tuple[LogRow, tuple[Change, ...]]], changes: Sequence[Change]
) -> LogRow | None:
    by_id = defaultdict(list)
    for change in changes:
        by_id[change.id].append(change)
    for action, its_changes in actions:
        if any(overlap(one, other) for one in its_changes for other in by_id[one.id]):
            return action
    return None


def _depends(ctx: ActionContext, later: LogRow) -> Refusal:
    if not later.open_to(ctx.caller.user, gm=ctx.is_gm):
        return Refusal("undo-depends-secret", gm=ctx.gm)
    return Refusal("undo-depends", what=_summary(later))


def _summary(row: LogRow) -> Text:
    return row.entry.lines[0]


def _keep_dice(ctx: ActionContext, row: LogRow) -> None:
    for id_, key, dice in reversed(row.entry.dice_to_replay):
        if character := ctx.characters.get(id_):
            waiting = dice + character.undone_dice.get(key, ())
            ctx.characters.save(character, undone_dice={**character.undone_dice, key: waiting})


def forget_undone_dice(ctx: ActionContext) -> None:
    for hero in roster.heroes(ctx):
        if hero.undone_dice:
            ctx.characters.save(hero, undone_dice={})

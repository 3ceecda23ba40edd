"""What the log says about a hit that is corrected late: what came after it, and what it ended."""

from collections.abc import Mapping

from bot.play.core.context import ActionContext
from bot.store.log_kinds import LogKind
from bot.store.records import Change, LogRow
from rules.d20 import endings
from rules.d20.actions import Effect
from rules.d20.events import Applied, Event
from rules.d20.resolution import Resolution
from rules.text import Refusal

_MOST_ON_CARD = 500

Rows = list[tuple[LogRow, tuple[Change, ...]]]


def check_and_restore(
    ctx: ActionContext, card: int, before: Mapping[int, Event], resolution: Resolution
) -> None:
    """Refuse a correction that comes too late, and bring back what the old outcome had ended."""
    for slot, old in before.items():
        new = resolution.events[slot]
        if not old.applied or old.target is None or new == old:
            continue
        if resolution.creatures.get(old.target) is None:
            raise Refusal("d20-target-gone")
        first = min(
            (row.id for row, _ in ctx.history.undoable(card=card, most=_MOST_ON_CARD)), default=0
        )
        rows = list(ctx.history.standing_after(first - 1, (old.target,))) if first else []
        if any(row.kind == LogKind.REST for row, _ in rows) and old.applied.landed:
            raise Refusal("d20-hit-rested")
        unhurt = not (new.applied and new.applied.landed)
        _restore(resolution, old.target, old.applied, rows, card, unhurt=unhurt)


def _restore(
    resolution: Resolution, who: int, applied: Applied, rows: Rows, card: int, *, unhurt: bool
) -> None:
    own = [it for it in rows if it[0].card == card]
    lost = [
        it for it in _lost(own) if it[1].ends.on_unconscious or (unhurt and it[1].ends.on_damage)
    ]
    spell, saves = "", ()
    ending = next((it for it in rows if _change(it[1], who, "concentration")), None)
    ended = ending and _change(ending[1], who, "concentration")
    if ending and ended and (ended.before, ended.after) == (applied.concentration, ""):
        failed_for_it = unhurt and ending is _its_save(rows, who, applied, card)
        if ending in own or failed_for_it:
            spell = applied.concentration
            lost += [it for it in _lost([ending]) if it[1].ends.concentration]
        if failed_for_it and (owed := _change(ending[1], who, "concentration_saves")):
            saves = owed.before[1:]
    resolution.creatures = endings.resumed(resolution.creatures, who, spell, saves, lost)


def _its_save(
    rows: Rows, who: int, applied: Applied, card: int
) -> tuple[LogRow, tuple[Change, ...]] | None:
    """The concentration save that this hit called for. Saves are rolled in the order owed."""
    saves = [
        it
        for it in reversed(rows)
        if it[0].kind == LogKind.SAVE and it[0].card != card
        if (change := _change(it[1], who, "concentration_saves"))
        and len(change.after) < len(change.before)
    ]
    place = len(applied.landed.before.concentration_saves) if applied.landed else len(saves)
    return saves[place] if place < len(saves) else None


def _change(changes: tuple[Change, ...], who: int, name: str) -> Change | None:
    return next((it for it in changes if (it.id, it.path) == (who, ("sheet", name))), None)


def _lost(rows: Rows) -> list[tuple[int, Effect]]:
    """The effects that these actions ended, each with its bearer."""
    return [
        (change.id, effect)
        for _, changes in rows
        for change in changes
        if change.path == ("sheet", "effects")
        for effect in change.before
        if all(effect.id != it.id for it in change.after)
    ]

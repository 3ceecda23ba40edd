"""Checks a hit's late correction against the log, and restores what the hit had ended."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile

from bot.engine.context import ActionContext
from bot.store.log_kinds import LogKind
from bot.store.records import Change, LogRow
from rules.d20 import expiry
from rules.d20.actions import Cure, Effect
from rules.d20.events import Applied, Event
from rules.d20.resolution import Resolution
from rules.text import Refusal
from rules.values import Value

Row = tuple[LogRow, tuple[Change, ...]]
Rows = list[Row]


class _Blow(Value):
    slot: int
    applied: Applied  # what it had done
    harmless: bool  # now


def check_and_restore(
    ctx: ActionContext, card: int, before: Mapping[int, Event], resolution: Resolution
) -> None:
    """Refuse a correction that comes too late, and bring back what the old outcome had ended."""
    amended: defaultdict[int, list[_Blow]] = defaultdict(list)
    for slot, old in before.items():
        new = resolution.events[slot]
        if old.applied and old.target is not None and new != old:
            harmless = not (new.applied and new.applied.landed)
            amended[old.target].append(_Blow(slot, old.applied, harmless))
    if any(resolution.creatures.get(who) is None for who in amended):
        raise Refusal("d20-target-gone")
    first = ctx.history.first_standing(card) if amended else None
    later = list(ctx.history.standing_after(first - 1, tuple(amended))) if first else []
    on: defaultdict[int, Rows] = defaultdict(list)
    for row in later:
        for id_ in {change.id for change in row[1]}:
            on[id_].append(row)
    lost = {row.id: lost_effects(changes) for row, changes in later}
    for who, blows in amended.items():
        rested = any(row.kind == LogKind.REST for row, _ in on[who])
        if rested and any(it.applied.landed for it in blows):
            raise Refusal("d20-hit-rested")
        _restore(resolution, who, blows, on[who], lost, card)


def _restore(
    resolution: Resolution,
    who: int,
    blows: list[_Blow],
    rows: Rows,
    lost_in: Mapping[int, list[tuple[int, Effect]]],
    card: int,
) -> None:
    """Bring back the effects and the concentration that a creature lost to the changed events."""
    unhurt = [it for it in blows if it.harmless]
    lost = [
        (bearer, effect)
        for row, _ in rows
        if row.card == card
        for bearer, effect in lost_in[row.id]
        if ((effect.grips or effect.ends.on_source_down) and effect.source == who)
        or (bearer == who and (effect.ends.on_unconscious or effect.holds == "form"))
        or (bearer == who and unhurt and effect.ends.on_damage)
    ]
    spell, saves = "", ()
    ending = next((it for it in rows if _change(it[1], who, "concentration")), None)
    ended = ending and _change(ending[1], who, "concentration")
    if (
        ending
        and ended
        and not ended.after
        and not _still_breaks(resolution, who)
        and ended.before in {it.applied.concentration for it in blows}
    ):
        failed_for_it = any(_save_for(it, rows, who, card) is ending for it in unhurt)
        if ending[0].card == card or failed_for_it:
            spell = ended.before
            lost += [it for it in lost_in[ending[0].id] if it[1].ends.concentration]
        if failed_for_it and (owed := _change(ending[1], who, "concentration_saves")):
            saves = owed.before[1:]
    resolution.creatures = expiry.resumed(resolution.creatures, who, spell, saves, lost)


def _still_breaks(resolution: Resolution, who: int) -> bool:
    """Return whether an event that still stands has ended a creature's concentration outright."""
    standing = (it for it in resolution.events.values() if it.target == who and it.applied)
    steps = (step for it in standing for step in it.steps.values())
    return any(isinstance(it, Cure) and it.concentration for it in steps)


def _save_for(blow: _Blow, rows: Rows, who: int, card: int) -> Row | None:
    """Return the concentration save that was rolled for a blow since it last became a hit."""
    if blow.applied.landed is None:
        return None
    landing = card, ("card", "events", blow.slot, "applied"), None
    since = takewhile(
        lambda row: all((it.id, it.path, it.before) != landing for it in row[1]), rows
    )
    rolled = [
        it
        for it in reversed(list(since))
        if it[0].kind == LogKind.SAVE and it[0].card != card
        if (change := _change(it[1], who, "concentration_saves"))
        and len(change.after) < len(change.before)
    ]
    place = len(blow.applied.landed.before.concentration_saves)  # They are rolled in order.
    return rolled[place] if place < len(rolled) else None


def _change(changes: tuple[Change, ...], who: int, name: str) -> Change | None:
    return next((it for it in changes if (it.id, it.path) == (who, ("sheet", name))), None)


def lost_effects(changes: tuple[Change, ...]) -> list[tuple[int, Effect]]:
    """Return the effects that an action ended, each with its bearer."""
    lost = []
    for change in changes:
        if change.path == ("sheet", "effects"):
            left = {effect.id for effect in change.after}
            lost += [(change.id, effect) for effect in change.before if effect.id not in left]
    return lost

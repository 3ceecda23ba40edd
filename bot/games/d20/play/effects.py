"""Applies effects at the start and end of turns, and removes those that have ended."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from bot.engine import visibility
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.engine.order import ButtonSpec, Order
from bot.engine.results import ResultCard, tell
from bot.games.d20.play import (
    action_card,
    creatures,
    event_lines,
    needless_saves,
    performing,
    rolling,
    summons,
)
from bot.games.d20.play.action_card import ActionCard
from bot.games.d20.play.damage import Wound
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character
from bot.table.characters.conditions import effect_ended
from bot.table.fights.seating import Board
from bot.table.rolls.roll_cards import RollCard
from bot.table.rolls.using import Use
from rules.d20 import catalogue, drains, expiry, harm, moves, offers, turn_parts
from rules.d20.actions import Hurt, Trigger
from rules.d20.creatures import Creatures
from rules.d20.events import Event, owed
from rules.d20.resolution import Resolution
from rules.d20.runner import follow_up
from rules.dice import Dice
from rules.names import token
from rules.text import Refusal, Text, say

TurnRule = Callable[[Creatures, int, Dice], Resolution]

_STRUCK = {("sheet", it) for it in ("hp", "temp_hp", "own_hp", "effects", "conditions")}
_MOST_AMENDMENTS = 100


def settle(ctx: ActionContext) -> None:
    """Remove the effects that this action has ended, and say so on its card."""
    now = ctx.characters.all()
    before = {it.id: ctx.characters.before(it.id) or it for it in now}
    if not any(it.sheet.effects for it in (*now, *before.values())):
        return
    present = creatures.load(ctx)
    if ctx.table.fight is None:
        sheets = {who: expiry.outside_fight(sheet) for who, sheet in present.sheets.items()}
        present = replace(present, sheets=sheets)
    undone = ctx.log.is_undo
    marked = present if undone else summons.with_fallen_unbound(ctx, present)
    present = expiry.settled(marked)
    for who, sheet in () if undone else present.sheets.items():
        # Weapons, defence and hit points follow a score that an effect has changed.
        if (effects := before[who].sheet.effects) != sheet.effects:
            was = replace(sheet, effects=effects)
            if was.scores != sheet.scores:
                present = present.with_sheet(who, catalogue.derive(sheet, was))
    creatures.save(ctx, present)
    sent_off = () if undone else summons.send_off(ctx, before, marked)
    if not undone and (ctx.table.requests or present is not marked):
        needless_saves.call_off(ctx, before, present)
    if not undone and ctx.log.row and (card := ctx.log.row.card) and card in ctx.cards.changed:
        needless_saves.call_back(ctx, card, before, present)
    shown = [it for it in ctx.characters.changed() if not it.hidden]
    told = ctx.log.row.entry.lines if ctx.log.row else ()
    lines = [*_endings(before, shown, told), *sent_off]
    if lines and ctx.log.row and not undone:
        unsettled = {it.id: it.sheet for it in now}
        lines += (
            line for it in shown for line in game_of(ctx).concentration_lines(unsettled[it.id], it)
        )
        if news := tuple(it for it in lines if it not in told):
            _tell(ctx, ctx.log.row.card, news)


def leave_woken_prone(ctx: ActionContext) -> None:
    """Leave prone those in the fight who have come to. Outside one, they simply get up."""
    if not ctx.table.fight or not ctx.log.row or ctx.log.is_undo:
        return
    card, lines = ctx.log.row.card, []
    for it in ctx.characters.changed():
        was, sheet = rolling.sheet_of(ctx.characters.before(it.id)), rolling.sheet_of(it)
        if not (it.seat and was and sheet) or was is sheet:
            continue
        lying = harm.woken(was, sheet)
        if lying is not sheet and not _is_amended(ctx, card, it.id):
            ctx.characters.save_sheet(it, lying)
            lines += [say("d20-still-prone", name=it.name)] * (not it.hidden)
    if lines:
        _tell(ctx, card, tuple(lines))


def _is_amended(ctx: ActionContext, card: int | None, who: int) -> bool:
    """Return whether a roll's card has struck a creature before, and now takes that back."""
    stored = ctx.cards.find(card) if card else None
    if not (stored and isinstance(stored.card, RollCard)):
        return False
    rows = ctx.history.undoable(card=card, most=_MOST_AMENDMENTS)
    return any(it.id == who and it.path[:2] in _STRUCK for _, changes in rows for it in changes)


def _endings(
    before: dict[int, Character], shown: list[Character], told: tuple[Text, ...]
) -> Iterator[Text]:
    """Yield a line for each effect that has ended. One that was `told` already stays as it was."""
    ended: dict[tuple[str, bool], list[Character]] = {}
    for bearer in shown:
        was, sheet = rolling.sheet_of(before[bearer.id]), rolling.sheet_of(bearer)
        for name in expiry.lapsed(was, sheet) if was and sheet else ():
            ended.setdefault((name, effect_ended(name, [bearer]) in told), []).append(bearer)
    return (effect_ended(name, bearers) for (name, _), bearers in ended.items())


def _tell(ctx: ActionContext, id_: int | None, lines: tuple[Text, ...]) -> None:
    """Add lines to the action's card if it is public and takes them, or else post a new one."""
    stored = ctx.cards.find(id_) if id_ and ctx.log.audience == "all" else None
    if stored and (longer := _with_lines(stored.card, lines)):
        ctx.cards.revise(stored.id, longer)
    else:
        ctx.cards.post(ResultCard(lines, kind=LogKind.CONDITION.value))
    ctx.log.add(LogKind.CONDITION, *lines)


def _with_lines(card: Card, lines: tuple[Text, ...]) -> Card | None:
    if isinstance(card, ActionCard | Board):
        return replace(card, notes=card.notes + lines)
    if isinstance(card, ResultCard):
        return replace(card, lines=card.lines + lines)
    if isinstance(card, RollCard) and card.results:
        return replace(card, results=card.results + lines)
    return None


def pass_time(ctx: ActionContext, character: Character, rule: TurnRule) -> list[Text]:
    """Apply the start or the end of a turn.

    A save that a hero owes gets a card, and one that a foe could still escape a private card.
    """
    resolution = rule(creatures.load(ctx), character.id, ctx.dice)
    creatures.save(ctx, resolution.creatures)
    told = event_lines.told(ctx, resolution)
    if ctx.dice.drawn and (character.foe or resolution.veiled):
        rolling.veil_dice(ctx, LogKind.TURN)
    events, due = resolution.events, bool(owed(resolution.events))
    saves = [event for event in events.values() if event.kind == "save"]
    if due or (ctx.is_gm and any(offers.available(it, resolution.creatures) for it in saves)):
        _ask_for_saves(ctx, character, resolution, told)
    if due or character.hidden:
        return []
    repeated = [
        say(
            "d20-save-repeated",
            name=character.name,
            effect=event.name,
            result=event.roll.result,
            verdict=Text("success" if event.success else "failure"),
        )
        for event in saves
        if event.roll
    ]
    return [*repeated, *performing.plain_lines(resolution, told)]


class SaveAgain(Order, tag="save.again"):
    """Repeat the saves that the end of a turn brings, for one who has no turns outside a fight."""

    character: int

    def run(self, ctx: ActionContext) -> None:
        bearer, sheet = rolling.actor(ctx, self.character)
        if sheet.dead or not expiry.saves_each_turn(sheet):
            raise Refusal("d20-no-save-due", name=bearer.name)
        if bearer.seat:
            raise Refusal("d20-save-at-turn-end", name=bearer.name)
        line = say("d20-tries-again", name=bearer.name)
        if told := pass_time(ctx, bearer, expiry.turn_ended):
            tell(ctx, LogKind.SAVE, *told, about=(bearer,))
        else:
            ctx.log.add(LogKind.SAVE, line, audience=visibility.audience(bearer))


def set_off(ctx: ActionContext, character: Character, trigger: Trigger) -> list[Text]:
    """Do what a character's effects do at a time such as a rest, and return the lines."""
    if not _has_any(character, trigger):
        return []
    return pass_time(ctx, character, partial(expiry.set_off, trigger))


def after_initiative(ctx: ActionContext) -> None:
    """Set off the triggers of the heroes who have just got their initiative."""
    if not ctx.table.fight or not ctx.log.row or ctx.log.is_undo:
        return
    for hero in (it for it in ctx.characters.changed() if it.is_hero):
        before = ctx.characters.before(hero.id)
        had = before and before.seat and before.seat.initiative is not None
        rolled = hero.seat and hero.seat.initiative is not None and not had
        if rolled and (lines := set_off(ctx, hero, "on_initiative")):
            _tell(ctx, ctx.log.row.card, tuple(lines))


def offer_death_bursts(ctx: ActionContext) -> None:
    """Give the GM a button for what each creature that has just fallen does as it dies."""
    if not ctx.log.row or ctx.log.is_undo:
        return
    for fallen in (it for it in ctx.characters.changed() if it.sheet.down):
        before, sheet = ctx.characters.before(fallen.id), rolling.sheet_of(fallen)
        if not (sheet and before) or before.sheet.down or (fallen.hidden and not ctx.is_gm):
            continue
        for action in filter(turn_parts.comes_at_death, sheet.body.actions):
            line = say("d20-death-burst", name=fallen.name, action=action.name, gm=ctx.gm)
            button = ButtonSpec(action.name, Use(fallen.id, token(action.name)))
            card = ResultCard((line,), actions=(button,), kind=LogKind.USE.value)
            ctx.cards.post(card, private=fallen.hidden, withdrawable=True)


def inflict(ctx: ActionContext, victim: Character, wound: Wound, *, halved: bool) -> list[Text]:
    """Deal damage that no action dealt, if it may set off the victim's triggers."""
    if not _has_any(victim, "when_hurt", "at_zero", "absorbs"):
        return []
    hurts = tuple(Hurt(part.dice, part.type) for part in wound.parts)
    blow = Event("", target=victim.id, main=hurts, rolled=dict(enumerate(wound.parts)))
    resolution = Resolution(creatures.load(ctx), ctx.dice)
    blow = replace(blow, halved=halved, nonmagical=wound.nonmagical, metal=wound.metal)
    follow_up(resolution, resolution.add(blow))
    drains.settle(resolution)
    creatures.save(ctx, resolution.creatures)
    told = event_lines.told(ctx, resolution)
    if victim.foe and any(it.saves or it.cause for it in resolution.events.values()):
        rolling.veil_dice(ctx, LogKind.DAMAGE)
    if owed(resolution.events):
        _ask_for_saves(ctx, victim, resolution, told)
    return [line for lines in told.values() for line in lines]


def _has_any(character: Character, *fields: str) -> bool:
    """Return whether an effect on a character has something in one of these fields."""
    sheet = rolling.sheet_of(character)
    return any(getattr(it, name) for it in (sheet.in_force if sheet else ()) for name in fields)


def _ask_for_saves(
    ctx: ActionContext,
    character: Character,
    resolution: Resolution,
    told: dict[int, tuple[Text, ...]],
) -> None:
    """Post a card for the saves that effects call for, privately if nobody owes one."""
    events = resolution.events
    names = tuple(dict.fromkeys(event.name for event in events.values() if event.name))
    cause = (say("d20-save-due", name=character.name, effects=names),)
    card = replace(action_card.new_card(ctx, resolution, cause), recurring=True)
    id_ = ctx.cards.post(card, private=not owed(events), withdrawable=True)
    ctx.cards.revise(id_, card.with_outcome(events, told))


def end_fight(ctx: ActionContext) -> Iterator[Text]:
    """End the short effects of all who stay and stand them up, and yield the lines that tell it."""
    for staying in (it for it in ctx.characters.all() if it.role.stays):
        if (sheet := rolling.sheet_of(staying)) and (after := expiry.fight_ended(sheet)) != sheet:
            lines = game_of(ctx).concentration_lines(
                sheet, ctx.characters.save_sheet(staying, after)
            )
            yield from () if staying.hidden else lines
            rose = sheet.condition("prone") and not (after.condition("prone") or after.down)
            if rose and not staying.hidden:
                yield say("condition-ended", name=staying.name, condition=say("condition-prone"))


def stand_up(ctx: ActionContext, character: Character) -> list[Text]:
    """Stand up one who leaves the fight prone and is able to, and return the line that tells it."""
    sheet = rolling.sheet_of(character)
    if not (sheet and character.role.stays and moves.can_stand_up(sheet)):
        return []
    ctx.characters.save_sheet(character, sheet.without("prone"))
    line = say("condition-ended", name=character.name, condition=say("condition-prone"))
    return [] if character.hidden else [line]

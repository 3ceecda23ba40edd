"""Carries out a chosen action and posts its card."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.engine import roster, visibility
from bot.engine.context import ActionContext
from bot.engine.order import ButtonSpec
from bot.engine.results import ResultCard
from bot.games.d20.lookup import bare_spells
from bot.games.d20.lookup.orders import LookUp
from bot.games.d20.play import action_card, creatures, event_lines, rolling, summons
from bot.games.d20.play.shapes import Pick
from bot.games.d20.play.unseen_card import ask_in_public
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.fights import readiness
from bot.table.rolls import roll_cards
from rules.d20 import offers, targeting
from rules.d20.actions import Action, Contest, If, Save, Summon, Within
from rules.d20.resolution import Resolution
from rules.d20.resolve import resolve
from rules.d20.runner import ActionPlan
from rules.text import Refusal, Text, say


def perform(
    ctx: ActionContext,
    kind: LogKind,
    plans: Sequence[ActionPlan],
    cause: tuple[Text, ...] = (),
    warnings: tuple[Text, ...] = (),
    pick: Pick | None = None,
) -> None:
    """Do one action, or the same one for each of several users. `cause` opens the card."""
    first, action = plans[0], plans[0].action
    named = [id_ for it in plans for id_ in (it.user, *it.targets) if id_]
    involved = list(filter(None, map(ctx.characters.get, dict.fromkeys(named))))
    user = involved[0] if first.user else None
    _require_revealed(action, first.targets, involved)
    # An undone attack that cost nothing stays on its card, to be corrected and dealt again.
    withdrawable = not action.only_attacks
    ctx.dice.aim(target for plan in plans for target in plan.targets)
    # An attack at nobody costs nothing while there are foes to aim at.
    aimless = not first.targets and targeting.takes_targets(action)
    if aimless and ctx.table_or_none and any(it.side == "foes" for it in ctx.characters.all()):
        ctx.dice.borrow()
    calls = pick if pick and isinstance(pick.step, Summon) else None
    gone = summons.make_way(ctx, plans, calls) if calls else ()
    resolution = resolve(plans, creatures.load(ctx), ctx.dice)
    audience = visibility.audience(*involved)
    if cause:
        ctx.log.add(kind, *cause, audience=audience)
    creatures.save(ctx, resolution.creatures)
    told = event_lines.told(ctx, resolution)
    veiled, hidden = bool(user and user.foe), audience == "gm"
    came = tuple(summons.bring(ctx, it, calls) for it in plans) if calls else ()
    remarks = (*gone, *came, *_left_to_gm(action, resolution, veiled=veiled))
    buttons = _buttons(user, action)
    if _has_rolls(resolution) or _can_be_answered(resolution):
        card = replace(
            action_card.new_card(ctx, resolution, cause),
            actor=first.user,
            warnings=warnings,
            remarks=remarks,
            text=_own_text(action, resolution) if veiled else "",
            actions=buttons,
        )
        id_ = roll_cards.post(ctx, kind, card, hidden=hidden, withdrawable=withdrawable)
        ctx.cards.revise(id_, card.with_outcome(resolution.events, told))
        roll_cards.log(ctx, kind, id_, *(line for lines in told.values() for line in lines))
    else:
        spared = event_lines.spared(resolution.events)
        lines = (*plain_lines(resolution, told), *spared, *remarks, *readiness.warning(warnings))
        about = tuple(dict.fromkeys(first.targets)) or tuple(filter(None, [first.user]))
        result = ResultCard(
            (*cause, *lines), about, actions=buttons, actor=first.user, kind=kind.value
        )
        id_ = ctx.cards.post(result, private=hidden, withdrawable=withdrawable)
        ctx.log.add(kind, *lines, card=id_, audience=audience)
    ask_in_public(ctx, id_, resolution.events)
    if veiled:
        _show_gm_texts(ctx, action, resolution)
    if resolution.veiled:
        rolling.veil_dice(ctx, kind)


def _buttons(user: Character | None, action: Action) -> tuple[ButtonSpec, ...]:
    """Return a Look up button, or buttons that fill in a name-only spell from the catalogue."""
    if action.key:
        return (ButtonSpec(say("d20-button-look-up"), LookUp(action.name)),)
    if user and not user.foe and action.level is not None:
        return bare_spells.offers(user, action.name)
    return ()


def _has_rolls(resolution: Resolution) -> bool:
    """Return whether someone rolls a d20, now or later."""
    events = resolution.events.values()
    return any(it.roll or (it.kind == "save" and it.target) for it in events)


def _can_be_answered(resolution: Resolution) -> bool:
    alike = {(it.target, it.name, bool(it.damage)): it for it in resolution.events.values()}
    return any(offers.available(it, resolution.creatures) for it in alike.values())


def plain_lines(resolution: Resolution, told: dict[int, tuple[Text, ...]]) -> Iterator[Text]:
    """Yield the events as plain lines. Dice that several targets share are shown once."""
    shown = None
    for slot, event in event_lines.with_darts_joined(resolution).items():
        if event.kind == "save" and event.target is None:
            topic = rolling.topic_text(action_card.topic_of(event))
            if event.opposed:
                yield say("moves-contest", topic=topic, total=event.opposed.total)
            elif not event.veiled:
                yield say("d20-save-against", save=topic, dc=event.against or 0)
        if event.throw != shown:
            yield from event_lines.dice_lines(event, veiled=event.veiled)
        shown = event.throw
        yield from told.get(slot, ())
    for who, event in {it.target: it for it in resolution.events.values() if it.blocked}.items():
        yield event_lines.unaffected(event, resolution.creatures.sheets[who or 0].name)


def _require_revealed(action: Action, targets: tuple[int, ...], involved: list[Character]) -> None:
    """Refuse if heroes must save and someone hidden is involved, since the card is public."""
    hidden = [it for it in involved if it.hidden]
    heroes = any(not it.foe and it.id in targets for it in involved)
    first = (it for step in action.steps for it in (step.steps if isinstance(step, If) else [step]))
    if hidden and heroes and any(isinstance(step, Save | Contest) for step in first):
        raise Refusal("d20-reveal-first", names=roster.listed(hidden))


def _own_text(action: Action, resolution: Resolution) -> str:
    """Return the action's text, unless it belongs to a hit."""
    return "" if any(it.text == action.text for it in resolution.events.values()) else action.text


def _left_to_gm(action: Action, resolution: Resolution, *, veiled: bool) -> tuple[Text, ...]:
    """Return public lines about what the action's steps could not do."""
    lines = []
    if any(it.amounts(Within) for it in resolution.events.values()) and not resolution.reports:
        lines.append(say("d20-reached-nobody"))
    text = _own_text(action, resolution)
    if text and not veiled:
        lines.append(say("d20-gm-text", text=text))
    elif text or action.partial:
        lines.append(say("d20-gm-settles"))
    return tuple(lines)


def _show_gm_texts(ctx: ActionContext, action: Action, resolution: Resolution) -> None:
    """Show a foe's action texts to the GM alone, since they contain its numbers."""
    on_hits = (it.text for it in resolution.events.values() if it.branch == "main")
    if texts := dict.fromkeys(filter(None, [_own_text(action, resolution), *on_hits])):
        ctx.notify(*(say("d20-gm-text", text=text) for text in texts))

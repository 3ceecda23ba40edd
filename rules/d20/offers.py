"""Finds the actions that an event offers, such as a smite or a reaction, and takes one."""

from msgspec.structs import replace

from rules.d20 import active_effects, costs, dispelling, harm, hero_points, repertoire, responses
from rules.d20.actions import Action, Effect, Hurt, Response
from rules.d20.conditions import can_react
from rules.d20.corrections import correct, correct_all, with_added
from rules.d20.creatures import Creatures
from rules.d20.events import Event, live
from rules.d20.resolution import Resolution
from rules.d20.resolve import carry_out, pay
from rules.d20.rolls import SECRET
from rules.d20.runner import ActionPlan, StepRunner
from rules.d20.sheet import Damage, Sheet
from rules.dice import dice_for
from rules.values import remembered


def available(event: Event, creatures: Creatures) -> list[tuple[int, Action]]:
    """Return the affordable actions that can respond to this event, each with its user's id."""
    if event.unsaid:
        return [it for it in available(event.revealed(), creatures) if it[0] == event.target]
    found: list[tuple[int, Action]] = []
    for who, moment in responses.moments(event, creatures):
        if moment in responses.REACTIONS and who in event.reacted:
            continue
        sheet = creatures.get(who)
        if who is None or sheet is None:
            continue
        if not event.choices and moment not in _moments(sheet):
            continue
        known = (*repertoire.actions(sheet), *event.choices, *hero_points.actions(sheet))
        fitting = [it for it in known if it.when == moment]
        # It reacts before it is hurt.
        sheet = responses.before_harm(event, who, creatures) if fitting else None
        if sheet and sheet.form:
            fitting = [it for it in fitting if it in sheet.body.actions or it not in sheet.actions]
            fitting = [it for it in fitting if it.level is None or sheet.form.casts]
        if sheet is None or (moment in responses.REACTIONS and not can_react(sheet)):
            continue
        lasts = {effect.action for effect in sheet.in_force} if moment == "struck" else set()
        if event.kind == "plain" and moment == "struck":  # with no roll, only an immunity helps
            fitting = [it for it in fitting if active_effects.stops(_effects(it), event.name)]
        used = (*event.extras, *lasts, *sheet.used_this_turn)
        # Of a catalogue feature's several actions, only one answers an event.
        features = {it.key for it in fitting if it.key and it.name in event.extras}
        unused = (
            it
            for it in fitting
            if it.name not in used
            and it.key not in features
            and responses.fits(it, event, who, creatures)
        )
        found += [(who, action) for action in unused if costs.affordable(sheet, action)]
    return found


@remembered
def _moments(sheet: Sheet) -> set[str]:
    """Return the moments at which a creature has something to do."""
    return {it.when for it in (*repertoire.actions(sheet), *hero_points.actions(sheet))}


def _effects(action: Action) -> list[Effect]:
    return [step for step in action.steps if isinstance(step, Effect)]


def stays_on_card(action: Action) -> bool:
    """Return whether an offered action changes the event, rather than striking back."""
    own = all(isinstance(step, Effect) for step in action.top_steps)
    guards = action.when in ("struck", "attacked") and (action.targets == 0 or own)
    return action.when not in responses.REACTIONS or action.responds or guards


def spend_reaction(resolution: Resolution, who: int) -> None:
    """Note that a creature has reacted, so that none of these events offers it another reaction."""
    for slot, event in resolution.events.items():
        resolution.events[slot] = replace(event, reacted=(*event.reacted, who))


def take(resolution: Resolution, slot: int, plan: ActionPlan) -> None:
    """Use an action that answers an event, and bring the sheets in line with what it changes."""
    action, who = plan.action, plan.user
    assert who is not None
    if action.when in responses.REACTIONS:
        spend_reaction(resolution, who)
    event = resolution.events[slot].revealed()
    if action.when in responses.REACTIONS and not action.responds:
        _react(resolution, slot, plan)
        return
    occasion, filler = responses.occasion(event, who, resolution.creatures), pay(resolution, plan)
    filler = replace(filler, slot=event.slot) if action.when == "cast" else filler
    steps = occasion.opened(filler.filled(action.steps))
    if action in event.choices:
        user = resolution.creatures.sheets[who]
        used = user.with_effects_ended(lambda it: it.name == action.name and it.ends.on_use)
        resolution.update(who, used)
    answers = tuple(it for it in steps if isinstance(it, Response))
    hurts = tuple(it for it in steps if isinstance(it, Hurt) and action.when == "hit")
    given = answers, SECRET if resolution.creatures.conceals(who, action) else action.name
    if action.when == "cast":
        live_events = {
            at: it for at, it in resolution.events.items() if live(resolution.events, at)
        }
        changed = responses.spread(live_events, slot, *given, resolution.creatures, resolution.dice)
        correct_all(resolution, changed)
    else:
        event = responses.answered(event, *given, who, resolution.creatures, resolution.dice)
        event = replace(event, extras=(*event.extras, action.name))
        parts = tuple(Damage(it.dice, it.type) for it in hurts)
        correct(resolution, slot, with_added(resolution, event, parts))
    needs = f"+{action.name}"
    if not resolution.begun(slot, needs):
        rest = tuple(step for step in steps if step not in (*answers, *hurts))
        target = who if action.targets == 0 and action.when != "hit" else event.target
        StepRunner(resolution, plan, slot, needs).run(rest, [target])


def interrupt(resolution: Resolution, slot: int, plan: ActionPlan) -> dispelling.Attempt:
    """Try to stop the spell that an event belongs to, which takes back all that it has done."""
    who, first = plan.user, resolution.events[slot]
    assert who is not None
    spend_reaction(resolution, who)
    level, dice = pay(resolution, plan).cast_at, dice_for(resolution.dice, "interruption", who)
    result = dispelling.attempt(resolution.creatures.get(who), level, first.name, first.slot, dice)
    tried = {
        at: replace(it, interrupters=(*it.interrupters, who), interrupted=result.won)
        for at, it in resolution.events.items()
        if (it.user, it.name, it.cause) == (first.user, first.name, None)
    }
    if not result.won:
        resolution.events |= tried
        return result
    correct_all(resolution, tried)
    caster = resolution.creatures.get(first.user)
    if caster and first.user is not None and caster.concentration == first.name:
        resolution.update(first.user, harm.end_concentration(caster))
    return result


def _react(resolution: Resolution, slot: int, plan: ActionPlan) -> None:
    """Judge the hit anew, and the later attacks or darts on the card if the reaction lasts."""
    who = plan.user
    assert who is not None
    own = Resolution(resolution.creatures, resolution.dice)
    carry_out(own, replace(plan, targets=(who,)))
    before, guarded = resolution.creatures.sheets[who], own.creatures.sheets[who]
    resolution.creatures = own.creatures.with_sheet(
        who, active_effects.after_roll(guarded, "defense")
    )
    event = resolution.events[slot]
    resolution.events[slot] = replace(event, extras=(*event.extras, plan.action.name))
    unguarded, judged = active_effects.defense(before), {}
    first, later = (
        (active_effects.defense(it) - unguarded, it.in_force)
        for it in (guarded, resolution.creatures.sheets[who])
    )
    for place, it in resolution.events.items():
        aimed = abs(place) >= abs(slot) and (it.kind, it.target) == (event.kind, who)
        if not aimed or not (it.spared or live(resolution.events, place)):
            continue
        gain, guards = first if place == slot else later
        if it.spell and active_effects.stops(guards, it.name):
            judged[place] = it.stopped()
        elif it.against is not None and (gain or place == slot):
            judged[place] = replace(it, against=it.against + gain)
    correct_all(resolution, judged)

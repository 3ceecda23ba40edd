"""What can still happen to an action's events: answers, corrections, extras and reactions."""

from dataclasses import replace

from rules.d20 import costs, harm, lasting, repertoire
from rules.d20.actions import Action, Effect, Hurt, Moment, Succeed
from rules.d20.conditions import helplessness
from rules.d20.events import Creatures, Event, live
from rules.d20.resolution import Resolution
from rules.d20.resolve import carry_out, pay
from rules.d20.runner import ActionPlan, StepRunner, follow_up
from rules.d20.sheet import Damage
from rules.roll import Edge
from rules.text import Refusal

_MOST_ADDED = 10


def correct(resolution: Resolution, slot: int, event: Event) -> None:
    """Change an event, and its target with it. One that was held or undone stays so."""
    old = resolution.events[slot]
    resolution.put(slot, event, takes_effect=not (old.held or old.waiting))
    user = resolution.creatures.get(event.user)
    if user and event.user is not None and (old.branch, event.branch) == ("main", "other"):
        unspent = tuple(name for name in user.used_this_turn if name not in event.extras)
        resolution.update(event.user, replace(user, used_this_turn=unspent))
    follow_up(resolution, slot)


def release(resolution: Resolution, slot: int) -> None:
    """Let an event that was held or undone take effect."""
    resolution.put(slot, replace(resolution.events[slot], held=False), takes_effect=True)
    follow_up(resolution, slot)


def answer(resolution: Resolution, slot: int, edge: Edge | None = None) -> None:
    """Roll a save that is owed."""
    correct(resolution, slot, resolution.saved(resolution.events[slot], edge))


def add_damage(resolution: Resolution, slot: int, parts: tuple[Damage, ...]) -> None:
    """Add dice to a hit. They take the weapon's type unless they name one."""
    correct(resolution, slot, _with_added(resolution, resolution.events[slot], parts))


def _with_added(resolution: Resolution, event: Event, parts: tuple[Damage, ...]) -> Event:
    resolution.veiled |= event.veiled and bool(parts)
    usual = next((it.type for it in event.main if isinstance(it, Hurt)), None)
    added, counted = event.added, event.counted
    if len(counted) + len(parts) > _MOST_ADDED:
        raise Refusal("d20-more-too-many", most=_MOST_ADDED)
    for part in (replace(it, type=it.type or usual) for it in parts):
        # Dice that were added and undone come back as they fell.
        undone = (
            place
            for place, old in enumerate(added)
            if place not in counted and (old.dice, old.type) == (part.dice, part.type)
        )
        place = next(undone, len(added))
        if place == len(added):
            added += harm.roll_damage((part,), resolution.dice, event.critical)
        counted += (place,)
    return replace(event, added=added, counted=counted)


def offers(event: Event, creatures: Creatures) -> list[tuple[int, Action]]:
    """The actions that fit this event's moment and can be paid for, each with whose it is."""
    moments: list[tuple[int | None, Moment]] = []
    if event.kind == "attack" and event.branch == "main":
        moments = [(None if event.spell else event.user, "hit"), (event.target, "struck")]
    elif event.kind == "plain" and event.spell and event.damage:
        moments = [(event.target, "struck")]
    elif event.kind == "save" and event.success is False:
        moments = [(event.target, "failed-save")]
    found: list[tuple[int, Action]] = []
    for who, moment in moments:
        sheet = creatures.get(who)
        if who is None or sheet is None:
            continue
        if moment == "struck" and event.applied and event.applied.landed:
            sheet = event.applied.landed.before.on(sheet)  # it reacts before it is hurt
        if moment == "struck" and helplessness(sheet):
            continue
        lasts = {effect.action for effect in sheet.in_force} if moment == "struck" else set()
        fitting = (it for it in repertoire.actions(sheet) if it.when == moment)
        if event.kind == "plain":  # with no roll to judge anew, only an immunity helps
            fitting = (it for it in fitting if lasting.stops(_effects(it), event.name))
        used = (*event.extras, *lasts, *sheet.used_this_turn)
        unused = (it for it in fitting if it.name not in used)
        found += [(who, action) for action in unused if costs.affordable(sheet, action)]
    return found


def _effects(action: Action) -> list[Effect]:
    return [step for step in action.steps if isinstance(step, Effect)]


def stays_on_card(action: Action) -> bool:
    """Whether an offered action changes the event itself. If not, it answers the attacker."""
    own = all(isinstance(step, Effect) for step in action.steps)
    return action.when != "struck" or action.targets == 0 or own


def take_offer(resolution: Resolution, slot: int, plan: ActionPlan) -> None:
    """Use an extra on one's hit, a reaction to a hit, or a way out of a failed save."""
    action, event = plan.action, resolution.events[slot]
    if action.when == "struck":
        _react(resolution, slot, plan)
        return
    steps = pay(resolution, plan).filled(action.steps)
    event = replace(event, extras=(*event.extras, action.name))
    if any(isinstance(step, Succeed) for step in steps):
        event = replace(event, verdict=True)
    hurts = tuple(Damage(it.dice, it.type) for it in steps if isinstance(it, Hurt))
    correct(resolution, slot, _with_added(resolution, event, hurts))
    needs = f"+{action.name}"
    if not any(it.cause == slot and it.needs == needs for it in resolution.events.values()):
        rest = tuple(step for step in steps if not isinstance(step, Hurt | Succeed))
        StepRunner(resolution, plan, slot, needs).run(rest, [event.target])


def _react(resolution: Resolution, slot: int, plan: ActionPlan) -> None:
    """Judge the hit anew, and the later attacks or darts on the card if the reaction lasts."""
    who = plan.user
    assert who is not None
    own = Resolution(resolution.creatures, resolution.dice)
    carry_out(own, replace(plan, targets=(who,)))
    before, guarded = resolution.creatures.sheets[who], own.creatures.sheets[who]
    resolution.creatures = own.creatures.with_sheet(who, lasting.after_roll(guarded, "defense"))
    event = resolution.events[slot]
    resolution.events[slot] = replace(event, extras=(*event.extras, plan.action.name))
    aimed = [
        place
        for place, it in resolution.events.items()
        if abs(place) >= abs(slot) and (it.kind, it.target) == (event.kind, who)
    ]
    # The last blow is taken back first, so that each finds the target as it left it.
    for place in sorted(aimed, key=abs, reverse=True):
        event = resolution.events[place]
        now = guarded if place == slot else resolution.creatures.sheets[who]
        gain = lasting.defense(now) - lasting.defense(before)
        if not live(resolution.events, place):
            continue
        if event.spell and lasting.stops(now.in_force, event.name):
            correct(resolution, place, event.stopped())
        elif event.against is not None and (gain or place == slot):
            correct(resolution, place, replace(event, against=event.against + gain))

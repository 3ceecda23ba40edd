"""Writes the lines that describe an action's events. They never hold a foe's numbers."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.games.d20.play import rolling
from bot.games.d20.play.damage import Wound, part_text
from bot.games.d20.play.resources import counter_text
from bot.store.records import Character
from bot.table.characters import health
from rules.d20 import uses
from rules.d20.actions import (
    Chance,
    Cure,
    Effect,
    Heal,
    Hurt,
    RollDice,
    Step,
    Tally,
    TempHp,
    Within,
)
from rules.d20.dice_words import constant
from rules.d20.dispelling import Attempt
from rules.d20.events import Event
from rules.d20.outcomes import Report
from rules.d20.resolution import Resolution
from rules.d20.terms import CONDITIONS
from rules.effects import DAY, HELP, HOUR, MINUTE
from rules.sheet import MAX_POINTS
from rules.text import Arg, Notation, Text, say


def condition_name(name: str) -> Arg:
    return Text(f"condition-{name}") if name in CONDITIONS else name


def effect_text(effect: Effect) -> Arg:
    """Describe an effect and how long it lasts, such as "Hold Person (paralysed, 9 rounds)"."""
    if effect.name == HELP:
        return Text("mark-helped-d20")
    details = tuple(map(condition_name, effect.conditions))
    if not effect.name:
        return details
    if effect.stacks:
        details += (say("d20-stacks", count=effect.uses),) if effect.uses else ()
    elif effect.uses and (effect.uses > 1 or effect.slot is None):
        details += (say("spell-uses-left", count=effect.uses),)
    if effect.ends.rounds:
        details += (duration(effect.ends.rounds),)
    if effect.ends.save:
        details += (say("d20-save-ends", save=rolling.save_text(effect.ends.save)),)
    name = say("d20-immune-to", action=effect.action) if effect.wards else effect.name
    return say("d20-explained", what=name, why=details) if details else name


def duration(rounds: int) -> Text:
    """Return a time in rounds, minutes, hours or days, rounded up."""
    if rounds <= 2 * MINUTE:
        return say("lasting", rounds=rounds)
    if rounds <= HOUR:
        return say("d20-minutes", count=-(-rounds // MINUTE))
    if rounds > 2 * DAY:
        return say("spell-days", count=-(-rounds // DAY))
    return say("d20-hours", count=-(-rounds // HOUR))


def wound(event: Event) -> Wound:
    """Return an event's damage."""
    dealt = Wound(event.damage, event.critical, event.nonmagical, event.save_for_half, event.metal)
    return replace(dealt, fells=any(map(fells, event.steps.values())))


def fells(step: Step) -> bool:
    """Return whether a step brings its target down, whatever hit points it has."""
    return isinstance(step, Hurt) and (step.kills == "outright" or step.dice == str(MAX_POINTS))


def at_stake(event: Event) -> Wound:
    """Return the damage that failing a save would bring."""
    hurts = (place for place, step in enumerate(event.main) if isinstance(step, Hurt))
    parts = tuple(event.part(place) for place in hurts if place in event.rolled)
    return Wound(parts, fells=any(map(fells, event.main)))


def on_success(event: Event, *, veiled: bool) -> Text:
    """Tell what damage a successful save would leave."""
    if event.half:
        return say("harm-saved", amount=at_stake(event).amount(None, halved=not event.whole))
    if dice := "+".join(it.dice for it in event.other if isinstance(it, Hurt)):
        return say("d20-saved-instead", dice="?" if veiled else Notation(dice))
    return say("harm-saved-none")


def dice_lines(event: Event, *, veiled: bool) -> Iterator[Text]:
    """Yield the results of an event's dice. If `veiled`, give only the totals."""
    if event.damage and not veiled and not (event.applied and wound(event).fells):
        yield wound(event).text
    elif event.damage and not event.applied:
        yield say("harm-left", amount=wound(event).amount(None, halved=event.damage_halved))
    for kind, key in ((Heal, "d20-healing"), (TempHp, "d20-temp-rolled"), (Within, "d20-within")):
        secret = veiled and (kind is TempHp or event.triggered)
        if (parts := event.amounts(kind)) and not secret:
            total = sum(part.total for part in parts)
            if total < MAX_POINTS:  # which stands for all the hit points there are
                yield say(key, parts=total if veiled else tuple(map(part_text, parts)))
    if parts := event.amounts(RollDice):
        yield say("spell-rolled", spell=event.name, parts=tuple(map(part_text, parts)))
    for step in event.steps.values():
        if isinstance(step, Chance) and (most := constant(step.percent)) is not None:
            verdict = Text("success" if parts[0].total <= most else "failure")
            yield say("d20-chance", verdict=verdict, most=most)
    if event.boosts and not veiled:
        yield say("d20-boosted", effects=event.boosts)


def attempt_line(attempt: Attempt, *, veiled: bool) -> Text:
    """Tell whether a spell was overcome, with the check unless a foe made it."""
    outcome = say("spell-overcome" if attempt.won else "spell-withstands", spell=attempt.spell)
    if veiled or attempt.roll is None:
        return outcome
    return say("spell-checked", result=attempt.roll.result, outcome=outcome)


def unaffected(event: Event, name: Arg) -> Text:
    """Tell that an event with no roll did nothing to its target."""
    hurts = any(isinstance(step, Hurt) for step in event.main)
    return say("harm-avoided" if hurts else "spell-no-effect", name=name)


def spared(events: Mapping[int, Event]) -> list[Text]:
    """Return a line on the attacks that were not made since their target had fallen, if any."""
    count = sum(event.spared for event in events.values())
    return [say("d20-attacks-spared", count=count)] if count else []


def with_darts_joined(resolution: Resolution) -> dict[int, Event]:
    """Return the events, merging an action's darts at one foe into the last dart's slot.

    Darts at a hero stay apart, since the card shows what each came to after resistances.
    """
    events: dict[int, Event] = {}
    last: dict[tuple[int | None, str], int] = {}
    for slot, event in resolution.events.items():
        events[slot], key = event, (event.target, event.name)
        dart = event.kind == "plain" and event.damage and len(event.damage) == len(event.main)
        if dart and event.target in resolution.creatures.foes and slot in resolution.reports:
            if key in last:
                earlier = events.pop(last[key])
                rolled = dict(enumerate(earlier.damage + event.damage))
                events[slot] = replace(
                    event,
                    main=earlier.main + event.main,
                    rolled=rolled,
                    boosts=tuple(dict.fromkeys(earlier.boosts + event.boosts)),
                )
            last[key] = slot
    return events


def told(ctx: ActionContext, resolution: Resolution) -> dict[int, tuple[Text, ...]]:
    """Return lines for each event that has just taken effect. Save the sheets first."""
    landed = (slot for slot in resolution.reports if resolution.events[slot].applied)
    last = {resolution.events[slot].target: slot for slot in landed}
    events = with_darts_joined(resolution)
    healed = {it.target for it in events.values() if it.amounts(Heal)}
    lines: dict[int, tuple[Text, ...]] = {}
    for slot, report in resolution.reports.items():
        if (event := events.get(slot)) is None:
            continue
        target = ctx.characters.get(event.target or 0)
        assert target
        said = [*_lines(ctx, event, report, replace(target, sheet=report.after))]
        if event.target in healed:  # shared healing is an event apart from the cure beside it
            said = [it for it in said if it.key != "d20-nothing-to-cure"]
        hurts = event.damage or report.began or event.shifts
        if event.applied and hurts and last[event.target] == slot:
            said += roster.aftermath(ctx, target)
        lines[slot] = tuple(said) if event.applied else ()
    return lines


def _drained(ctx: ActionContext, event: Event, report: Report, target: Character) -> list[Text]:
    """Return what draining gave its user, without what a foe resisted or was missing."""
    user = ctx.characters.get(event.user) if event.user else None
    drains = any(isinstance(step, Hurt) and step.drains for step in event.steps.values())
    if not (user and drains) or user.hidden:
        return []
    if target.foe and not user.foe:
        return [say("d20-drained", name=user.name)]
    key, state = "state-set" if user.foe else "healed", roster.state(ctx, user)
    return [say(key, name=user.name, amount=report.drained, state=state)] if report.drained else []


def _shifted(ctx: ActionContext, event: Event, target: Character) -> Iterator[Text]:
    """Yield what a drain has taken, and who has healed by the blow."""
    for shift in event.shifts:
        who = target if shift.who == target.id else ctx.characters.get(shift.who)
        if who and (who is target or not who.hidden):
            state = roster.state(ctx, who)
            if shift.drain:
                yield say("d20-maximum-falls", name=who.name, state=state)
            else:
                yield say("d20-foe-recovers", name=who.name, state=state)


def _endured(event: Event, target: Character) -> Iterator[Text]:
    """Yield what came of the features that could hold the target up. A foe's are not named."""
    for attempt in event.applied.endured if event.applied else ():
        if attempt.dc is not None and not target.foe:
            yield say(
                "d20-endurance-save",
                feature=attempt.name,
                result=event.saves[attempt.name].result,
                dc=attempt.dc,
                verdict=Text("success" if attempt.held else "failure"),
            )
        if attempt.held and target.foe:
            yield say("d20-endured-foe", name=target.name)
        elif attempt.held:
            yield say("d20-endured", name=target.name, feature=attempt.name)


def _counters(ctx: ActionContext, event: Event) -> Iterator[Text]:
    """Yield what is left of each hero's counter that the event has changed."""
    for move in event.applied.moves if event.applied else ():
        owner = ctx.characters.get(move.who)
        counter = uses.counter_named(rolling.sheet_of(owner), move.counter)
        if owner and counter and not owner.foe:
            yield say("state-set", name=owner.name, state=counter_text(counter))


def _against_spells(event: Event, report: Report) -> Iterator[Text]:
    """Yield the checks that an event made to dispel, the decoy it destroyed, and its tally."""
    yield from (attempt_line(it, veiled=event.veiled) for it in report.attempts if it.roll)
    if report.decoys is not None:
        yield say("spell-decoy-destroyed", count=report.decoys)
    for step in event.steps.values():
        if isinstance(step, Tally) and event.applied and (count := event.applied.tally):
            won = int(event.branch == "other")
            yield say("spell-tally", spell=event.name, count=count, most=step.most, won=won)


def _lines(ctx: ActionContext, event: Event, report: Report, target: Character) -> Iterator[Text]:
    name = target.name
    user = ctx.characters.get(event.user) if event.triggered and event.user else None
    # The line of the effect that begins would say the same.
    renewed = any(
        (who, it.name) == (event.user, event.name) and not it.holds for who, it in report.began
    )
    if (
        user
        and not (event.veiled or user.hidden)
        and (event.damage or (report.before != report.after and not renewed))
    ):
        yield say("d20-triggered", name=user.name, feature=event.name)
    if event.damage and wound(event).fells:
        state = roster.state(ctx, target)
        yield say("d20-felled" if report.after.down else "state-set", name=name, state=state)
    elif event.damage:
        reached = None if target.foe else report.before
        amount = wound(event).amount(reached, halved=event.damage_halved)
        yield health.harm_lines(ctx, target, amount)[0]
    yield from _drained(ctx, event, report, target)
    yield from _shifted(ctx, event, target)
    yield from _endured(event, target)
    yield from _counters(ctx, event)
    yield from _against_spells(event, report)
    for id_, effect in report.began:
        bearer = ctx.characters.get(id_) or target
        sheet = rolling.sheet_of(bearer)
        if (bearer.hidden and not target.hidden) or (sheet and sheet.from_trait(effect)):
            continue
        if effect.holds == "form" and sheet and sheet.form and sheet.form.name != effect.name:
            state = roster.state(ctx, bearer)
            yield say("shapes-becomes", name=bearer.name, form=sheet.form.name, state=state)
            continue
        key = "d20-effect-began" if effect.name else "d20-condition-began"
        yield say(key, name=bearer.name, effect=effect_text(effect))
    if report.unchanged:
        yield say("spell-no-effect", name=name)
    if report.immune:
        yield say(
            "condition-immune", name=name, conditions=tuple(map(condition_name, report.immune))
        )
    for cured in report.cured:
        yield say("condition-ended", name=name, condition=condition_name(cured))
    yield from _restored(ctx, event, report, target)


def _restored(
    ctx: ActionContext, event: Event, report: Report, target: Character
) -> Iterator[Text]:
    """Yield what an event's healing or cure has done to its target."""
    name, state = target.name, roster.state(ctx, target)
    cures = any(isinstance(step, Cure) and step != Cure() for step in event.steps.values())
    if event.amounts(Heal) and report.healed is None:
        yield say("d20-is-dead", name=name)
    elif report.healed is not None and event.veiled and event.triggered:
        yield say("d20-foe-recovers", name=name, state=state)
    elif report.healed is not None:
        # What a foe was missing is a secret.
        gained = report.healed if target.foe else report.after.hp - report.before.hp
        yield say("healed", name=name, amount=gained, state=state)
    elif event.amounts(TempHp):
        yield say("state-set", name=name, state=state)
    elif cures and report.before.down:
        stable = report.after.down and not report.after.dying and not report.after.dead
        yield (
            say("d20-is-stable", name=name) if stable else say("state-set", name=name, state=state)
        )
    elif cures and report.before == report.after and not report.attempts:
        yield say("d20-nothing-to-cure", name=name)

"""Ends effects with turns, fights and concentration. `settled` removes the ended ones."""

from functools import partial
from typing import Literal

from msgspec.structs import replace

from rules.d20 import concentration, harm, repertoire
from rules.d20.actions import Effect, Heal, Save, Trigger, walk
from rules.d20.conditions import helplessness
from rules.d20.creatures import Creatures
from rules.d20.events import Event
from rules.d20.outcomes import without_the_rest
from rules.d20.provisos import Occasion
from rules.d20.resolution import Resolution
from rules.d20.runner import fire
from rules.d20.sheet import Counter, Sheet
from rules.dice import Dice, dice_for
from rules.effects import MINUTE
from rules.values import remembered


def settled(creatures: Creatures) -> Creatures:
    """Return the sheets once every effect that has run out, or has lost its caster, is gone."""
    bearers = [who for who, sheet in creatures.sheets.items() if sheet.effects or sheet.form]
    if not bearers:
        return creatures
    for who in bearers:
        if (sheet := creatures.sheets[who]).unconscious:
            sheet = sheet.with_effects_ended(lambda it: it.ends.on_unconscious)
        if any("grappled" in it.conditions or it.ends.on_source_down for it in sheet.effects):
            sheet = sheet.with_effects_ended(partial(_slips, creatures))
        creatures = creatures.with_sheet(who, sheet.with_form_settled())
    kept_up = [it for who in bearers for it in _all(creatures.sheets[who]) if it.ends.concentration]
    spells = set()
    for who, sheet in creatures.sheets.items() if kept_up else ():
        own = [it for it in kept_up if (it.source, it.action) == (who, sheet.concentration)]
        out_of_time = any(it.over and it.slot is not None for it in own)
        if out_of_time or (own and all(effect.over for effect in own)):
            creatures = creatures.with_sheet(who, harm.end_concentration(sheet))
        spells.add((who, creatures.sheets[who].concentration))
    for who in bearers:
        sheet = creatures.sheets[who]
        kept = tuple(
            it
            for it in _all(sheet)
            if not (it.over or creatures.is_idle_ward(it))
            if not it.ends.concentration or (it.source, it.action) in spells
        )
        if kept != sheet.effects:
            creatures = creatures.with_sheet(
                who, harm.within_limits(without_the_rest(creatures, who, kept).with_form_settled())
            )
    # A form that has only now gone takes its holds along.
    left = (it for who in bearers for it in _all(creatures.sheets[who]))
    return (
        settled(creatures) if any(it.body and _slips(creatures, it) for it in left) else creatures
    )


def _slips(creatures: Creatures, effect: object) -> bool:
    """Return whether an effect has lost its source, who has fallen or can't keep up a grapple."""
    if not (isinstance(effect, Effect) and (effect.grips or effect.ends.on_source_down)):
        return False
    holder = creatures.get(creatures.source_of(effect))
    if holder and effect.body and effect.body != (holder.form and holder.form.name):
        return True
    return holder is None or holder.down or (effect.grips and bool(helplessness(holder)))


def lapsed(before: Sheet, after: Sheet) -> list[str]:
    """Name the effects that a sheet has lost, except immunities and those that a roll uses up."""
    if before.effects is after.effects:
        return []
    left = {effect.name for effect in after.effects}
    seen = (it for it in _all(before) if not (it.ends.on_use or it.wards or before.from_trait(it)))
    gone = (it.name for it in seen if it.name not in left)
    return list(dict.fromkeys(gone))


def resumed(
    creatures: Creatures,
    who: int,
    spell: str,
    saves: tuple[int, ...],
    lost: list[tuple[int, Effect]],
) -> Creatures:
    """Bring back what a blow ended, now that it turns out not to have landed.

    `lost` are the effects that ended with it, each with its bearer. `spell` may be empty,
    and `saves` are the concentration saves that other blows still call for.
    """
    sheet = creatures.sheets[who]
    if spell and not sheet.concentration and not helplessness(sheet):
        sheet = replace(sheet, concentration=spell, concentration_saves=saves)
        creatures = creatures.with_sheet(who, sheet)
    for bearer, effect in lost:
        kept_up = (effect.source, effect.action) == (who, sheet.concentration)
        spared = bearer == who and (
            effect.ends.on_damage or (effect.ends.on_unconscious and not sheet.unconscious)
        )
        if (effect.grips or effect.ends.on_source_down) and effect.source == who:
            spared = not _slips(creatures, effect)
        elif effect.holds == "form" and bearer == who:
            spared = sheet.form is not None and sheet.form_effect is None
            if spared and effect.ends.concentration:
                caster = creatures.source_of(effect)
                creatures = concentration.taken_up(creatures, caster, effect.action)
        holder = creatures.get(bearer)
        if holder and (spared or (kept_up and effect.ends.concentration)):
            others = (it for it in holder.effects if not (effect.renews(it) or effect.leaves(it)))
            creatures = creatures.with_sheet(bearer, replace(holder, effects=(*others, effect)))
    return creatures


def turn_started(creatures: Creatures, who: int, dice: Dice) -> Resolution:
    """Count rounds down, refill and recharge counters, and do what effects do on each turn."""
    resolution = Resolution(_counted_down(creatures, who, "start"), dice)
    for other, sheet in resolution.creatures.sheets.items():
        if sheet.used_this_turn:
            resolution.update(other, sheet.played(used_this_turn=()))
    sheet = resolution.creatures.sheets[who]
    if sheet.death_saved or any(it.recharge or it.each_turn for it in sheet.counters):
        counters = tuple(_recharged(it, dice_for(dice, "recharge", who)) for it in sheet.counters)
        resolution.update(who, sheet.played(counters=counters, death_saved=False))
    if resolution.creatures.sheets[who].triggers:
        fire(resolution, "each_turn", who)
    return resolution


def set_off(trigger: Trigger, creatures: Creatures, who: int, dice: Dice) -> Resolution:
    """Do what a creature's effects do at a time such as a rest."""
    resolution = Resolution(creatures, dice)
    fire(resolution, trigger, who)
    return resolution


def turn_ended(creatures: Creatures, who: int, dice: Dice) -> Resolution:
    """Do what effects do as a turn ends, count rounds down, and repeat the saves that end one."""
    resolution = Resolution(creatures, dice)
    if creatures.sheets[who].triggers and not is_out(creatures, who):
        fire(resolution, "turn_end", who)
    resolution.creatures = _counted_down(resolution.creatures, who, "end")
    sheet = resolution.creatures.sheets[who]
    if who in creatures.foes and any(it.each_turn and it.left < it.max for it in sheet.counters):
        # The legendary actions that follow the turn before its own are taken once that has begun.
        counters = (replace(it, left=it.max) if it.each_turn else it for it in sheet.counters)
        resolution.update(who, replace(sheet, counters=tuple(counters)))
    for effect in _all(sheet) if sheet.effects and not is_out(creatures, who) else ():
        if effect.ends.save and effect.dc is not None and not effect.over:
            event = Event(
                effect.name, "save", creatures.source_of(effect), who, veiled=effect.secret
            )
            resolution.add(
                replace(event, ability=effect.ends.save, against=effect.dc, ends_effect=effect.id)
            )
    return resolution


def saves_each_turn(sheet: Sheet) -> bool:
    """Return whether an effect on a creature calls for a save as each of its turns ends."""
    return any(
        (it.ends.save and it.dc is not None)
        or any(isinstance(step, Save) for step in walk(it.turn_end))
        for it in _all(sheet)
        if not it.over
    )


def fight_ended(sheet: Sheet) -> Sheet:
    """Return a sheet after a fight: on its feet, recharged, and rid of effects up to a minute."""
    counters = (
        replace(it, left=it.max) if it.recharge or it.each_turn else it for it in sheet.counters
    )
    ready = replace(sheet, counters=tuple(counters), used_this_turn=())
    return ready.without("prone").after_rounds(MINUTE)


def outside_fight(sheet: Sheet) -> Sheet:
    """End the one-round effects of reactions, since outside a fight no next turn comes."""
    brief = {effect.action for effect in _all(sheet) if effect.ends.rounds == 1}
    actions = (repertoire.named(sheet, name) for name in brief)
    reactions = {action.name for action in actions if action and action.when == "struck"}
    return sheet.with_effects_ended(lambda it: it.name in reactions and it.ends.rounds == 1)


@remembered
def _all(sheet: Sheet) -> list[Effect]:
    return [effect for effect in sheet.effects if isinstance(effect, Effect)]


def is_out(creatures: Creatures, who: int) -> bool:
    """Return whether a creature's turns are skipped, as a downed foe's or dead hero's are."""
    sheet = creatures.sheets[who]
    return sheet.dead if creatures.dies(who) else sheet.down and not gets_up(sheet)


def gets_up(sheet: Sheet) -> bool:
    """Return whether a creature at 0 hit points will heal as its turn starts, as a troll does."""
    occasion = Occasion(sheet, sheet)
    steps = (step for it in sheet.standing for step in occasion.opened(it.each_turn))
    return not sheet.dead and any(isinstance(it, Heal) for it in steps)


def _counted_down(creatures: Creatures, who: int, at: Literal["start", "end"]) -> Creatures:
    def counts(effect: Effect, bearer: int) -> bool:
        if creatures.sheets[bearer].has_trait(effect.action) and is_out(creatures, bearer):
            return False  # or a burnt troll would get up a round later
        if effect.ends.at != at or not (effect.ends.rounds or effect.just_begun):
            return False
        source = creatures.source_of(effect) if effect.ends.turn_of == "source" else None
        clock = bearer if source is None or is_out(creatures, source) else source
        return clock == who

    for bearer, sheet in creatures.sheets.items():
        if sheet.effects and any(counts(it, bearer) for it in _all(sheet)):
            effects = (it.a_round_later() if counts(it, bearer) else it for it in _all(sheet))
            creatures = creatures.with_sheet(bearer, replace(sheet, effects=tuple(effects)))
    return creatures


def _recharged(counter: Counter, dice: Dice) -> Counter:
    if counter.left >= counter.max:
        return counter
    ready = counter.each_turn or (counter.recharge and dice.roll(6, 1)[0] >= counter.recharge)
    return replace(counter, left=counter.max) if ready else counter

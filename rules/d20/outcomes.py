"""Applies one event to the sheets, and applies it again after a correction."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from rules.d20 import (
    active_effects,
    concentration,
    damage_dice,
    dispelling,
    endurance,
    forms,
    harm,
    tallies,
    uses,
)
from rules.d20.actions import Cure, Decoy, Effect, Heal, Hurt, Regain, Spend, TempHp, Trigger
from rules.d20.changes import Change
from rules.d20.corrected_damage import Landed, land
from rules.d20.creatures import Creatures
from rules.d20.events import Applied, Endured, Event, Moved
from rules.d20.fields import USES
from rules.d20.formulas import ability_modifiers
from rules.d20.sheet import Form, Sheet
from rules.dice import Dice, parse
from rules.effects import MAX_EFFECTS
from rules.sheet import MAX_POINTS
from rules.text import Refusal

_FIXED = {"defense", "least-defense", "max-hp"}
# The rest of an effect holds only "while charmed", so immunity to one of these keeps it all off.
_CARRIERS = {"charmed", "grappled", "poisoned"}


@dataclass
class Report:
    """Records what an event has just done to its target."""

    before: Sheet  # with the resistances that it had when the event first landed
    after: Sheet
    began: list[tuple[int, Effect]] = field(default_factory=list)  # each with its bearer
    immune: list[str] = field(default_factory=list)  # to these conditions
    cured: list[str] = field(default_factory=list)
    healed: int | None = None  # None if there was no healing, or only for the dead
    drained: int = 0  # the hit points that its user has gained by it, in all
    unchanged: bool = False  # a new form didn't take hold
    attempts: list[dispelling.Attempt] = field(default_factory=list)
    decoys: int | None = None  # how many are left, if it destroyed one


def apply(
    event: Event, creatures: Creatures, dice: Dice, *, counts: bool = True
) -> tuple[Event, Creatures, Report]:
    """Apply an event to the sheets in place of what it did before. Its target must exist."""
    assert event.target is not None
    who, earlier, before = event.target, event.applied, creatures.sheets[event.target]
    branch = event.branch if counts and event.matters else None
    resisted = earlier.resisted if earlier else _resisted_by_effects(before, event)
    struck = before
    if resisted:
        innate = replace(before.innate, resistances=before.innate.resistances + resisted)
        struck = replace(before, innate=innate)
    report, same = Report(struck, before), earlier is not None and earlier.branch == branch
    if earlier and not same:
        creatures = _taken_back(earlier, who, creatures)
    if earlier:
        creatures = endurance.refunded(creatures, who, earlier.endured)
    sheet, landed = creatures.sheets[who], earlier.landed if earlier else None
    tried: tuple[Endured, ...] = ()
    damage = event.damage if branch else ()
    hurts = [it for it in event.steps.values() if isinstance(it, Hurt)]
    if damage or landed:
        amount = event.taken_by(struck, damage).total
        critical = event.roll is not None and event.roll.critical  # as it was, if now a miss
        standing = landed.before.on(sheet) if landed else sheet
        if any(it.to_zero for it in hurts):
            amount = min(amount, standing.hp + standing.temp_hp)
        event, creatures, tried, amount = _against_life(event, standing, amount, creatures, dice)
        stays, hero = bool(tried) and tried[-1].held, creatures.dies(who)
        beyond = not stays and amount > _life(standing)
        kills = beyond and any(it.kills in ("at-zero", "outright") for it in hurts)
        sheet, landed = land(creatures.sheets[who], amount, critical, hero, landed, stays, kills)
        creatures = creatures.with_sheet(who, sheet)
    applied = earlier if same else None
    if applied:
        report.began = _still_on(applied, who, creatures)
    if branch and not applied:
        applied = Applied(branch)
        ends = event.ends_effect is not None or any(it.ends.on_betrayal for it in before.effects)
        if ends or len(hurts) < len(event.steps):  # not damage alone
            creatures, applied = _begin(event, who, creatures, dice, report)
        was_prone = earlier.was_prone if earlier else "prone" in before.states
        applied = replace(applied, concentration=before.concentration, was_prone=was_prone)
    gained = earlier.drained if earlier else 0
    if gained or any(it.drains for it in hurts):
        creatures, report.drained = _drained(event, struck if damage else None, gained, creatures)
    report.after = creatures.sheets[who]
    if applied:
        landed = landed if damage else None
        applied = replace(applied, landed=landed, resisted=resisted, drained=report.drained)
        applied = replace(applied, endured=tried, triggers=_set_off(event, landed, creatures))
    return event.with_applied(applied), creatures, report


def _life(sheet: Sheet) -> int:
    return sheet.hp + sheet.temp_hp + sheet.own_hp


def _against_life(
    event: Event, standing: Sheet, amount: int, creatures: Creatures, dice: Dice
) -> tuple[Event, Creatures, tuple[Endured, ...], int]:
    """Try what could keep the target up, and return the damage as its step spares or kills."""
    hurts = (it for it in event.steps.values() if isinstance(it, Hurt) and it.kills)
    kills = next((it.kills for it in hurts), None) if amount else None
    life = _life(standing)
    if kills == "never":
        amount = min(amount, max(0, life - standing.own_hp - 1))
    elif kills == "outright":
        amount = life
    event, creatures, tried = endurance.endured(event, standing, amount, creatures, dice)
    if any(it.held for it in tried):
        amount = 0 if kills == "outright" else amount
    elif kills in ("at-zero", "outright") and amount >= life:
        amount = life + standing.in_own_shape().most_hp  # which is death to anyone
    return event, creatures, tried, amount


def _set_off(event: Event, landed: Landed | None, creatures: Creatures) -> tuple[Trigger, ...]:
    if not (landed and landed.amount):
        return ()
    if not landed.fells:
        return ("when_hurt",)
    fell: tuple[Trigger, ...] = ("when_hurt", "at_zero")
    return fell if creatures.allied(event.user, event.target) else (*fell, "on_kill")


def _still_on(applied: Applied, who: int, creatures: Creatures) -> list[tuple[int, Effect]]:
    """Return what an event began when it first landed, each with its bearer."""
    bare = [(who, Effect(conditions=applied.conditions))] if applied.conditions else []
    return bare + [
        (bearer, effect)
        for bearer, id_ in applied.effects
        if (sheet := creatures.get(bearer))
        for effect in sheet.effects
        if effect.id == id_ and isinstance(effect, Effect)
    ]


def _resisted_by_effects(sheet: Sheet, event: Event) -> tuple[str, ...]:
    if not sheet.in_force:
        return ()
    kinds, own = (
        {*active_effects.resistances(it, event.nonmagical, event.metal)}
        for it in (sheet.in_force, [sheet.innate])
    )
    return tuple(it.type for it in event.damage if it.type in kinds and it.type not in own)


def _drained(
    event: Event, victim: Sheet | None, gained: int, creatures: Creatures
) -> tuple[Creatures, int]:
    """Heal the user by half of what its draining damage dealt, in place of what it `gained`."""
    places = (place for place, it in event.steps.items() if isinstance(it, Hurt) and it.drains)
    parts = tuple(map(event.part, places)) if victim else ()
    user = creatures.get(event.user)
    if event.user is None or user is None or user.down or not (parts or gained):
        return creatures, gained
    dealt = event.taken_by(victim, parts).total
    dealt = 0 if active_effects.has_rule(user, "healed", "prevented") else dealt
    without = max(1, user.hp - gained)
    healed = harm.with_hp(user, without + dealt // 2)
    return creatures.with_sheet(event.user, healed), healed.hp - without


def _taken_back(earlier: Applied, who: int, creatures: Creatures) -> Creatures:
    for bearer, id_ in earlier.effects:
        if sheet := creatures.get(bearer):
            kept = tuple(effect for effect in sheet.effects if effect.id != id_)
            creatures = creatures.with_sheet(bearer, replace(sheet, effects=kept))
    for effect in earlier.ended:
        if effect.ends.concentration:
            source = creatures.source_of(effect)
            creatures = concentration.taken_up(creatures, source, effect.action)
    sheet = creatures.sheets[who]
    if back := {it.id: it for it in earlier.ended}:
        others = (it for it in sheet.effects if it.id not in back)
        others = (it for it in others if not any(old.leaves(it) for old in earlier.ended))
        sheet = replace(sheet, effects=(*others, *back.values()))
    for name in earlier.conditions:
        sheet = harm.relieved(sheet, name)
    if earlier.healed:
        sheet = harm.with_hp(sheet, sheet.hp - earlier.healed)
    sheet = replace(sheet, temp_hp=max(0, sheet.temp_hp - earlier.temporary))
    return uses.moved(creatures.with_sheet(who, sheet), earlier.moves, -1)


def _begin(
    event: Event, who: int, creatures: Creatures, dice: Dice, report: Report
) -> tuple[Creatures, Applied]:
    """Apply an event's healing, conditions and effects to its target."""
    assert event.branch
    effects: list[tuple[int, int]] = []
    conditions: list[str] = []
    first, user = creatures.sheets[who], creatures.get(event.user)
    if event.let_go and event.branch == "main":
        creatures = concentration.taken_up(creatures, event.user, event.name)
    for step in event.steps.values():
        bearer = event.user if isinstance(step, Effect) and step.on_self else who
        sheet = creatures.get(bearer)
        if bearer is None or sheet is None:
            continue
        if isinstance(step, Cure):
            sheet = _cured(sheet, step, report)
            sheet = dispelling.without_newest(sheet, bearer, creatures) if step.spell else sheet
            if step.dispel:
                sheet, report.attempts = dispelling.dispelled(sheet, user, event.slot, dice)
        elif isinstance(step, Decoy):
            sheet = _decoy_struck(sheet, step, event, report)
        elif isinstance(step, Effect) and (
            effect := _admitted(step, sheet, event, creatures, report)
        ):
            had = len(conditions)
            if effect.name:
                sheet = _under(sheet, _placed(effect, bearer, creatures, dice), event.form)
                effects.append((bearer, effect.id))
            for name in () if effect.name else effect.conditions:
                if name == "exhaustion" or all(it.name != name for it in sheet.conditions):
                    sheet = harm.with_condition(sheet, harm.worsened(sheet, name))
                    conditions.append(name)
            if effect.name or len(conditions) > had:
                report.began.append((bearer, effect))
        creatures = creatures.with_sheet(bearer, sheet)
    creatures, moves = _counted(event, who, creatures)
    before = creatures.sheets[who]
    sheet, tally = tallies.counted(_rid_of_ended(before, event, creatures), event)
    now = {it.id: it for it in sheet.effects if (who, it.id) not in effects}
    ended = tuple(it for it in first.effects if now.get(it.id, it) != it and isinstance(it, Effect))
    sheet = _restored(sheet, event, report, sheet.most_hp - first.most_hp)
    applied = Applied(
        event.branch, effects=tuple(effects), conditions=tuple(conditions), ended=ended
    )
    healed, temporary = sheet.hp - before.hp, sheet.temp_hp - before.temp_hp
    applied = replace(applied, healed=healed, temporary=temporary, moves=moves, tally=tally)
    return creatures.with_sheet(who, sheet), applied


def _rid_of_ended(sheet: Sheet, event: Event, creatures: Creatures) -> Sheet:
    """End the effect that a save is against, and those that damage from its user's side ends."""
    saved = event.ends_effect if event.branch == "other" else None
    betrayed = {
        it.id
        for it in sheet.lasting
        if it.ends.on_betrayal and creatures.allied(event.user, creatures.source_of(it))
        if event.taken_by(sheet, event.damage).total
    }
    return sheet.with_effects_ended(lambda it: it.id == saved or it.id in betrayed)


def _decoy_struck(sheet: Sheet, decoy: Decoy, event: Event, report: Report) -> Sheet:
    """Spend a use of the effect that drew an attack, if the attack hits its decoy."""
    images = next((it for it in sheet.lasting if it.name == event.foiled), None)
    if not (images and event.roll and event.roll.succeeds(decoy.defense or 0)):
        return sheet
    report.decoys = (images.uses or 1) - 1
    effects = (images.spent(1) if it is images else it for it in sheet.effects)
    return replace(sheet, effects=tuple(effects))


def _counted(event: Event, who: int, creatures: Creatures) -> tuple[Creatures, tuple[Moved, ...]]:
    """Spend the uses that an event costs its user, and give its target those that it regains."""
    moves: list[Moved] = []
    for place, step in event.steps.items():
        if isinstance(step, Regain):
            new = uses.regained(creatures.sheets[who], who, step, event.rolled[place].total)
        elif isinstance(step, Spend) and event.user and (user := creatures.get(event.user)):
            new = uses.spent(user, event.user, step)
        else:
            continue
        creatures = uses.moved(creatures, new)
        moves += new
    return creatures, tuple(moves)


def _admitted(
    effect: Effect, sheet: Sheet, event: Event, creatures: Creatures, report: Report
) -> Effect | None:
    """Drop the conditions that the sheet is immune to from an effect, or return None.

    None means that immunity keeps all of it off, or that its caster is no longer concentrating on
    it.
    """
    source = creatures.get(creatures.source_of(effect))
    if effect.ends.concentration and not (source and source.concentration == effect.action):
        return None
    if effect.holds == "form" and not (event.form and forms.takes_hold(event.form, sheet)):
        report.unchanged = True
        return None
    user = creatures.get(event.user)
    giver = user.body.creature_type if user else ""
    immune = [name for name in effect.conditions if sheet.immune_to(name, giver)]
    report.immune += immune
    left = tuple(name for name in effect.conditions if name not in immune)
    if immune and (not left or _CARRIERS.intersection(immune)):
        return None
    return replace(effect, conditions=left)


def _placed(effect: Effect, bearer: int, creatures: Creatures, dice: Dice) -> Effect:
    modifiers = ability_modifiers(creatures.sheets[bearer])

    def own(change: Change) -> Change:
        written = change.given(modifiers).dice
        if written and (_FIXED & {*change.to} or not parse(written).has_dice):
            written = str(parse(written).roll(dice).total)
        return replace(change, dice=written)

    counts_for = creatures.source_of(effect) if effect.ends.turn_of == "source" else bearer
    under_way = creatures.turn is not None and counts_for == creatures.turn
    just_begun = under_way and effect.ends.at == "end" and not effect.ends.this_turn
    return replace(
        effect, changes=tuple(map(own, effect.changes)), just_begun=just_begun, on_self=False
    )


def _under(sheet: Sheet, effect: Effect, form: Form | None) -> Sheet:
    if form and effect.holds == "form":
        sheet = forms.transformed(sheet, form)
    others = tuple(it for it in sheet.effects if not effect.renews(it))
    if any("casting" in it.to and it.rule == "prevented" for it in effect.changes):
        sheet = harm.end_concentration(sheet)
    if effect.stacks:
        had = sum(it.uses or 1 for it in sheet.lasting if effect.renews(it))
        effect = replace(effect, uses=min(had + (effect.uses or 1), USES[-1]))
    if any(it.has_temp and effect.renews(it) for it in sheet.lasting):
        effect = replace(effect, has_temp=True)
    if len(others) >= MAX_EFFECTS:
        raise Refusal("d20-effects-too-many", name=sheet.name, most=MAX_EFFECTS)
    return harm.within_limits(replace(sheet, effects=(*others, effect)))


def without_the_rest(creatures: Creatures, who: int, kept: tuple[Effect, ...]) -> Sheet:
    """Return a sheet with only these of its effects, and what the others leave behind."""
    sheet = creatures.sheets[who]
    gone = (it for it in sheet.effects if isinstance(it, Effect) and it.on_end and it not in kept)
    for old in gone:
        # One that has run out did so as this turn began, so this is its bearer's next turn.
        under_way = creatures.turn == who and not old.over
        for new in old.on_end:
            if isinstance(new, Effect) and new.name and (creatures.in_fight or new.wards):
                ends = replace(new.ends, concentration=False)
                others = (it for it in kept if not new.renews(it))
                kept = (*others, replace(new, ends=ends, just_begun=under_way))
    kept = tuple(it for it in kept if not creatures.is_idle_ward(it))
    return harm.with_effects_kept(sheet, kept[:MAX_EFFECTS])


def _cured(sheet: Sheet, cure: Cure, report: Report) -> Sheet:
    if cure.revive and sheet.down and sheet.exhaustion < harm.MAX_EXHAUSTION:
        sheet = harm.with_hp(sheet, 1)
    if cure.stabilise and sheet.dying:
        sheet = harm.stabilised(sheet)
    for name in cure.conditions:
        if sheet.condition(name):
            report.cured.append(name)
            sheet = harm.relieved(sheet, name).rid_of_effects(name)
    if cure.concentration:
        sheet = harm.end_concentration(sheet)
    if cure.shape and (form := sheet.form_effect):
        sheet = sheet.with_effects_ended(lambda it: it.id == form.id)
    sheet = dispelling.without_drain(sheet) if cure.drain else sheet
    return dispelling.without_spells(sheet, cure.spells) if cure.spells else sheet


def _restored(sheet: Sheet, event: Event, report: Report, raised: int) -> Sheet:
    """Give an event's hit points. `raised` is what it has just added to the maximum."""
    effects = (it for it in event.steps.values() if isinstance(it, Effect))
    fills = raised > 0 and any(it.rule == "fills" for each in effects for it in each.changes)
    if ((healing := event.amounts(Heal)) or fills) and not sheet.dead:
        if active_effects.has_rule(sheet, "healed", "maximum"):
            healing = tuple(map(damage_dice.maximized, healing))
        if active_effects.has_rule(sheet, "healed", "prevented"):
            healing = ()
        report.healed = sum(part.total for part in healing) + raised * fills
        sheet = harm.healed(sheet, report.healed)
    temporary = sum(part.total for part in event.amounts(TempHp))
    if temporary and active_effects.has_rule(sheet, "temp-hp", "prevented"):
        return sheet
    return harm.with_temp(sheet, min(temporary, MAX_POINTS), event.name) if temporary else sheet

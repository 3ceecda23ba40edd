"""Brings summoned creatures to the table, and sends them off when their spell ends or they fall."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.games.d20.play import creatures, rolling
from bot.games.d20.play.action_card import ActionCard
from bot.games.d20.play.shapes import Pick
from bot.store.records import Character, new_id
from bot.table.characters.adding import rename_hidden_namesakes, require_room
from bot.table.characters.ownership import dismiss
from bot.table.fights import seating
from rules import names
from rules.d20 import expiry, forms, harm
from rules.d20.actions import Effect, Summon
from rules.d20.catalogue import FEATURES, SPELLS
from rules.d20.creatures import Creatures
from rules.d20.formulas import StepFiller
from rules.d20.runner import ActionPlan
from rules.names import fold
from rules.text import Text, say


def bond(character: Character | None) -> Effect | None:
    """Return the effect that keeps a summoned creature at the table, even if it has run out."""
    effects = character.sheet.effects if character else ()
    return next((it for it in effects if isinstance(it, Effect) and it.binds), None)


def make_way(ctx: ActionContext, plans: Sequence[ActionPlan], pick: Pick) -> tuple[Text, ...]:
    """Send off the creatures that a new summoning replaces, and return a line on them."""
    action, users = plans[0].action, [it.user for it in plans]
    assert isinstance(pick.step, Summon)
    replaced = [
        it
        for it in ctx.characters.all()
        if (old := bond(it)) and old.source in users and old.holds == "summons"
        if (action.concentration and old.ends.concentration)
        or (pick.step.single and _same_spell(old.action, action.name))
    ]
    dismiss(ctx, replaced)
    return _gone(replaced)


def _same_spell(one: str, other: str) -> bool:
    """Return whether two actions are one spell, which a feature may cast under its own name."""

    def keys(name: str) -> set[str]:
        spell, feature = SPELLS.find(name.partition(" (")[0]), FEATURES.find(name)
        given = feature.entry.written.get("spells", ()) if feature else ()
        return {spell.entry.key if spell else name, *given}

    return not keys(one).isdisjoint(keys(other))


def bring(ctx: ActionContext, plan: ActionPlan, pick: Pick) -> Text:
    """Add summoned creatures to the table and to their summoner's fight. Return a line on them."""
    user, step = ctx.characters.get(plan.user or 0), pick.step
    own = rolling.sheet_of(user)
    assert user
    assert own
    assert isinstance(step, Summon)
    require_room(ctx, pick.count)
    filler = StepFiller(plan.action, own, plan.slot, plan.amount, user.foe, user.id)
    effects = filler.filled((Effect(holds="unruly" if step.unruly else "summons"),))
    sheet = replace(forms.summoned(step, pick.sheet), effects=effects)
    rename_hidden_namesakes(ctx, [sheet])
    taken = {fold(it.name) for it in ctx.characters.all()}
    alone = pick.count == 1 and fold(sheet.name) not in taken
    # A hero's or a companion's are companions, and the GM's are of their summoner's own kind.
    hero = user.id if user.is_hero else user.follows
    model = Character(0, sheet, "companion" if hero else user.kind, user.owner, user.hidden)
    coming = [
        replace(model, id=new_id(), sheet=replace(sheet, name=name), follows=hero)
        for name in ([sheet.name] if alone else names.numbered(sheet.name, taken, pick.count))
    ]
    for creature in coming:
        ctx.characters.add(creature)
        if user.seat:
            seating.seat(ctx, creature, user.seat.initiative)
            seating.take_side(ctx, creature, user.side)
    return say("summons-came", names=roster.listed(coming), count=len(coming))


def with_fallen_unbound(ctx: ActionContext, present: Creatures) -> Creatures:
    """End the bonds of the summoned who are down, but not while the blow may yet be corrected."""
    fallen = [
        who for who, it in present.sheets.items() if it.down and bond(ctx.characters.get(who))
    ]
    stored = fallen and ctx.table.fight and ctx.log.row and ctx.cards.find(ctx.log.row.card or 0)
    if stored and isinstance(stored.card, ActionCard):
        return present
    for who in fallen:
        sheet = present.sheets[who].with_effects_ended(lambda it: getattr(it, "binds", False))
        present = present.with_sheet(who, sheet)
    return present


def send_off(
    ctx: ActionContext, before: Mapping[int, Character], unsettled: Creatures
) -> tuple[Text, ...]:
    """Remove the summoned whose bonds are gone, or turn them hostile, and return lines on it."""
    leaving, turning = [], []
    for creature in ctx.characters.changed():
        old = bond(before.get(creature.id))
        if old is None or bond(creature):
            continue
        ran_out = any(it.id == old.id and it.over for it in unsettled.sheets[creature.id].effects)
        if old.holds == "unruly" and not ran_out:
            turning.append(_turned(ctx, creature, old))
        else:
            leaving.append(creature)
    dismiss(ctx, leaving)
    for old in filter(None, (bond(before[it.id]) for it in leaving)):
        _let_go(ctx, old)
    if leaving:  # whoever they held is free
        creatures.save(ctx, expiry.settled(creatures.load(ctx)))
    shown = [it for it in turning if not it.hidden]
    return _gone(leaving) + tuple(say("summons-turned", name=it.name) for it in shown)


def _let_go(ctx: ActionContext, old: Effect) -> None:
    """End a summoner's concentration once the last of those that it held has gone."""
    caster = ctx.characters.get(old.source) if isinstance(old.source, int) else None
    sheet = rolling.sheet_of(caster)
    held = any(it and it.id == old.id for it in map(bond, ctx.characters.all()))
    if caster and sheet and sheet.concentration == old.action and not held:
        others = tuple(
            it for it in sheet.effects if (it.source, it.name) != (caster.id, old.action)
        )
        ctx.characters.save_sheet(caster, harm.end_concentration(replace(sheet, effects=others)))


def _turned(ctx: ActionContext, creature: Character, old: Effect) -> Character:
    """Hand a creature over to the GM, on the other side, for the rest of its spell's time."""
    free = replace(old, holds="summons", source="", ends=replace(old.ends, concentration=False))
    sheet = replace(creature.sheet, effects=(*creature.sheet.effects, free))
    seat = creature.seat and replace(
        creature.seat, side="foes" if creature.side == "heroes" else None
    )
    return ctx.characters.save(
        creature, kind="npc", owner=None, follows=None, sheet=sheet, seat=seat
    )


def _gone(leaving: list[Character]) -> tuple[Text, ...]:
    shown = [it for it in leaving if not it.hidden]
    return (say("summons-gone", names=roster.listed(shown), count=len(shown)),) if shown else ()

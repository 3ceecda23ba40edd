"""Asks for what a d20 action needs, and then performs it."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from msgspec.structs import replace

from bot.engine import homebrew, visibility
from bot.engine.context import ActionContext
from bot.engine.order import Order
from bot.engine.questions import TYPE_IT, Input, Question, choose, fill_in
from bot.engine.results import ResultCard, publish
from bot.games.d20.play import action_labels, holds, reactions, rolling, shapes, targeting
from bot.games.d20.play import spellbook as spell_menus
from bot.games.d20.play.performing import perform
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.characters.item_use import identifying
from bot.table.fights import readiness, seating
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.helping import Assist
from bot.table.rolls.using import Use
from rules import gear, names
from rules.d20 import costs, metamagic, moves, outfit, recovery, repertoire, turn_parts
from rules.d20.actions import Action
from rules.d20.catalogue import FEATURES, SPELLS, spellbook
from rules.d20.item_actions import item_actions
from rules.d20.runner import ActionPlan
from rules.d20.sheet import Sheet
from rules.d20.targeting import friendly, takes_targets
from rules.d20.terms import ABILITIES, CONDITIONS, DAMAGE_TYPES, spellings
from rules.effects import DAY
from rules.names import Ref, tidy
from rules.roll import Edge
from rules.sheet import MAX_POINTS
from rules.text import Arg, Refusal, Text, say

WAIT_RULE = "saves"  # the house rule: whether what follows a save waits for the GM
_REPEAT = -1  # in place of a slot's level
_USUAL_AMOUNTS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 30)


def which(field: str, text: Text, sheet: Sheet, actions: Iterable[Action]) -> Question:
    """Return a menu question of actions."""
    return choose(field, text, ((action_labels.label(sheet, it), it.name) for it in actions))


def find(ref: Ref, actions: Sequence[Action], noun: str) -> Action:
    """Return the action that a name means. A catalogue spell matches in either language."""
    listed = [(it.name, it) for it in actions]
    if isinstance(ref, str) and not names.matches(ref, listed) and (found := SPELLS.find(ref)):
        listed += [(ref, it) for it in actions if it.key == found.entry.key]
    if not names.matches(ref, listed):
        listed += [(name, it) for it in actions for name in _other_names(it)]
    return names.find(ref, listed, noun)


def _other_names(action: Action) -> list[str]:
    """Return a feature's other names, which are still typed and are on old buttons."""
    entry = FEATURES.get(action.key)
    if entry is None or action.name != entry.finnish:
        return []
    return [name for others in entry.other_names().values() for name in others]


def _reachable(
    ctx: ActionContext, sheet: Sheet, ref: Ref | None, own: list[Action]
) -> list[Action]:
    """Return the unprepared spells too, if a name means none of `own` or is just such a spell's."""
    if not isinstance(ref, str) or any(names.fold(it.name) == names.fold(ref) for it in own):
        return own
    others = spellbook.not_prepared(sheet, spell_menus.candidates(ctx, sheet))
    others = [it for it in others if it not in own]
    if names.matches(ref, [(it.name, it) for it in own]):
        others = [it for it in others if names.fold(it.name) == names.fold(ref)]
    return [*own, *others]


def use(ctx: ActionContext, order: Use) -> Order | None:
    """Perform the action, or hand over to an attack or to the card that it answers."""
    user, sheet = rolling.actor_on_turn(ctx, order.character)
    ctx.order = order = replace(order, character=user.id)
    weapons = list(map(repertoire.from_attack, sheet.body.attacks))
    known, everyday = [*repertoire.actions(sheet)], moves.of(sheet, ctx.table.language)
    if order.action is None:
        own = [*repertoire.features(sheet), *weapons, *repertoire.spells(sheet), *everyday.values()]
        raise which("action", say("d20-which-action", name=user.name), sheet, own)
    own = _reachable(ctx, sheet, order.action, [*known, *weapons])
    if move := moves.meant(order.action, own):
        if handed := _own_order(move, order, user.id):
            return handed
        if move not in everyday:
            raise Refusal("moves-no-light-weapon", name=user.name)
        own = known = [everyday[move]]
    action = own[0] if move else find(order.action, own, "d20-noun-action")
    if action.level and action not in known:
        # It goes on the sheet, where a spell that lasts is looked up.
        sheet = spellbook.with_unprepared(sheet, [action])
        user = ctx.characters.save_sheet(user, sheet)
    elif action not in known:
        target = order.targets if not isinstance(order.targets, tuple) else None
        return MakeAttack(user.id, action.name, target=target, edge=order.edge)
    if metamagic.changes_spells(action):
        _with_spell(ctx, order, sheet, action)
    if order.targets is None and (
        offer := reactions.on_latest_card(ctx, user.id, action, order.slot)
    ):
        return offer
    ctx.order = order = _with_variant_named(order, action)
    _perform(ctx, order, user, sheet, action)
    return None


def _own_order(move: str, order: Use, user: int) -> Order | None:
    """Return the order that makes a move, if it has one of its own."""
    if move == moves.HELP:
        return Assist(order.targets if isinstance(order.targets, str) else None, user)
    return holds.Escape(user, edge=order.edge) if move == moves.ESCAPE else None


def _with_variant_named(order: Use, action: Action) -> Use:
    """Return the order with the variant that its `form` names, unless that is a creature."""
    if order.form is None:
        return order
    listed = [(it.name, place) for place, it in enumerate(action.variants)]
    places = dict(listed)
    terms = spellings(DAMAGE_TYPES, CONDITIONS, ABILITIES)
    listed += [(word, places[key]) for word, key in terms if key in places]
    names_one = order.variant is None and names.matches(order.form, listed)
    if shapes.step_among(action.all_steps) and not names_one:
        return order
    if not listed:
        raise Refusal("shapes-no-forms", action=action.name)
    return replace(order, variant=names.find(order.form, listed, "noun-form"), form=None)


def _perform(ctx: ActionContext, order: Use, user: Character, sheet: Sheet, action: Action) -> None:
    """Ask for whatever the action still needs, and carry it out."""
    group = MakeAttack(together=order.together).group(ctx, user)
    attacks = not friendly(action)
    acting = () if sheet.down and turn_parts.comes_at_death(action) else group
    doubts = rolling.ask_if_helpless(acting, sure=order.sure, attacks=attacks)
    in_fight = ctx.table.fight is not None
    if in_fight and action.name in sheet.used_this_turn:
        doubts += (say("d20-used-this-turn", action=action.name),)
    plan = _plan(order, user.id, sheet, action, in_fight=in_fight)
    if not plan.free and spellbook.needs_preparing(sheet, action, as_ritual=not plan.slot):
        doubts += (say("spells-doubt", spell=action.name),)
        readiness.ask_first(order.sure, doubts)
    if action.level is not None and not plan.free and (bar := _bar_to_casting(sheet)):
        doubts += (bar,)
        readiness.ask_first(order.sure, doubts)
    along = None
    if order.along:
        known = repertoire.actions(sheet)
        plan, along = metamagic.widened(plan, find(order.along, known, "d20-noun-action"))
        costs.paid(sheet, along.action, 0, along.amount)  # refuses before anything is asked
    targets = targeting.targets(ctx, order, user, plan)
    plan = replace(plan, targets=targets, amount=_amount(order, sheet, plan.action))
    plan = replace(plan, wait=ctx.table.house.get(WAIT_RULE) == "wait")
    cause = tuple(line for it in group for line in action_labels.opening(it, plan))
    if (item := action.cost.item) and not plan.free and gear.item_of(sheet, item).secrets:
        if (real := _true_potion(ctx, sheet, item)) is None:
            # It is kept, since using it up would lose what it is.
            card = ResultCard((cause[0], say("d20-gm-settles")), actions=(identifying(user, item),))
            publish(ctx, LogKind.USE, card, visibility.audience(user))
            return
        drinkers = targets if takes_targets(action) else (user.id,)
        plan = ActionPlan(replace(real, cost=action.cost), user.id, drinkers, wait=plan.wait)
        cause += (say("item-identified", item=item, really=real.name),)
    pick = shapes.pick(ctx, order, user, plan)
    if pick and pick.doubts:
        doubts += pick.doubts
        readiness.ask_first(order.sure, doubts)
    plan = replace(plan, form=pick.form if pick else None)
    if along:
        cause += tuple(action_labels.opening(user, along))
        ctx.characters.save_sheet(user, costs.paid(sheet, along.action, 0, along.amount))
    kind = LogKind.USE if action.level is None else LogKind.CAST
    plans = [replace(plan, user=it.id) for it in group]
    perform(ctx, kind, plans, cause, (*doubts, *targeting.warnings(plan)), pick)
    if len(group) > 1:
        seating.act_along(ctx, group)


def _true_potion(ctx: ActionContext, sheet: Sheet, item: str) -> Action | None:
    """Return what a disguised item really does, if it is a potion that needs no choice."""
    really = gear.item_of(sheet, item).secrets[-1]
    bare = replace(sheet, gear={}, items=(), actions=())
    known = homebrew.outfitted(ctx, gear.with_more(bare, really, 1), bare)
    found = [it for it in item_actions(known) if it.feature == gear.name_in(known, really)]
    is_plain = len(found) == 1 and not found[0].variants
    return found[0] if is_plain and outfit.properties(known, really).potion else None


def _bar_to_casting(sheet: Sheet) -> Text | None:
    """Tell what keeps a creature from casting spells, if anything does."""
    if sheet.form and not sheet.form.casts:
        return say("shapes-cannot-cast", name=sheet.name)
    bars = [by.name for by, it in sheet.changes.get("casting", ()) if it.rule == "prevented"]
    bars += (it.name for it in sheet.in_force if it.no_spells)
    return next((say("d20-cannot-cast", effect=it) for it in bars), None)


def _with_spell(ctx: ActionContext, order: Use, sheet: Sheet, action: Action) -> NoReturn:
    """Ask which spell an action such as Twinned Spell is to change."""
    costs.paid(sheet, action, 0, action.cost.amount or 1)  # refuses before anything is asked
    spells = [it for it in repertoire.spells(sheet) if metamagic.fits(action, ActionPlan(it))]
    if not spells:
        raise Refusal("d20-widen-unfit", action=action.name)
    ctx.order = replace(order, action=None, along=action.name)
    raise which("action", say("d20-which-spell"), sheet, spells)


def _plan(order: Use, user: int, sheet: Sheet, action: Action, *, in_fight: bool) -> ActionPlan:
    if order.slot in (None, _REPEAT) and (again := repertoire.continued(sheet, action)):
        # One that lasts for days is as likely to be cast anew, on someone or something else.
        long = not action.concentration and (action.rounds is None or action.rounds > DAY)
        if long and action.key and order.slot is None and order.variant is None:
            anew = [(say("d20-slot", level=it), it) for it in costs.slot_levels(sheet, action)]
            if anew:
                title = say("spell-repeat-or-new", spell=action.name)
                raise choose("slot", title, [(say("spell-repeat"), _REPEAT), *anew])
        variant = action_labels.chosen_variant(again[0], order.variant)
        return ActionPlan(
            again[0], user, slot=again[1], variant=variant, edge=order.edge, free=True
        )
    levels = costs.slot_levels(sheet, action)
    options: list[tuple[Arg, int]] = [(say("d20-slot", level=it), it) for it in levels]
    options = options if action.grows else options[:1]
    # A ritual takes ten minutes, so in a fight it is not what is meant.
    if action.ritual and levels and not in_fight:
        options.insert(0, (say("d20-as-ritual"), costs.RITUAL))
    if order.slot is None and len(options) > 1 and (order.guided or options[0][1] == costs.RITUAL):
        raise choose("slot", say("d20-which-slot", spell=action.name), options)
    slot = costs.slot_for(sheet, action, order.slot)
    costs.paid(sheet, action, slot, action.cost.amount or 1)  # refuses before anything is asked
    asked = "d20-which-slots" if recovery.picks_slots(action) else "d20-which-variant"
    action = recovery.with_choices(sheet, action, slot).lasting_at(slot)
    action = replace(action, variants=()) if action.forms == "later" else action
    variant = action_labels.chosen_variant(action, order.variant, asked)
    return ActionPlan(action, user, slot=slot, variant=variant, edge=order.edge)


def _amount(order: Use, sheet: Sheet, action: Action) -> int:
    if action.cost.amount is not None:
        return action.cost.amount
    counter = costs.counter_of(sheet, action)
    left, title = (
        counter.left if counter else MAX_POINTS,
        say("d20-which-amount", action=action.name),
    )
    if order.amount is None:
        usual = {it for it in (*_USUAL_AMOUNTS, left) if it <= left and it < MAX_POINTS}
        raise choose(
            "amount", title, [*((it, it) for it in sorted(usual)), (say("other"), TYPE_IT)]
        )
    if order.amount == TYPE_IT:
        raise fill_in(say("form-amount"), Input("amount", say("form-amount"), most=5))
    typed = tidy(str(order.amount))
    if not (typed.isdecimal() and 1 <= int(typed) <= left):
        raise Refusal("d20-amount-range", most=left)
    return int(typed)


class Cast(Order, tag="cast"):
    """Pick one of the sheet's spells, and use it."""

    character: Ref | None = None
    spell: Ref | None = None
    guided: bool = False  # by buttons, which then ask for the slot too
    slot: int | None = None
    targets: tuple[int, ...] | str | None = None
    edge: Edge | None = None
    form: str | None = None

    def run(self, ctx: ActionContext) -> Order:
        caster, sheet = rolling.actor_on_turn(ctx, self.character)
        spells = repertoire.spells(sheet)
        others = spellbook.not_prepared(sheet, spell_menus.candidates(ctx, sheet))
        if sheet.form and not (sheet.form.mind or spells):
            raise Refusal("shapes-cannot-cast", name=sheet.name)
        if not spells and not others:
            raise Refusal("d20-no-spells", name=sheet.name)
        ctx.order = replace(self, character=caster.id)
        if self.spell is None:
            slots = tuple(
                say("d20-slots-of-level", level=it.slot, left=it.left, most=it.max)
                for it in sheet.counters
                if it.slot
            )
            text = say("d20-which-spell-slots", slots=slots) if slots else say("d20-which-spell")
            listed = [
                (action_labels.label(sheet, it), it.name)
                for it in sorted(spells, key=lambda it: it.level or 0)
            ]
            more = [(say("spells-button-unprepared"), TYPE_IT)] * bool(others)
            raise choose("spell", text, [*listed, *more])
        if self.spell == TYPE_IT and others:
            raise choose("spell", say("d20-which-spell"), spell_menus.options(sheet, others))
        spell = find(self.spell, _reachable(ctx, sheet, self.spell, spells), "noun-spell")
        return Use(
            caster.id, spell.name, self.targets, self.edge, self.guided, self.slot, form=self.form
        )

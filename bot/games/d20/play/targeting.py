"""Chooses an action's targets."""

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.questions import Question, choose
from bot.games.d20.play import rolling
from bot.store.records import Character
from bot.table.rolls import attack
from bot.table.rolls.using import Use
from rules.d20 import outfit, targeting
from rules.d20.runner import ActionPlan
from rules.text import Arg, Refusal, Text, say

_ALL_HEROES = -1


def targets(ctx: ActionContext, order: Use, user: Character, plan: ActionPlan) -> tuple[int, ...]:
    """Return the targets' ids. Ask for them, unless the action is for its user or nobody."""
    action, visible = plan.action, roster.visible(ctx)
    if not targeting.takes_targets(action):
        return ()
    if order.targets is None and (question := _question(visible, user, plan)):
        raise question
    if isinstance(order.targets, str) and roster.means_everyone(ctx, order.targets):
        chosen = roster.heroes(ctx)
    elif isinstance(order.targets, str):
        chosen = roster.find_each(ctx, order.targets, visible, repeats=targeting.may_repeat(action))
    else:
        picked = (order.targets,) if isinstance(order.targets, int) else order.targets or ()
        heroes = [it.id for it in roster.heroes(ctx)] if _ALL_HEROES in picked else []
        chosen = [roster.find(ctx, it) for it in dict.fromkeys([*heroes, *picked]) if it > 0]
    if action.others and chosen:
        chosen = [it for it in chosen if it.id != user.id]  # as in "everyone"
        if not chosen:
            raise Refusal("d20-targets-others", action=action.name, name=user.name)
    sheet = rolling.sheet_of(user)
    assert sheet
    shots = targeting.shots(plan, sheet)
    if shots and len(chosen) > shots:
        raise Refusal("d20-targets-too-many", action=action.name, most=shots)
    return tuple(it.id for it in chosen)


def warnings(plan: ActionPlan) -> tuple[Text, ...]:
    """Return a warning if there are more targets than the action is meant for."""
    most = targeting.most_targets(plan)
    if most and len(set(plan.targets)) > most:
        return (say("d20-targets-over", action=plan.action.name, most=most),)
    return ()


def _question(visible: list[Character], user: Character, plan: ActionPlan) -> Question | None:
    chosen = replace(plan.action, steps=plan.steps, variants=())
    sheet = rolling.sheet_of(user)
    assert sheet
    drunk = chosen.cost.item and not plan.free and outfit.properties(sheet, chosen.cost.item).potion
    friendly = bool(drunk) or targeting.friendly(chosen)
    others = [it for it in visible if (friendly and not chosen.others) or it.id != user.id]
    # The side that it is for comes first: the fallen for healing, else those standing.
    others.sort(key=lambda it: ((it.side == user.side) != friendly, it.sheet.down != friendly))
    options: list[tuple[Arg, int]] = attack.targets(others)
    if not options:
        return None
    text = say("d20-which-targets", spell=plan.action.name)
    shots = targeting.shots(plan, sheet)
    if (shots or targeting.most_targets(plan)) == 1:
        return choose("targets", text, [*options, (say("no-target"), attack.NO_TARGET)])
    for_heroes = (user.side == "heroes") == friendly
    if not shots and for_heroes and sum(it.is_hero for it in others) > 1:
        last_hero = max(place for place, it in enumerate(others) if it.is_hero)
        options.insert(last_hero + 1, (say("d20-all-heroes"), _ALL_HEROES))
    return choose("targets", text, options, many=True, none=say("no-target"))

"""How many targets an action has, and on which side."""

from rules.d20 import repertoire
from rules.d20.actions import Action, AttackRoll, Effect, Hurt, Perform, Repeat, Save, Within
from rules.d20.formulas import StepFiller
from rules.d20.runner import ActionPlan
from rules.d20.sheet import Sheet


def takes_targets(action: Action) -> bool:
    """Whether it does anything to another than its user."""
    aimed = (it for it in action.all_steps if not (isinstance(it, Effect) and it.on_self))
    return action.targets != 0 and any(True for _ in aimed)


def friendly(action: Action) -> bool:
    """Whether it is meant for the user's own side."""
    for step in action.all_steps:
        if isinstance(step, AttackRoll | Save | Hurt | Perform | Within):
            return False
        if isinstance(step, Effect) and any("marked" in it.to for it in step.changes):
            return False
    return True


def may_repeat(action: Action) -> bool:
    """Whether naming a target twice aims at it twice."""
    return any(isinstance(step, AttackRoll | Repeat | Perform) for step in action.all_steps)


def most_targets(plan: ActionPlan) -> int | None:
    """How many targets it is meant for with this slot, if there is a limit."""
    action = plan.action
    higher = max(0, plan.slot - action.least_slot)
    return action.targets and action.targets + action.targets_per_slot * higher


def shots(plan: ActionPlan, sheet: Sheet) -> int:
    """How many darts, rays or attacks it shares out. 0 if some part of it reaches every target."""
    count = 0
    for step in StepFiller(plan.action, sheet, plan.slot).filled(plan.steps):
        part = repertoire.named(sheet, step.name) if isinstance(step, Perform) else None
        if isinstance(step, Repeat) or (isinstance(step, Perform) and part and part.aimed):
            count += step.times
        elif not (isinstance(step, Effect) and step.on_self):
            return 0
    return count

"""Whom an action is used on."""

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.questions import Question, choose
from bot.play.d20 import rolling
from bot.play.rolls import attack
from bot.play.using import Use
from bot.store.records import Character
from rules.d20 import aims
from rules.d20.resolve import Attempt
from rules.text import Arg, Refusal, Text, say

_ALL_HEROES = -1


def targets(ctx: ActionContext, order: Use, user: Character, attempt: Attempt) -> tuple[int, ...]:
    """The targets' ids. Asks, unless the action is for its user alone or for nobody."""
    action, visible = attempt.action, roster.visible(ctx)
    if not aims.takes_targets(action):
        return ()
    if order.targets is None and (question := _question(visible, user, attempt)):
        raise question
    if isinstance(order.targets, str) and roster.means_everyone(ctx, order.targets):
        chosen = roster.heroes(ctx)
    elif isinstance(order.targets, str):
        chosen = roster.find_each(ctx, order.targets, visible, repeats=aims.may_repeat(action))
    else:
        picked = (order.targets,) if isinstance(order.targets, int) else order.targets or ()
        heroes = [it.id for it in roster.heroes(ctx)] if _ALL_HEROES in picked else []
        chosen = [roster.find(ctx, it) for it in dict.fromkeys([*heroes, *picked]) if it > 0]
    sheet = rolling.sheet_of(user)
    assert sheet
    shots = aims.shots(attempt, sheet)
    if shots and len(chosen) > shots:
        raise Refusal("d20-targets-too-many", action=action.name, most=shots)
    return tuple(it.id for it in chosen)


def warnings(attempt: Attempt) -> tuple[Text, ...]:
    """That there are more targets than the action is meant for, if so."""
    most = aims.most_targets(attempt)
    if most and len(set(attempt.targets)) > most:
        return (say("d20-targets-over", action=attempt.action.name, most=most),)
    return ()


def _question(visible: list[Character], user: Character, attempt: Attempt) -> Question | None:
    friendly, sheet = aims.friendly(attempt.action), rolling.sheet_of(user)
    assert sheet
    others = [it for it in visible if friendly or it.id != user.id]
    # The side that it is for comes first: the fallen for healing, else those standing.
    others.sort(key=lambda it: ((it.foe == user.foe) != friendly, it.sheet.down != friendly))
    options: list[tuple[Arg, int]] = attack.targets(others)
    if not options:
        return None
    text = say("d20-which-targets", spell=attempt.action.name)
    shots = aims.shots(attempt, sheet)
    if (shots or aims.most_targets(attempt)) == 1:
        return choose("targets", text, [*options, (say("no-target"), attack.NO_TARGET)])
    if not shots and user.foe != friendly and sum(not it.foe for it in others) > 1:
        last_hero = max(place for place, it in enumerate(others) if not it.foe)
        options.insert(last_hero + 1, (say("d20-all-heroes"), _ALL_HEROES))
    return choose("targets", text, options, many=True, none=say("no-target"))

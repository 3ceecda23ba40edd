"""Handles an Astraterra sheet's Twist button and its rolls other than plain abilities."""

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.order import Order
from bot.engine.questions import choose
from bot.games.astraterra.play.points import SpendHoyry
from bot.games.astraterra.play.rolling import RollPool
from bot.store.log_kinds import LogKind
from bot.table.rolls.attack import MakeAttack
from bot.table.rolls.using import Use
from rules.astraterra.outfit import is_consumable
from rules.astraterra.sheet import Sheet
from rules.astraterra.talents import Talent
from rules.names import token
from rules.text import Arg, Refusal, say

_DOUBLE_TAP_SECONDS = 10


def _talent_label(sheet: Sheet, talent: Talent) -> Arg:
    key = "talent-line-item" if is_consumable(sheet, talent) else "talent-line"
    return say(key, talent=talent.name)


def ways_to_roll(character: int, sheet: Sheet) -> list[tuple[Arg, Order]]:
    """List the saved rolls, usable talents, Etu and Haitta, and each skill's roll and attack."""
    skills = [(name, token(name), dice) for name, dice in sheet.skills.items()]
    return [
        *(
            (say("saved-roll-option", name=it.name), Use(character, token(it.name)))
            for it in sheet.rolls
        ),
        *(
            (_talent_label(sheet, it), Use(character, token(it.name), guided=True))
            for it in sheet.talents_in_force
            if it.chosen
        ),
        (say("button-etu"), RollPool(character, edge="etu")),
        (say("button-haitta"), RollPool(character, edge="haitta")),
        *(
            (say("skill-dice", name=name, dice=dice), RollPool(character, skill=skill))
            for name, skill, dice in skills
        ),
        *(
            (say("attack-with-skill", name=name), MakeAttack(character, skill=skill))
            for name, skill, _ in skills
        ),
    ]


class PickRoll(Order, tag="roll.pick"):
    """Choose among more ways to roll than a sheet's select holds."""

    character: int
    way: Order | None = None

    def run(self, ctx: ActionContext) -> Order:
        if self.way:
            return self.way
        sheet = roster.actor(ctx, self.character).sheet
        assert isinstance(sheet, Sheet)
        ways = ways_to_roll(self.character, sheet)
        raise choose("way", say("which-saved-roll", name=sheet.name), ways)


class TwistFromSheet(Order, tag="twist.sheet"):
    """Spend Höyry on a twist from a sheet's button.

    A sheet has no versions, so a double tap is detected by the change in Paine.
    """

    character: int
    paine: int  # when the button was drawn

    def run(self, ctx: ActionContext) -> Order:
        moved = ctx.table.pools.get("paine") != self.paine
        latest = next(ctx.history.undoable(user=ctx.caller.user), None) if moved else None
        if (
            latest
            and latest[0].kind == LogKind.TWIST
            and ctx.caller.at - latest[0].at < _DOUBLE_TAP_SECONDS
        ):
            raise Refusal("double-tap")
        return SpendHoyry(character=self.character)

"""Resting one hero or the party."""

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import game_of
from bot.play.core.order import Order
from bot.play.core.questions import choose
from bot.play.core.results import ResultCard, publish
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from rules.names import Ref
from rules.text import Refusal, Text, say
from rules.values import value


@value("rest")
class Rest(Order):
    who: Ref | None = None
    length: str | None = None
    dice: int = 0

    def run(self, ctx: ActionContext) -> None:
        game, resting = game_of(ctx), self._resting(ctx)
        if game.rest_lengths and self.length is None:
            options = ((Text(f"rest-{length}"), length) for length in game.rest_lengths)
            raise choose("length", say("which-rest"), options)
        length = self.length if game.rest_lengths else None
        if self.dice and len(resting) > 1:
            raise Refusal("rest-dice-alone")
        lines = [
            say("rested", rest=Text(f"rest-{length or 'plain'}"), names=roster.listed(resting))
        ]
        for hero in resting:
            lines += game.rest(ctx, hero, length, self.dice)
            rested = ctx.characters.get(hero.id) or hero
            lines.append(say("state-set", name=hero.name, state=roster.state(ctx, rested)))
            lines += game.fate(rested)
        result = ResultCard(tuple(lines), actions=game.after_rest(length))
        publish(ctx, LogKind.REST, result, roster.numbers_audience(resting[0]))

    def _resting(self, ctx: ActionContext) -> list[Character]:
        party = roster.heroes(ctx)
        everyone = isinstance(self.who, str) and roster.means_everyone(ctx, self.who)
        if not everyone and not (self.who is None and ctx.is_gm and not roster.own(ctx)):
            return [roster.actor(ctx, self.who, "who")]
        ctx.require_gm()
        if not party:
            raise Refusal("heroes-none")
        return party

"""An attack's options, which each game reads in its own way, and what the games share of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import get_args

from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.order import Order
from bot.play.core.questions import choose
from bot.play.fights import seating
from bot.store.records import Character
from rules.names import Ref
from rules.roll import Edge
from rules.text import Arg, Refusal, Text, say
from rules.values import value

NO_TARGET = 0


@value("attack")
class MakeAttack(Order):
    character: Ref | None = None
    weapon: Ref | None = None
    skill: Ref | None = None
    target: "Ref | MakeAttack | None" = None  # the menu of targets also offers a changed attack
    edge: Edge | None = None
    ability: Ref | None = None
    dice: int | None = None
    bonus: int | None = None
    defense: int | None = None
    damage: str | None = None

    def run(self, ctx: ActionContext) -> Order | None:
        if isinstance(self.target, MakeAttack):
            return self.target
        game: AttackRules
        if ctx.table_or_none:
            game = ctx.games[ctx.table.game]
        elif claimed := [game for game in ctx.games.values() if game.claims_attack(self)]:
            game = claimed[0]
        else:
            raise Refusal("attack-which-game")
        game.attack(ctx, self)
        return None

    def attacker(self, ctx: ActionContext, *, needs_sheet: bool) -> Character | None:
        fight = ctx.table_or_none and ctx.table.fight
        if self.character is None and needs_sheet and ctx.is_gm and fight:
            if on_turn := roster.on_turn(ctx):
                return on_turn
            if present := seating.seated(ctx):
                foes_first = sorted(present, key=lambda it: (it.sheet.down, not it.foe))
                raise roster.which("character", say("which-attacker"), foes_first)
        if needs_sheet and ctx.table_or_none:
            return roster.actor(ctx, self.character)
        return roster.roller(ctx, self.character)

    def victim(
        self, ctx: ActionContext, attacker: Character | None, skills: Iterable[str] = ()
    ) -> Character | None:
        """Asks whom, if there is a fight and no number to beat was given."""
        assert not isinstance(self.target, MakeAttack)
        if self.target is None and self.defense is None and ctx.table_or_none:
            side = attacker.foe if attacker else ctx.is_gm
            if rivals := [it for it in roster.visible(ctx) if it.seat and it.foe != side]:
                rivals.sort(key=lambda it: it.sheet.down)
                options = [*targets(rivals), (say("no-target"), NO_TARGET)]
                text = say("which-target", attack=self._described(ctx, attacker))
                raise choose("target", text, [*options, *self._additions(ctx, skills)])
        victim = roster.find(ctx, self.target) if self.target else None
        if victim and self.defense is not None and not ctx.is_gm:
            raise Refusal("attack-own-defense", name=victim.name)
        return victim

    def _described(self, ctx: ActionContext, attacker: Character | None) -> tuple[Arg, ...]:
        skill = (self.skill,) if isinstance(self.skill, str) else ()
        edge = (Text(f"{ctx.table.game}-edge-{self.edge}"),) if self.edge else ()
        return roster.who(ctx, attacker).name, *skill, *edge

    def _additions(
        self, ctx: ActionContext, skills: Iterable[str]
    ) -> Iterator[tuple[Arg, "MakeAttack"]]:
        """What someone who only taps could not have given yet."""
        for skill in skills if self.skill is None else ():
            yield say("attack-plus", what=skill), replace(self, skill=skill)
        for edge in get_args(Edge) if self.edge is None else ():
            what = Text(f"{ctx.table.game}-edge-{edge}")
            yield say("attack-plus", what=what), replace(self, edge=edge)


def targets(characters: list[Character]) -> list[tuple[Arg, int]]:
    return [
        (say("target-option", name=it.name, shape=say(f"shape-{it.sheet.shape}")), it.id)
        for it in characters
    ]


class AttackRules(ABC):
    """A game's own way of attacking."""

    @abstractmethod
    def claims_attack(self, order: MakeAttack) -> bool:
        """Whether an attack has options that only this game reads."""

    @abstractmethod
    def attack(self, ctx: ActionContext, order: MakeAttack) -> None: ...

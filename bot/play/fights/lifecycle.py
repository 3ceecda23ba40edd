"""A fight from its start to its end."""

from dataclasses import replace

from bot.play.characters.rest import Rest
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import game_of
from bot.play.core.order import ButtonSpec, CardOrder, Offer, Order
from bot.play.core.results import ResultCard, publish, tell
from bot.play.fights import seating
from bot.play.fights.seating import Board
from bot.play.tables.setup import ShowTable
from bot.store.log_kinds import LogKind
from bot.store.records import Character, Score, new_id
from rules import turns
from rules.names import Ref
from rules.text import Refusal, Text, say
from rules.turns import MAX_SEATS, Fight
from rules.values import value


@value("fight")
class StartFight(Order):
    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        if ctx.table.fight:
            raise _see_the_board("fight-on")
        notes = begin(ctx)
        ctx.log.add(LogKind.FIGHT, *notes, card=seating.show_board(ctx, *notes))


def begin(ctx: ActionContext) -> list[Text]:
    ctx.change_table(fight=Fight(new_id(), round=0 if game_of(ctx).has_initiative else 1))
    party = roster.heroes(ctx)
    for hero in party[:MAX_SEATS]:
        seating.seat(ctx, hero)
    crowded = [say("fight-full", most=MAX_SEATS)] if len(party) > MAX_SEATS else []
    return [say("fight-begins"), *crowded]


@value("board")
class ShowFight(Order):
    def run(self, ctx: ActionContext) -> None:
        seating.show_board(ctx)


def _see_the_board(why: str) -> Offer:
    return Offer(say(why), ButtonSpec(say("button-fight"), ShowFight()))


@value("next")
class Next(Order):
    fight: int | None = None
    serial: int | None = None

    def run(self, ctx: ActionContext) -> None:
        fight = seating.fight(ctx)
        if self.fight and (self.fight, self.serial) != (fight.id, fight.serial):
            raise _see_the_board("turn-over")
        if not ctx.is_gm and not self._players_may(ctx, fight):
            raise Refusal(
                "turn-not-yours" if game_of(ctx).has_initiative else "round-open", gm=ctx.gm
            )
        seating.pass_turn(ctx)

    def _players_may(self, ctx: ActionContext, fight: Fight) -> bool:
        mine = [hero.id for hero in roster.own(ctx) if hero.seat]
        if game_of(ctx).has_initiative:
            return fight.turn in mine
        return bool(mine) and not any(yet_to_act(it, fight) for it in seating.seated(ctx))


def yet_to_act(character: Character, fight: Fight) -> bool:
    seat = character.seat
    return seat is not None and seat.acted < fight.round and not character.sheet.down


def _one_of(
    ctx: ActionContext, id_: int | None, candidates: list[Character], nobody: str
) -> Character:
    """The one among `candidates` that a press on the board is for."""
    allowed = [it for it in candidates if roster.controls(ctx, it) and id_ in (None, it.id)]
    if not allowed:
        raise Refusal(nobody)
    if id_ is None and (len(allowed) > 1 or allowed[0].owner != ctx.caller.user):
        raise roster.which("character", say("which-character"), allowed)
    return allowed[0]


def _this_fight(ctx: ActionContext, card: int) -> Fight:
    board, fight = ctx.cards.get(card, Board), seating.fight(ctx)
    if board.fight != fight.id:
        raise _see_the_board("turn-over")
    ctx.cards.refresh(card)
    return fight


@value("initiative")
class RollInitiative(CardOrder):
    """A hero who came late takes a seat by rolling."""

    character: int | None = None

    def run(self, ctx: ActionContext) -> None:
        _this_fight(ctx, self.card)
        waiting = [it for it in roster.heroes(ctx) if not it.seat or it.seat.initiative is None]
        hero = _one_of(ctx, self.character, waiting, "initiative-rolled")
        with roster.rolling_once(ctx, hero, f"initiative {seating.fight(ctx).id}"):
            total = game_of(ctx).initiative(ctx, hero.sheet).total
        if hero.seat:
            ctx.characters.save(hero, seat=replace(hero.seat, initiative=total))
        else:
            seating.seat(ctx, hero, total)
        line = say("initiative-is", name=hero.name, initiative=total)
        ctx.log.add(
            LogKind.INITIATIVE,
            line,
            card=self.card,
            scores=(Score(hero.name, total, character=hero.id),),
        )


@value("acted")
class MarkActed(CardOrder):
    character: int | None = None

    def run(self, ctx: ActionContext) -> None:
        fight = _this_fight(ctx, self.card)
        waiting = [it for it in seating.seated(ctx) if it.seat and it.seat.acted < fight.round]
        done = _one_of(ctx, self.character, waiting, "acted-already")
        seating.mark_acted(ctx, done)
        line = say("log-acted", name=done.name)
        ctx.log.add(LogKind.ACTED, line, card=self.card, audience=roster.audience(done))


@value("fight.set")
class SetFight(Order):
    name: Ref | None = None
    initiative: int | None = None
    turn: bool | None = None  # without initiative, True also means "has not acted yet"
    hidden: bool | None = None

    def run(self, ctx: ActionContext) -> Order | None:
        ctx.require_gm()
        seating.fight(ctx)
        if self.name is None:
            raise roster.which("name", say("which-character"), _present(ctx))
        subject = roster.find(ctx, self.name, _present(ctx))
        if self.initiative is None and self.turn is None and self.hidden is None:
            return replace(self, turn=True)
        notes = [*self._veil(ctx, subject), *self._reorder(ctx, subject), *self._turn(ctx, subject)]
        if subject.hidden if self.hidden is None else self.hidden:
            tell(ctx, LogKind.FIGHT, *notes, audience="gm")
        else:
            card = seating.show_board(ctx, *notes, new_turn=bool(self.turn))
            ctx.log.add(LogKind.FIGHT, *notes, card=card)
        return None

    def _veil(self, ctx: ActionContext, subject: Character) -> list[Text]:
        if self.hidden is None:
            return []
        if self.hidden and not subject.foe:
            raise Refusal("hide-foes-only")
        ctx.characters.save(subject, hidden=bool(self.hidden))
        return [say("foe-hidden" if self.hidden else "foe-revealed", name=subject.name)]

    def _reorder(self, ctx: ActionContext, subject: Character) -> list[Text]:
        if self.initiative is None:
            return []
        if not game_of(ctx).has_initiative:
            raise Refusal("no-initiative")
        ctx.characters.save(
            subject, seat=replace(seating.seats(ctx)[subject.id], initiative=self.initiative)
        )
        return [say("initiative-set", gm=ctx.gm, name=subject.name, initiative=self.initiative)]

    def _turn(self, ctx: ActionContext, subject: Character) -> list[Text]:
        fight, seats = seating.fight(ctx), seating.seats(ctx)
        if self.turn is None:
            return []
        if game_of(ctx).has_initiative and self.turn:
            fight, seats = turns.turned_to(fight, seats, subject.id)
            ctx.change_table(fight=fight)
        else:
            seats[subject.id] = replace(seats[subject.id], acted=fight.round - self.turn)
        for character in seating.seated(ctx):
            ctx.characters.save(character, seat=seats[character.id])
        return [say("turn-set" if self.turn else "turn-spent", gm=ctx.gm, name=subject.name)]


def _present(ctx: ActionContext) -> list[Character]:
    present = seating.seated(ctx)
    if not present:
        raise Refusal("fight-empty")
    return present


@value("fight.remove")
class RemoveFromFight(Order):
    name: Ref

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        seating.fight(ctx)
        subject = roster.find(ctx, self.name, _present(ctx))
        line = say("left-fight", name=subject.name)
        if subject.hidden:
            tell(ctx, LogKind.FIGHT, line, audience="gm")
            seating.unseat(ctx, subject)
        else:
            ctx.log.add(LogKind.FIGHT, line)
            if not seating.unseat(ctx, subject, line):
                ctx.log.add(LogKind.FIGHT, card=seating.show_board(ctx, line))
        if subject.foe:
            ctx.characters.remove(subject)


@value("fight.end")
class EndFight(Order):
    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        lines = [say("fight-ends", round=seating.fight(ctx).round)]
        lines += game_of(ctx).fight_ended(ctx)
        for character in seating.seated(ctx):
            if character.foe:
                ctx.characters.remove(character)
                continue
            sheet = character.sheet
            for timed in (it for it in sheet.conditions if it.rounds):
                sheet, text = sheet.without(timed.name), game_of(ctx).condition_text(timed)
                lines.append(say("condition-ended", name=character.name, condition=text))
            ctx.characters.save(character, sheet=sheet, seat=None)
        ctx.change_table(fight=None)
        ways = (
            ButtonSpec(say("button-rest-party"), Rest("everyone")),
            ButtonSpec(say("button-panel"), ShowTable()),
        )
        publish(ctx, LogKind.FIGHT, ResultCard(tuple(lines), actions=ways))

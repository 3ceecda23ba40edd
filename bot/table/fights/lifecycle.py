"""Starts, advances, corrects and ends a fight."""

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.engine.order import ButtonSpec, Order
from bot.engine.questions import confirm
from bot.engine.results import ResultCard, publish, tell
from bot.engine.visibility import PUBLIC
from bot.store.log_kinds import LogKind
from bot.store.records import Character, new_id
from bot.table.characters.rest import Rest
from bot.table.fights import foe_numbering, readiness, seating
from bot.table.setup.tables import ShowTable
from bot.table.trade.experience import with_beaten, with_spoils
from rules import turns
from rules.kinds import Side
from rules.names import Ref
from rules.text import Refusal, Text, say
from rules.turns import MAX_SEATS, Fight


class StartFight(Order, tag="fight"):
    """Begin a fight, with every hero in it."""

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        if ctx.table.fight:
            raise seating.refusal_with_board("fight-on")
        notes = begin(ctx)
        ctx.log.add(LogKind.FIGHT, *notes, card=seating.show_board(ctx, *notes, new_turn=True))


def begin(ctx: ActionContext) -> list[Text]:
    """Begin a fight, seat the heroes, and return the notes for its first board."""
    ctx.change_table(fight=Fight(new_id(), round=0 if game_of(ctx).has_initiative else 1))
    party = roster.heroes(ctx)
    for hero in party[:MAX_SEATS]:
        seating.seat(ctx, hero)
    for hero in party:
        seating.seat_companions(ctx, hero)
    crowded = (
        [say("fight-full", most=MAX_SEATS)]
        if len(roster.with_companions(ctx, party)) > MAX_SEATS
        else []
    )
    return [say("fight-begins"), *crowded]


class Next(Order, tag="next"):
    """End the turn, or the round where there are no turns. A button names the one it means."""

    fight: int | None = None
    serial: int | None = None

    def run(self, ctx: ActionContext) -> None:
        fight = seating.fight(ctx)
        if self.fight and (self.fight, self.serial) != (fight.id, fight.serial):
            raise seating.refusal_with_board("turn-over")
        if not ctx.is_gm and not fight.round:
            raise Refusal("fight-not-begun", gm=ctx.gm)
        if not ctx.is_gm and not self._player_may_end(ctx, fight):
            raise Refusal(
                "turn-not-yours" if game_of(ctx).has_initiative else "round-open", gm=ctx.gm
            )
        seating.pass_turn(ctx)

    def _player_may_end(self, ctx: ActionContext, fight: Fight) -> bool:
        """Return whether the turn is the player's own or, with no turns, everyone has acted."""
        mine = [it.id for it in roster.played(ctx) if it.seat]
        if game_of(ctx).has_initiative:
            return fight.turn in mine
        return bool(mine) and not any(readiness.yet_to_act(it, fight) for it in roster.visible(ctx))


class SetFight(Order, tag="fight.set"):
    """Correct someone's initiative, turn or side, or hide or reveal a foe, as the GM."""

    name: Ref | None = None
    initiative: int | None = None
    turn: bool | None = None  # without initiative, True also means "has not acted yet"
    hidden: bool | None = None
    side: Side | None = None

    def run(self, ctx: ActionContext) -> Order | None:
        ctx.require_gm()
        seating.fight(ctx)
        if self.name is None:
            raise readiness.which(ctx, "name", say("which-character"), _fighters(ctx))
        subject = roster.find(ctx, self.name, _fighters(ctx))
        if (self.initiative, self.turn, self.hidden, self.side) == (None,) * 4:
            return replace(self, turn=True)
        revealing = subject.hidden and self.hidden is not None and not self.hidden
        renumbered = foe_numbering.before_reveal(ctx, subject) if revealing else []
        subject = roster.find(ctx, subject.id)
        notes = [
            *self._set_hidden(ctx, subject),
            *self._set_initiative(ctx, subject),
            *self._set_turn(ctx, subject),
            *([seating.take_side(ctx, subject, self.side)] if self.side else ()),
        ]
        if subject.hidden if self.hidden is None else self.hidden:
            tell(ctx, LogKind.FIGHT, *notes, audience="gm")
        else:
            card = seating.show_board(ctx, *notes, new_turn=bool(self.turn))
            ctx.log.add(LogKind.FIGHT, *notes, card=card)
        if renumbered:
            ctx.notify(*renumbered)
        return None

    def _set_hidden(self, ctx: ActionContext, subject: Character) -> list[Text]:
        if self.hidden is None:
            return []
        if self.hidden and not subject.foe:
            raise Refusal("hide-foes-only")
        seating.set_hidden(ctx, subject, hidden=bool(self.hidden))
        return [say("foe-hidden" if self.hidden else "foe-revealed", name=subject.name)]

    def _set_initiative(self, ctx: ActionContext, subject: Character) -> list[Text]:
        if self.initiative is None:
            return []
        if not game_of(ctx).has_initiative:
            raise Refusal("no-initiative")
        ctx.characters.save(
            subject, seat=replace(seating.seats(ctx)[subject.id], initiative=self.initiative)
        )
        seating.seat_companions(ctx, subject)
        return [say("initiative-set", gm=ctx.gm, name=subject.name, initiative=self.initiative)]

    def _set_turn(self, ctx: ActionContext, subject: Character) -> list[Text]:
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


def _fighters(ctx: ActionContext) -> list[Character]:
    """Return everyone in the fight. Refuse if it is empty."""
    present = seating.seated(ctx)
    if not present:
        raise Refusal("fight-empty")
    return present


class RemoveFromFight(Order, tag="fight.remove"):
    """Take someone out of the fight. A foe leaves the table too."""

    name: Ref

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        seating.fight(ctx)
        subject = roster.find(ctx, self.name, _fighters(ctx))
        lines = [say("left-fight", name=subject.name)]
        for leaving in roster.with_companions(ctx, [subject]):
            lines += game_of(ctx).left_fight(ctx, leaving)
        subject = roster.find(ctx, subject.id)
        if not PUBLIC.sees(subject):
            tell(ctx, LogKind.FIGHT, *lines, audience="gm")
            seating.unseat(ctx, [subject])
        else:
            ctx.log.add(LogKind.FIGHT, *lines)
            if not seating.unseat(ctx, [subject], *lines):
                ctx.log.add(LogKind.FIGHT, card=seating.show_board(ctx, *lines))
        if not subject.role.stays:
            ctx.characters.remove(subject)
        ctx.change_table(fight=with_beaten(ctx, seating.fight(ctx), [subject]))


class EndFight(Order, tag="fight.end"):
    """End the fight: its foes leave, and conditions that count rounds end."""

    fight: int | None = None  # that the button was drawn in

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        fight = seating.fight(ctx, self.fight)
        if self.fight is None and _pressed_off_the_board(ctx):
            question = say("fight-end-sure", round=fight.round)
            raise confirm(question, say("button-fight-end"), "fight", fight.id)
        lines = [say("fight-ends", round=fight.round)]
        fighters = seating.seated(ctx)
        if beaten := [it for it in PUBLIC.visible(fighters) if it.side == "foes" and it.sheet.down]:
            lines.append(say("fight-beaten", names=roster.listed(beaten)))
        lines += game_of(ctx).fight_ended(ctx)
        aside = [it for it in roster.players_characters(ctx) if not it.seat]
        for character in (*seating.seated(ctx), *aside):
            if not character.role.stays:
                ctx.characters.remove(character)
                continue
            sheet = character.sheet
            for timed in (it for it in sheet.conditions if it.rounds):
                sheet, text = sheet.without(timed.name), game_of(ctx).condition_text(timed)
                if PUBLIC.sees(character):
                    lines.append(say("condition-ended", name=character.name, condition=text))
            seating.clear_seat(ctx, ctx.characters.save(character, sheet=sheet))
        ctx.change_table(fight=None)
        ways = (
            ButtonSpec(say("button-rest-party"), Rest("everyone")),
            ButtonSpec(say("button-panel"), ShowTable()),
        )
        card = ResultCard(tuple(lines), actions=ways, shows_party=True)
        loot = ";\n".join(it for _, it in fight.encounters if it)
        card = with_spoils(ctx, card, fight, fighters, loot)
        publish(ctx, LogKind.FIGHT, card, withdrawable=True)
        if loot:
            ctx.notify(say("encounter-loot-waits", loot=loot, button=say("button-loot")))


def _pressed_off_the_board(ctx: ActionContext) -> bool:
    """Return whether a button was pressed on a card other than the current board.

    There, a button that names no fight may mean an earlier one.
    """
    board = ctx.cards.find(ctx.table.board or 0)
    place = ctx.caller.channel, ctx.caller.message
    return ctx.caller.message is not None and not (board and board.place == place)

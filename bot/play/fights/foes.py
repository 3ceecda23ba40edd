"""Bringing foes into a fight, and the GM's way to their numbers."""

from dataclasses import replace

from bot import sheets
from bot.play.characters.creation import blank_stats, require_room, sheet_form
from bot.play.characters.sheets import ShowSheet, entry
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import game_of
from bot.play.core.order import Order
from bot.play.core.questions import Draft, Input, Question, choose
from bot.play.core.results import tell
from bot.play.fights import seating
from bot.play.fights.lifecycle import begin
from bot.store.log_kinds import LogKind
from bot.store.records import Character, Score, new_id
from rules import names
from rules.names import MAX_NAME, Ref, clean_name, fold, tidy
from rules.sheet import Sheet
from rules.text import Arg, Refusal, Text, say
from rules.turns import MAX_SEATS
from rules.values import value

_TYPE_IT = 0


@value("fight.add")
class AddToFight(Order):
    name: Ref | None = None
    count: int | str | None = None  # asked for when the foe came from a menu
    stats: str | None = None
    initiative: int | None = None
    shown: str | None = None
    hidden: bool = False

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        if self.initiative is not None and not game_of(ctx).has_initiative:
            raise Refusal("no-initiative")
        found, remarks = self._source(ctx)
        notes = [] if ctx.table.fight else begin(ctx)
        if isinstance(found, Sheet):
            came = self._seat_foes(ctx, found)
        elif found.seat:
            raise Refusal("fight-has", name=found.name)
        elif found.id in seating.seats(ctx):
            came = [found]  # the fight that just began seated them
        else:
            came = [seating.seat(ctx, found, self.initiative)]
        line = say("joined-fight", names=roster.listed(came), count=len(came))
        if came[0].hidden:
            if notes:
                seating.show_board(ctx, *notes)
            tell(ctx, LogKind.FIGHT, line, say("foes-hidden"), *remarks, about=tuple(came[:1]))
            return
        ctx.log.add(LogKind.FIGHT, line, card=seating.show_board(ctx, *notes, line))
        if remarks:
            ctx.notify(*remarks)

    def _source(self, ctx: ActionContext) -> tuple[Sheet | Character, tuple[Text, ...]]:
        """A foe's sheet, or a hero."""
        typed = self.name if isinstance(self.name, str) else ""
        how_many = Input("count", say("form-count"), str(self.count or 1), 2)
        form = sheet_form("form-new-foe", typed, self.stats or blank_stats(ctx), how_many)
        if self.stats is not None:
            ctx.second_try = Draft(self, form)
            reading = sheets.read_stats(ctx.table.game, typed, self.stats)
            return reading.sheets[0], reading.remarks
        party, bestiary = roster.heroes(ctx), ctx.characters.bestiary()
        known = [*bestiary, *((hero.name, hero.id) for hero in party)]
        absent = [(hero.name, hero.id) for hero in party if ctx.table.fight and not hero.seat]
        if self.name is None and (offered := absent + bestiary):
            options: list[tuple[Arg, int]] = [(say("foe-new"), _TYPE_IT), *offered]
            raise choose("name", say("which-foe-joins"), options)
        if not self.name:
            raise Question(form)
        if typed and not names.matches(typed, known):
            ctx.second_try = Draft(self, form)
            raise Refusal("foe-unknown", name=tidy(typed)[:MAX_NAME])
        found = entry(ctx, names.find(typed, known, "noun-foe") if typed else self.name)
        return (found.sheet if found.foe else found), ()

    def _seat_foes(self, ctx: ActionContext, sheet: Sheet) -> list[Character]:
        if self.count is None and isinstance(self.name, int):
            raise choose(
                "count", say("which-count", name=sheet.name), ((n, n) for n in range(1, 9))
            )
        typed = tidy(str(1 if self.count is None else self.count))
        if not typed.isdecimal() or not 1 <= int(typed) <= MAX_SEATS:
            raise Refusal("fight-full", most=MAX_SEATS)
        require_room(ctx, int(typed))
        called = _free_names(ctx, clean_name(self.shown or sheet.name), int(typed))
        initiative = self.initiative
        if initiative is None and game_of(ctx).has_initiative:
            initiative = game_of(ctx).initiative(ctx, sheet).total  # one roll for the group
            ctx.log.add(LogKind.FIGHT, scores=(Score(called[0], initiative, foe=True),))
        foes = (
            Character(new_id(), replace(sheet.fresh(), name=name), "foe", hidden=self.hidden)
            for name in called
        )
        return [seating.seat(ctx, ctx.characters.add(foe), initiative) for foe in foes]


def _free_names(ctx: ActionContext, base: str, wanted: int) -> list[str]:
    taken = {fold(character.name) for character in ctx.characters.all()}
    kin = (base, *names.numbered(base, (), 2))
    if wanted == 1 and taken.isdisjoint(map(fold, kin)):
        return [base]
    return names.numbered(base, taken, wanted)


@value("foes")
class ShowFoes(Order):
    """The GM's way from the board to a foe's numbers and attacks."""

    reads = True
    way: Order | None = None

    def run(self, ctx: ActionContext) -> Order:
        ctx.require_gm()
        if self.way:
            return self.way
        fight = seating.fight(ctx)
        foes = [it for it in seating.seated(ctx) if it.foe]
        if not foes:
            return AddToFight()
        if any(foe.id == fight.turn for foe in foes):
            return ShowSheet(fight.turn)
        if len(foes) == 1:
            return ShowSheet(foes[0].id)
        ways: list[tuple[Arg, Order]] = [(foe.name, ShowSheet(foe.id)) for foe in foes]
        raise choose("way", say("which-foe"), [*ways, (say("button-add-foe"), AddToFight())])

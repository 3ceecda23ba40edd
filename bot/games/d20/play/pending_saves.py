"""Rolls death saves and concentration saves."""

from typing import Literal, Self

from msgspec.structs import replace

from bot.engine import roster
from bot.engine.context import ActionContext
from bot.engine.game import game_of
from bot.engine.order import ButtonSpec, Order, RefusalWithButtons
from bot.engine.questions import confirm
from bot.engine.results import tell
from bot.games.d20.play import creatures, late_corrections, rolling
from bot.store.log_kinds import LogKind
from bot.store.records import Character
from bot.table.rolls import roll_cards
from bot.table.rolls.roll_cards import Attempt, SingleRollCard
from rules.d20 import active_effects, expiry, harm, setups
from rules.d20.corrected_damage import Vitals
from rules.d20.rolls import DEATH_SAVE_DC, Roll, Setup
from rules.d20.sheet import Sheet
from rules.d20.situations import Situation
from rules.names import Ref
from rules.text import Refusal, Text, say

Stake = Literal["death", "concentration"]


class PendingSaveCard(SingleRollCard, tag="card.owed"):
    """Stores a death or concentration save, which takes effect at once.

    After an undo, a correction applies it again.
    """

    why_withdrawn = "d20-save-retaken"

    stake: Stake = "death"
    vitals: tuple[Vitals, ...] = ()  # of the roller, before and after

    @property
    def roll(self) -> Roll:
        roll = self.attempts[0].roll
        assert isinstance(roll, Roll)
        return roll

    def amend(self, ctx: ActionContext, card: int, amended: Self) -> None:
        if self.sealed:
            raise Refusal("trial-sealed")
        amended.settle(ctx, card)

    def is_latest(self, roller: Character | None) -> bool:
        """Return whether the roller is still as this save left them."""
        sheet = rolling.sheet_of(roller)
        return sheet is not None and self.vitals[1:] == (Vitals.of(sheet),)

    def reopened(self, ctx: ActionContext, card: int) -> Self:
        """Take the result back from the sheets, so that a feature can change the roll."""
        roller = self._character(ctx)
        if not self.is_latest(roller):
            raise Refusal("d20-save-passed", name=roller.name)
        present = creatures.load(ctx)
        present = present.with_sheet(roller.id, self.vitals[0].on(present.sheets[roller.id]))
        rows = ctx.history.undoable(card=card)
        lost = [it for _, changes in rows for it in late_corrections.lost_effects(changes)]
        kept_up = [it for it in lost if it[1].ends.concentration]
        creatures.save(ctx, expiry.resumed(present, roller.id, "", (), kept_up))
        return replace(self, concluded=False)

    def settle(self, ctx: ActionContext, card: int) -> None:
        """Apply the result to the sheet, and show it on the card."""
        character, success = self._character(ctx), bool(self.success(0))
        sheet, name = character.sheet, character.name
        assert isinstance(sheet, Sheet)
        if self.stake == "death":
            ruled = self.against_changed or self.attempts[0].verdict is not None
            after = harm.after_death_save(sheet, self.roll, success if ruled else None)
            after = replace(after, death_saved=after.dying)
            lines = game_of(ctx).state_lines(ctx.characters.save_sheet(character, after))
            lines = lines or (say("d20-revived", name=name),)
        else:
            after = harm.after_concentration_save(sheet, success)
            ctx.characters.save_sheet(character, after)
            key = "d20-concentration-holds" if success else "d20-concentration-ends"
            lines = (say(key, name=name, spell=sheet.concentration),)
            if owed := len(after.concentration_saves):
                lines = (say("d20-concentration-more", name=name, count=owed),)
        now = rolling.sheet_of(self._character(ctx)) or sheet
        ctx.cards.revise(
            card, replace(self.concluding(lines), vitals=(Vitals.of(sheet), Vitals.of(now)))
        )
        roll_cards.log(ctx, LogKind.SAVE, card, *lines)

    def _character(self, ctx: ActionContext) -> Character:
        return roster.find(ctx, self.attempts[0].who.character or 0)


def pace_death_saves(ctx: ActionContext) -> None:
    """After an action, make a hero who has just fallen wait for their turn to roll a death save.

    A turn that the GM gives by hand brings a save, as one that comes round does.
    """
    if ctx.log.is_undo:
        return
    kind = ctx.log.row and ctx.log.row.kind
    was, now = ctx.unit.before("table", ctx.table.id).fight, ctx.table.fight
    given = now.turn if kind == LogKind.FIGHT and was and now and was.turn != now.turn else None
    for hero in roster.heroes(ctx):
        sheet, before = rolling.sheet_of(hero), ctx.characters.before(hero.id)
        if sheet and before:
            waits = not before.sheet.dying or (sheet.death_saved and hero.id != given)
            if sheet.death_saved != (waits and sheet.dying):
                ctx.characters.save(hero, sheet=replace(sheet, death_saved=not sheet.death_saved))


def _roll(ctx: ActionContext, character: Character, stake: Stake, setup: Setup, dc: int) -> None:
    with ctx.dice.rolling(stake, character.id):
        roll = setup.roll(ctx.dice)
    if (sheet := rolling.sheet_of(character)) and sheet.effects:
        ctx.characters.save_sheet(
            character, active_effects.after_roll(sheet, "save", setup.situation)
        )
    save = PendingSaveCard(
        game=rolling.GAME,
        attempts={0: Attempt(roster.who(ctx, character), Text(f"d20-{stake}-save"), roll)},
        against=dc,
        against_hidden=character.foe,
        stake=stake,
    )
    save.settle(ctx, roll_cards.post(ctx, LogKind.SAVE, save))


class DeathSave(Order, tag="death"):
    """Roll a dying hero's death save. Each turn brings one, and the GM may insist on more."""

    character: Ref | None = None
    rolled: int | None = None  # the count when the button was drawn, so that it works once
    sure: bool = False

    @classmethod
    def due(cls, id_: int, sheet: Sheet) -> Self:
        """Return the order for the death save that the sheet has yet to roll."""
        return cls(id_, sheet.death_successes + sheet.death_failures)

    def run(self, ctx: ActionContext) -> None:
        hero, sheet = rolling.actor(ctx, self.character)
        setup, due = setups.death_save(sheet), self.due(hero.id, sheet)
        if sheet.death_saved and not (self.sure and ctx.is_gm):
            anyway = ButtonSpec(say("button-go-ahead"), replace(due, sure=True))
            key = "d20-death-save-this-turn" if hero.seat else "d20-death-save-waits"
            raise RefusalWithButtons(say(key, name=hero.name), *[anyway] * ctx.is_gm)
        if self.rolled != due.rolled:
            again = ButtonSpec(say("button-death-save", name=hero.name), due)
            raise RefusalWithButtons(
                say("d20-death-save-rolled", fate=game_of(ctx).state_lines(hero)), again
            )
        _roll(ctx, hero, "death", setup, DEATH_SAVE_DC)


class PassRound(Order, tag="death.round"):
    """Let a round pass outside a fight, which brings each dying hero a death save."""

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        dying = [
            ctx.characters.save_sheet(hero, replace(sheet, death_saved=False))
            for hero in roster.heroes(ctx)
            if not hero.seat and (sheet := rolling.sheet_of(hero)) and sheet.dying
        ]
        if not dying:
            raise Refusal("d20-round-needless")
        fates = (line for hero in dying for line in game_of(ctx).state_lines(hero))
        tell(ctx, LogKind.HEALTH, say("d20-round-passes"), *fates, about=tuple(dying))


class Stabilise(Order, tag="stabilise"):
    """Stabilise a hero with no roll, as a healer's kit or a spell does."""

    character: Ref | None = None
    sure: bool = False  # that someone has helped, since the dying can't help themselves

    def run(self, ctx: ActionContext) -> None:
        hero, sheet = rolling.actor(ctx, self.character)
        stable = harm.stabilised(sheet)
        if not (self.sure or ctx.is_gm):
            question = say("d20-stabilise-sure", name=hero.name)
            raise confirm(question, say("button-go-ahead"), "sure", True)
        hero = ctx.characters.save_sheet(hero, stable)
        by = say("d20-stabilised-by", name=ctx.caller.name)
        tell(ctx, LogKind.HEAL, *game_of(ctx).state_lines(hero), by, about=(hero,))


class ConcentrationSave(Order, tag="concentrate"):
    """Roll the first concentration save that is owed."""

    character: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        character, sheet = rolling.actor(ctx, self.character)
        if not sheet.concentration_saves:
            raise Refusal("d20-no-concentration-save", name=character.name)
        setup, dc = setups.save(sheet, "con", against=Situation()), sheet.concentration_saves[0]
        _roll(ctx, character, "concentration", setup, dc)


class EndConcentration(Order, tag="unfocus"):
    """Stop concentrating, which ends what the spell kept up."""

    character: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        character, sheet = rolling.actor(ctx, self.character)
        if not sheet.concentration:
            raise Refusal("d20-not-concentrating", name=character.name)
        ctx.characters.save_sheet(character, harm.end_concentration(sheet))
        line = say("d20-concentration-ends", name=character.name, spell=sheet.concentration)
        tell(ctx, LogKind.CONDITION, line, about=(character,))

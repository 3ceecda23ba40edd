"""Looking at, changing and removing the sheets that a table has."""

from dataclasses import dataclass
from typing import Literal

from bot import sheets
from bot.play.characters.creation import (
    MAX_FORM_TEXT,
    Claim,
    Join,
    activate,
    make_way,
    points_left_out,
    sheet_form,
)
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import game_of
from bot.play.core.order import Notice, Order
from bot.play.core.questions import Question, choose, confirm
from bot.play.core.results import tell
from bot.play.fights import seating
from bot.play.tables.setup import ShowGmMenu
from bot.store.log_kinds import LogKind
from bot.store.records import Card, Character
from rules import names
from rules.names import Ref, fold
from rules.text import Mention, Refusal, say
from rules.values import value

BESTIARY_PAGE = 25


@dataclass(frozen=True)
class SheetView(Card):
    character: Character
    controlled: bool


@dataclass(frozen=True)
class CharacterList(Card):
    pass


@dataclass(frozen=True)
class BestiaryPage(Card):
    entries: tuple[tuple[str, int], ...]
    page: int
    count: int


@dataclass(frozen=True)
class AboutSheet(Order):
    """An order about a character or, with `bestiary`, about an entry there."""

    character: Ref | None = None
    bestiary: bool = False

    def subject(self, ctx: ActionContext) -> Character:
        return entry(ctx, self.character) if self.bestiary else roster.actor(ctx, self.character)


def entry(ctx: ActionContext, ref: Ref | None) -> Character:
    ctx.require_gm()
    if not isinstance(ref, int):
        entries = ctx.characters.bestiary()
        if not entries:
            raise Refusal("bestiary-empty")
        if ref is None:
            raise choose("character", say("which-foe"), entries)
        ref = names.find(ref, entries, "noun-foe")
    found = ctx.characters.get(ref)
    if found is None:
        raise Refusal("character-gone")
    return found


@value("sheet")
class ShowSheet(AboutSheet):
    reads = True

    def run(self, ctx: ActionContext) -> None:
        named = self.character is not None and not self.bestiary
        found = roster.find(ctx, self.character or "") if named else self.subject(ctx)
        if found.foe and not ctx.is_gm:
            raise Refusal("foe-secret", name=found.name, state=roster.state(ctx, found), gm=ctx.gm)
        ctx.cards.whisper(SheetView(found, roster.controls(ctx, found)))


@value("me")
class ShowMine(Order):
    """The button on every roll: one's own hero, or the way to get one."""

    reads = True

    def run(self, ctx: ActionContext) -> Order:
        ctx.require_table()
        if ctx.is_gm:
            return ShowGmMenu()
        return ShowSheet() if roster.own(ctx) else Join()


@value("edit")
class EditSheet(AboutSheet):
    name: str | None = None
    stats: str | None = None

    def run(self, ctx: ActionContext) -> None:
        old = self.subject(ctx)
        if self.stats is None:
            stats = sheets.write_stats(old.sheet, ctx.caller.language)
            if len(stats) > MAX_FORM_TEXT:
                raise Refusal("edit-too-long", most=MAX_FORM_TEXT)
            # By id from here on, in case the active hero changes while the form is open.
            ctx.order = EditSheet(old.id, self.bestiary)
            raise Question(sheet_form("form-edit", old.name, stats))
        reading = sheets.read_stats(ctx.table.game, self.name or old.name, self.stats)
        sheet = reading.sheets[0].continuing(old.sheet)
        make_way(ctx, [sheet])
        in_play = [(it.name, it.id) for it in ctx.characters.all()]
        for name, id_ in ctx.characters.bestiary() if old.kind == "bestiary" else in_play:
            if id_ != old.id and fold(name) == fold(sheet.name):
                raise Refusal("name-taken", name=sheet.name)
        new = ctx.characters.save_sheet(old, sheet)
        lines = (
            say("sheet-edited", name=new.name),
            *points_left_out(reading.sheets),
            *reading.remarks,
        )
        tell(ctx, LogKind.CHARACTER, *lines, about=(new,), audience=roster.numbers_audience(new))


@value("delete")
class DeleteSheet(AboutSheet):
    sure: bool = False

    def run(self, ctx: ActionContext) -> None:
        doomed = self.subject(ctx)
        if not self.sure:
            ctx.order = DeleteSheet(doomed.id, self.bestiary)
            raise confirm(say("delete-sure", name=doomed.name), say("button-delete"), "sure", True)
        line = say("sheet-deleted", name=doomed.name)
        tell(ctx, LogKind.CHARACTER, line, audience=roster.audience(doomed))
        dismiss(ctx, doomed)


def dismiss(ctx: ActionContext, character: Character) -> None:
    if character.seat:
        seating.unseat(ctx, character)
    if not character.foe:
        game_of(ctx).leaving(ctx, character)
    ctx.characters.remove(character)


@value("use")
class UseHero(Order):
    character: Ref | None = None

    def run(self, ctx: ActionContext) -> Order | None:
        ctx.require_table()
        mine = roster.own(ctx)
        if self.character is None:
            if not mine:
                return Join()
            raise roster.which("character", say("which-character"), mine)
        hero = roster.find(ctx, self.character, roster.heroes(ctx))
        if hero.owner is None:
            return Claim(hero.id)
        if hero not in mine:
            raise Refusal("use-not-yours", name=hero.name, gm=ctx.gm)
        activate(ctx, hero)
        return ShowSheet(hero.id)


@value("give")
class GiveHero(Order):
    character: Ref
    player: int | None = None  # nobody: anyone may claim it

    def run(self, ctx: ActionContext) -> None:
        hero = roster.actor(ctx, self.character)
        if hero.foe:
            raise Refusal("heroes-only", name=hero.name)
        activate(ctx, ctx.characters.save(hero, owner=self.player))
        if self.player:
            tell(ctx, LogKind.CHARACTER, say("given", name=hero.name, user=Mention(self.player)))
        else:
            tell(ctx, LogKind.CHARACTER, say("given-up", name=hero.name))


@value("characters")
class ListCharacters(Order):
    reads = True

    def run(self, ctx: ActionContext) -> None:
        ctx.require_table()
        ctx.cards.whisper(CharacterList())


@value("bestiary")
class ListBestiary(Order):
    reads = True
    page: int = 0

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        entries = sorted(ctx.characters.bestiary(), key=lambda pair: fold(pair[0]))
        page = max(0, min(self.page, (len(entries) - 1) // BESTIARY_PAGE))
        shown = entries[page * BESTIARY_PAGE : (page + 1) * BESTIARY_PAGE]
        ctx.cards.whisper(BestiaryPage(tuple(shown), page, len(entries)))


@value("export")
class ExportSheets(Order):
    reads = True
    character: Ref | None = None
    format: Literal["json", "csv"] = "json"
    party: bool = False

    def run(self, ctx: ActionContext) -> None:
        ctx.require_table()
        whole = self.party or (self.character is None and ctx.is_gm and not roster.own(ctx))
        chosen = roster.heroes(ctx) if whole else [roster.actor(ctx, self.character)]
        if not chosen:
            raise Refusal("heroes-none")
        written = [character.sheet for character in chosen]
        if self.format == "csv":
            data = sheets.write_csv(written, ctx.caller.language)
        else:
            data = sheets.write_json(written)
        stem = "".join(c if c.isalnum() else "-" for c in chosen[0].name).strip("-")
        file = f"{'paukku' if whole or not stem else stem}.{self.format}", data
        ctx.cards.whisper(Notice((say("exported", count=len(chosen)),), file=file))

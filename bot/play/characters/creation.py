"""How sheets come to a table: typed, from a file, copied or claimed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot import sheets
from bot.play.core import roster
from bot.play.core.context import ActionContext
from bot.play.core.game import game_of
from bot.play.core.order import Order
from bot.play.core.questions import Draft, Form, Input, Question, choose
from bot.play.core.results import tell
from bot.store.log_kinds import LogKind
from bot.store.records import MAX_BESTIARY, MAX_CHARACTERS, Character, Kind, new_id
from rules import names
from rules.names import MAX_NAME, fold
from rules.sheet import Sheet
from rules.text import Arg, Refusal, Text, abridged, say
from rules.values import value

MAX_FORM_TEXT = 4000
_MOST_REMARKS = 15


def sheet_form(title: str, name: str, stats: str, *more: Input) -> Form:
    asked = Input("stats", say("form-stats"), stats, MAX_FORM_TEXT, required=False)
    return Form(say(title), (Input("name", say("form-name"), name, MAX_NAME, False), asked, *more))


def blank_stats(ctx: ActionContext) -> str:
    others = [hero.sheet for hero in roster.heroes(ctx)]
    return sheets.blank_stats(ctx.table.game, ctx.caller.language, others)


def first_remarks(remarks: Sequence[Text]) -> tuple[Text, ...]:
    return abridged(remarks, _MOST_REMARKS, "remarks-more")


def require_room(ctx: ActionContext, more: int) -> None:
    if len(ctx.characters.all()) + more > MAX_CHARACTERS:
        raise Refusal("characters-too-many", most=MAX_CHARACTERS)


def points_left_out(typed: Iterable[Sheet]) -> list[Text]:
    holding = any(sheet.in_place_of(None) != sheet for sheet in typed)
    return [say("points-left-out")] if holding else []


def make_way(ctx: ActionContext, arriving: Iterable[Sheet]) -> None:
    """Number any hidden foe whose name a player wants, since a refusal would give it away."""
    present = ctx.characters.all()
    wanted = {fold(sheet.name) for sheet in arriving}
    for foe in (it for it in present if it.hidden and fold(it.name) in wanted and not ctx.is_gm):
        taken = wanted | {fold(it.name) for it in ctx.characters.all()}
        [name] = names.numbered(foe.name, taken, 1)
        ctx.characters.save_sheet(foe, replace(foe.sheet, name=name))


def activate(ctx: ActionContext, hero: Character) -> None:
    ctx.characters.save(hero, chosen=new_id())


@value("new")
class NewSheet(Order):
    kind: Kind = "hero"
    name: str | None = None
    stats: str | None = None

    def run(self, ctx: ActionContext) -> Order:
        if self.kind != "hero":
            ctx.require_gm()
        stats = blank_stats(ctx) if self.stats is None else self.stats
        form = sheet_form(f"form-new-{self.kind}", self.name or "", stats)
        if self.stats is None:
            raise Question(form)
        ctx.second_try = Draft(self, form)
        reading = sheets.read_stats(ctx.table.game, self.name or "", self.stats)
        return Admit(reading.sheets, self.kind, reading.remarks)


@value("import")
class ImportFile(Order):
    """Reading takes a while, so it is done before the table is locked."""

    reads = True
    data: bytes
    kind: Kind = "hero"

    def run(self, ctx: ActionContext) -> Order:
        if self.kind != "hero":
            ctx.require_gm()
        most = MAX_CHARACTERS if self.kind == "hero" else MAX_BESTIARY
        reading = sheets.read_file(self.data, ctx.table.game, most=most)
        return Admit(reading.sheets, self.kind, reading.remarks)


@value("admit")
class Admit(Order):
    sheets: tuple[Sheet, ...]
    kind: Kind = "hero"
    remarks: tuple[Text, ...] = ()
    overwrite: bool | None = None

    def run(self, ctx: ActionContext) -> None:
        if self.sheets[0].game != ctx.table.game:
            raise ctx.other_game()
        make_way(ctx, self.sheets)
        taken = self._taken(ctx)
        arriving = [it for it in self.sheets if self.overwrite or fold(it.name) not in taken]
        if not arriving:
            raise Refusal("nothing-new")
        came = [self._place(ctx, sheet, taken.get(fold(sheet.name))) for sheet in arriving]
        lines = [self._headline(ctx, came)]
        if len(came) == 1 and (summary := game_of(ctx).summary(came[0].sheet)):
            lines.append(say("sheet-summary", parts=summary))
        lines += [*points_left_out(arriving), *first_remarks(self.remarks)]
        if self.kind == "hero" and any(hero.owner is None for hero in came):
            lines.append(say("heroes-unclaimed"))
        about = tuple(came) if len(came) == 1 else ()
        tell(ctx, LogKind.CHARACTER, *lines, about=about, audience=roster.audience(*came))

    def _taken(self, ctx: ActionContext) -> dict[str, Character]:
        """Those whom the new sheets would replace. Checks the limits, and asks first."""
        if self.kind == "hero":
            ids = {fold(it.name): it.id for it in ctx.characters.all()}
        else:
            ctx.require_gm()
            ids = {fold(name): id_ for name, id_ in ctx.characters.bestiary()}
        found = (
            ctx.characters.get(ids[key]) for it in self.sheets if (key := fold(it.name)) in ids
        )
        taken = {fold(old.name): old for old in found if old}
        more = len(self.sheets) - len(taken)
        if self.kind == "hero":
            require_room(ctx, more)
        elif len(ids) + more > MAX_BESTIARY:
            raise Refusal("bestiary-too-many", most=MAX_BESTIARY)
        for old in taken.values():
            if old.kind != self.kind or not roster.controls(ctx, old):
                raise Refusal("name-taken", name=old.name)
        if taken and self.overwrite is None:
            options = [(say("button-replace"), True)]
            if more:
                options.append((say("button-keep-old"), False))
            text = say("replace-sure", names=roster.listed(list(taken.values())), count=len(taken))
            raise choose("overwrite", text, options)
        return taken

    def _place(self, ctx: ActionContext, sheet: Sheet, old: Character | None) -> Character:
        if old:
            return ctx.characters.save_sheet(old, sheet.in_place_of(old.sheet))
        if self.kind != "hero":
            return ctx.characters.add(Character(new_id(), sheet.fresh(), self.kind))
        # A GM who brings in a whole party does so for the players.
        owner = None if ctx.is_gm and len(self.sheets) > 1 else ctx.caller.user
        return ctx.characters.add(
            Character(new_id(), sheet.in_place_of(None), owner=owner, chosen=new_id())
        )

    def _headline(self, ctx: ActionContext, came: list[Character]) -> Text:
        if self.kind == "hero" and len(came) == 1:
            return say("hero-arrived", name=came[0].name, state=roster.state(ctx, came[0]))
        return say(f"arrived-{self.kind}", count=len(came), names=roster.listed(came))


def saved_heroes(ctx: ActionContext) -> list[Sheet]:
    """The caller's heroes of this game at other tables: the newest of each name."""
    newest: dict[str, Sheet] = {}
    for hero in ctx.characters.heroes_elsewhere(ctx.caller.user):
        if hero.sheet.game == ctx.table.game:
            newest.setdefault(fold(hero.name), hero.sheet)
    return list(newest.values())


@value("copy")
class CopyHero(Order):
    name: str | None = None

    def run(self, ctx: ActionContext) -> Order:
        ctx.require_table()
        saved = [(sheet.name, sheet) for sheet in saved_heroes(ctx)]
        if not saved:
            raise Refusal("copy-none")
        if self.name is None:
            raise choose("name", say("which-copy"), ((name, name) for name, _ in saved))
        return Admit((names.find(self.name, saved, "noun-character").fresh(),))


@value("claim")
class Claim(Order):
    character: int

    def run(self, ctx: ActionContext) -> None:
        hero = roster.find(ctx, self.character, roster.heroes(ctx))
        if hero.owner is not None:
            raise Refusal("claim-late", name=hero.name)
        activate(ctx, ctx.characters.save(hero, owner=ctx.caller.user))
        tell(
            ctx,
            LogKind.CHARACTER,
            say("claimed", player=ctx.caller.name, name=hero.name),
            about=(hero,),
        )


@value("join")
class Join(Order):
    way: Order | None = None

    def run(self, ctx: ActionContext) -> Order:
        ctx.require_table()
        if self.way:
            return self.way
        here = roster.heroes(ctx)
        ways: list[tuple[Arg, Order]] = [(it.name, Claim(it.id)) for it in here if it.owner is None]
        present = {fold(hero.name) for hero in here}
        copies = (it.name for it in saved_heroes(ctx) if fold(it.name) not in present)
        ways += [(say("join-copy", name=name), CopyHero(name)) for name in copies]
        if not ways:
            return NewSheet()
        raise choose("way", say("which-hero-join"), [(say("join-new"), NewSheet()), *ways])

"""Makes, changes, shows and removes the GM's encounters. All of it is the GM's secret."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.engine.order import ButtonSpec, Draft, Order, RefusalWithButtons
from bot.engine.questions import TYPE_IT, Form, Input, Option, Question, choose
from bot.engine.results import ResultCard, publish
from bot.locales import Localizer
from bot.sheets.limits import clean_notes
from bot.sheets.loot import read_loot
from bot.store.bestiary import listings
from bot.store.log_kinds import LogKind
from bot.store.records import MAX_ENCOUNTERS, Card, Encounter, FoeGroup, named_id
from bot.table.characters import bestiary
from bot.table.encounters import groups
from bot.table.pages import Page, page_of
from rules import names
from rules.names import MAX_NAME, MAX_NOTES, Ref, clean_name, fold, tidy, token
from rules.text import Arg, Refusal, say

_PAGE = 25


def encounter_names(ctx: ActionContext, typed: dict[str, str]) -> list[Arg]:
    """Suggest the encounters' names, to a GM alone."""
    return [it.name for it in ctx.unit.encounters()] if ctx.is_gm else []


def foe_names(ctx: ActionContext, typed: dict[str, str]) -> list[Arg]:
    """Suggest the foes that an encounter can have, after the count that has been typed."""
    if not ctx.is_gm:
        return []
    first = typed.get("foes", "").rpartition(",")[2].split()[:1]
    count = f"{first[0]} " if first and first[0].isdecimal() else ""
    return [count + name for name, _ in groups.known_foes(ctx)]


def find(ctx: ActionContext, ref: Ref | None) -> Encounter:
    """Return the encounter that a GM names, or ask for the order's `name`."""
    ctx.require_gm()
    if not (prepared := ctx.unit.encounters()):
        new = ButtonSpec(say("encounter-button-new"), SaveEncounter())
        raise RefusalWithButtons(say("encounters-none"), new)
    if ref is None:
        raise choose("name", say("encounter-which"), ((it.name, it.name) for it in prepared))
    found = names.find(ref, ((it.name, it) for it in prepared), "noun-encounter")
    return up_to_date(found, groups.own_foes(ctx))


def up_to_date(encounter: Encounter, known: groups.Known) -> Encounter:
    """Return the encounter with its foes under the names that they have today."""
    return replace(encounter, foes=tuple(groups.linked(it, known) for it in encounter.foes))


def _clean_loot(typed: str) -> str:
    """Return a list of loot as plain text, or refuse one that could not be handed out."""
    if loot := clean_notes(typed):
        read_loot(loot)
    return loot


class EncounterCard(Card):
    """Shows the GM one encounter."""

    follows_table = True

    encounter: Encounter
    missing: tuple[str, ...]  # the foes that neither the table nor the books have
    former: tuple[int, ...] = ()  # the id that it had before this action, as a new name changes it

    @property
    def shown_ids(self) -> tuple[int, ...]:
        return self.encounter.id, *self.former


class EncounterList(Card):
    """Shows the GM a page of the encounters."""

    page: Page[Encounter]


def _show(ctx: ActionContext, encounter: Encounter, *former: int) -> None:
    known = {fold(name) for name, _ in groups.known_foes(ctx)}
    missing = tuple(it.name for it in encounter.foes if fold(it.name) not in known)
    ctx.cards.whisper(EncounterCard(encounter, missing, former))


def _save(ctx: ActionContext, encounter: Encounter, *former: int) -> None:
    old = ctx.unit.get("encounter", encounter.id)
    if old != encounter:
        ctx.unit.put("encounter", encounter.id, encounter)
        line = say("encounter-changed" if old else "encounter-added", name=encounter.name)
        ctx.log.add(LogKind.ENCOUNTER, line, audience="gm")
    _show(ctx, encounter, *former)


class EncounterOrder(Order):
    """Act on an encounter, with options that no player may see."""

    @property
    def confidential(self) -> bool:
        return True


class ListEncounters(Order, tag="encounters"):
    """Show the GM a page of the encounters."""

    reads = True
    page: int = 0

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        known = groups.own_foes(ctx)
        page = page_of(ctx.unit.encounters(), self.page, _PAGE)
        shown = tuple(up_to_date(it, known) for it in page.items)
        ctx.cards.whisper(EncounterList(replace(page, items=shown)))


class ShowEncounter(Order, tag="encounter"):
    """Show the GM one encounter."""

    reads = True
    name: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        _show(ctx, find(ctx, self.name))


class SaveEncounter(EncounterOrder, tag="encounter.save"):
    """Make an encounter, or change what is given of one. With no name, open the form."""

    editing: int | None = None  # the token of the one that the form opened with
    name: str | None = None
    foes: str | None = None
    note: str | None = None
    loot: str | None = None
    joins: bool | None = None  # the foes join those that an encounter of this name has
    opened: tuple[str, ...] = ()  # the foes, the note and the loot that the form began with

    def run(self, ctx: ActionContext) -> None:
        ctx.require_gm()
        old = None if self.editing is None else find(ctx, self.editing)
        if self.name is None:
            texts = _typed(ctx, old) if old else ("", "", "")
            ctx.order = replace(self, opened=texts)
            raise Question(_form(ctx, old.name if old else "", *texts))
        given = self.foes, self.note, self.loot
        ctx.second_try = Draft(self, _form(ctx, self.name, *(it or "" for it in given)))
        # A box that was left as it opened must not take back what has changed since.
        foes, note, loot = (
            None if typed == first else typed
            for typed, first in zip(given, self.opened or ("", "", ""), strict=True)
        )
        new = self._named(ctx, clean_name(self.name), old)
        if foes is not None:
            new = replace(new, foes=self._groups(ctx, new, foes))
        note = new.note if note is None else clean_notes(note)
        new = replace(new, note=note, loot=new.loot if loot is None else _clean_loot(loot))
        _save(ctx, new, (old or new).id)

    def _named(self, ctx: ActionContext, name: str, old: Encounter | None) -> Encounter:
        """Return the encounter that is to have this name, which may be new or renamed."""
        id_ = named_id(ctx.table.id, name)
        namesake = ctx.unit.get("encounter", id_)
        if old is None:
            if not namesake and len(ctx.unit.encounters()) >= MAX_ENCOUNTERS:
                raise Refusal("encounters-too-many", most=MAX_ENCOUNTERS)
            return find(ctx, name) if namesake else Encounter(id_, name)
        if old.id != id_:
            if namesake:
                raise Refusal("name-taken", name=name)
            ctx.unit.put("encounter", old.id, None)
        return replace(old, id=id_, name=name)

    def _groups(self, ctx: ActionContext, encounter: Encounter, typed: str) -> tuple[FoeGroup, ...]:
        read = groups.read_groups(ctx, typed)
        if self.editing is None and self.joins is None and encounter.foes not in ((), read):
            had = tuple(map(groups.label, encounter.foes))
            ways = (say("encounter-button-join"), True), (say("button-replace"), False)
            raise choose("joins", say("encounter-has", name=encounter.name, foes=had), ways)
        return groups.checked(ctx, (*encounter.foes, *read)) if self.joins else read


def _typed(ctx: ActionContext, encounter: Encounter) -> tuple[str, str, str]:
    words = Localizer(ctx.caller.language, plain=True)
    foes = "\n".join(words.of(groups.label(it)) for it in encounter.foes)
    return foes, encounter.note, encounter.loot


def _foes_box(ctx: ActionContext, text: str, *, required: bool) -> Input:
    hint = say(f"encounter-foes-hint-{ctx.table.game}")
    return Input("foes", say("button-foes"), text, groups.MAX_LINE, required, hint)


def _form(ctx: ActionContext, name: str, foes: str, note: str, loot: str) -> Form:
    boxes = (
        Input("name", say("form-name"), name, MAX_NAME),
        _foes_box(ctx, foes, required=False),
        Input("note", say("encounter-note"), note, MAX_NOTES, False),
        Input("loot", say("encounter-loot"), loot, MAX_NOTES, False, say("encounter-loot-hint")),
    )
    return Form(say("encounter"), boxes)


def _foe_options(ctx: ActionContext) -> list[Option]:
    """Return the side characters and the bestiary. A long menu has a select for each file."""
    entries = listings(ctx.connection, ctx.table.id)
    sizes = Counter(it.source for it in entries)
    options = [Option(it.name, it.id) for it in ctx.characters.all() if it.role.changes_sides]
    for it in entries:
        file = say("bestiary-part", part=bestiary.file_name(it.source), count=sizes[it.source])
        options.append(Option(bestiary.label(it), it.id, group=file if len(sizes) > 1 else None))
    return options


class AddFoes(EncounterOrder, tag="encounter.foes.add"):
    """Add foes to an encounter: one of the table's own from a menu, or any by a typed line."""

    name: Ref | None = None
    foe: Ref | None = None
    count: int | None = None
    foes: str | None = None

    @property
    def way_back(self) -> Order | None:
        return ShowEncounter(self.name) if isinstance(self.name, int) else None

    def run(self, ctx: ActionContext) -> None:
        encounter = find(ctx, self.name)
        if self.foe is None and (own := _foe_options(ctx)):
            raise choose("foe", say("which-foe"), (*own, (say("encounter-button-type"), TYPE_IT)))
        added = [self._picked(ctx, self.foe)] if isinstance(self.foe, int) else self._read(ctx)
        _save(ctx, replace(encounter, foes=groups.checked(ctx, (*encounter.foes, *added))))

    def _picked(self, ctx: ActionContext, id_: int) -> FoeGroup:
        if (found := ctx.characters.get(id_)) is None:
            raise Refusal("character-gone")
        if self.count is None and not found.role.in_play:
            counts = ((it, it) for it in range(1, 9))
            raise choose("count", say("which-count", name=found.name), counts)
        return FoeGroup(found.name, self.count or 1, character=id_)

    def _read(self, ctx: ActionContext) -> tuple[FoeGroup, ...]:
        if not tidy(self.foes or ""):
            raise Question(Form(say("button-add-foe"), (_foes_box(ctx, "", required=True),)))
        return groups.read_groups(ctx, self.foes or "")


class ChangeGroup(EncounterOrder, tag="encounter.group"):
    """Add a foe to one group of an encounter, take one away, or turn it hidden or visible."""

    name: int
    foe: int  # the token of its name
    hidden: bool
    change: Literal["more", "fewer", "sight"]

    def run(self, ctx: ActionContext) -> None:
        encounter = find(ctx, self.name)
        meant = self.foe, self.hidden
        foes = [
            self._changed(it) if (token(it.name), it.hidden) == meant else it
            for it in encounter.foes
        ]
        if tuple(foes) == encounter.foes:
            raise Refusal("gone")
        _save(ctx, replace(encounter, foes=groups.checked(ctx, (it for it in foes if it.count))))

    def _changed(self, group: FoeGroup) -> FoeGroup:
        if self.change == "sight":
            return replace(group, hidden=not group.hidden)
        return replace(group, count=group.count + (1 if self.change == "more" else -1))


class RemoveEncounter(EncounterOrder, tag="encounter.remove"):
    """Remove an encounter. A fight that it began keeps its foes and its loot."""

    name: Ref | None = None

    def run(self, ctx: ActionContext) -> None:
        encounter = find(ctx, self.name)
        ctx.unit.put("encounter", encounter.id, None)
        back = ButtonSpec(say("encounters"), ListEncounters())
        card = ResultCard((say("encounter-removed", name=encounter.name),), actions=(back,))
        publish(ctx, LogKind.ENCOUNTER, card, "gm")

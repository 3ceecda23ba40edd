"""Gives sheets their copies of what the table's own book holds.

A sheet and an entry know each other only by name, so the link outlasts an export or an edit form.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from bot.engine.context import ActionContext
from bot.engine.items import item_rules
from bot.sheets.limits import excerpt
from bot.sheets.reading import Reading
from bot.store.records import Homebrew
from rules import gear
from rules.inflection import same_noun
from rules.names import fold
from rules.sheet import Sheet
from rules.text import Code, Text

S = TypeVar("S", bound=Sheet)
Line = tuple[str, str]  # a name, and what is typed after it

# The remarks with which a sheet's reader says that it doesn't know a name.
_UNKNOWN = ("sheet-only-a-name", "sheet-spell-unknown", "sheet-spell-level-assumed")


class HomebrewRules(ABC, Generic[S]):
    """Defines how one game reads the entries of a table's book and puts them on sheets."""

    kinds: ClassVar[tuple[str, ...]]

    @abstractmethod
    def read(self, entry: Homebrew, lines: Sequence[Line], remarks: list[Text]) -> Homebrew:
        """Return the entry with what its lines give. The first line has the entry's own name.

        An item has one part, which is the `own` of the stacks that have its name.
        """

    def is_built_in(self, kind: str, name: str) -> bool:
        """Return whether the game itself has an entry of this kind and name."""
        return False

    def class_names(self, entry: Homebrew, language: str) -> tuple[str, ...]:
        """Return the names of the classes that an entry is for."""
        return ()

    def doubts(self, entry: Homebrew, sheets: Sequence[S]) -> Iterable[Text]:
        """Return a remark on each part of an entry that would do nothing on these sheets."""
        return ()

    @abstractmethod
    def names_on(self, sheet: S) -> Iterable[tuple[str, str]]:
        """Return the kind and name of all that a sheet has, but for gear, and its classes."""

    @abstractmethod
    def lacks(self, sheet: S, entry: Homebrew) -> bool:
        """Return whether a sheet has no copy of some part of an entry, or only its name."""

    @abstractmethod
    def exchanged(self, sheet: S, old: Homebrew | None, new: Homebrew | None) -> S:
        """Take one entry's parts off a sheet and add those of another that it lacks.

        Spent uses stay spent.
        """

    def with_typed_totals(self, new: S, typed: S) -> S:
        """Return a sheet whose typed numbers are taken to have counted its new features."""
        return new


def rules_of(ctx: ActionContext) -> HomebrewRules[Any]:
    """Return the `HomebrewRules` of the table's game."""
    rules: HomebrewRules[Any] = ctx.games[ctx.table.game].homebrew
    return rules


def held(ctx: ActionContext, sheet: Sheet, among: Iterable[Homebrew]) -> Iterator[Homebrew]:
    """Yield the entries that a sheet names, carries or gets from its classes."""
    had = {(kind, fold(name)) for kind, name in rules_of(ctx).names_on(sheet)}
    for entry in among:
        is_due = entry.kind == "feature" and any(("class", it) in had for it in entry.classes)
        is_carried = entry.kind == "item" and gear.count_of(sheet, entry.name)
        if is_due or is_carried or (entry.kind, fold(entry.name)) in had:
            yield entry


def item_name(book: Iterable[Homebrew], typed: str) -> str | None:
    """Return the uninflected name of the book's item that is meant, if there is one."""
    alike = [it.name for it in book if it.kind == "item" and same_noun(it.name, typed)]
    return typed if fold(typed) in map(fold, alike) else next(iter(alike), None)


def filled(ctx: ActionContext, sheet: S, book: Collection[Homebrew] | None = None) -> S:
    """Return a sheet with its copy of each entry that it should have."""
    rules = rules_of(ctx)
    for entry in held(ctx, sheet, ctx.unit.homebrew() if book is None else book):
        if entry.kind == "item":
            if gear.item_of(sheet, entry.name).own != entry.parts[0]:
                sheet = item_rules(ctx).with_own(sheet, entry.name, entry.parts[0])
        elif rules.lacks(sheet, entry):
            sheet = rules.exchanged(sheet, None, entry)
    return sheet


def completed(ctx: ActionContext, reading: Reading) -> Reading:
    """Fill in newly read sheets from the book, and drop the remarks that doubted its names."""
    if not (book := ctx.unit.homebrew()):
        return reading
    rules = rules_of(ctx)
    sheets = tuple(rules.with_typed_totals(filled(ctx, it, book), it) for it in reading.sheets)
    used = {fold(excerpt(it.name).written) for each in sheets for it in held(ctx, each, book)}
    remarks = tuple(it for it in reading.remarks if _doubted(it) not in used)
    return replace(reading, sheets=sheets, remarks=remarks)


def _doubted(remark: Text) -> str:
    """Return the folded name that a remark calls unknown, if it is such a remark."""
    if isinstance(inner := remark.args.get("text"), Text):
        return _doubted(inner)
    typed = remark.args.get("typed") or remark.args.get("name")
    typed = excerpt(typed) if isinstance(typed, str) else typed
    return fold(typed.written) if remark.key in _UNKNOWN and isinstance(typed, Code) else ""


def after_edit(ctx: ActionContext, new: S, old: S) -> S:
    """Take away what came with a species or a subclass that an edit has dropped."""
    book = [it for it in ctx.unit.homebrew() if it.kind in ("species", "subclass")]
    kept = list(held(ctx, new, book))
    for entry in (it for it in held(ctx, old, book) if it not in kept):
        new = rules_of(ctx).exchanged(new, entry, None)
    return filled(ctx, new)


def outfitted(ctx: ActionContext, new: S, old: S, *, only_gear: bool = True) -> S:
    """Make a sheet follow the change in its belongings. Only a new stack reads the book."""
    changed = new.gear.items() ^ old.gear.items()
    if new.items is old.items and all(n and gear.is_money(name) for name, n in changed):
        return new
    came = [name for key, (name, _) in gear.stacks(new).items() if key not in gear.stacks(old)]
    sheet: S = item_rules(ctx).outfitted(new, old if only_gear else None)
    names = [it for it in came if not gear.is_money(it)]
    entries = [ctx.unit.homebrew_named(it) for it in names]
    book = ctx.unit.homebrew() if None in entries else filter(None, entries)
    return filled(ctx, sheet, [it for it in book if it.kind == "item"]) if names else sheet


def settle(ctx: ActionContext) -> None:
    """Outfit each character who is new, or whose belongings an action has changed."""
    for new in ctx.characters.changed():
        old, sheet = ctx.characters.before(new.id), new.sheet
        if ctx.log.is_undo:
            if old and old.sheet.gear != sheet.gear and old.sheet.items == sheet.items:
                sheet = item_rules(ctx).undone(sheet)
        elif old is None:
            sheet = item_rules(ctx).as_new(sheet)
        elif old.sheet.gear is not sheet.gear:
            sheet = outfitted(ctx, sheet, old.sheet, only_gear=False)
        if sheet is not new.sheet:
            ctx.characters.save_sheet(new, sheet)

"""Tidies a value and checks its limits, by the marks of `rules.limits` in its annotations."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec.structs import replace

from bot.sheets import limits
from bot.sheets.limits import at_most, distinct, excerpt, within
from bot.sheets.reading import at
from rules.limits import DISTINCT, ONCE, PLACED, Called, Deepest, First, Is, Most
from rules.names import clean_name, tidy
from rules.text import Refusal
from rules.values import Value, defaults, replaced_fields

V = TypeVar("V", bound=Value)

# Returns a value tidied, or refuses it. It is also given what a refusal should call the field.
Tidy = Callable[[Any, str], Any]

_IN_EVERY_GAME: dict[str, Tidy] = {
    "name": lambda typed, _: clean_name(typed),
    "optional name": lambda typed, _: limits.maybe_name(str(typed)),
    "line": lambda typed, _: tidy(typed),
    "notes": lambda typed, _: limits.clean_notes(typed),
    "gear": lambda gear, _: limits.clean_gear(gear),
    "lasting effects": lambda effects, _: limits.told_apart(effects),
}


class Hint(Value):
    """Holds the marks of one annotation, and the hints of a list's items or a dict's entries."""

    marks: tuple[Any, ...] = ()
    parts: tuple["Hint", ...] = ()
    optional: bool = False
    called: str = ""


def _hint(annotation: Any) -> Hint:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = _hint(parts[0])
        marks = [mark for it in parts[1:] for mark in (it if isinstance(it, tuple) else [it])]
        called = next((it.label for it in marks if isinstance(it, Called)), inner.called)
        return replace(inner, marks=(*inner.marks, *marks), called=called)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return replace(_hint(parts[0]), optional=True)
    if origin in (tuple, dict):
        return Hint(parts=tuple(_hint(it) for it in parts if it is not ...))
    return Hint()


@cache
def hints(kind: type[Value]) -> dict[str, Hint]:
    """Return the hint of each of a class's fields."""
    annotations = get_type_hints(kind, include_extras=True)
    return {name: _hint(annotations[name]) for name in kind.__struct_fields__}


class Checker:
    """Checks one game's values."""

    def __init__(
        self, meanings: Mapping[str, Tidy], rules: Mapping[type, Callable[[Any], Any]]
    ) -> None:
        """`meanings` tidies what `Is` names, and `rules` checks a class's fields together."""
        self._meanings = {**_IN_EVERY_GAME, **meanings}
        self._rules = rules

    def checked(self, value: V, before: V | None = None, prefix: str = "", depth: int = 0) -> V:
        """Return a value tidied, or refuse it, naming the field and its limit.

        Parts that are the very objects that `before` holds are taken as they are.
        """
        kind, tidied = type(value), {}
        usual, known = defaults(kind), hints(kind)
        for name in replaced_fields(before, value) if type(before) is kind else known:
            given, old, hint = getattr(value, name), getattr(before, name, None), known[name]
            if given is old or given is usual.get(name) or given is None:
                continue
            field = prefix + name
            if hint.called:
                field = hint.called.format(owner=getattr(value, "name", ""), value=given)
            tidied[name] = self._part(given, old, hint, field, depth)
        value = replace(value, **tidied)
        for each in kind.__mro__:
            if rule := self._rules.get(each):
                value = rule(value)
        return value

    def _part(self, given: Any, old: Any, hint: Hint, field: str, depth: int) -> Any:
        if hint.optional and given == "":
            return None
        for mark in hint.marks:
            match mark:
                case range():
                    within(given, mark, field)
                case Is():
                    given = self._meanings[mark.what](given, field)
                case Most():
                    at_most(given, mark.count, mark.noun)
                case First():
                    given = given[: mark.count]
                case Deepest() if given and (depth := depth + 1) > mark.depth:
                    raise Refusal("sheet-steps-too-deep", most=mark.depth)
        if isinstance(given, Value):
            return self.checked(given, None, f"{field}.", depth)
        if isinstance(given, dict) and hint.parts:
            return self._entries(given, hint, field)
        return self._items(given, old or (), hint, field, depth) if hint.parts else given

    def _entries(self, given: dict[str, Any], hint: Hint, field: str) -> dict[str, Any]:
        of_key, of_item = hint.parts
        keys = [self._part(key, None, of_key, field, 0) for key in given]
        if of_key.marks:
            distinct(keys)
        label = of_item.called or field + ".{key}"
        return {
            key: self._part(item, None, of_item, label.format(key=typed), 0)
            for key, (typed, item) in zip(keys, given.items(), strict=True)
        }

    def _items(
        self, given: tuple[Any, ...], old: tuple[Any, ...], hint: Hint, field: str, depth: int
    ) -> tuple[Any, ...]:
        placed, named, known = PLACED in hint.marks, DISTINCT in hint.marks, set(map(id, old))
        items = []
        for index, item in enumerate(given):
            part = hint.parts[index % len(hint.parts)]
            if id(item) in known:
                items.append(item)
            elif isinstance(item, Value) and not part.marks:
                name = getattr(item, "name", "")
                with at(excerpt(name or field)) if placed else nullcontext():
                    prefix = f"{name}: " if named and not placed else ""
                    items.append(self.checked(item, None, prefix, depth))
            else:
                items.append(self._part(item, None, part, field, depth))
        if named:
            distinct(item.name for item in items)
        return tuple(dict.fromkeys(items) if ONCE in hint.marks else items)

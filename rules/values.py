"""Defines frozen values, and the marks that tell undo how to treat their fields."""

from collections.abc import Callable, Iterator
from functools import cache, wraps
from itertools import compress
from operator import is_not
from typing import Annotated, Any, Generic, TypeVar, dataclass_transform

import msgspec
from msgspec.structs import astuple

T = TypeVar("T")
V = TypeVar("V", bound="Value")

TAG_FIELD = "@"
SHARED, BOOKKEEPING = "shared", "bookkeeping"

# Many actions change such a number, so undo adds back the difference.
Shared = Annotated[T, SHARED]
# Undo leaves such a field as it is.
Bookkeeping = Annotated[T, BOOKKEEPING]


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Value(msgspec.Struct, frozen=True, omit_defaults=True, tag_field=TAG_FIELD):
    """A value is frozen. One that is stored, or is in a button's id, declares a `tag`.

    Stored JSON has the tag and the fields that differ from their defaults. So changing a tag, a
    field's name or a default takes a migration, and adding a field with a default doesn't.
    """


class cached(Generic[T]):  # noqa: N801 - a decorator, like `property`
    """Keeps a property's result on a value that has `dict=True`. `replace` doesn't copy it.

    It is `functools.cached_property` without the lock that makes that slow on Python 3.11.
    """

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, value: Any, kind: type | None = None) -> T:
        if value is None:
            return self  # type: ignore[return-value]
        found = value.__dict__[self._name] = self._work_out(value)
        return found


def remembered(work_out: Callable[[V], T]) -> Callable[[V], T]:
    """Keep a function's result on its one argument, as `cached` does for a property."""
    name = f"{work_out.__module__}.{work_out.__name__}"

    @wraps(work_out)
    def recall(value: V) -> T:
        known: dict[str, T] = value.__dict__
        if name not in known:
            known[name] = work_out(value)
        return known[name]

    return recall


def replaced_fields(before: V, after: V) -> Iterator[str]:
    """Yield the names of the fields in which two values of one class hold different objects."""
    return compress(after.__struct_fields__, map(is_not, astuple(before), astuple(after)))


def tag_of(kind: type[Value]) -> str:
    """Return the name that a class is stored under."""
    return str(kind.__struct_config__.tag)


@cache
def defaults(kind: type[Value]) -> dict[str, Any]:
    """Return the default of each field that has one."""
    return {
        it.name: it.default_factory() if it.default is msgspec.NODEFAULT else it.default
        for it in msgspec.structs.fields(kind)
        if not it.required
    }


def tagged(base: type[Value] = Value) -> dict[str, type[Any]]:
    """Return each imported subclass that declares a tag, by that tag."""
    found: dict[str, type[Any]] = {}
    for kind in base.__subclasses__():
        declared = tag_of(kind) not in (kind.__qualname__, *map(tag_of, _parents(kind)))
        for tag, each in (({tag_of(kind): kind} if declared else {}) | tagged(kind)).items():
            if found.setdefault(tag, each) is not each:
                raise ValueError(f"the tag {tag!r} is taken")
    return found


def _parents(kind: type[Value]) -> list[type[Value]]:
    return [it for it in kind.__bases__ if issubclass(it, Value)]

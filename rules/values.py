"""Frozen values that can be stored.

A tag and its field names are a released format: add fields with defaults, never rename them.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

TYPES: dict[str, type[Any]] = {}
TAGS: dict[type[Any], str] = {}

# Field metadata that tells undo how to treat a field.
POOL = {"undo": "difference"}  # shared by many actions, so undo adds back what was taken
BOOKKEEPING = {"undo": "never"}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(tag: str) -> Callable[[type[T]], type[T]]:
    """Make a class a frozen dataclass that is stored under `tag`."""

    def register(cls: type[T]) -> type[T]:
        if tag in TYPES:
            raise ValueError(f"the tag {tag!r} is taken")
        # Generating these three anew for each of 300 classes would take a tenth of start-up.
        frozen: Any = dataclass(frozen=True, eq=False, repr=False)(cls)
        frozen._state = attrgetter("__class__", *(it.name for it in fields(frozen) if it.compare))
        frozen.__eq__, frozen.__hash__, frozen.__repr__ = _equal, _hash, _repr
        TYPES[tag], TAGS[cls] = cls, tag
        return cls

    return register


def _equal(self: Any, other: Any) -> Any:
    return self._state(self) == self._state(other) if type(other) is type(self) else NotImplemented


def _hash(self: Any) -> int:
    return hash(self._state(self))


def _repr(self: Any) -> str:
    shown = (f"{it.name}={getattr(self, it.name)!r}" for it in fields(self))
    return f"{type(self).__qualname__}({', '.join(shown)})"

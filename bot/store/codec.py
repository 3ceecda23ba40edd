"""Writes frozen values as tagged JSON, and reads them back."""

from collections.abc import Callable
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

import msgspec

from rules.values import TAG_FIELD, Value, tagged

_encode = msgspec.json.Encoder().encode
_TYPES: dict[str, type[Any]] = {}
# A game may bring a value up to date with its catalogue as the value is read.
REFRESH: dict[type, Callable[[Any], Any]] = {}
_NESTED = frozenset((list, dict))
_MOST_KNOWN = 1024
_known: dict[str, Any] = {}  # by their JSON


def dumps(thing: Any) -> str:
    """Return a value's JSON."""
    return _encode(thing).decode()


def loads(written: str) -> Any:
    """Return the value that `dumps` wrote."""
    return _revived(msgspec.json.decode(written))


def loads_often(written: str) -> Any:
    """Load through a cache, for tables and sheets, which every action reads and few change."""
    return _known.get(written) or keep(written, loads(written))


def keep(written: str, thing: Any) -> Any:
    """Have `loads_often` give a value, which must be what `loads` would give, and return it."""
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    _known[written] = thing
    return thing


def type_of(tag: str) -> type[Any] | None:
    """Return the class that is stored under a tag."""
    if tag not in _TYPES:
        _TYPES.update(tagged())
    return _TYPES.get(tag)


def _revived(data: Any) -> Any:
    # Typed decoding can't serve here: a field may hold any subclass of Card, Order or Sheet, and a
    # row that is past one of the model's limits must still open.
    if type(data) is list:
        return tuple([_revived(it) if type(it) in _NESTED else it for it in data])
    if type(data) is not dict:
        return data
    kind: Any = type_of(data.pop(TAG_FIELD))
    mappings = _mappings(kind)
    for name, item in data.items():
        if key_type := mappings.get(name):
            data[name] = {key_type(key): _revived(part) for key, part in item.items()}
        elif type(item) in _NESTED:
            data[name] = _revived(item)
    return REFRESH[kind](kind(**data)) if kind in REFRESH else kind(**data)


@cache
def _mappings(kind: type[Value]) -> dict[str, type[Any]]:
    """Return the fields of a class that are dicts, each with the type of its keys."""
    hints = get_type_hints(kind)
    keys = {name: get_args(hint)[0] for name, hint in hints.items() if get_origin(hint) is dict}
    return {name: int if key is int else str for name, key in keys.items()}

"""Frozen values to JSON and back. A field at its default is left out."""

import importlib
import json
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any

from bot.store.abbreviations import abbreviated, expanded
from rules.values import TAGS, TYPES

_SCALARS = frozenset({int, str, bool, float, type(None)})
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dumps(thing: Any) -> str:
    return _to_json(plain(thing))


def dumps_short(thing: Any) -> str:
    """As `dumps`, abbreviated. It is for cards and log entries, which are kept for ever."""
    return abbreviated(dumps(thing))


def loads(written: str) -> Any:
    return revived(json.loads(expanded(written)))


@lru_cache(maxsize=1024)
def loads_often(written: str) -> Any:
    """As `loads`, cached. It is for tables and sheets, which every action reads and few change."""
    return loads(written)


def plain(thing: Any) -> Any:
    """A value as the dicts and lists that JSON holds."""
    cls: Any = type(thing)
    if cls in _SCALARS:
        return thing
    if cls is tuple:
        return [item if type(item) in _SCALARS else plain(item) for item in thing]
    if cls is dict:
        # Pairs keep a key's type, and keep a user's key apart from the tag.
        return {"@dict": [[key, plain(item)] for key, item in thing.items()]}
    written = {"@": TAGS[cls]}
    for name, default in defaults(cls).items():
        item = getattr(thing, name)
        if item is not default and item != default:
            written[name] = item if type(item) in _SCALARS else plain(item)
    return written


def revived(data: Any) -> Any:
    """The value that `plain` gave this for."""
    if type(data) is list:
        return tuple([revived(item) for item in data])
    if type(data) is not dict:
        return data
    if "@dict" in data:
        return {key: revived(item) for key, item in data["@dict"]}
    cls: Any = type_of(data["@"])
    if cls is None:
        raise KeyError(data["@"])
    known = defaults(cls)
    return cls(**{name: revived(item) for name, item in data.items() if name in known})


def type_of(tag: str) -> type[Any] | None:
    """The class that is stored under `tag`."""
    if tag not in TYPES:
        importlib.import_module("bot.stored_types")
    return TYPES.get(tag)


@cache
def defaults(cls: Any) -> dict[str, Any]:
    """The value of each field that is not written. Changing one would change stored data."""
    return {f.name: {} if f.default_factory is dict else f.default for f in fields(cls)}

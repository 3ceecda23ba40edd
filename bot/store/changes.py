"""Finds what an action changed in a frozen value, and reverts it.

A sheet's lists of named things, such as conditions, effects and gear, are logged whole but undone
item by item. So one condition can be undone after another was added.
"""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, get_type_hints

from msgspec.structs import replace

from bot.store.records import Change
from rules import gear
from rules.names import fold
from rules.values import BOOKKEEPING, SHARED, Value, replaced_fields

Path = tuple[int | str, ...]
Items = dict[Any, Any]

_GEAR = ("sheet", "gear"), ("stash",)  # the paths of belongings
_ITEMS: dict[Path, Path] = dict(zip((("sheet", "items"), ("stash_items",)), _GEAR, strict=True))


class Pairs(Value, tag="pairs"):
    """Holds a dict in a change, since a JSON object would not keep the types of its keys."""

    items: tuple[tuple[Any, Any], ...] = ()


class Conflict(Exception):
    """The value has changed since, so this change can't be taken back."""


def between(
    entity: str, id_: int, before: Any, after: Any, path: Path = (), *, pool: bool = False
) -> Iterator[Change]:
    """Yield the changes that turn `before` into `after`."""
    if before is after or before == after:
        return
    if isinstance(before, Value) and type(before) is type(after):
        undoable = _undoable_fields(before.__class__)
        for name in replaced_fields(before, after):
            if name in undoable:
                old, new = getattr(before, name), getattr(after, name)
                yield from between(entity, id_, old, new, (*path, name), pool=undoable[name])
    elif isinstance(before, dict) and isinstance(after, dict) and list(before) == list(after):
        for key, old in before.items():
            yield from between(entity, id_, old, after[key], (*path, key), pool=pool)
    elif pool:
        yield Change(entity, id_, path, difference=after - before)
    else:
        yield Change(entity, id_, path, _stored(before), _stored(after))


@cache
def _undoable_fields(kind: type[Value]) -> dict[str, bool]:
    """Return the name of each field that undo restores, and whether it does so by difference."""
    hints = get_type_hints(kind, include_extras=True)
    marks = {name: getattr(hints[name], "__metadata__", ()) for name in kind.__struct_fields__}
    return {name: SHARED in it for name, it in marks.items() if BOOKKEEPING not in it}


def _stored(thing: Any) -> Any:
    return Pairs(tuple(thing.items())) if isinstance(thing, dict) else thing


def _restored(thing: Any) -> Any:
    return dict(thing.items) if isinstance(thing, Pairs) else thing


def reverted(thing: Any, change: Change, depth: int = 0) -> Any:
    """Return `thing` with the change undone. Raise `Conflict` if it has changed again since."""
    if depth < len(change.path):
        step = change.path[depth]
        if isinstance(thing, dict) and step in thing:
            return {**thing, step: reverted(thing[step], change, depth + 1)}
        if isinstance(thing, dict) or not hasattr(thing, str(step)):
            raise Conflict
        inner = reverted(getattr(thing, str(step)), change, depth + 1)
        return replace(thing, **{str(step): inner})
    if change.difference is not None:
        if thing < change.difference:
            raise Conflict
        return thing - change.difference
    if not any(between(change.entity, change.id, thing, _restored(change.after))):
        return _restored(change.before)
    return _items_reverted(thing, change)


def overlap(one: Change, other: Change, vitals: Collection[str] = ()) -> bool:
    """Return whether two changes touch the same value. A sheet's `vitals` count as one."""
    if (one.entity, one.id) != (other.entity, other.id):
        return False
    theirs = _touched(other, vitals)
    return any(a[: len(b)] == b[: len(a)] for a in _touched(one, vitals) for b in theirs)


def _touched(change: Change, vitals: Collection[str]) -> list[Path]:
    path = change.path
    if len(path) > 1 and path[0] == "sheet" and path[1] in vitals:
        return [("sheet", "vitals")]
    if path[:-1] in _GEAR:
        return [(*path[:-1], gear.key_of(str(path[-1])))]
    keys = _changed_items(change)
    path = _ITEMS.get(path, path)  # wearing a thing depends on having got it
    return [(*path, key) for key in keys] if keys else [path]


def _items(thing: Any, path: Path) -> Items | None:
    """Return a collection's items by id or name, or None unless each has a unique one."""
    thing = _restored(thing)
    if path in _GEAR:
        return gear.by_key(thing)  # gp and gold are one purse
    if isinstance(thing, dict):
        return thing
    if not isinstance(thing, tuple) or not all(hasattr(item, "name") for item in thing):
        return None
    keyed = {getattr(item, "id", 0) or fold(item.name): item for item in thing}
    return keyed if len(keyed) == len(thing) else None


def _changed_items(change: Change) -> list[Any]:
    """Return the keys of the items that a change added, removed or altered on a sheet or stash."""
    before, after = _items(change.before, change.path), _items(change.after, change.path)
    is_held = change.path[:1] in (("sheet",), ("stash",), ("stash_items",))
    if not is_held or before is None or after is None:
        return []
    return [key for key in before | after if before.get(key) != after.get(key)]


def _items_reverted(thing: Any, change: Change) -> Any:
    keys, now = _changed_items(change), _items(thing, change.path)
    before, after = (
        _items(change.before, change.path) or {},
        _items(change.after, change.path) or {},
    )
    if not keys or now is None or any(now.get(key) != after.get(key) for key in keys):
        raise Conflict
    # In the old order, with what has come since at the end.
    sources = {key: before if key in keys else now for key in before | now}
    restored = {key: source[key] for key, source in sources.items() if key in source}
    if change.path in _GEAR:
        return dict(restored.values())
    return restored if isinstance(thing, dict) else tuple(restored.values())

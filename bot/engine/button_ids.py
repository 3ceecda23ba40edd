"""Encodes an order as a button's id, such as `boost:<card>:<version>`, and decodes it.

The id is the order's tag and its fields in their places, so fields are only ever appended. A
keyword-only field goes last as `name=value`, which lets a base class gain one without moving its
children's. A field at its default is left empty.
"""

import re
from functools import cache
from inspect import signature
from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints
from urllib.parse import unquote

from bot.engine.order import Order
from bot.store import codec
from rules.text import Refusal
from rules.values import Value, defaults, tag_of

_NUMBER = re.compile(r"-?[0-9]{1,20}")
_RESERVED = {ord(it): f"%{ord(it):02X}" for it in "%:="}
_NONE, _EMPTY = "%N", "%E"  # where the default is something else


class _Field(Value):
    name: str
    default: Any
    types: frozenset[Any]

    def write(self, item: object) -> str:
        if item is None:
            return _NONE
        if isinstance(item, int):
            return str(int(item))
        if not isinstance(item, str):
            raise TypeError(f"a button can't carry {self.name}={item!r}")
        if int in self.types and _NUMBER.fullmatch(item):
            return f"%{ord(item[0]):02X}{item[1:]}"
        return item.translate(_RESERVED) or _EMPTY

    def read(self, part: str) -> object:
        if part == _NONE and NoneType in self.types:
            return None
        if part in ("0", "1") and bool in self.types:
            return part == "1"
        if int in self.types and _NUMBER.fullmatch(part):
            return int(part)
        if str not in self.types:
            raise Refusal("button-unknown")
        return "" if part == _EMPTY else unquote(part)


def button_id(order: Order) -> str:
    """Return the id of the button that gives an order."""
    tag, places, keywords = _layout(type(order))
    written = tag
    for field in places:
        item = getattr(order, field.name)
        written += ":" if item == field.default else ":" + field.write(item)
    written = written.rstrip(":")
    for field in keywords:
        if (item := getattr(order, field.name)) != field.default:
            written += f":{field.name}={field.write(item)}"
    return f"{tag}:" if written == tag else written


def from_button_id(custom_id: str) -> Order:
    verb, *parts = custom_id.split(":")
    cls: Any = codec.type_of(verb)
    if cls is None or not issubclass(cls, Order):
        raise Refusal("button-unknown")
    _, placed, by_name = _layout(cls)
    places, keywords = iter(placed), {field.name: field for field in by_name}
    values = {}
    for part in parts:
        name, named, rest = part.partition("=")
        field, text = (
            (keywords[name], rest) if named and name in keywords else (next(places, None), part)
        )
        if field and text:
            values[field.name] = field.read(text)
    try:
        order: Order = cls(**values)
    except TypeError:
        raise Refusal("button-unknown") from None
    return order


@cache
def _layout(cls: Any) -> tuple[str, list[_Field], list[_Field]]:
    """Return an order's tag, the fields that have places, and those that go by name."""
    hints = get_type_hints(cls)
    places: list[_Field] = []
    keywords: list[_Field] = []
    for name, it in signature(cls).parameters.items():
        field = _Field(name, defaults(cls).get(name, ...), _types(hints[name]))
        (keywords if it.kind is it.KEYWORD_ONLY else places).append(field)
    return tag_of(cls), places, keywords


def _types(hint: Any) -> frozenset[Any]:
    """Return the plain types that an annotation allows."""
    if get_origin(hint) is Literal:
        return frozenset(map(type, get_args(hint)))
    if get_args(hint) and get_origin(hint) not in (tuple, dict):
        return frozenset().union(*map(_types, get_args(hint)))
    return frozenset({hint})

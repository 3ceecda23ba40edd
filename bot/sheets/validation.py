"""Turns JSON into typed values with pydantic, which is loaded on first use to save memory."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields as fields_of
from dataclasses import is_dataclass
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from bot.sheets.json_values import STEP_KINDS
from bot.sheets.limits import excerpt
from rules.text import Refusal, Text, say

T = TypeVar("T")

_EXPECTED = {"int": "number", "float": "number", "string": "text", "tuple": "list", "list": "list"}
_EXPECTED |= {"dict": "object", "dataclass": "object", "model": "object", "bool": "flag"}
# What a table's export says of a character beside its sheet.
_TOLERATED = {"game", "format", "kind", "owner", "class"}
MOST_NAMED = 10


@cache
def _validator(kind: type) -> Any:
    from pydantic import TypeAdapter
    from pydantic_core import SchemaValidator

    return SchemaValidator(_for_json(TypeAdapter(kind).core_schema))


def _for_json(schema: Any) -> Any:
    """A schema in which `true` is no number, and a step's `step` tells its class."""
    from pydantic_core import core_schema as core

    if isinstance(schema, list):
        return list(map(_for_json, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "int":
        written: list[Any] = [
            each(strict=True) for each in (core.int_schema, core.float_schema, core.str_schema)
        ]
        return core.chain_schema([core.union_schema(written, custom_error_type="int_type"), schema])
    schema = {key: _for_json(value) for key, value in schema.items()}
    if schema.get("type") == "union" and len(schema["choices"]) == len(STEP_KINDS):
        by_kind = dict(zip(STEP_KINDS.values(), schema["choices"], strict=True))
        return core.tagged_union_schema(by_kind, "step")
    return schema


def validated(kind: type[T], fields: Mapping[str, Any]) -> T:
    """A dataclass from its fields, or a refusal that names the first wrong one."""
    from pydantic import ValidationError

    try:
        found: T = _validator(kind).validate_python(fields)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        path = _path(first["loc"])
        if first["type"].startswith("union_tag"):
            kinds = ", ".join(STEP_KINDS.values())
            field = excerpt(f"{path}.step")
            raise Refusal("sheet-field-choice", field=field, choices=kinds) from None
        field = excerpt(path)
        if first["type"] == "missing":
            raise Refusal("sheet-field-missing", field=field) from None
        if first["type"] == "literal_error":
            choices = first["ctx"]["expected"].replace(" or ", ", ").replace("'", "")
            raise Refusal("sheet-field-choice", field=field, choices=choices) from None
        expected = _EXPECTED.get(first["type"].split("_")[0], "other")
        expected = "other" if isinstance(first["input"], bool) else expected
        raise Refusal("sheet-field-kind", field=field, expected=expected) from None
    return found


def own_fields(kind: type, given: Mapping[str, Any], remarks: list[Text]) -> dict[str, Any]:
    """What `given` has for a sheet. A null is the same as nothing."""
    known = {field.name for field in fields_of(kind)}
    remark_unknown((key for key in given if key not in known | _TOLERATED), remarks)
    return {key: value for key, value in given.items() if key in known and value is not None}


def remark_unknown(keys: Iterable[str], remarks: list[Text]) -> None:
    """List the first few keys that were not read, if there are any."""
    if named := tuple(map(excerpt, islice(keys, MOST_NAMED))):
        remarks.append(say("sheet-keys-unknown", keys=named))


def unknown_keys(given: object, read: object) -> Iterator[str]:
    """The keys, at any depth of some JSON, that the value read from it has no field for."""
    if isinstance(given, list) and isinstance(read, tuple):
        for pair in zip(given, read, strict=True):
            yield from unknown_keys(*pair)
    elif isinstance(given, dict) and is_dataclass(read):
        for key, item in given.items():
            if key in vars(read):
                yield from unknown_keys(item, vars(read)[key])
            elif key != "step":
                yield key


def without_nulls(found: object) -> Any:
    """An object without its null fields, since a null is the same as nothing."""
    if not isinstance(found, dict):
        return found
    return {key: item for key, item in found.items() if item is not None}


def now_and_most(fields: dict[str, Any], now: str, default: int) -> None:
    """Let either of `hp` and `max_hp` stand for the other."""
    fields.setdefault(now, fields.setdefault(f"max_{now}", fields.get(now, default)))


def _path(steps: Iterable[int | str]) -> str:
    return "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")

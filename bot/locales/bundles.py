"""Loads a language's Fluent files."""

from functools import cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentInt
from fluent.syntax import FluentParser

# Fluent fails on an argument of over 2,500 characters, such as twenty huge totals. Cards clip them.
resolver.MAX_PART_LENGTH = 100_000


def _digits(number: int, locale: Any) -> str:
    """Write a whole number without grouping. Babel takes longer over it than the rest of a text."""
    return f"{number:d}"


FluentInt.format = _digits  # type: ignore[assignment]


def capital(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest as they are."""
    return text[:1].upper() + text[1:]


def source(language: str) -> str:
    """Return all of a language's Fluent files as one text."""
    found = sorted((files("bot.locales") / language).iterdir(), key=lambda it: it.name)
    return "\n".join(it.read_text(encoding="utf-8") for it in found if it.name.endswith(".ftl"))


@cache
def bundle(language: str) -> FluentBundle:
    """Return a language's texts, which are loaded once."""
    functions: dict[str, Any] = {"CAPITAL": capital}
    texts = FluentBundle([language], functions=functions, use_isolating=False)
    texts.add_resource(FluentParser(with_spans=False).parse(source(language)))
    return texts

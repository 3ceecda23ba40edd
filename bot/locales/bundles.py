"""A language's Fluent files. A text is parsed when it is first used, since most never are."""

import re
import threading
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver

# Fluent fails on an argument of over 2,500 characters, such as twenty huge totals. Cards clip them.
resolver.MAX_PART_LENGTH = 100_000

# An entry runs up to the next one, or to a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=(.*(?:\n(?![-\w#]).*)*)", re.MULTILINE)
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


def capital(text: str) -> str:
    """`text` with its first letter in upper case, and the rest as they are."""
    return text[:1].upper() + text[1:]


class Bundle:
    """The texts of one language, by their keys."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.sources: dict[str, str] = {}  # what follows each key's "="
        for file in sorted((files("bot.locales") / language).iterdir(), key=lambda it: it.name):
            if file.name.endswith(".ftl"):
                for key, source in _ENTRY.findall(file.read_text(encoding="utf-8")):
                    self.sources.setdefault(key, source.rstrip())
        self._parsed: set[str] = set()
        self._parsing = threading.Lock()

    def has_message(self, key: str) -> bool:
        return key in self.sources and not key.startswith("-")

    def format(self, key: str, values: Mapping[str, Any]) -> str:
        """Raises LookupError if the text or one of its arguments is missing."""
        source = self.sources[key]
        if "{" not in source and "\n" not in source:
            return source.strip(" ")
        return self._formatted(key, self._message(key).value, values)

    def attribute(self, key: str, name: str) -> str | None:
        """The text's Fluent attribute of that name, if it has one."""
        if f".{name}" not in self.sources[key]:
            return None
        return self._formatted(key, self._message(key).attributes[name], {})

    @cached_property
    def _fluent(self) -> FluentBundle:
        """Made when first needed, since it loads the language's plural rules."""
        functions: dict[str, Any] = {"CAPITAL": capital}
        return FluentBundle([self.language], functions=functions, use_isolating=False)

    def _formatted(self, key: str, pattern: Any, values: Mapping[str, Any]) -> str:
        written, errors = self._fluent.format_pattern(pattern, dict(values))
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors}")
        return str(written)

    def _message(self, key: str) -> Any:
        with self._parsing:
            self._parse(key)
            return self._fluent.get_message(key)

    def _parse(self, key: str) -> None:
        """Parse an entry, and those that it refers to."""
        if key in self.sources and key not in self._parsed:
            self._parsed.add(key)
            self._fluent.add_resource(FluentResource(f"{key} ={self.sources[key]}\n"))
            for other in _REFERENCE.findall(self.sources[key]):
                self._parse(other)


@cache
def bundle(language: str) -> Bundle:
    return Bundle(language)

"""Writes texts in Finnish and English, from the `.ftl` files in each language's folder."""

import logging
from functools import cache, lru_cache
from typing import Any

from bot.locales import markdown
from bot.locales.bundles import bundle, capital
from rules.text import Arg, Code, Mention, Notation, Percent, Text

__all__ = ["LANGUAGES", "Localizer", "bundle", "language_of", "legible"]

log = logging.getLogger(__name__)

LANGUAGES = ("fi", "en")
_HUGE = 10**20  # Babel fails on a number not much longer, so these go in as text


def language_of(locale: str) -> str:
    """Return the language, "fi" or "en", for a Discord client in `locale`."""
    return "fi" if locale.lower().startswith("fi") else "en"


@lru_cache(maxsize=2048)
def _format(language: str, key: str, *args: tuple[str, int | str]) -> str:
    texts = bundle(language)
    pattern: Any = texts.get_message(key).value
    written, errors = texts.format_pattern(pattern, dict(args))
    if errors:
        raise LookupError(f"{language}/{key}: {errors}")
    return str(written)


@cache
def _joint(language: str, key: str) -> str:
    """Return what joins a text to the list that it ends, if it has a `.joint`."""
    texts = bundle(language)
    pattern: Any = texts.get_message(key).attributes.get("joint")
    return str(texts.format_pattern(pattern)[0]) if pattern else ""


class Localizer:
    """Puts texts into one language, as Discord's markdown or as plain text."""

    def __init__(self, language: str, *, plain: bool = False) -> None:
        self.language = language
        self._plain = plain
        # It has no markdown, for buttons, menus, forms, files and terminals.
        self.plain: Localizer = self if plain else Localizer(language, plain=True)

    def __call__(self, key: str, /, **args: Arg) -> str:
        """Return the text for `key`. Raise LookupError if it or an argument is missing."""
        return self._text(key, args)

    def of(self, arg: Arg) -> str:
        """Write out any argument of a text. A plain string is a user's, so markdown escapes it."""
        # These three are most of all arguments, and a pattern is slower to match.
        if type(arg) is Text:
            return self._text(arg.key, arg.args) if arg.args else _format(self.language, arg.key)
        if isinstance(arg, str):
            return arg if self._plain else markdown.escape(arg)
        if type(arg) is int:
            return str(arg).replace("-", "−")
        match arg:
            case tuple():
                return self._list(arg)
            case Notation():
                written = markdown.with_die_letter(arg.written, self("die-letter"))
                return written if self._plain else markdown.dice(written)
            case Code():
                return f"“{arg.written}”" if self._plain else markdown.code(arg.written)
            case Mention():
                return f"<@{arg.user}>"
            case Percent():
                return self._percent(arg.chance)
            case _:
                return str(arg).replace("-", "−")

    def title(self, arg: Arg) -> str:
        """Write out an argument with a capital first letter, unless it is a user's own text."""
        return capital(self.of(arg)) if isinstance(arg, Text) else self.of(arg)

    def _text(self, key: str, args: dict[str, Arg]) -> str:
        written = [
            (name, int(arg) if isinstance(arg, int) and abs(arg) < _HUGE else self.of(arg))
            for name, arg in args.items()
        ]
        return _format(self.language, key, *written)

    def _list(self, items: tuple[Arg, ...]) -> str:
        """Join the items with commas, or with semicolons if a name contains a comma.

        If the last item is a text with a `.joint` attribute, that goes before it instead.
        """
        if len(items) == 1:
            return self.of(items[0])
        comma = "; " if any(isinstance(it, str) and ", " in it for it in items) else ", "
        written, last = list(map(self.of, items)), items[-1] if items else None
        joint = isinstance(last, Text) and _joint(self.language, last.key)
        if joint and len(written) > 1:
            return comma.join(written[:-1]) + joint + written[-1]
        return comma.join(written)

    def _percent(self, chance: float) -> str:
        """Write a chance as a percentage to one decimal, never rounding it to 0 or 100."""
        number = f"{chance * 100 + 1e-9:.1f}".removesuffix(".0")
        if 1e-12 < chance < 1 - 1e-12:
            number = {"0": "<0.1", "100": ">99.9"}.get(number, number)
        return self("percent", number=number.replace(".", self("decimal-mark")))


_CHECKERS = [Localizer(language, plain=True) for language in LANGUAGES]


def legible(line: Text) -> Text:
    """Return a stored line, or a stand-in for it if it can't be put into words."""
    try:
        for words in _CHECKERS:
            words.of(line)
    except (LookupError, TypeError, ValueError, ArithmeticError) as error:
        log.warning("The stored line %s can't be put into words: %r", line.key, error)
        return Text("line-illegible")
    return line

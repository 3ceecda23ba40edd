"""The game's terms as a file or a line gives them, turned into their keys."""

from collections.abc import Iterable

from bot.sheets.limits import excerpt
from bot.sheets.vocabulary import Vocabulary
from rules.text import Refusal


def term(typed: str, field: str, *among: Vocabulary) -> str:
    """The key of a word, or a refusal that names `field`."""
    for terms in among:
        if key := terms.key_of(typed.strip()):
            return key
    raise Refusal("sheet-unknown-term", field=excerpt(field), word=excerpt(typed))


def maybe_term(typed: str | None, field: str, *among: Vocabulary) -> str | None:
    """The key of a word, if one is given."""
    return term(typed, field, *among) if typed else None


def distinct_terms(typed: Iterable[str], field: str, *among: Vocabulary) -> tuple[str, ...]:
    """The keys of some words, each once."""
    return tuple(dict.fromkeys(term(word, field, *among) for word in typed))

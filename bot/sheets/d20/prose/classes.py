"""A hero's class and level, as books and forms print them: `3rd-level elf wizard`, `varas 2`."""

import re

from bot.sheets.vocabulary import pattern
from rules.d20 import catalogue
from rules.d20.catalogue.classes import CharacterClass

_NAMED_LEVEL = pattern(
    r"\b(?:level|lvl|tason?):? \d\d?\b|\b\d\d?(?:st|nd|rd|th|\.)[- ](?:level|taso)"
)
_NUMBER = re.compile(r"(?<!\d)\d\d?(?!\d)")
_ASIDE = re.compile(r"\([^()]*+\)")
_LONGEST_WORD = 30


def classes_in(text: str) -> list[catalogue.Found[CharacterClass]]:
    """The classes that a text names outside its brackets, also as in `kääpiötaistelija`."""
    named = {}
    for word in re.findall(r"[^\W\d]++", _ASIDE.sub("", text)):
        endings = (
            catalogue.CLASSES.find(word[at:]) for at in range(4, min(len(word), _LONGEST_WORD))
        )
        compounds = (it for it in endings if it and it.language == "fi")
        if found := catalogue.CLASSES.find(word) or next(compounds, None):
            named[found.entry.key] = found
    return list(named.values())


def levels_in(text: str) -> list[int]:
    """The numbers outside a text's brackets: one for each class."""
    return [int(number) for number in _NUMBER.findall(_ASIDE.sub("", text))]


def names_level(text: str) -> bool:
    """Whether a text says in words that its number is a level."""
    return bool(_NAMED_LEVEL.search(text))

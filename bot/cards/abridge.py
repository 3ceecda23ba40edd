"""Cutting a list short between its lines."""

from bot.cards.message import length
from bot.locales import Localizer


def within(lines: list[str], most: int, words: Localizer) -> list[str]:
    """The first lines that fit, and how many were left out."""
    used = 0
    for count, line in enumerate(lines):
        used += length(line) + 1
        if used > most and count:
            return [*lines[:count], words("and-more", count=len(lines) - count)]
    return lines

"""Puts a forecast into words, for its card and for the command line."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from rules.forecast import AREA, MOST_ROUNDS, Forecast
from rules.text import Arg, Percent, Text, say


class Section(NamedTuple):
    """Holds a heading and its lines."""

    heading: Text
    lines: list[Text]
    expands: bool = False  # it is shortened until all of it is asked for


def percent(share: float) -> Percent:
    """Round a share to whole percents, as befits an estimate, unless that makes it none or all."""
    return Percent(round(100 * share) / 100 if 0 < round(100 * share) < 100 else share)


def _tenths(mean: float) -> Text:
    whole, tenths = divmod(round(10 * mean), 10)
    return say("forecast-number", whole=whole, tenths=tenths)


def verdict(forecast: Forecast) -> Text:
    """Return the word for the fight, and the chance of winning it."""
    word, margin = Text(f"forecast-{forecast.word}"), math.ceil(100 * forecast.margin)
    return say("forecast-verdict", word=word, win=percent(forecast.win), margin=margin)


def figures(forecast: Forecast) -> list[Text]:
    """Return the lines on how long the fight takes and what it costs, and any warnings."""
    lines = [say("forecast-rounds", rounds=_tenths(forecast.rounds), fights=forecast.fights)]
    lines += (say(f"forecast-{key}", mean=_tenths(it)) for key, it in forecast.spent.items())
    if share := forecast.undecided:
        lines.append(say("forecast-undecided", share=percent(share), rounds=MOST_ROUNDS))
    if forecast.idle:
        lines.append(say("forecast-idle", names=forecast.idle))
    return lines


def sections(
    forecast: Forecast, game: str, brief: Mapping[str, Arg] | None = None
) -> list[Section]:
    """Return the headings and lines on who falls, what was assumed and what was never used.

    `brief` is a shorter list of the unused actions.
    """
    likeliest = sorted(forecast.falls, key=lambda it: -it[1])
    falls = [say("forecast-of", name=name, what=percent(it)) for name, it in likeliest]
    unused = [
        say("forecast-of", name=name, what=it) for name, it in (brief or forecast.unused).items()
    ]
    found = [
        Section(Text("forecast-falls"), falls),
        Section(Text("forecast-assumed"), [say(f"forecast-assumed-{game}", area=AREA)]),
        Section(Text("forecast-unused"), unused, expands=True),
    ]
    return [it for it in found if it.lines]

"""Provides `paukku forecast`, which plays a fight between two files of sheets."""

import argparse
import json
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from bot.cli.sheet import read_sheets
from bot.cli.system import language
from bot.games import KEYS
from bot.locales import Localizer
from bot.problem import Problem
from rules.forecast import FIGHTS, Fighter, Lineup, Series
from rules.text import Refusal
from rules.turns import MAX_SEATS

_MOST_FIGHTS = 100_000


def add_commands(subparsers: "argparse._SubParsersAction[Any]") -> None:
    """Add `paukku forecast`."""
    parser = subparsers.add_parser(
        "forecast",
        help="play a fight many times, and tell how it goes",
        description="Plays a fight between the characters of two files, as /forecast does.",
    )
    parser.add_argument("heroes", metavar="HEROES", type=Path, help="a file of the heroes' sheets")
    parser.add_argument("foes", metavar="FOES", type=Path, help="a file with a sheet for each foe")
    parser.add_argument("--game", metavar="G", help=f"{' or '.join(KEYS)}; by default, the files'")
    parser.add_argument("--fights", metavar="N", type=int, default=FIGHTS, help=f"default {FIGHTS}")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="of the dice; default 0")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from bot.registry import GAMES  # The games bring SQLAlchemy with them.
    from bot.table.encounters import forecast_lines
    from bot.table.fights.foe_numbering import stem

    if not 1 <= args.fights <= _MOST_FIGHTS:
        raise Problem(f"--fights takes a number from 1 to {_MOST_FIGHTS}.")
    heroes = read_sheets(args.heroes, args.game, "hero")
    game = heroes[0].game
    foes = read_sheets(args.foes, game, "monster")
    if max(len(heroes), len(foes)) > MAX_SEATS:
        raise Refusal("fight-full", most=MAX_SEATS)
    fighters = [Fighter(it) for it in heroes if not it.dead]
    if all(it.down for it in heroes):
        raise Refusal("forecast-no-heroes")
    fighters += (Fighter(it, "foe", "foes", stem(it.name)) for it in foes)
    arena = GAMES[game].arena(Lineup(dict(enumerate(fighters, 1))))
    forecast = Series(arena, args.fights, args.seed).finished()
    if args.json:
        falls = [{"name": name, "chance": chance} for name, chance in forecast.falls]
        print(
            json.dumps(
                asdict(forecast)
                | {"falls": falls, "margin": forecast.margin, "word": forecast.word}
            )
        )
        return 0
    words = Localizer(language(), plain=True)
    print(words.of(forecast_lines.verdict(forecast)).replace("**", ""))
    print(*map(words.of, forecast_lines.figures(forecast)), sep="\n")
    for heading, lines, _ in forecast_lines.sections(forecast, game):
        print(f"\n{words.of(heading)}", *map(words.of, lines), sep="\n")
    return 0

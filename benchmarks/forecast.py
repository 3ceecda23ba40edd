"""Fights a second of four ogres against five heroes, beside the rules of an earlier release.

python benchmarks/forecast.py CHECKOUT_OF_1.1 [rounds]

Release 1.1 has no forecast, so `plain_fight` drives its rules: the same turns, attacks and death
saves, but nothing to choose and no reactions. Times are CPU time, and the two take turns.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

OGRE = "HP 59 AC 11 STR 19 DEX 8 CON 16\nattack Greatclub +6 2d8+4 bludgeoning"
PARTIES = {
    "Five with a weapon each": ["HP 44 AC 17 DEX 14\nattack Sword +7 2d6+4 slashing"] * 5,
    "Five of level 5, with their classes": [
        "class fighter, level 5, STR 18, CON 14, AC 18, weapon Greatsword",
        "class paladin, level 5, STR 16, CON 14, CHA 14, AC 18, weapon Longsword",
        "class rogue, level 5, DEX 18, CON 12, AC 15, weapon Rapier",
        "class cleric, level 5, WIS 18, AC 18, weapon Mace, spells Sacred Flame, Healing Word",
        "class wizard, level 5, INT 18, DEX 14, weapon Dagger, spells Fire Bolt, Shield, Fireball",
    ],
}
HEROES, FOES, SECONDS = range(1, 6), range(6, 10), 1


def sheets_of(party):
    from bot.sheets import read_stats

    lines = enumerate([*PARTIES[party], *[OGRE] * len(FOES)], 1)
    return {who: read_stats("d20", f"Fighter {who}", line).sheets[0] for who, line in lines}


class Dice:
    def __init__(self):
        self.random = random.Random(0)

    def roll(self, sides, count):
        return [int(self.random.random() * sides) + 1 for _ in range(count)]


def plain_fight(sheets, dice):
    """Play one fight by the rules of 1.1, and return whether the heroes won it."""
    from dataclasses import replace

    from rules.d20 import endings, harm, repertoire, rolls
    from rules.d20.events import Creatures
    from rules.d20.resolve import resolve
    from rules.d20.runner import ActionPlan

    table = Creatures(sheets, frozenset(FOES))
    initiative = {who: rolls.initiative(sheets[who]).roll(dice).total for who in (*HEROES, FOES[0])}
    order = sorted(sheets, key=lambda who: -initiative.get(who, initiative[FOES[0]]))
    while True:
        for who in order:
            if table.sheets[who].down if who in FOES else table.sheets[who].dead:
                continue
            table = endings.turn_started(replace(table, turn=who), who, dice).creatures
            if (sheet := table.sheets[who]).dying:
                roll = rolls.death_save(sheet).roll(dice)
                table = table.with_sheet(who, harm.after_death_save(sheet, roll))
            enemies = [it for it in (HEROES if who in FOES else FOES) if not table.sheets[it].down]
            if not table.sheets[who].down:
                target = dice.random.choice(enemies) if who in FOES else enemies[0]
                plan = ActionPlan(repertoire.from_attack(sheet.attacks[0]), who, (target,))
                table = resolve([plan], table, dice).creatures
            if all(table.sheets[it].down for it in enemies):
                return who in HEROES
            table = endings.turn_ended(table, who, dice).creatures


def old(party):
    sheets, dice = sheets_of(party), Dice()
    while True:
        yield plain_fight(sheets, dice)


def new(party):
    import bot.registry  # noqa: F401 - it gives the reader its games
    from rules.d20.forecast import D20Arena
    from rules.forecast import Fighter, Lineup, Series

    fighters = {
        who: Fighter(sheet, "foe", "foes", "Ogre") if who in FOES else Fighter(sheet)
        for who, sheet in sheets_of(party).items()
    }
    series, played = Series(D20Arena(Lineup(fighters)), 10**9), 0
    for _ in series.turns:
        if len(series.records) > played:
            played += 1
            yield series.records[-1].winner == "heroes"


def measure(version, party):
    fights = {"old": old, "new": new}[version](party)
    next(fights)  # reads the sheets and the catalogue
    won, began = [], time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        won.append(next(fights))
    print(len(won) / spent, statistics.mean(won))


def measured(checkout, version, party):
    command = [sys.executable, "-B", __file__, "--measure", version, party]
    env = os.environ | {"PYTHONPATH": str(checkout)}
    return [*map(float, subprocess.check_output(command, env=env).split())]


def main(earlier, rounds=5):
    print("| Four ogres against | 1.1.0: fights a second | Won | Forecast | Won | Ratio |")
    print("|---|--:|--:|--:|--:|--:|")
    for party in PARTIES:
        runs = [
            measured(earlier, "old", party) + measured(Path(__file__).parents[1], "new", party)
            for _ in range(int(rounds))
        ]
        was, won, now, wins = map(statistics.median, zip(*runs, strict=True))
        print(f"| {party} | {was:.0f} | {won:.0%} | {now:.0f} | {wins:.0%} | {now / was:.1f}× |")


if __name__ == "__main__":
    measure(*sys.argv[2:]) if sys.argv[1] == "--measure" else main(*sys.argv[1:])

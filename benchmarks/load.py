"""Fifty tables rolling at once: Paukku, committing every roll, beside baseline.py.

python benchmarks/load.py [rounds]
"""

import asyncio
import sqlite3
import statistics
import sys
from contextlib import closing
from pathlib import Path

import harness
from harness import Load, after, median_ms, megabytes, p99_ms

from bot.store.database import Database

TABLES = range(1, 51)
SECONDS = 3


async def main(rounds=7):
    async with harness.stand_in() as discord:
        # Migrating is done once, and not by the process that is weighed.
        Database.open(harness.database(discord)).close()
        baseline = await discord.start("", program=Path(__file__).with_name("baseline.py"))
        paukku = await discord.start(harness.database(discord))
        await asyncio.gather(*(harness.open_table(discord, paukku, it) for it in TABLES))
        loads, warm_up = {baseline: Load(), paukku: Load()}, {baseline: Load(), paukku: Load()}
        for turn, seconds in ((warm_up, 1), *[(loads, SECONDS)] * rounds):
            for bot, load in turn.items():
                await load.run(discord, bot, TABLES, after(seconds))

        print("| | Rolls a second | Median | p99 | CPU a roll | Peak memory |")
        print("|---|--:|--:|--:|--:|--:|")
        for name, (bot, load) in zip(("Baseline", "Paukku"), loads.items(), strict=True):
            times = load.latencies
            print(
                f"| {name} | {statistics.median(load.rates):,.0f} | {median_ms(times):.0f} ms"
                f" | {p99_ms(times):.0f} ms | {load.cpu / len(times) * 1000:.2f} ms"
                f" | {megabytes(bot, peak=True):.0f} MB |"
            )
        pairs = zip(loads[paukku].rates, loads[baseline].rates, strict=True)
        shares = sorted(ours / theirs for ours, theirs in pairs)
        print(f"\nRate: {statistics.median(shares):.2f} of the baseline's", end=" ")
        print(f"(rounds {shares[0]:.2f} to {shares[-1]:.2f}; the target is 0.5 or more)")
        weight = megabytes(paukku, peak=True) / megabytes(baseline, peak=True)
        print(f"Memory: {weight:.2f} times the baseline's (the target is 2 or less)")

        await paukku.kill()
        answered = len(loads[paukku].latencies) + len(warm_up[paukku].latencies)
        with closing(sqlite3.connect(discord.folder / "paukku.db")) as file:
            [logged] = file.execute("SELECT count(*) FROM log WHERE kind = 'pool'").fetchone()
        print(f"Rolls answered: {answered:,}. In the log after SIGKILL: {logged:,}.")
        assert logged == answered


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))

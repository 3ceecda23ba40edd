"""The CPU time from starting `paukku run` to its first answered roll, beside other checkouts.

git worktree add ../paukku-1.0.0 f05407e
python benchmarks/startup.py ../paukku-1.0.0
"""

import asyncio
import statistics
import sys
from collections import defaultdict
from pathlib import Path

import harness

ROUNDS = 7
HERE = Path(__file__).parents[1]


async def start(discord, checkout, number):
    """One start on a database that is already set up, as after a restart."""
    bot = await discord.start(
        harness.database(discord, f"bot-{number}"),
        PYTHONPATH=checkout,
        PYTHONPYCACHEPREFIX=discord.folder / "bytecode",
        PYTHONDONTWRITEBYTECODE="",
    )
    await harness.roll(discord, bot, harness.gm(1))
    spent = harness.cpu_seconds(bot)
    await bot.stop()
    return spent


async def main(*others):
    checkouts = [HERE, *others]
    times = defaultdict(list)
    async with harness.stand_in() as discord:
        for _ in range(1 + ROUNDS):
            for number, checkout in enumerate(checkouts):
                times[checkout].append(await start(discord, checkout, number))
    print("| Checkout | CPU time: median | Least | This one's share |\n|---|--:|--:|--:|")
    # The first start compiles the bytecode, makes the database and registers the commands.
    ours = statistics.median(times[HERE][1:])
    for checkout, (_, *spent) in times.items():
        median = statistics.median(spent)
        print(f"| {checkout.name} | {median:.2f} s | {min(spent):.2f} s | {ours / median:.2f} |")


if __name__ == "__main__":
    asyncio.run(main(*(Path(it).resolve() for it in sys.argv[1:])))

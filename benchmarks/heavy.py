"""What other tables feel of heavy work, and the memory that importing a long log takes.

python benchmarks/heavy.py
"""

import asyncio
import itertools

import harness
import scale
from harness import Seat, median_ms

from tests.standin import Upload, exchange

QUIET, BUSY = 1, range(2, 8)
MOST_SECONDS, MOST_MEGABYTES = 1, 250
_visitors = itertools.count(10**7)


async def long_export(discord):
    """The file of a table with 100,000 log entries, from a bot of its own."""
    times = scale.ENTRIES // 20
    bot = await scale.prepared(discord, "long", ("cards", "log"), times, same_table=True)
    sent = discord.slash(harness.gm(scale.CHANNEL), "table export", via=bot)
    [file] = (Upload(*it) for it in (await sent.shown()).files.items())
    await bot.stop()
    return file


async def beside(discord, bot, name, jobs):
    """Time the quiet table's reads and rolls until every job is answered. Returns the slowest."""
    busy, reads, rolls = asyncio.gather(*(it.shown() for it in jobs)), [], []
    while not busy.done():
        seat = Seat(user=next(_visitors), channel=QUIET)
        sheet = discord.slash(seat, "character show", character="Hero 1001", via=bot)
        assert "Hero 1001" in (await sheet.shown()).text
        roll = await harness.roll(discord, bot, seat)
        for times, sent in ((reads, sheet), (rolls, roll)):
            times.append(sent.calls[-1].at - sent.sent_at)
        await asyncio.sleep(0.05)
    took = max(it.calls[-1].at - it.sent_at for it in jobs)
    cells = (f"{median_ms(it):.0f} ms | {max(it) * 1000:.0f} ms" for it in (reads, rolls))
    peak = harness.megabytes(bot, peak=True)
    print(f"| {name} | {took:.1f} s | {' | '.join(cells)} | {peak:.0f} MB |", flush=True)
    return max(reads + rolls)


async def main():
    exchange.PATIENCE = 600  # The last of three long imports waits for the others.
    async with harness.stand_in() as discord:
        export = await long_export(discord)
        lines = "".join(f"Rosvo {n}: {harness.STATS}\n" for n in range(1000))
        bestiary = Upload("bestiary.txt", lines.encode())
        bot = await discord.start(harness.database(discord))
        for channel in (QUIET, *BUSY):
            await harness.open_table(discord, bot, channel)

        def each(channels, command, **options):
            return [discord.slash(harness.gm(it), command, via=bot, **options) for it in channels]

        print("\n| Meanwhile | Takes | Read: median | Slowest | Roll: median | Slowest | Peak |")
        print("|---|--:|--:|--:|--:|--:|--:|")
        imports = each(range(10, 13), "table import", file=export)
        waits = [await beside(discord, bot, "Three imports of 100,000 entries", imports)]
        assert all("100000" in "".join(filter(str.isdigit, it.message.text)) for it in imports)
        peak = harness.megabytes(bot, peak=True)
        for name, channels, command, options in (
            ("Three text files of 1,000 foes", BUSY[:3], "bestiary import", {"file": bestiary}),
            ("Six heavy `/odds`", BUSY, "odds", {"dice": "16d100"}),
            ("An export of 100,000 entries", [10], "table export", {}),
            ("A recap of 100,000 entries", [10], "recap", {"since": "all"}),
        ):
            waits.append(await beside(discord, bot, name, each(channels, command, **options)))
        print(f"\nSlowest read or roll: {max(waits):.2f} s (the target is {MOST_SECONDS}).")
        print(f"Peak while importing: {peak:.0f} MB (the target is {MOST_MEGABYTES}).")
    return max(waits) > MOST_SECONDS or peak > MOST_MEGABYTES


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))

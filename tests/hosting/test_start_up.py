"""What a start must not load. benchmarks/startup.py measures the time."""

import subprocess
import sys

import start

SLOW = {"PIL", "alembic", "chardet", "icepool", "pydantic", "pypdfium2", "python_calamine"}
SLOW |= {"bot.sheets.formats", "bot.sheets.d20", "bot.sheets.astraterra"}
PROGRAM = """
import asyncio, sys
from bot.hosting import run

async def main():
    async with run.Paukku(run.Database.open(sys.argv[1])) as bot:
        await bot.load_commands()

asyncio.run(main())
print(*sys.modules)
"""


def test_the_readers_and_slow_libraries_are_loaded_only_on_first_use(database_url):
    command = [sys.executable, "-c", PROGRAM, database_url]
    loaded = set(subprocess.check_output(command, cwd=start.ROOT, text=True).split())
    assert "cogs.dice" in loaded
    assert not loaded & SLOW

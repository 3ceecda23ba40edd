"""A stand-in for Discord on 127.0.0.1, for the bot in a process of its own.

    async with StandIn(tmp_path) as discord:
        bot = await discord.start(database_url, faces=[6, 2, 4, 1])
        card = await discord.slash(Seat(user=1), "pool", dice=3).shown()
        taps = [discord.press(Seat(user=1), card, "boost") for _ in range(5)]
        await asyncio.gather(*taps)
        assert await bot.stop() == 0

Unlike SimCord it overlaps interactions and keeps real time. `rules.py` has the permissions
and limits that it enforces.
"""

from tests.standin.exchange import Call, Exchange, Message
from tests.standin.payloads import APPLICATION, CHANNEL, GUILD, TOKEN, Seat, Upload
from tests.standin.process import Process
from tests.standin.server import StandIn

__all__ = [
    "APPLICATION", "CHANNEL", "GUILD", "TOKEN",
    "Call", "Exchange", "Message", "Process", "Seat", "StandIn", "Upload",
]  # fmt: skip

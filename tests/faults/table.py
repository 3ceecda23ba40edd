"""A table at a bot that runs in its own process, and what the database holds of it."""

import asyncio
import itertools
from collections import Counter
from contextlib import closing
from functools import partial

from sqlalchemy import select

import bot.client  # noqa: F401 - registers every value that the store may hold
from bot.store.database import Database
from bot.store.schema import log
from bot.store.unit import Unit
from tests.standin import Seat

_channels = itertools.count(1)


class Table:
    def __init__(self, discord, url):
        self.discord, self.url = discord, url
        self.channel = next(_channels)
        self.gm = self.player(0)
        self.aino = self.player(1)

    def player(self, number):
        return Seat(user=self.channel * 10_000 + number, channel=self.channel)

    async def start(self, *, game="astraterra", heroes=0, stats="Vahvuus 2, sisu 9", **settings):
        self.panel = await self.discord.slash(self.gm, "table start", game=game).shown()
        for number in range(1, heroes + 1):
            name = f"Hero {number}"
            await self.discord.slash(self.player(number), "character new", name=name, stats=stats)
        if settings:
            await self.discord.slash(self.gm, "table set", **settings)
        return self

    def spend(self, player=1, **options):
        return self.discord.slash(self.player(player), "hoyry", spend=1, **options)

    def roll(self, player=1):
        """Nothing but misses, so that the roll can be boosted."""
        return self.discord.slash(self.player(player), "pool", dice=5, faces="1 1 1 1 1")

    async def settled(self):
        """Wait for the edits that are due here, by seeing a later one at another table through."""
        other = await Table(self.discord, self.url).start()
        await other.spend()
        await self.discord.until(lambda: "**1** Paine" in other.panel.text)

    def stored(self, question):
        with closing(Database.open(self.url)) as database, database.reading() as connection:
            return question(Unit(connection, self.channel, None, locking=False))

    @property
    def pools(self):
        """All Höyry, what heroes hold included, and Paine."""

        def count(unit):
            held = sum(hero.sheet.hoyry for hero in unit.characters())
            return unit.table.pools["hoyry"] + held, unit.table.pools["paine"]

        return self.stored(count)

    @property
    def log(self):
        def rows(unit):
            query = select(log).where(log.c.table_id == unit.table.id)
            return unit.connection.execute(query).all()

        return self.stored(rows)

    @property
    def logged(self):
        return Counter(row.kind for row in self.log)


def result(exchange):
    """What it got so far. A public deferral that ends in a private answer is first ticked off."""
    shown = (exchange.message, *exchange.followups)
    return next((it for it in shown if it and it.text != "✓"), None)


async def answers(exchanges):
    """The public messages that they got, and the private ones."""
    await asyncio.gather(*(it.until(partial(result, it)) for it in exchanges))
    shown = [result(it) for it in exchanges]
    return [it for it in shown if not it.is_private], [it for it in shown if it.is_private]

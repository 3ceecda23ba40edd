"""SIGKILL in a burst of play. The tests run a few rounds, and benchmarks/kills.py many."""

import asyncio
import itertools
from collections import Counter
from functools import partial

from tests.faults.table import Table, result

POINTS = 500  # in each pool
_TABLES, _PLAYERS = 2, range(1, 4)  # of each game


class SpendingTable(Table):
    """Astraterra with personal pools, where a spend changes a hero as well as the table."""

    async def open(self):
        return await self.start(heroes=len(_PLAYERS), hoyry=POINTS, paine=POINTS, pools="personal")

    async def act(self, player, turn, _chance):
        if turn % 2:
            return self.discord.slash(self.gm, "paine", spend=1)
        if turn % 4:
            return self.spend(player)
        return self.discord.press(self.player(player), await self.roll(player).shown(), "boost")

    def check(self, log, recent):
        kinds = Counter(row.kind for row in log)
        moved = kinds["boost"] + kinds["twist"] - kinds["mishap"]
        assert self.pools == (POINTS - moved, POINTS + moved), "the pools and the log disagree"
        cards = self.stored(lambda unit: [unit.card(row.card_id) for row in recent])
        for row, stored in zip(recent, cards, strict=True):
            assert stored, "a spend has no card"
            assert row.kind != "boost" or stored.card.attempts[0].roll.points == 1, "half a boost"


class CastingTable(Table):
    """The d20 game. Bless spends a slot, begins concentration and changes a friend's sheet."""

    async def open(self):
        """The GM makes the heroes, so that a player has only spells to undo."""
        await self.start(game="d20")
        do = partial(self.discord.slash, self.gm)
        for player in _PLAYERS:
            name = f"Hero {player}"
            await do("character new", name=name, stats="class cleric, level 20, spells Bless")
            await do("character give", character=name, player=self.player(player))
            await do("character new", name=f"Pal {player}", stats="HP 9")
        return self

    async def act(self, player, _turn, chance):
        if chance.random() < 0.5:
            return self.discord.slash(self.player(player), "undo")
        return self.discord.slash(
            self.player(player), "cast", spell="Bless", targets=f"Pal {player}"
        )

    def check(self, log, _recent):
        sheets = self.stored(lambda unit: {it.name: it.sheet for it in unit.characters()})
        for player in _PLAYERS:
            own = Counter(
                (it.kind, it.status) for it in log if it.user_id == self.player(player).user
            )
            assert own["cast", "undone"] == own["undo", "final"], "half an undo"
            caster, standing = sheets[f"Hero {player}"], own["cast", "undoable"]
            spent = sum(it.max - it.left for it in caster.counters)
            assert spent == standing, "the slots and the log disagree"
            blessed = len(sheets[f"Pal {player}"].effects)
            assert bool(caster.concentration) == blessed == bool(standing), "half a spell"


async def rounds(discord, url, chance):
    """Yields the counts of actions: acknowledged, committed unacknowledged, and never made."""
    bot = await discord.start(url)
    tables = [await kind(discord, url).open() for kind in (SpendingTable, CastingTable) * _TABLES]
    while True:
        discord.rest.forget()
        sent = {table: [] for table in tables}
        await _kill_in_a_burst(bot, sent, chance)
        bot = await discord.start(url)
        yield sum((_verify(table, actions) for table, actions in sent.items()), Counter())


async def _kill_in_a_burst(bot, sent, chance):
    under_way = {seat: asyncio.Event() for seat in itertools.product(sent, _PLAYERS)}

    async def play(table, player):
        for turn in itertools.count():
            action = await table.act(player, turn, chance)
            sent[table].append(action)
            await action.shown()
            under_way[table, player].set()

    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(*seat)) for seat in under_way]
        await asyncio.gather(*(it.wait() for it in under_way.values()))
        await asyncio.sleep(chance.uniform(0, 0.2))
        for player in players:
            player.cancel()
        await bot.kill()


def _verify(table, actions):
    log = table.log
    committed = {row.interaction_id for row in log}
    acknowledged = {it.id for it in actions if result(it) and not result(it).is_private}
    assert acknowledged <= committed, "an acknowledged action was lost"
    made = {it.id for it in actions} & committed
    recent = [row for row in log if row.interaction_id in made]
    table.check(log, recent)
    return Counter(
        (row.kind for row in recent if row.interaction_id in acknowledged),
        acknowledged=len(acknowledged),
        unseen=len(made - acknowledged),
        unmade=sum(1 for it in actions if it.id not in made and not result(it)),
    )

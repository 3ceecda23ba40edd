"""Which work waits for the heavy lane, so that it never holds the threads of quick reads."""

import asyncio
import json
import threading
from contextlib import closing

import pytest

from bot.engine.caller import Caller
from bot.engine.engine import Engine
from bot.registry import GAMES
from bot.store import transfer
from bot.table.history import log_files
from bot.table.privacy import user_data
from bot.table.transfer import orders
from bot.table.transfer.orders import ImportTable
from rules.dice import SystemDice

pytestmark = pytest.mark.threads


@pytest.fixture
def heavy(astra, monkeypatch):
    """Tells whether the database has been read in the heavy lane since it was last asked."""
    threads, snapshot = [], astra.database.reading

    def noting():
        threads.append(threading.current_thread().name)
        return snapshot()

    def asked():
        found = any(name.startswith("heavy") for name in threads)
        threads.clear()
        return found

    monkeypatch.setattr(astra.database, "reading", noting)
    return asked


@pytest.mark.parametrize("command", ["recap", "table export", "privacy"])
async def test_reading_the_log_is_heavy_only_when_it_is_long(astra, heavy, monkeypatch, command):
    await astra.anna.do("pool", dice=1, roll=[4])
    light = await astra.anna.do(command)
    assert not heavy()
    monkeypatch.setattr(log_files, "LONG_LOG", 1)
    monkeypatch.setattr(user_data, "_LARGE_DATABASE", 1)
    assert (await astra.anna.do(command)).text == light.text
    assert heavy()


async def test_imports_and_the_odds_of_an_expression_are_heavy(astra, heavy):
    await astra.anna.do("character show")
    await astra.anna.do("odds", pool=4)
    assert not heavy()
    await astra.anna.do("odds", dice="4d6kh3")
    assert heavy()
    await astra.anna.do("character import", file=("lumi.txt", b"Lumi: sisu 4"))
    assert heavy()
    elsewhere = astra.guild.create_text_channel("uusi")
    table = json.dumps({"game": "d20"}).encode()
    await astra.gm.do("table import", in_=elsewhere, file=("table.json", table))
    assert heavy()


async def test_a_heavy_job_is_stored_before_the_next_one_is_read(database, monkeypatch):
    steps, read_table, publish = [], orders.read_table, transfer.publish
    monkeypatch.setattr(orders, "read_table", lambda *it: steps.append("read") or read_table(*it))
    monkeypatch.setattr(transfer, "publish", lambda *it: steps.append("stored") or publish(*it))
    with closing(Engine(database, GAMES, SystemDice())) as engine:
        callers = [Caller(7, "Kaisa", "en", channel, 0, guild=1) for channel in (1, 2, 3)]
        await asyncio.gather(*(engine.run(ImportTable(b'{"game": "d20"}'), it) for it in callers))
    assert steps == ["read", "stored"] * 3

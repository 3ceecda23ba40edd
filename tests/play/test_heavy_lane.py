"""Which work waits for the heavy lane, so that it never holds the threads of quick reads."""

import json
import threading

import pytest

from bot.play import long_files
from bot.play.privacy import holdings


@pytest.fixture
def heavy(astra, monkeypatch):
    """Tells whether the database has been read in the heavy lane since it was last asked."""
    threads, reading = [], astra.database.reading

    def noting():
        threads.append(threading.current_thread().name)
        return reading()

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
    monkeypatch.setattr(long_files, "LONG_LOG", 1)
    monkeypatch.setattr(holdings, "_LARGE_DATABASE", 1)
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

"""Faults that need a hand inside the bot, and so are tested in its process."""

import re
from types import SimpleNamespace

from bot.chat import dispatcher, payload
from bot.store.unit import Unit


async def test_a_person_may_go_on_once_their_actions_have_left_the_window(room, monkeypatch):
    monkeypatch.setattr(dispatcher, "MOST_PER_PERSON", 2)

    async def is_refused_at(second):
        monkeypatch.setattr(dispatcher, "time", SimpleNamespace(monotonic=lambda: second))
        return (await room.anna.do("roll", dice="2+2")).private

    assert [it for it in (0, 5, 9, 10, 14, 15) if await is_refused_at(it)] == [9, 14]


def break_once(monkeypatch, owner, name):
    """The function does its work and then raises."""
    working = getattr(owner, name)

    def broken(*args, **kwargs):
        monkeypatch.setattr(owner, name, working)
        working(*args, **kwargs)
        raise ZeroDivisionError

    monkeypatch.setattr(owner, name, broken)


def reference(caplog):
    [found] = re.findall(r"Unexpected error (\w+)", caplog.text)
    return found


async def test_an_error_after_the_writes_gets_an_apology_and_changes_nothing(
    astra, monkeypatch, caplog
):
    astra.expects_errors = True
    break_once(monkeypatch, Unit, "flush")
    apology = await astra.anna.do("hoyry", spend=1)
    assert apology.private
    assert "nothing changed" in apology
    assert reference(caplog) in apology
    assert await astra.pools() == (6, 0)


async def test_an_error_after_the_commit_does_not_claim_that_nothing_changed(
    astra, monkeypatch, caplog
):
    astra.expects_errors = True
    break_once(monkeypatch, payload, "drawn")
    apology = await astra.anna.do("hoyry", spend=1)
    assert apology.private
    assert "`/log` tells whether it was saved" in apology
    assert reference(caplog) in apology
    assert await astra.pools() == (5, 1)

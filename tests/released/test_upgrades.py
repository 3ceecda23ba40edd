"""The releases' databases are upgraded whole and safely.

Each `undos.json` is what `replay.undo_all` gave on its release's own code. `of-1.0.0/corrected` was
played on 1.0.0, with tricks, corrected hits and undone spells.
"""

import os
import re
import signal
import subprocess
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import pytest
import sqlalchemy as sa

from bot.engine.undo.orders import UndoLatest
from bot.store import address, backups, codec, schema, sqlite
from bot.store.database import Database
from bot.table.rolls.attack import MakeAttack
from rules.values import Value
from tests.databases import sqlite_url
from tests.released import replay, upgrading

HERE = Path(__file__).parent
UNDOS = {"1.0.0": "of-1.0.0", "1.1.0": "of-1.1.0", "of-1.0.0/corrected": "of-1.0.0/corrected"}
UNDOS |= {it.parent.name: it.parent.name for it in HERE.glob("[0-9]*/undos.json")}
each_database = pytest.mark.parametrize("name", UNDOS)
hints = cache(get_type_hints)
# Stops an upgrade once it has rewritten some of the log, which a tiny cache pushes to the disk.
PAUSE = """
import time
from migrations.release_1_2 import rows
def paused(connection, store, batch, update=rows.update):
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA cache_size=1")
    update(connection, store, batch)
    if store == "log":
        print("written", flush=True)
        time.sleep(60)
rows.update = paused
"""


@cache
def taken_apart(hint):
    return get_origin(hint), get_args(hint)


def fits(value, hint):
    origin, parts = taken_apart(hint)
    if origin in (Union, UnionType):
        return any(fits(value, it) for it in parts)
    if origin is Literal:
        return value in parts
    if origin is tuple:
        if not isinstance(value, tuple):
            return False
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        return len(parts) == len(value) and all(map(fits, value, parts))
    if origin in (dict, Mapping):
        return isinstance(value, dict) and all(fits(it, tuple[parts]) for it in value.items())
    if isinstance(value, Value):
        for name in value.__struct_fields__:
            assert fits(getattr(value, name), hints(type(value))[name]), (value, name)
    if hint is Any:
        return not isinstance(value, tuple) or all(fits(it, Any) for it in value)
    if getattr(hint, "_is_protocol", False):
        return isinstance(value, Value)
    if hint is float:
        return isinstance(value, int | float)
    return not isinstance(hint, type) or isinstance(value, hint)


def stored(engine, table, column="state"):
    with engine._database.reading() as connection:
        written = connection.scalars(sa.select(table.c[column]).order_by(table.c.id))
        return [codec.loads(it) for it in written if it]


@each_database
def test_every_row_loads_and_fits_its_annotations(name, tmp_path):
    with replay.engine_on(HERE / name, tmp_path) as engine:
        values = stored(engine, schema.log, "changes")
        for table in (it for it in schema.metadata.tables.values() if "state" in it.c):
            values += stored(engine, table)
    assert len(values) > 50
    assert all(fits(it, Any) for it in values)


class Show(replay.Order, tag="test.show-all"):
    reads = True

    cards: tuple[int, ...]

    def run(self, ctx):
        for card in self.cards:
            ctx.cards.peek(card)


@each_database
async def test_every_stored_card_draws(name, tmp_path):
    gms = {it["channel"]: it for it in replay.read(HERE / name / "tables.json").values()}
    with replay.engine_on(HERE / name, tmp_path) as engine:
        drawn = 0
        for table in stored(engine, schema.tables):
            with engine._database.reading() as connection:
                own = sa.select(schema.cards.c.id).where(schema.cards.c.table_id == table.id)
                cards = tuple(connection.scalars(own))
            outcome, _ = await replay.run(engine, Show(cards), gms[table.channel])
            assert not outcome.refused
            caller = replay.caller(gms[table.channel])
            for card in outcome.sent:
                public = replay.payload.drawn(card, outcome.scene, caller, private=False)
                drawn += bool(public.content or public.title or public.lines)
        assert drawn == len(stored(engine, schema.cards))


@each_database
async def test_the_whole_log_is_undone_as_its_release_undid_it(name, tmp_path):
    recorded = replay.read(HERE / UNDOS[name] / "undos.json")
    for game, gm in replay.read(HERE / name / "tables.json").items():
        with replay.engine_on(HERE / name, tmp_path) as engine:
            undos = await replay.undo_all(engine, gm)
        assert len(undos) == len(recorded[game]) > 5
        # Exports have gained keys, which a release can't have an opinion on.
        known = {path for undo in recorded[game] for path in undo}
        for action, keys in replay.MENDED_ACTIONS.items():
            known -= {path for path in known for key in keys if f"/{action}/{key}" in path}
        now, then = (
            [{it: undo[it] for it in undo if it in known} for undo in log]
            for log in (undos, recorded[game])
        )
        assert now == then


class Ones:
    def roll(self, sides, count):
        return [1] * count


@pytest.mark.parametrize(
    ("name", "game", "attacker", "target"),
    [
        ("1.0.0", "astraterra", "Aino", "Rosvo 1"),
        ("1.0.0", "d20", "Lumi", "Peikko"),
        ("1.1.0", "astraterra", "Aino", "Rosvo 1"),
        ("1.1.0", "d20", "Lumi", "Peikko"),
    ],
)
async def test_an_undone_attack_gets_its_dice_again(name, game, attacker, target, tmp_path):
    gm = replay.read(HERE / name / "tables.json")[game]

    async def attacks():
        log = (await replay.exported(engine, gm))["log"]
        return [it["faces"] for it in log if it["kind"] == "attack"]

    with replay.engine_on(HERE / name, tmp_path) as engine:
        first, *_ = await attacks()
        [hero] = [it.id for it in stored(engine, schema.characters) if it.name == attacker]
        while not any(
            it.card and it.roller.id == hero
            for table in stored(engine, schema.tables)
            for it in table.waiting_dice
        ):
            assert not (await replay.confirmed(engine, UndoLatest(), gm)).refused
        engine.dice = Ones()
        await replay.confirmed(engine, MakeAttack(character=hero, target=target), gm)
        *_, _, again = await attacks()
    assert again == first != [1] * len(first)


async def test_undone_cards_are_withdrawn_and_heroes_know_their_trackers(tmp_path):
    with replay.engine_on(HERE / "of-1.0.0/corrected", tmp_path) as engine:
        withdrawn = [it.card for it in stored(engine, schema.cards) if it.withdrawn]
        assert [replay.tag_of(type(it)) for it in withdrawn] == ["card.action", "card.request"]
        for gm in replay.read(HERE / "of-1.0.0/corrected/tables.json").values():
            await replay.undo_all(engine, gm)
        cards = stored(engine, schema.cards)
        # A second attack in a round changed nothing, so 1.0.0 logged it as final.
        assert [it.withdrawn for it in cards if hasattr(it.card, "weapon")] == [True, False] * 2
        assert all(it.withdrawn for it in cards if getattr(it.card, "cause", ()))
    with replay.engine_on(HERE / "1.0.0", tmp_path) as engine:
        cards = stored(engine, schema.cards)
        trackers = {it.card.follows: it.id for it in cards if it.card.follows and not it.private}
        characters = stored(engine, schema.characters)
        assert trackers
        assert {it.id: it.tracker for it in characters if it.tracker} == trackers


def test_a_killed_upgrade_changes_nothing_and_the_next_start_makes_it(empty_database_url, tmp_path):
    url = empty_database_url
    upgrading.install("1.1.0", url, tmp_path, entries=300)
    before = upgrading.contents(url)
    *python, program = upgrading.OPEN
    with subprocess.Popen([*python, PAUSE + program, url], stdout=subprocess.PIPE) as child:
        assert child.stdout.readline().strip() == b"written"
        child.kill()
    assert child.returncode == -signal.SIGKILL
    assert upgrading.contents(url) == before

    beside = address.file(address.parse(url)) or Path(os.environ["XDG_DATA_HOME"], "paukku", "db")
    [backup] = sqlite.backup_folder(beside).glob("paukku-before-0003-*.db")
    assert upgrading.contents(sqlite_url(backup)) == before

    said = subprocess.run([*upgrading.OPEN, url], capture_output=True, check=True, text=True).stderr
    assert re.search(r"Upgraded (\d+) of \1 rows", said)
    Database.open(sqlite_url(backup)).close()
    assert upgrading.contents(url) == upgrading.contents(sqlite_url(backup)) != before


@pytest.mark.parametrize("name", ["1.0.0", "1.1.0"])
@pytest.mark.parametrize("way", ["restore", "copy"])
def test_a_restored_or_copied_database_is_upgraded(name, way, empty_database_url, tmp_path):
    old, expected = (upgrading.unpacked(name, tmp_path / it) for it in ("old.db", "expected.db"))
    Database.open(sqlite_url(expected)).close()
    if way == "restore":
        backups.restore(empty_database_url, old, tmp_path)
    else:
        backups.copy_database(sqlite_url(old), empty_database_url)
    assert upgrading.contents(empty_database_url) == upgrading.contents(sqlite_url(expected))

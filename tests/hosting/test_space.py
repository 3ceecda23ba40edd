"""A SQLite file gives back the space of a deleted table."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import schema
from bot.store.database import Database
from tests.databases import sqlite_url
from tests.hosting.test_backups import fill


@pytest.mark.parametrize("made_by_1_0_0", [False, True])
def test_the_file_shrinks_when_a_table_is_deleted(tmp_path, made_by_1_0_0):
    file = tmp_path / "paukku.db"
    with closing(Database.open(sqlite_url(file))) as database:
        fill(database, state="x" * 400)
    if made_by_1_0_0:
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript("PRAGMA auto_vacuum=NONE; VACUUM")
    full = file.stat().st_size
    with closing(Database.open(sqlite_url(file))) as database, database.writing() as connection:
        connection.execute(schema.tables.delete())
    if made_by_1_0_0:
        Database.open(sqlite_url(file)).close()  # An old file is rewritten at the next start.
    assert file.stat().st_size < full / 20

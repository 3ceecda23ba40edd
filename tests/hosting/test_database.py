import gzip
import os
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import exc, inspect, select, text

from bot.problem import Problem
from bot.store import address, migrate, sqlite
from bot.store.database import Database, Unavailable
from bot.store.schema import channels, meta, metadata
from tests.databases import sqlite_url

OPEN = "import sys; from bot.store.database import Database; Database.open(sys.argv[1]).close()"
posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")


def put(database, key, value="x"):
    with database.writing() as connection:
        connection.execute(meta.insert().values(key=key, value=value))


def keys(database):
    with database.reading() as connection:
        return set(connection.scalars(select(meta.c.key)))


def test_the_migrations_make_the_schema(database):
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_migrations_make_the_keys_and_partial_indexes_that_alembic_does_not_compare(
    database, empty_database_url
):
    def details(engine):
        found = inspect(engine)
        return {
            name: (
                found.get_pk_constraint(name)["constrained_columns"],
                [column["default"] for column in found.get_columns(name)],
                {
                    index["name"]: [str(v) for v in index.get("dialect_options", {}).values()]
                    for index in found.get_indexes(name)
                },
            )
            for name in metadata.tables
        }

    direct = address.engine(address.parse(empty_database_url))
    metadata.create_all(direct)
    assert details(database.engine) == details(direct)
    direct.dispose()


def test_a_transaction_that_raises_changes_nothing(database):
    def fail_halfway():
        with database.writing() as connection:
            connection.execute(meta.insert().values(key="lost", value="x"))
            raise KeyError

    with pytest.raises(KeyError):
        fail_halfway()
    put(database, "kept")
    assert keys(database) == {"kept"}


def test_a_reader_keeps_its_snapshot_and_blocks_no_writer(database):
    with database.reading() as connection:
        assert connection.scalars(select(meta.c.key)).all() == []
        put(database, "new")
        assert connection.scalars(select(meta.c.key)).all() == []
    assert keys(database) == {"new"}


def test_writers_in_many_threads_and_two_pools_lose_no_update(database, database_url):
    put(database, "count", "0")

    def add_one(pool):
        with pool.writing() as connection:
            count = int(connection.scalar(select(meta.c.value).with_for_update()))
            connection.execute(meta.update().values(value=str(count + 1)))

    with closing(Database.open(database_url)) as other, ThreadPoolExecutor(6) as threads:
        list(threads.map(add_one, [database, other] * 30))
    with database.reading() as connection:
        assert connection.scalar(select(meta.c.value)) == "60"


def test_a_broken_constraint_passes_through_without_its_parameters(database):
    put(database, "key")
    with pytest.raises(exc.IntegrityError) as caught:
        put(database, "key", "salaisuus")
    assert "salaisuus" not in str(caught.value)
    with pytest.raises(exc.IntegrityError), database.writing() as connection:
        connection.execute(channels.insert().values(id=1, table_id=404))


def test_a_faulty_statement_is_no_outage(database):
    with pytest.raises(exc.DBAPIError), database.reading() as connection:
        connection.execute(text("SELECT nothing FROM nowhere"))


@pytest.mark.parametrize("same_process", [True, False])
def test_a_locked_database_is_unavailable_until_the_lock_is_gone(
    database, database_url, same_process
):
    put(database, "count")
    locked, done = threading.Event(), threading.Event()

    def hold(holder):
        with holder.writing() as connection:
            connection.execute(meta.update().values(value="held"))
            locked.set()
            done.wait(30)

    with closing(Database.open(database_url)) as other, ThreadPoolExecutor(1) as threads:
        threads.submit(hold, database if same_process else other)
        locked.wait(30)
        with pytest.raises(Unavailable), database.writing() as connection:
            connection.execute(meta.update().values(value="late"))
        assert keys(database) == {"count"}
        done.set()
    put(database, "after")
    assert keys(database) == {"count", "after"}


def test_a_full_disk_is_unavailable_until_there_is_room(tmp_path):
    with closing(Database.open(sqlite_url(tmp_path / "a.db"))) as database:
        with database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count=1").all()
        with pytest.raises(Unavailable, match="full"):
            put(database, "big", "x" * 100_000)
        put(database, "later", "x" * 100_000)
        assert keys(database) == {"later"}


def test_sqlite_commits_durably(tmp_path):
    with closing(Database.open(sqlite_url(tmp_path / "a.db"))) as database, database.writing() as c:
        assert c.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert c.exec_driver_sql("PRAGMA synchronous").scalar() == 2


@posix_only
def test_a_new_file_is_its_owners_alone_wherever_it_is_put(tmp_path):
    path = tmp_path / "Äijän pelit 100% #1?" / "uusi" / "paukku.db"
    with closing(Database.open(sqlite_url(path))) as database:
        put(database, "key")
        modes = {file.name: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == {"paukku.db": 0o600, "paukku.db-wal": 0o600, "paukku.db-shm": 0o600}


def test_processes_that_start_together_migrate_once(empty_database_url):
    program = f"import logging; logging.basicConfig(level='INFO'); {OPEN}"
    command = [sys.executable, "-c", program, empty_database_url]
    started = [subprocess.Popen(command, stderr=subprocess.PIPE, text=True) for _ in range(4)]
    logged = "".join(process.communicate()[1] for process in started)
    assert [process.returncode for process in started] == [0] * 4, logged
    assert logged.count("Migrated the database") == 1


def test_a_current_database_opens_without_alembic(database_url):
    program = f"{OPEN}; print('alembic' in sys.modules)"
    assert (
        subprocess.check_output([sys.executable, "-c", program, database_url]).strip() == b"False"
    )


def test_a_database_from_a_newer_release_is_refused_untouched(database, database_url):
    with database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    before = database.file and database.file.read_bytes()
    with pytest.raises(Problem, match="newer release"):
        Database.open(database_url)
    assert (database.file and database.file.read_bytes()) == before
    with database.reading() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "9999"


def test_other_programs_files_are_refused_untouched(tmp_path):
    (tmp_path / "notes.txt").write_text("Nothing like a database. " * 20)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file in before:
        with pytest.raises(Problem, match=r"not a (Paukku )?database"):
            Database.open(sqlite_url(file))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_the_first_releases_file_is_backed_up_and_then_closed_to_that_release(
    tmp_path, monkeypatch
):
    path, released = tmp_path / "paukku.db", Path(__file__).parents[1] / "released" / "1.0.0"
    path.write_bytes(gzip.decompress((released / "paukku.db.gz").read_bytes()))
    Database.open(sqlite_url(path)).close()
    [backup] = sqlite.backup_folder(path).glob("paukku-before-*.db")
    monkeypatch.setattr(migrate, "revisions", lambda: ["0001"])
    Database.open(sqlite_url(backup)).close()
    with pytest.raises(migrate.NewerRelease):
        Database.open(sqlite_url(path))


def test_a_migration_comes_after_a_backup_and_leaves_nothing_half_done(tmp_path, monkeypatch):
    path = tmp_path / "paukku.db"
    with closing(Database.open(sqlite_url(path))) as database:
        put(database, "campaign")

    def fail_halfway(connection):
        connection.execute(text("DROP TABLE meta"))
        connection.execute(text("DROP TABLE nowhere"))

    known = migrate.revisions()
    with monkeypatch.context() as next_release:
        next_release.setattr(migrate, "revisions", lambda: [*known, "9999"])
        next_release.setattr(migrate, "_upgrade", fail_halfway)
        with pytest.raises(Problem, match="nowhere"):
            Database.open(sqlite_url(path))
    [backup] = sqlite.backup_folder(path).glob("paukku-before-9999-*.db")
    for file in (path, backup):
        with closing(Database.open(sqlite_url(file))) as database:
            assert keys(database) == {"campaign"}


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("hunter2", "can't be read"),
        ("postgresql://me:hunter2@localhost:port/db", "can't be read"),
        ("mysql://me:hunter2@localhost/db", "SQLite or PostgreSQL"),
        ("sqlite://paukku.db", "three slashes"),
        ("sqlite:///:memory:", "names no file"),
    ],
)
def test_a_bad_address_is_refused_without_its_password(url, said):
    with pytest.raises(Problem, match=said) as caught:
        Database.open(url)
    assert "hunter2" not in str(caught.value)


def test_a_password_with_an_at_sign_is_not_taken_for_a_host():
    with pytest.raises(Problem, match="%40"):
        address.parse("postgresql://me:hun@ter2@localhost/db")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_any_postgresql_scheme_uses_the_driver_that_paukku_has(scheme):
    assert address.parse(f"{scheme}://me@localhost/db").drivername == "postgresql+psycopg"


def test_a_missing_driver_is_said_in_plain_words():
    program = "import sys; sys.modules['psycopg'] = None; import bot.__main__"
    done = subprocess.run(
        [sys.executable, "-c", program, "backup", "unused.db"],
        env=os.environ | {"DATABASE_URL": "postgres://localhost/db"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "needs the psycopg package" in done.stderr

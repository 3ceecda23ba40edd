"""Fresh databases: SQLite, or PostgreSQL when PAUKKU_TEST_POSTGRES holds a server's URL."""

import os
import shutil
import uuid
from contextlib import contextmanager

import pytest
from sqlalchemy import event, make_url

from bot.store import address
from bot.store.database import Database

POSTGRES = os.environ.get("PAUKKU_TEST_POSTGRES")
_COMPILED = {}
needs_postgres = pytest.mark.skipif(not POSTGRES, reason="PAUKKU_TEST_POSTGRES names no server")


def sqlite_url(path):
    return address.of_file(path).render_as_string()


def skip_syncs(database):
    """Stop waiting for the disk at each commit, which matters only if the power is cut."""
    if database.is_sqlite:
        event.listen(database.engine, "connect", lambda it, _: it.execute("PRAGMA synchronous=OFF"))


def share_statements(database):
    """Reuse the SQL that was compiled for earlier tests, which is kept by engine and dialect."""
    engine = database.engine
    if database.is_sqlite:
        engine.dialect, engine._compiled_cache = _COMPILED.setdefault(
            "sqlite", (engine.dialect, engine._compiled_cache)
        )


@contextmanager
def postgres_database(template="template0"):
    """The URL of a new database on the test server, dropped afterwards."""
    import psycopg

    name = f"paukku_test_{uuid.uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(POSTGRES, autocommit=True) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _empty(folder):
    if POSTGRES:
        with postgres_database() as url:
            yield url
    else:
        yield sqlite_url(folder / "paukku.db")


@pytest.fixture(scope="session")
def migrated_template(tmp_path_factory):
    with _empty(tmp_path_factory.mktemp("template")) as url:
        Database.open(url).close()
        yield make_url(url).database


@pytest.fixture
def empty_database_url(tmp_path_factory):
    """A database that has never been migrated."""
    with _empty(tmp_path_factory.mktemp("empty")) as url:
        yield url


@pytest.fixture
def database_url(migrated_template, tmp_path_factory):
    if POSTGRES:
        with postgres_database(migrated_template) as url:
            yield url
    else:
        path = tmp_path_factory.mktemp("database") / "paukku.db"
        shutil.copy(migrated_template, path)
        yield sqlite_url(path)


@pytest.fixture
def database(database_url):
    opened = Database.open(database_url)
    share_statements(opened)
    yield opened
    opened.close()

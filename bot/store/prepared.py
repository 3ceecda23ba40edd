"""Runs the few statements that every action needs, without SQLAlchemy's overhead."""

import sqlite3
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import dialect

from bot.store import sqlite

Statement = sa.Select[Any] | sa.Insert | sa.Update | sa.Delete
Values = dict[str, Any]


def run(connection: sa.Connection, statement: Statement, values: Values) -> Sequence[Sequence[Any]]:
    """Run a constant statement that holds only numbers and text, and return its rows.

    On SQLite it goes straight to the driver, which takes less time than SQLAlchemy's own call.
    """
    if connection.dialect.name != "sqlite":
        result = connection.execute(statement, values)
        return result.all() if result.returns_rows else ()
    sql, arranged = _compiled(statement, *values)
    try:
        return sqlite.driver(connection).execute(sql, arranged(values)).fetchall()
    except sqlite3.Error as error:
        raise sa.exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from error


def run_each(connection: sa.Connection, statement: Statement, rows: Sequence[Values]) -> None:
    """Run a constant statement once for each of some rows, which have the same keys."""
    if connection.dialect.name == "sqlite":
        for values in rows:
            run(connection, statement, values)
    else:
        connection.execute(statement, rows)


@cache
def _compiled(statement: Statement, *keys: str) -> tuple[str, Callable[[Values], list[Any]]]:
    """Return a statement's SQL, and a function that puts its values in order.

    They go by position, since the driver lets go of the GIL for each parameter that has a name.
    """
    compiled = statement.compile(dialect=dialect(), column_keys=list(keys))
    names, constants = compiled.positiontup or [], compiled.params
    return str(compiled), lambda values: list(map((constants | values).get, names))

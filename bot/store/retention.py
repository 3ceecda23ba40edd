"""The tables of servers that have removed the bot: marked at once, and deleted later."""

import sqlalchemy as sa

from bot.store.schema import cards, log, tables
from bot.store.upkeep import DAY

GRACE = 30 * DAY
NO_SERVER = 0  # of an import that has not finished
_BATCH = 1000


def servers(connection: sa.Connection) -> list[tuple[int, int, int | None]]:
    """Each table with its server, and when the bot was removed from there."""
    query = sa.select(tables.c.id, tables.c.guild_id, tables.c.removed_at)
    return [(table, server, at) for table, server, at in connection.execute(query)]


def mark(connection: sa.Connection, table: int, removed_at: int | None) -> None:
    """Note when the bot was removed from a table's server, or with None that it is back."""
    connection.execute(tables.update().where(tables.c.id == table).values(removed_at=removed_at))


def delete_some(connection: sa.Connection, table: int, now: int) -> bool:
    """Delete a part of an expired table. False when nothing more is to be deleted."""
    expired = (tables.c.id == table) & (tables.c.removed_at <= now - GRACE)
    if connection.scalar(sa.select(tables.c.id).where(expired).with_for_update()) is None:
        return False
    for store in (log, cards):
        some = sa.select(store.c.id).where(store.c.table_id == table).limit(_BATCH)
        if connection.execute(store.delete().where(store.c.id.in_(some))).rowcount:
            return True
    connection.execute(tables.delete().where(expired))
    return False

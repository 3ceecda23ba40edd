"""Records where cards were posted, and deletes old drafts, loose rolls and abandoned tables."""

import sqlalchemy as sa
from msgspec import field

from bot.store import prepared
from bot.store.records import Place
from bot.store.schema import cards, channels, drafts, log, tables
from rules.values import Value

DAY = 24 * 60 * 60
_PLACE = cards.update().where(cards.c.id == sa.bindparam("key"))


def note_places(connection: sa.Connection, places: dict[int, Place]) -> None:
    """Record where cards were posted, so that an action elsewhere can edit them."""
    rows = [
        {"key": card, "channel_id": channel, "message_id": message}
        for card, (channel, message) in sorted(places.items())
    ]
    prepared.run_each(connection, _PLACE, rows)


def sweep(connection: sa.Connection, now: int) -> None:
    """Drop day-old drafts, and day-old rolls that belong to no table."""
    connection.execute(drafts.delete().where(drafts.c.at < now - DAY))
    for store in (cards, log):
        connection.execute(store.delete().where(store.c.table_id.is_(None), store.c.at < now - DAY))


GRACE = 30 * DAY
LONGEST_BREAK = 365 * DAY  # of a table that is played in a server without the bot
NO_SERVER = 0  # of an import that has not finished
_BATCH = 1000


class Location(Value):
    """Tells where in Discord a table is played, and since when that place has been gone."""

    table: int
    server: int
    removed_at: int | None
    channels: list[int] = field(default_factory=list)


def locations(connection: sa.Connection) -> list[Location]:
    """List every table with its server and its channels."""
    query = sa.select(tables.c.id, tables.c.guild_id, tables.c.removed_at, channels.c.id)
    found: dict[int, Location] = {}
    for table, server, at, channel in connection.execute(query.outerjoin(channels)):
        location = found.setdefault(table, Location(table, server, at))
        if channel:
            location.channels.append(channel)
    return list(found.values())


def has_table(connection: sa.Connection, channel: int) -> bool:
    """Tell whether a table was started in a channel or linked to it."""
    return connection.scalar(sa.select(channels.c.id).where(channels.c.id == channel)) is not None


def last_played(connection: sa.Connection, table: int, now: int) -> int:
    """Return the time of a table's newest log entry or card, or 0 if it has none."""
    newest = (
        sa.select(store.c.at)
        .where(store.c.table_id == table, store.c.at < now + DAY)  # a file may claim any time
        .order_by(store.c.id.desc())
        .limit(1)
        for store in (log, cards)
    )
    return max(connection.scalar(query) or 0 for query in newest)


def mark(connection: sa.Connection, table: int, removed_at: int | None) -> None:
    """Note since when a table's place has been gone, or with None that it is back."""
    connection.execute(tables.update().where(tables.c.id == table).values(removed_at=removed_at))


def delete_some(connection: sa.Connection, table: int, now: int) -> bool:
    """Delete a part of an expired table, and return whether more of it is to be deleted.

    Play since the table was marked shows that its server has the commands without the bot.
    Nothing tells when those are removed, so only a long break ends such a table.
    """
    expired = (tables.c.id == table) & (tables.c.removed_at <= now - GRACE)
    query = sa.select(tables.c.guild_id, tables.c.removed_at).where(expired).with_for_update()
    if not (found := connection.execute(query).first()):
        return False
    played = 0 if found.guild_id == NO_SERVER else last_played(connection, table, now)
    if played > max(found.removed_at, now - LONGEST_BREAK):
        return False
    for store in (log, cards):
        some = sa.select(store.c.id).where(store.c.table_id == table).limit(_BATCH)
        if connection.execute(store.delete().where(store.c.id.in_(some))).rowcount:
            return True
    connection.execute(tables.delete().where(expired))
    return False

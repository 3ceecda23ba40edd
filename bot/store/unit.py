"""Holds one action's changes to a table in memory, and writes them at the end."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from msgspec.structs import replace

from bot.store import changes, codec, prepared
from bot.store.log import Log
from bot.store.records import (
    Change,
    Character,
    Encounter,
    Homebrew,
    Note,
    StoredCard,
    Table,
    named_id,
)
from bot.store.schema import cards, channels, characters, encounters, homebrew, log, notes, tables
from rules.kinds import ROLES
from rules.names import fold
from rules.text import Refusal
from rules.values import cached

Key = tuple[str, int]
Row = Sequence[Any]
Stored = Table | Character | StoredCard | Homebrew | Encounter | Note

_BY_ID = attrgetter("id")
_HERE, _PARENT, _ID = (sa.bindparam(it, type_=sa.BigInteger) for it in ("here", "parent", "key"))
_TABLES = sa.select(tables.c.state).join(channels)
_TABLE_OF_CHANNEL = _TABLES.where(channels.c.id == _HERE)
_TABLE_HERE = (
    _TABLES.where(sa.or_(channels.c.id == _HERE, channels.c.id == _PARENT))
    .order_by((channels.c.id == _HERE).desc())
    .limit(1)
)
_TABLE_IF_HERE = _TABLE_HERE.where(tables.c.id == _ID)
_CHANNELS = sa.select(channels.c.id).where(channels.c.table_id == _ID)
_CARD = sa.select(cards.c.table_id, cards.c.channel_id, cards.c.message_id, cards.c.state).where(
    cards.c.id == _ID
)
_LOCKING = {
    _TABLE_OF_CHANNEL: _TABLE_OF_CHANNEL.with_for_update(of=tables),
    _TABLE_HERE: _TABLE_HERE.with_for_update(of=tables),
    _TABLE_IF_HERE: _TABLE_IF_HERE.with_for_update(of=tables),
    _CARD: _CARD.with_for_update(),
}
_AT_TABLE = characters.c.table_id == _ID
_IN_PLAY = sa.select(characters.c.state).where(
    _AT_TABLE, sa.or_(*(characters.c.kind == it for it in ROLES if it != "bestiary"))
)
_BESTIARY = sa.select(characters.c.name, characters.c.id).where(
    _AT_TABLE, characters.c.kind == "bestiary"
)
# What a table has many of, and only an action that needs them reads.
ENTRY_STORES = {"homebrew": homebrew, "encounter": encounters, "note": notes}
_ENTRIES = {
    entity: sa.select(store.c.state).where(store.c.table_id == _ID)
    for entity, store in ENTRY_STORES.items()
}
_STORES = {"table": tables, "character": characters, "card": cards, **ENTRY_STORES}
_INSERTS = {entity: store.insert() for entity, store in _STORES.items()}
_UPDATES = {entity: store.update().where(store.c.id == _ID) for entity, store in _STORES.items()}
_DELETES = {entity: store.delete().where(store.c.id == _ID) for entity, store in _STORES.items()}


class Unit:
    """Tracks the table, characters and cards that one transaction reads and changes."""

    def __init__(
        self, connection: sa.Connection, channel: int, parent: int | None, *, locking: bool
    ) -> None:
        self.connection = connection
        self._where = {"here": channel, "parent": parent or channel}
        self._locking = locking
        self._table_id: int | None = None
        self._table_sought = False
        self._characters_read = False
        self._in_play: list[Character] | None = None  # until a character changes
        self._entries_read: set[str] = set()
        self._kinds_touched: set[str] = set()
        # Each entity as it is in the database, as undo would leave it, and as it is now.
        self._stored: dict[Key, Any] = {}
        self._baseline: dict[Key, Any] = {}
        self._now: dict[Key, Any] = {}

    @cached
    def table(self) -> Table | None:
        """Return the channel's table, or that of a card read first. Lock it if `locking` is set."""
        return self._use_table_here()

    @property
    def log(self) -> Log:
        return Log(self.connection, self.table.id if self.table else None)

    def use_table(self, id_: int) -> None:
        """Act at the table that a card or a question came from, if this channel still uses it.

        A thread uses its parent's table for this even after it has got one of its own.
        """
        if not self._table_sought:
            self._use_table(self._first(_TABLE_IF_HERE, {**self._where, "key": id_}))
        if self._table_id != id_:
            raise Refusal("table-unlinked")

    def channels(self) -> frozenset[int]:
        """Return the table's own channel and those that are linked to it."""
        rows = prepared.run(self.connection, _CHANNELS, {"key": self._table_id})
        return frozenset(id_ for (id_,) in rows)

    def logged_name(self, user: int) -> str:
        """Return the name under which a person last acted at the table, or an empty string."""
        query = sa.select(log.c.state).where(
            log.c.table_id == self._table_id, log.c.user_id == user
        )
        state = self.connection.scalar(query.order_by(log.c.id.desc()).limit(1))
        return codec.loads(state).by if state else ""

    def characters(self) -> list[Character]:
        """Return the heroes and foes, oldest first."""
        if not self._characters_read and self.table:
            self._characters_read = True
            for (state,) in prepared.run(self.connection, _IN_PLAY, {"key": self._table_id}):
                self._read("character", codec.loads_often(state))
        if self._in_play is None:
            now = self._now.values()
            self._in_play = [it for it in now if type(it) is Character and it.kind != "bestiary"]
            self._in_play.sort(key=_BY_ID)
        return self._in_play.copy()

    def changed_characters(self) -> list[Character]:
        """Return those of `characters` that are new or have changed."""
        if "character" not in self._kinds_touched:
            return []
        return [it for it in self.characters() if it is not self._stored.get(("character", it.id))]

    def bestiary(self) -> list[tuple[str, int]]:
        """Return the stored name and id of each bestiary entry, sorted by name."""
        rows = self.connection.execute(_BESTIARY, {"key": self.table and self.table.id})
        return sorted((name, id_) for name, id_ in rows)

    def character(self, id_: int) -> Character | None:
        if not self._characters_read:
            self.characters()
        if id_ and ("character", id_) not in self._now:  # 0 stands for nobody
            query = sa.select(characters.c.state).where(_AT_TABLE, characters.c.id == id_)
            state = self.connection.scalar(query, {"key": self._table_id})
            self._read("character", state and codec.loads(state))
        return self._now.get(("character", id_))

    def homebrew(self) -> list[Homebrew]:
        """Return the entries of the table's own book, sorted by name."""
        return sorted(self._entries("homebrew"), key=lambda it: fold(it.name))

    def homebrew_named(self, name: str) -> Homebrew | None:
        """Return one entry of the table's own book, without reading the rest."""
        return self._entry("homebrew", named_id(self.table.id, name)) if self.table else None

    def encounters(self) -> list[Encounter]:
        """Return the GM's encounters by name, with those that have been played last."""
        return sorted(self._entries("encounter"), key=lambda it: (it.played, fold(it.name)))

    def notes(self) -> list[Note]:
        """Return the journal with its secrets, oldest first."""
        return sorted(self._entries("note"), key=attrgetter("at", "id"))

    def _entries(self, entity: str) -> list[Any]:
        if entity not in self._entries_read and self.table:
            self._entries_read.add(entity)
            # A journal is too long to keep among the rows that every action reads.
            load = codec.loads if entity == "note" else codec.loads_often
            rows = prepared.run(self.connection, _ENTRIES[entity], {"key": self._table_id})
            for (state,) in rows:
                self._read(entity, load(state))
        return [it for (kind, _), it in self._now.items() if kind == entity and it]

    def _entry(self, entity: str, id_: int) -> Any:
        if self.table and (entity, id_) not in self._now and entity not in self._entries_read:
            query = _ENTRIES[entity].where(ENTRY_STORES[entity].c.id == id_)
            state = self.connection.scalar(query, {"key": self._table_id})
            self._read(entity, state and codec.loads_often(state))
        return self._now.get((entity, id_))

    def owned_elsewhere(self, owner: int) -> list[Character]:
        query = sa.select(characters.c.state).where(
            characters.c.owner_id == owner,
            characters.c.table_id != (self.table.id if self.table else 0),
        )
        found = self.connection.scalars(query.order_by(characters.c.id.desc()))
        return [codec.loads(state) for state in found]

    def card(self, id_: int) -> StoredCard | None:
        if ("card", id_) not in self._now:
            if not self._table_sought:
                self._use_table_of_card(id_)
            # A table's lock covers its cards.
            read = self._first if self._table_id is None else self._unlocked
            row = read(_CARD, {"key": id_})
            if row is None:
                return None
            table_id, channel, message, state = row
            if table_id not in (None, self._table_id):
                return None
            place = (channel, message) if message else None
            self._read("card", replace(codec.loads(state), place=place))
        return self._now.get(("card", id_))

    def get(self, entity: str, id_: int) -> Any:
        """Return anything stored at the table, by the entity and id that a `Change` uses."""
        if entity == "table":
            return self.table
        if entity in ENTRY_STORES:
            return self._entry(entity, id_)
        return self.card(id_) if entity == "card" else self.character(id_)

    def before(self, entity: str, id_: int) -> Any:
        """Return an entity as it was when the action read it."""
        return self._stored.get((entity, id_))

    def undone(self, entity: str, id_: int) -> Any:
        """Return an entity as undoing the action would leave it."""
        return self._baseline.get((entity, id_))

    def has_changed(self, *entities: str) -> bool:
        """Return whether the action has put anything of these kinds."""
        return not self._kinds_touched.isdisjoint(entities)

    def put(self, entity: str, id_: int, thing: Any, *, undoable: bool = True) -> None:
        """Change an entity, or delete it with None."""
        self._now[entity, id_] = thing
        self._kinds_touched.add(entity)
        if entity == "character":
            self._in_play = None
        elif entity == "table" and id_ == self._table_id:
            self.table = thing
        if not undoable:
            self._baseline[entity, id_] = thing

    def start(self, table: Table) -> None:
        """Make a new table this unit's. It is written at once, since other rows refer to it."""
        self.connection.execute(_INSERTS["table"], self._row(table, None, 0))
        self.connection.execute(channels.insert(), {"id": table.channel, "table_id": table.id})
        self._now.clear()
        self._in_play = None
        self._table_sought, self._table_id, self.table = True, table.id, table
        self._read("table", table)

    def table_in(self, channel: int) -> Table | None:
        state = self.connection.scalar(_TABLE_HERE, {"here": channel, "parent": channel})
        return codec.loads_often(state) if state else None

    def link(self, channel: int, table: Table | None) -> None:
        """Make a channel use a table, or none."""
        self.connection.execute(channels.delete().where(channels.c.id == channel))
        if table:
            self.connection.execute(channels.insert(), {"id": channel, "table_id": table.id})

    def delete_table(self) -> None:
        self.connection.execute(_DELETES["table"], {"key": self.table and self.table.id})
        self._now.clear()
        self._in_play = None
        self._table_id = self.table = None

    def changes(self) -> tuple[Change, ...]:
        """Return the changes that undoing the action would take back."""
        found: list[Change] = []
        for key, now in self._now.items():
            if now is not (baseline := self._baseline.get(key)):
                found += changes.between(*key, baseline, now)
        return tuple(found)

    def flush(self, at: int) -> None:
        """Write the entities that changed."""
        for key, now in self._now.items():
            entity, stored = key[0], self._stored.get(key)
            if now is stored:
                continue
            if now is None:
                prepared.run(self.connection, _DELETES[entity], {"key": key[1]})
            elif stored is None:
                prepared.run(self.connection, _INSERTS[entity], self._row(now, self._table_id, at))
            else:
                row = self._row(now, self._table_id, at)
                # Reading derives a sheet anew, so no other change is sure to read back the same.
                if entity == "character" and now.sheet.differs_only_in_gauges(stored.sheet):
                    codec.keep(row["state"], now)
                prepared.run(self.connection, _UPDATES[entity], {"key": row.pop("id"), **row})
        self._stored = dict(self._now)

    @staticmethod
    def _row(thing: Stored, table_id: int | None, at: int) -> dict[str, Any]:
        columns: dict[str, Any]
        if isinstance(thing, Table):
            columns = {"guild_id": thing.guild}
        elif isinstance(thing, Character):
            columns = {"table_id": table_id, "kind": thing.kind, "name": thing.name}
            columns["owner_id"] = thing.owner
        elif isinstance(thing, Homebrew | Encounter):
            columns = {"table_id": table_id}
        elif isinstance(thing, Note):
            columns = {"table_id": table_id, "user_id": thing.user}
        else:
            columns = {"table_id": table_id, "user_id": thing.user, "at": at}
            if thing.place:
                columns["channel_id"], columns["message_id"] = thing.place
        return {"id": thing.id, "state": codec.dumps(thing), **columns}

    def _use_table_of_card(self, id_: int) -> None:
        row = self._unlocked(_CARD, {"key": id_})
        if table_id := row and row[0]:
            self.use_table(table_id)
        else:
            self._use_table_here()

    def _use_table_here(self) -> Table | None:
        in_thread = self._where["here"] != self._where["parent"]
        query = _TABLE_HERE if in_thread else _TABLE_OF_CHANNEL
        return self._use_table(self._first(query, self._where))

    def _use_table(self, row: Row | None) -> Table | None:
        table: Table | None = codec.loads_often(row[0]) if row else None
        self._table_sought, self._table_id, self.table = True, table.id if table else None, table
        self._read("table", table)
        return table

    def _first(self, query: sa.Select[Any], values: dict[str, int]) -> Row | None:
        return self._unlocked(_LOCKING[query] if self._locking else query, values)

    def _unlocked(self, query: sa.Select[Any], values: dict[str, int]) -> Row | None:
        rows = prepared.run(self.connection, query, values)
        return rows[0] if rows else None

    def _read(self, entity: str, thing: Stored | None) -> None:
        if thing and (key := (entity, thing.id)) not in self._now:
            self._stored[key] = self._baseline[key] = self._now[key] = thing
            if entity == "character":
                self._in_play = None

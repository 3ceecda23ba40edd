"""Using a released database with today's code."""

import gzip
import json
from contextlib import contextmanager
from functools import cache
from inspect import signature
from pathlib import Path
from tempfile import TemporaryDirectory

import bot.client  # noqa: F401 - with the cogs, it imports every stored class
import cogs.privacy
import cogs.table  # noqa: F401
from bot.chat import interactions, payload
from bot.engine.answers import Pick
from bot.engine.caller import Caller
from bot.engine.engine import Engine
from bot.engine.order import Order
from bot.engine.undo.orders import UndoLatest
from bot.registry import GAMES
from bot.store import codec
from bot.store.database import Database
from bot.table.transfer.orders import ExportTable
from rules.values import defaults, tag_of, tagged
from tests.databases import share_statements, skip_syncs, sqlite_url

# The catalogue's actions that have gained a proviso since a release, and the keys that it changed.
MENDED_ACTIONS = {"Sneak Attack": ("steps",), "Turn Undead": ("steps", "partial")}
MENDED_ACTIONS |= {"Hold Person": ("steps", "partial")}


class MiddlingDice:
    def roll(self, sides, count):
        return [sides // 2 + 1] * count


def read(file):
    return json.loads(file.read_text("utf-8"))


def stored_types():
    """Every tag with its class, but for those that tests define."""
    return sorted(it for it in tagged().items() if not it[0].startswith("test."))


def stored_shapes():
    """Each stored value's fields. An order's are in the places that they have in a button id."""
    return {
        tag: {
            "order": issubclass(cls, Order),
            "fields": [
                name
                for name, it in signature(cls).parameters.items()
                if not (it.kind is it.KEYWORD_ONLY and issubclass(cls, Order))
            ],
        }
        for tag, cls in stored_types()
    }


def command_list(commands, prefix=""):
    listed = {}
    for command in commands:
        name, options = prefix + command["name"], command["options"]
        if any(option["type"] == 1 for option in options):
            listed |= command_list(options, f"{name} ")
            continue
        listed[name] = {
            option["name"]: {
                "type": option["type"],
                "required": option.get("required", False),
                "choices": [choice["value"] for choice in option.get("choices", ())],
            }
            for option in options
        }
    return listed


def stored_defaults():
    """The value that each field has where the stored JSON leaves it out."""
    return {tag: json.loads(codec.dumps(defaults(cls))) for tag, cls in stored_types()}


@cache
def _upgraded(release):
    """The bytes of a release's database once it has been migrated."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / "paukku.db"
        file.write_bytes(gzip.decompress((release / "paukku.db.gz").read_bytes()))
        Database.open(sqlite_url(file)).close()
        return file.read_bytes()


@contextmanager
def engine_on(release, scratch):
    """An engine on a fresh copy of a release's database."""
    file = scratch / "paukku.db"
    file.write_bytes(_upgraded(release))
    database = Database.open(sqlite_url(file))
    skip_syncs(database)
    share_statements(database)
    engine = Engine(database, GAMES, MiddlingDice())
    try:
        yield engine
    finally:
        engine.close()
        database.close()


def caller(who):
    return Caller(who["user"], "Testi", "fi", who["channel"], who["at"], guild=who["guild"])


async def run(engine, order, who):
    """Runs one order, and draws all that it shows."""
    by = caller(who)
    outcome = await engine.run(order, by)
    cards = (*outcome.sent, *outcome.changed, *outcome.following)
    return outcome, [payload.drawn(it, outcome.scene, by, private=it.private) for it in cards]


async def exported(engine, who):
    _, [shown] = await run(engine, ExportTable(), who)
    return json.loads(shown.file[1])


def name_of(button):
    """The same id may be in both games' channels."""
    return f"{button['channel']} {button['id']}"


_UNPRESSED = {}  # the exports that a press is compared with


async def press(release, scratch, button):
    """What a button does: what it logs, changes, asks and shows. None if it is refused."""
    with engine_on(release, scratch) as engine:
        reader = release, button["user"], button["channel"], button["guild"]
        if reader not in _UNPRESSED:
            _UNPRESSED[reader] = await exported(engine, button)
        before = dict(_UNPRESSED[reader])
        outcome, shown = await run(engine, interactions.order({"custom_id": button["id"]}), button)
        if [field for it in outcome.sent for field in _asked(it.card)] == ["late"]:
            # Play has passed its card, so it does what it did once that is confirmed.
            outcome, shown = await run(engine, Pick(outcome.sent[0].card.draft, 0), button)
        after = await exported(engine, button)
    if outcome.refused or not shown:
        return None
    logged = after.pop("log")[len(before.pop("log")) :]
    was, now = dict(_leaves(before)), dict(_leaves(after))
    return {
        "logged": [[entry["kind"], entry.get("faces", [])] for entry in logged],
        "changed": {it: now.get(it) for it in sorted(was | now) if was.get(it) != now.get(it)},
        "asks": [field for it in outcome.sent for field in _asked(it.card)],
        "shows": [
            f"{'private' if it.private else 'public'} {_kind(it.card)}"
            for it in (*outcome.sent, *outcome.changed)
        ],
    }


def _kind(card):
    return tag_of(type(card))


def _asked(card):
    asking = getattr(card, "asking", None)
    return [it.field for it in getattr(asking, "inputs", [asking]) if it]


def _leaves(thing, path=""):
    """Each plain value by its path. A list's items go by their names, where they have such."""
    if isinstance(thing, dict):
        for key, part in thing.items():
            yield from _leaves(part, f"{path}/{key}")
    elif isinstance(thing, list):
        for place, part in enumerate(thing):
            name = part.get("name", place) if isinstance(part, dict) else place
            yield from _leaves(part, f"{path}/{name}")
    else:
        yield path, thing


async def confirmed(engine, order, who):
    """Runs an order, and says yes if it asks whether that is meant."""
    outcome, _ = await run(engine, order, who)
    if [field for it in outcome.sent for field in _asked(it.card)] == ["sure"]:
        outcome, _ = await run(engine, Pick(outcome.sent[0].card.draft, 0), who)
    return outcome


async def undo_all(engine, gm):
    """What each undo changes in the table's export, until nothing more can be undone."""
    undos, was = [], await exported(engine, gm)
    while True:
        if (await confirmed(engine, UndoLatest(), gm)).refused:
            return undos
        now = await exported(engine, gm)
        before, after = (dict(_leaves(it | {"log": []})) for it in (was, now))
        paths = sorted(before | after)
        undos.append({it: after.get(it) for it in paths if before.get(it) != after.get(it)})
        was = now

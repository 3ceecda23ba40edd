"""Using a released database with today's code."""

import gzip
import json
from dataclasses import fields

from bot.chat import payload, reading
from bot.games import GAMES
from bot.play.core.caller import Caller
from bot.play.core.engine import Engine
from bot.play.core.order import Order
from bot.store.database import Database
from rules.values import TYPES
from tests.databases import sqlite_url


class MiddlingDice:
    def roll(self, sides, count):
        return [sides // 2 + 1] * count


def read(file):
    return json.loads(file.read_text("utf-8"))


def stored_shapes():
    """Each stored value's fields. An order's are in the places that they have in a button id."""
    return {
        tag: {"order": issubclass(cls, Order), "fields": [field.name for field in fields(cls)]}
        for tag, cls in sorted(TYPES.items())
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


async def run(release, scratch, order, who):
    """Runs one order on a fresh copy of the database, and draws all that it shows."""
    file = scratch / "paukku.db"
    file.write_bytes(gzip.decompress((release / "paukku.db.gz").read_bytes()))
    database = Database.open(sqlite_url(file))
    engine = Engine(database, GAMES, MiddlingDice())
    caller = Caller(who["user"], "Testi", "fi", who["channel"], who["at"], guild=who["guild"])
    try:
        outcome = await engine.run(order, caller)
    finally:
        engine.close()
        database.close()
    cards = (*outcome.sent, *outcome.changed, *outcome.following)
    return outcome, [payload.drawn(it, outcome.scene, caller, private=it.private) for it in cards]


async def press(release, scratch, button):
    """Whether it did something."""
    outcome, shown = await run(release, scratch, reading.order({"custom_id": button["id"]}), button)
    return bool(shown) and not outcome.refused

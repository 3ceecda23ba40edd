"""Builds the installed bot on the database named in the argument, without connecting it."""

import asyncio
import sys
from contextlib import closing

import bot
from bot.client import Paukku
from bot.store.database import Database
from rules.d20 import catalogue


async def main(url: str) -> None:
    assert bot.__file__.startswith(sys.prefix), "this is the checkout, not the installed package"
    with closing(Database.open(url)) as database:
        async with Paukku(database) as client:
            await client.setup_hook()
            roll = client.tree.get_command("roll")
            payload = await roll.get_translated_payload(client.tree, client.translator)
    assert payload["name_localizations"]["fi"] == "heitä"
    tables = catalogue.SPELLS, catalogue.WEAPONS, catalogue.ARMOR, catalogue.CLASSES
    assert all(map(list, tables)), "the catalogue's files were not installed"


asyncio.run(main(sys.argv[1]))

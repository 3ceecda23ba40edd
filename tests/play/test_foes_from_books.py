"""The form for a foe searches the installed books and a long bestiary."""

from pathlib import Path

import pytest

from bot.cli import books
from tests.catalogue.books import book_files, saved

SRD = Path(__file__).parents[3] / "shared" / "data" / "5e-SRD-Monsters.json"


async def open_form(room):
    return await room.gm.press(await room.gm.press(room.panel, "gm"), "Add a foe")


async def test_a_books_monster_joins_by_a_part_of_its_name_and_the_tables_own_wins(d20, tmp_path):
    books.install([saved(tmp_path / "in", book_files())])
    board = await d20.gm.submit(await open_form(d20), name="sus", count="2", roll=[9])
    assert "Susi 1, Susi 2 join" in board
    await d20.gm.do("bestiary add", name="Wolf", stats="OP 99 PL 10")
    await d20.gm.submit(await open_form(d20), name="wolf", roll=[9])
    assert (await d20.sheet("Wolf"))["hp"] == 99


@pytest.mark.skipif(not SRD.exists(), reason="the shared data is not here")
async def test_the_srds_goblin_is_reached(d20):
    await d20.gm.do("bestiary import", file=(SRD.name, SRD.read_bytes()))
    assert "Goblin joins" in await d20.gm.submit(await open_form(d20), name="goblin", roll=[9])

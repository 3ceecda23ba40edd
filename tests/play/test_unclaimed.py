"""Ready heroes that no player took."""

import json

import pytest


@pytest.fixture
async def crowd(d20):
    """Eero, Iida and Oiva wait for players."""
    heroes = [{"name": name, "hp": 9, "defense": 12} for name in ("Eero", "Iida", "Oiva")]
    await d20.gm.do("character import", file=("heroes.json", json.dumps(heroes).encode()))
    return d20


async def names(room):
    return [it["name"] for it in (await room.export())["characters"]]


async def test_the_gm_removes_them_all_but_one_taken_meanwhile_and_can_undo_it(crowd):
    taken = await crowd.liisa.pick(await crowd.liisa.press(crowd.panel, "join"), "Iida")
    assert "Only the GM" in await crowd.liisa.press(taken, "Remove unplayed")
    menu = await crowd.gm.press(taken, "Remove unplayed")
    assert menu.choices == ["All 2", "Eero", "Oiva"]
    await crowd.ville.pick(await crowd.ville.press(crowd.panel, "join"), "Oiva")
    card = await crowd.gm.pick(menu, "All 2")
    assert await names(crowd) == ["Lumi", "Torvi", "Iida", "Oiva"]
    assert "None of those" in await crowd.gm.press(taken, "Remove unplayed")
    await crowd.gm.press(card, "undo")
    assert "Eero" in await names(crowd)


async def test_in_a_fight_the_turn_passes_to_someone_who_stays(crowd):
    await crowd.gm.do("fight start")
    await crowd.gm.do("fight set", name="Eero", turn=True)
    menu = await crowd.gm.press(await crowd.gm.do("character list"), "Remove unplayed")
    answer = await crowd.gm.pick(menu, "Eero", "Iida")
    assert await names(crowd) == ["Lumi", "Torvi", "Oiva"]
    assert "Now: Oiva" in answer.cards[-1]

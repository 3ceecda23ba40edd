"""A table that is moved in the middle of a fight plays on as it would have."""

import json

import pytest

from tests.play.d20.party import PRIEST, add_foe, effects, take_turn
from tests.play.test_privacy import own_data
from tests.play.test_table_files import bring

LICH = "HP 135 AC 17 spell DC 73\nspell slots 2/2\nspells Hold Person"


@pytest.fixture
async def spellbound(d20):
    """Lumi has Aatos's blessing, and Torvi is held by a foe's spell."""
    stats = f"class cleric xp 6500 {PRIEST}\ngear rope, 15 gp"
    assert not (await d20.liisa.do("character new", name="Aatos", stats=stats)).private
    await d20.liisa.do("cast", spell="Siunaus", targets="Lumi")
    await add_foe(d20, "Liche", LICH)
    await d20.gm.do("fight next")
    held = await d20.gm.do("cast", spell="Hold Person", targets="Torvi")
    await d20.ville.press(held, "answer", roll=[20])
    return d20


async def test_effects_still_end_with_their_sources(spellbound):
    exported = await spellbound.export()
    aatos = exported["characters"][2]
    assert (aatos["class"], aatos["xp"], aatos["gear"]) == ("cleric", 6500, {"rope": 1, "gp": 15})
    await bring(spellbound, exported)
    assert await spellbound.export() == exported
    for source, bearer, effect in (("Aatos", "Lumi", "Siunaus"), ("Liche", "Torvi", "Hold Person")):
        assert await effects(spellbound, bearer) == [effect]
        await spellbound.gm.do("damage", amount="999", target=source)
        assert await effects(spellbound, bearer) == []


async def test_a_players_files_hold_a_foes_effect_but_not_its_numbers(spellbound):
    exported, own = await spellbound.export(spellbound.ville), await own_data(spellbound.ville)
    assert '"dc": 73' in json.dumps(await spellbound.export())
    assert '"dc": 73' not in json.dumps([exported, own])
    await bring(spellbound, exported)
    assert await effects(spellbound, "Torvi") == ["Hold Person"]


async def test_foes_that_have_acted_together_still_share_their_turn(d20):
    await add_foe(d20, "Rosvo", "HP 7\nattack Puukko +4 1d4", count=3)
    board = await take_turn(d20, "Rosvo 1")
    await d20.gm.pick(await d20.gm.press(board, "Rosvo ×3"), "Torvi", roll=[2, 2, 2])
    exported = await d20.export()
    assert exported["fight"]["along"] == ["Rosvo 2", "Rosvo 3"]
    await bring(d20, exported)
    assert "Lumi" in (await d20.gm.do("fight next")).content

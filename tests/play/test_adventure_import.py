"""An adventure's PDF, from the upload to the first blow."""

import json
import re

import pytest

from tests.sheets.documents import pdf, xlsx
from tests.sheets.helpers import case, shared_file

PAGES = re.split(r"(?=Kaivon salaisuus - )", case("adventure.fi.txt").decode())
ADVENTURE = "kaivo.pdf", pdf(*PAGES)


async def names(room, key):
    return [it["name"] for it in (await room.export())[key]]


async def test_the_gm_brings_the_monsters_and_with_one_tap_the_heroes(d20):
    card = await d20.gm.do("bestiary import", file=ADVENTURE)
    assert card.private
    assert "Kaivonkuikko, Ojamöykky" in card
    assert "2 heroes: Tuuvikki, Ilta" in card
    assert await names(d20, "characters") == ["Lumi", "Torvi"]
    assert not (await d20.gm.press(card, "Bring the heroes")).private
    await d20.liisa.pick(await d20.liisa.press(d20.panel, "join"), "Tuuvikki")

    await d20.gm.do("fight add", name="Kaivonkuikko", initiative=20)
    await d20.gm.do("fight next")
    blow = await d20.gm.do("attack", target="Tuuvikki", roll=[15, 3])
    await d20.liisa.press(blow, "answer", roll=[6])
    hero = await d20.sheet("Tuuvikki")
    assert (hero["hp"], [it["name"] for it in hero["conditions"]]) == (23, ["prone"])
    assert (hero["class"], hero["gear"]["kr"]) == ("fighter", 12)


async def test_a_players_upload_leaves_the_heroes_unowned_and_the_monsters_unseen(d20):
    card = await d20.liisa.do("character import", file=ADVENTURE)
    assert "Tuuvikki, Ilta" in card
    assert "Kaivonkuikko" not in "".join(it.text for it in card.cards)
    assert await names(d20, "bestiary") == []
    await d20.ville.pick(await d20.ville.press(d20.panel, "join"), "Ilta")
    assert "Siunaus" in await d20.ville.do("cast", spell="Siunaus", targets="Lumi")


async def test_only_the_gm_can_take_the_offer_of_the_monsters(d20):
    card = await d20.gm.do("character import", file=ADVENTURE)
    assert "Kaivonkuikko" not in card
    assert "Only the GM" in await d20.anna.press(card, "Bring the monsters")
    assert (await d20.gm.press(card, "Bring the monsters")).private
    assert await names(d20, "bestiary") == ["Kaivonkuikko", "Ojamöykky"]


async def test_the_counts_tell_new_from_replaced_and_a_bad_entry_is_named(d20):
    npc = json.loads(case("outside/foundry-npc.json"))
    await d20.gm.do("bestiary import", file=("one.json", json.dumps(npc).encode()))
    pack = [npc, npc | {"name": "Eel"}, npc | {"name": "Raft", "type": "vehicle"}]
    question = await d20.gm.do("bestiary import", file=("pack.json", json.dumps(pack).encode()))
    card = await d20.gm.pick(question, "Replace")
    assert "1 new, 1 replaced" in card
    assert "Skipped. Character 3 (Raft)" in card


async def test_a_players_own_form_or_workbook_is_their_hero(d20):
    await d20.liisa.do("character import", file=("sheet.pdf", case("outside/form-filled.pdf")))
    assert "Tuuvikki" in await d20.liisa.do("check", skill="athletics", roll=[10])
    book = xlsx({"Party": [["Name", "HP", "AC"], ["Usva", 9, 13]]})
    await d20.ville.do("character import", file=("party.xlsx", book))
    assert "Usva" in await d20.ville.do("check", skill="athletics", roll=[10])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(pdf(""), "is a scan"), (pdf("", locked=True), "locked"), (b"%PDF-1.7\n", "damaged")],
    ids=["scan", "locked", "broken"],
)
async def test_an_unreadable_pdf_is_refused_in_private(d20, data, cause):
    answer = await d20.gm.do("character import", file=("book.pdf", data))
    assert answer.private
    assert cause in answer


async def test_the_publishers_adventure_arrives_and_every_sheet_opens(d20):
    file = "erebus.pdf", shared_file("erebuksen-5-holvia.pdf").read_bytes()
    card = await d20.gm.do("bestiary import", file=file)
    await d20.gm.press(card, "Bring the heroes")
    monsters, heroes = await names(d20, "bestiary"), (await names(d20, "characters"))[2:]
    assert (len(monsters), len(heroes)) == (7, 6)
    for name in monsters:
        assert name in await d20.gm.do("bestiary show", name=name)
    await d20.liisa.pick(await d20.liisa.press(d20.panel, "join"), "Zardonia")
    darts = await d20.liisa.do("cast", spell="Noidannuoli", targets="Torvi", roll=[1, 1, 1])
    assert not darts.private
    assert (await d20.sheet("Torvi"))["hp"] == 24

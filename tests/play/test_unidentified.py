"""An unidentified thing stays apart from its look-alikes, and keeps its secret."""

import pytest

from tests.play.test_items import FIGHTER, attacks, sheet

HIDDEN = {"item": "Flame Tongue", "unidentified": "miekka"}


@pytest.fixture
async def party(room):
    return await room.start("d20", Aino=FIGHTER, Ukko="STR 12 DEX 16 HP 20 AC 15")


async def secrets(room, name):
    items = (await sheet(room, name))["items"]
    return {it["name"]: [c["really"] for c in it["copies"]] for it in items if "copies" in it}


async def test_it_is_wielded_and_handed_over_apart_from_an_ordinary_sword(party):
    assert "Flame" not in await party.gm.do("gear", character="Aino", **HIDDEN)
    assert await attacks(party) == {"Longsword": "1d8+3", "Miekka (B)": "1d8+3"}
    await party.anna.submit(await party.anna.do("character edit"))
    assert await attacks(party) == {"Longsword": "1d8+3", "Miekka (B)": "1d8+3"}
    await party.anna.do("gear", item="miekka (B)", to="Ukko")
    assert await attacks(party) == {"Longsword": "1d8+3"}
    assert await secrets(party, "Ukko") == {"miekka (B)": ["Flame Tongue"]}
    await party.gm.pick(await party.gm.do("gear", character="Ukko"), "Identify")
    assert (await sheet(party, "Ukko"))["gear"] == {"Flame Tongue": 1}
    assert list(await attacks(party, "Ukko")) == ["Flame Tongue"]


async def test_a_loot_cards_button_takes_the_thing_that_was_found(party):
    await party.anna.do("gear", item="Longsword", to="stash")
    card = await party.gm.do("loot", items="miekka [Flame Tongue]")
    await party.ville.press(card, "Take: miekka")
    assert await secrets(party, "Ukko") == {"miekka (B)": ["Flame Tongue"]}
    assert (await party.export())["stash"] == {"Longsword": 1}


@pytest.mark.parametrize("how", [{"character": "Aino", "to": "Ukko"}, {"character": "Ukko"}])
async def test_an_ordinary_one_that_comes_later_gets_the_letter_just_as_well(party, how):
    await party.gm.do("gear", character="Ukko", **HIDDEN)
    await party.gm.do("gear", item="Longsword", amount="+1", **how)
    ukko = await sheet(party, "Ukko")
    assert [(it[-4:] == " (B)", n) for it, n in ukko["gear"].items()] == [(False, 1), (True, 1)]
    assert await secrets(party, "Ukko") == {"miekka": ["Flame Tongue"]}
    assert list((await attacks(party, "Ukko")).values()) == ["1d8+1", "1d8+1"]


async def test_a_real_potion_works_beside_a_false_one(party):
    await party.gm.do("gear", item="Poison", unidentified="Potion of Healing", character="Ukko")
    await party.ville.do("gear", item="Potion of Healing", amount="+1")
    await party.ville.do("hp", change="=1")
    await party.ville.do("gear", item="Potion of Healing (B)", use=True, roll=[2, 2])
    ukko = await sheet(party, "Ukko")
    assert (ukko["hp"], ukko["gear"]) == (7, {"Potion of Healing": 1})
    assert await secrets(party, "Ukko") == {"Potion of Healing": ["Poison"]}


@pytest.mark.parametrize("command", ["gear", "use"])
async def test_a_false_potion_is_drunk_as_a_real_one_and_does_what_it_really_does(party, command):
    looks = "Potion of Healing"
    hidden = {"item": "Potion of Poison", "unidentified": looks, "amount": "2"}
    await party.gm.do("gear", character="Ukko", **hidden)
    if command == "gear":
        told = await party.ville.do("gear", item=looks, use=True, roll=[1, 2, 3])
    else:
        asked = await party.ville.do("use", action=looks)
        told = await party.ville.pick(asked, "Ukko", roll=[1, 2, 3])
    assert f"Ukko uses {looks}" in told
    ukko = await sheet(party, "Ukko")
    assert (ukko["hp"], ukko["gear"]) == (14, {looks: 1})
    assert await secrets(party, "Ukko") == {looks: ["Potion of Poison"]}


@pytest.mark.parametrize("looks", ["Potion of Healing", "odd flask"])
async def test_trying_what_the_bot_cannot_play_leaves_it_for_the_gm_to_identify(party, looks):
    await party.gm.do("gear", item="Slow curse", unidentified=looks, character="Ukko")
    told = await party.ville.do("gear", item=looks, use=True)
    assert ("examines" in told, "curse" in told) == (looks == "odd flask", False)
    assert "curse" not in await party.ville.press(told, "Identify")
    assert "Slow curse" in await party.gm.press(told, "Identify")


async def test_a_known_poison_is_offered_to_its_holder_and_is_one_short_line(party):
    await party.ville.do("gear", item="Potion of Poison", amount="1")
    assert "Ukko" in str((await party.ville.do("use", action="Potion of Poison")).buttons)
    [line] = [it for it in (await party.ville.do("character show")).text.split("\n") if "3d6" in it]
    assert (line.count("d6"), line.count("13"), line.endswith("poisoned")) == (1, 1, True)


async def test_a_loot_headline_tells_look_alikes_apart(party):
    card = await party.gm.do("loot", items="miekka [Flame Tongue], miekka [Sun Blade]")
    assert "miekka, miekka (B)" in card.content


async def test_identifying_one_ring_tells_nothing_of_another(astra):
    for really in ("Tulisormus", "Kirous", "Tulisormus"):
        await astra.gm.do("gear", item=really, unidentified="sormus", character="Aino")
    told = await astra.gm.pick(await astra.gm.do("gear", character="Aino"), "Identify: sormus (B)")
    assert ("Kirous" in told, "Tulisormus" in told) == (True, False)
    assert await secrets(astra, "Aino") == {"sormus": ["Tulisormus"] * 2}


@pytest.mark.parametrize("format_", ["json", "csv"])
async def test_a_players_file_neither_hints_at_a_secret_nor_erases_it(party, format_):
    await party.gm.do("gear", character="Ukko", **HIDDEN)
    assert (await party.export(party.ville))["characters"][1]["items"] == []
    file = await (await party.ville.do("character export", format=format_)).file()
    assert "Flame" not in str(file)
    asked = await party.ville.do("character import", file=(f"ukko.{format_}", file))
    assert not (await party.ville.press(asked, "Replace")).private
    assert await secrets(party, "Ukko") == {"miekka": ["Flame Tongue"]}


async def test_a_false_consumable_does_what_it_really_does_or_waits_for_the_gm(astra):
    book = b"item Rohto: consumable, heals 3\nitem Vesi: consumable, heals 1\nitem Puru: potion, +2"
    await astra.gm.do("homebrew import", file=("book.txt", book))
    await astra.gm.do("damage", amount="4", target="Väinö")
    await astra.gm.do("gear", item="Vesi", unidentified="Rohto", character="Väinö")
    assert "turns out to be: Vesi" in await astra.ville.do("gear", item="Rohto", use=True)
    for looks in ("Rohto", "Puru"):
        await astra.gm.do("gear", item="Myrkky", unidentified=looks, character="Väinö")
    roll = await astra.ville.do("pool", dice=1, roll=[1])
    for told in (
        await astra.ville.press(roll, "Puru"),
        await astra.ville.do("use", action="Rohto"),
    ):
        assert ("The GM settles" in told, "Myrkky" in told) == (True, False)
    hero = await astra.sheet("Väinö")
    assert (hero["sisu"], hero["gear"]) == (3, {"Rohto": 1, "Puru": 1})
    await astra.gm.do("damage", amount="4", target="Aino")
    assert "Rohto → Aino" in await astra.ville.do("use", action="Rohto", targets="Aino")
    assert "Myrkky" in await astra.gm.press(told, "Identify")

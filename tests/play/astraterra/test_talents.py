"""Talents that are data change rolls and numbers, and those in plain words stay words."""

import json

import pytest

from tests.play.test_building import Taps

BASE = "Strength 2, Agility 3, sisu 5, skill Climbing 1, weapon Sabre Agility 2"


async def hero(room, *talents):
    stats = ", ".join([BASE, *(f"talent {it}" for it in talents)])
    return await room.start("astraterra", Aino=stats, Väinö="Strength 3, sisu 6")


async def test_a_talent_adds_a_die_to_its_ability_and_the_card_and_the_odds_name_it(room):
    anna = (await hero(room, "Cat's feet: +1 Agility")).anna
    assert "Agility 3 + Cat's feet 1" in await anna.do("pool", ability="Agility", roll=[4, 4, 1, 1])
    assert "Cat's feet" not in await anna.do("pool", ability="Strength", roll=[4, 4])
    request = await room.gm.do("ask", what="Agility")
    assert "Cat's feet" in await anna.press(request, "answer", roll=[1, 1, 1, 1])
    odds = await anna.do("odds", ability="Agility", against=2)
    assert "4 dice" in odds
    assert "Cat's feet" in odds


async def test_an_optional_talent_adds_a_die_after_the_roll_and_undo_gives_no_new_one(room):
    anna = (await hero(room, "Sharpshooter: +1 optional")).anna
    card = await anna.do("pool", ability="Strength", against=3, roll=[6, 1, 2])
    assert (await room.ville.press(card, "Sharpshooter")).private
    await anna.press(card, "Sharpshooter", roll=[6, 4])
    assert "3 paukkua, vastus 3. Success!" in card
    assert "Strength 2 + Sharpshooter 1" in card
    assert "Sharpshooter" not in card.buttons
    await anna.press(card, "undo")
    assert "1 paukku," in card
    assert "3 paukkua" in await anna.press(card, "Sharpshooter")
    asked = await anna.pick(await anna.do("character show"), "Sharpshooter")
    assert "Sharpshooter 1" in await anna.pick(asked, "Strength", roll=[1, 1, 1])


async def test_a_talent_with_uses_is_a_button_that_a_new_evening_brings_back(room):
    anna = (await hero(room, "Second breath: 1/evening, heals 2")).anna
    assert "was not used" in await anna.do("use", action="Second breath")
    await anna.do("damage", amount="4")
    assert "Sisu 3/5" in await anna.press(await anna.do("character show"), "Second breath")
    assert "no uses left" in await anna.do("use", action="Second breath")
    await anna.submit(await anna.do("character edit"), name="Aina")
    assert "(0 left)" in await anna.do("character show")
    await room.gm.press(await room.gm.press(room.panel, "GM"), "evening")
    assert "Sisu 5/5" in await anna.press(await anna.do("character show"), "Second breath")


@pytest.mark.parametrize(("name", "edge", "dice"), [("Etu", "etu", 3), ("Haitta", "haitta", 1)])
async def test_the_conditions_etu_and_haitta_last_and_stack_with_nothing(room, name, edge, dice):
    anna = (await hero(room, f"Odd: {name} on Strength")).anna
    assert f"{name} (Odd)" in await anna.do("pool", ability="Strength", roll=[1] * dice)
    await anna.do("condition", name=name)
    assert name in await anna.do("pool", ability="Agility", roll=[1] * (dice + 1))
    assert "Odd" not in await anna.do("pool", ability="Strength", edge=edge, roll=[1] * dice)


async def test_talents_change_attacks_damage_armour_and_sisu(room):
    talents = (
        "Duelist: +1 attacks, +1 damage",
        "Tough: +2 sisu, +1 armour",
        "Fury: 1/evening, +2 damage",
    )
    anna = (await hero(room, *talents)).anna
    assert "Duelist" not in await anna.do("pool", ability="Agility", roll=[1, 1, 1])
    card = await anna.do("attack", target="Väinö", roll=[4, 4, 1, 1])
    assert "Damage 3" in card.buttons
    await anna.press(card, "Fury")
    assert "Damage 5" in card.buttons
    assert "Fury" not in (await room.ville.do("attack", dice=1, target="Aino", roll=[1])).buttons
    await anna.submit(await anna.do("character edit"), name="Aina")
    sheet = await room.sheet("Aina")
    assert (sheet["max_sisu"], sheet["max_armor"], sheet["talents_used"]) == (7, 1, {"Fury": 1})


async def test_a_foes_talents_are_secret(astra):
    gm, stats = astra.gm, "Vahvuus 1, sisu 3, valtti Salaisuus: Etu, valtti Juoni: +1 valinnainen"
    await gm.do("fight add", name="Rosvo", stats=stats)
    card = await gm.do("attack", character="Rosvo", ability="Vahvuus", target="Aino", roll=[4, 1])
    side = await gm.press(card, "peek")
    assert "Salaisuus" in side
    await gm.press(side, "Juoni", roll=[4])
    assert "2 paukkua" in card
    known = f"{card.text} {card.buttons} {await astra.export(astra.anna)}"
    assert not any(it in known for it in ("Salaisuus", 'Juoni"', "Juoni'", "Juoni ", "Etu"))


@pytest.mark.parametrize(
    "text", ["Climber: +1 Agility, when wet", "Aim: +1 from afar", "Iron stomach"]
)
async def test_plain_words_stay_words(room, text):
    await hero(room, text)
    await room.anna.do("pool", ability="Agility", roll=[1, 1, 1])
    assert (await room.sheet("Aino"))["talents"] == [text]


@pytest.mark.parametrize("format_", ["json", "csv"])
async def test_talents_of_both_kinds_survive_a_file(room, format_):
    talents = '"Old: +1 Agility"', "Tough: +2 sisu, Etu Climbing", "Luck: 2/evening, talks, listens"
    anna = (await hero(room, *talents)).anna
    await anna.do("use", action="Luck")
    before = await room.sheet("Aino")
    assert [it["name"] for it in before["features"]] == ["Tough", "Luck", "Old"]
    assert before["talents"][:2] == ["Old: +1 Agility", "Tough: +2 sisu, Etu Climbing"]
    file = await (await anna.do("character export", format=format_)).file()
    await anna.submit(await anna.do("character edit"), name="Aina")
    await room.liisa.do("character import", file=(f"aino.{format_}", file))
    assert await room.sheet("Aino") == before


async def test_a_files_feature_may_be_typed_and_one_that_cant_be_played_is_left_out(astra):
    otso = {"name": "Otso", "abilities": {"Vahvuus": 2, "Ketteryys": 1}}
    odd = {"name": "Odd", "optional": True, "changes": [{"amount": -1}]}
    file = json.dumps(otso | {"features": [odd, "Sitkeä: +2 sisu"]}).encode()
    answer = await astra.liisa.do("character import", file=("otso.json", file))
    assert ("features: Odd" in answer, "don't fit together" in answer) == (True, True)
    assert (await astra.sheet("Otso"))["max_sisu"] == 5


async def test_a_levels_form_takes_a_talent(astra):
    card = await astra.anna.do("character level")
    await astra.anna.submit(await astra.anna.press(card, "learn"), talent="Kissa: +1 Agility")
    assert "Kissa 1" in await astra.anna.do("pool", ability="Ketteryys", roll=[1] * 4)


@pytest.mark.parametrize("from_the_book", [False, True])
async def test_a_talent_waits_for_its_level(room, from_the_book):
    talent = "Veteran: +1 Agility, +2 sisu, from level 2"
    anna = (await hero(room, "Veteran" if from_the_book else talent)).anna
    if from_the_book:
        await room.gm.do("homebrew add", text=f"talent {talent}")
    assert "Veteran" not in await anna.do("pool", ability="Agility", roll=[1, 1, 1])
    sheet = await anna.do("character show")
    assert "Sisu 5/5" in sheet
    assert "Veteran works from now on" in await anna.pick(sheet, "Gain a level")
    await anna.submit(await anna.do("character edit"), name="Aina")
    assert "Sisu 7/7" in await anna.do("character show")
    assert "Veteran 1" in await anna.do("pool", ability="Agility", roll=[1, 1, 1, 1])


async def test_a_button_before_its_level_is_refused_with_the_level(room):
    anna = (await hero(room, "Second breath: from level 3, heals 2")).anna
    await anna.do("damage", amount="4")
    assert "Second breath" not in (await anna.do("character show")).buttons
    assert "works from level 3" in await anna.do("use", action="Second breath")


async def test_the_books_talents_are_picked_from_a_menu_in_the_builder_and_at_a_level(astra):
    assert "Pick a talent" not in (await astra.anna.do("character level")).buttons
    for line in ("talent Tough: +2 sisu", "talent Cat's feet: +1 Agility", "talent Well read"):
        await astra.gm.do("homebrew add", text=line + ": knows old tales" * line.endswith("read"))
    liisa, tap = astra.liisa, Taps(astra.liisa)
    draft = await liisa.do("character new", name="Usva")
    draft = await tap(await tap(draft, "Pick a talent"), "Cat's feet")
    draft = await tap(await tap(draft, "Pick a talent"), "Well read")
    draft = await tap(await tap(draft, "Pick a talent"), "− Cat's feet")
    await tap(draft, "build.done")
    before = await astra.sheet("Usva")
    level = await liisa.do("character level")
    menu = await tap(level, "Pick a talent")
    assert "Cat's feet" in menu.buttons
    assert "Well read" not in menu.buttons
    await tap(menu, "Tough")
    assert (await astra.sheet("Usva"))["max_sisu"] == before["max_sisu"] + 2
    await liisa.do("undo")
    assert (await astra.sheet("Usva"))["max_sisu"] == before["max_sisu"]


@pytest.mark.parametrize("picked_first", [True, False])
@pytest.mark.parametrize(
    "body", ["+2 sisu", "Etu Tinkering", "knows old tales", "1/evening, heals 2"]
)
async def test_a_drafts_talent_and_its_weapon_come_in_either_order(astra, body, picked_first):
    await astra.gm.do("homebrew add", text=f"talent Knack: {body}")
    await astra.anna.do("character new", name="Malli", stats="Ketteryys 2, sisu 3, talent Knack")
    liisa, tap = astra.liisa, Taps(astra.liisa)
    draft = await liisa.do("character new", name="Usva")
    for picking in (picked_first, not picked_first):
        if picking:
            draft = await tap(await tap(draft, "Pick a talent"), "Knack")
        else:
            draft = await liisa.submit(await liisa.press(draft, "build.equip"), weapon="Sling")
    await tap(await tap(draft, "+ Ketteryys"), "build.done")
    typed, usva = await astra.sheet("Malli"), await astra.sheet("Usva")
    assert typed["talents"] or typed["features"]
    assert (usva["talents"], usva["features"]) == (typed["talents"], typed["features"])
    assert [(it["name"], it["ability"]) for it in usva["weapons"]] == [("Sling", "Ketteryys")]


async def test_a_draft_keeps_each_picked_talent_beside_a_typed_one(astra):
    book = "talent Tough: +2 sisu\ntalent Lucky: +2, 1/evening\ntalent Well read: knows old tales"
    await astra.gm.do("homebrew add", text=book)
    liisa, tap = astra.liisa, Taps(astra.liisa)
    draft = await liisa.do("character new", name="Usva")
    draft = await liisa.submit(await liisa.press(draft, "build.equip"), talent="Loud: +1 damage")
    for name in ("Tough", "Lucky", "Well read", "− Lucky"):
        draft = await tap(await tap(draft, "Pick a talent"), name)
    draft = await liisa.submit(await liisa.press(draft, "build.equip"), weapon="Sling")
    await tap(draft, "build.done")
    usva = await astra.sheet("Usva")
    assert sorted(it["name"] for it in usva["features"]) == ["Loud", "Tough", "Well read"]
    assert usva["max_sisu"] == 4


async def test_a_name_typed_among_the_stats_is_corrected_into_the_builder(astra):
    liisa = astra.liisa
    refused = await liisa.submit(await liisa.press(astra.panel, "Join"), stats="Usva")
    draft = await liisa.submit(await liisa.press(refused, "Fix"), name="Usva", stats="")
    assert "+ Ketteryys" in draft.buttons


async def test_undoing_a_roll_made_with_a_talent_takes_its_dice_back_with_the_use(room):
    anna = (await hero(room, "Lucky: +2, 1/evening")).anna
    card = await anna.pick(await anna.do("use", action="Lucky"), "Strength", roll=[1, 1, 4, 5])
    await anna.press(card, "undo")
    assert "Undone" in card
    assert "Spend Höyry" not in card.buttons
    assert "(1 left)" in await anna.do("character show")
    assert "2 paukkua" in await anna.pick(await anna.do("use", action="Lucky"), "Strength")


async def test_a_healing_talents_button_asks_whom_when_a_friend_is_hurt(room):
    anna = (await hero(room, "Medic: 2/evening, heals 2")).anna
    await room.gm.do("character new", name="Luotsi", stats="sisu 9", kind="npc")
    await room.gm.do("damage", amount="1", target="Luotsi")
    await room.ville.do("damage", amount="3")
    asked = await anna.press(await anna.do("character show"), "Medic")
    assert [it for it in asked.buttons if ":" in it] == ["Väinö: Sisu 3/6"]
    assert "(2 left)" in await anna.do("character show")
    assert "Sisu 5/6" in await anna.press(asked, "Väinö")
    assert "(1 left)" in await anna.do("character show")


async def test_a_talents_damage_is_told_after_all_the_dice(room):
    anna = (await hero(room, "Duelist: +1 damage", "Lucky: +1, 1/evening")).anna
    card = await anna.do("attack", edge="etu", roll=[4, 4, 1, 1])
    await anna.press(card, "Lucky", roll=[1])
    assert "Agility 3 + Lucky 1 + Etu · Duelist: damage +1" in card


async def test_a_consumable_is_used_up_one_at_a_time_and_undo_brings_it_back(room):
    anna = (await hero(room)).anna
    assert "Add `consumable`" in await room.gm.do("homebrew add", text="item Tonic: heals 1")
    added = await room.gm.do("homebrew add", text="esine Tonic: kertakäyttöinen, parantaa 1")
    assert "consumable" not in added
    assert "It is used up" in added
    await anna.do("gear", item="Tonic", amount="2")
    assert "was not used" in await anna.do("use", action="Tonic")
    await anna.do("damage", amount="4")
    for sisu in (2, 3):
        used = await anna.press(await anna.do("character show"), "Tonic")
        assert f"Sisu {sisu}/5" in used
        assert "uses an item" in used
    assert "Tonic" not in await anna.do("character show")
    await anna.press(used, "undo")
    assert (await room.sheet("Aino"))["gear"] == {"Tonic": 1}


@pytest.mark.parametrize("before", [True, False])
async def test_a_consumable_that_adds_dice_waits_for_its_button(room, before):
    anna = (await hero(room)).anna
    await room.gm.do("homebrew add", text="item Fizz: +2 Strength, potion")
    await anna.do("gear", item="Fizz", amount="1")
    if before:
        card = await anna.do("use", action="Fizz", roll=[1, 1, 4, 4])
    else:
        card = await anna.do("pool", ability="Strength", roll=[1, 1])
        await anna.press(card, "Fizz", roll=[4, 4])
    assert "Strength 2 + Fizz 2" in card
    assert "Fizz" not in await anna.do("character show")


@pytest.mark.parametrize("words", ["", ", fills a room with smoke", ', "fills a room with smoke"'])
async def test_a_consumable_of_only_words_has_a_button_that_uses_it_up(room, words):
    anna = (await hero(room)).anna
    added = await room.gm.do("homebrew add", text=f"item Puff: consumable{words}")
    assert ("It is used up" in added, "kept as text" in added) == (True, False)
    await anna.do("gear", item="Puff", amount="2")
    used = await anna.press(await anna.do("character show"), "Puff")
    assert ("fills a room with smoke" in used) == bool(words)
    assert (await room.sheet("Aino"))["gear"] == {"Puff": 1}
    await anna.press(used, "undo")
    assert (await room.sheet("Aino"))["gear"] == {"Puff": 2}


async def test_consumables_stay_apart_from_talents_and_a_command_asks_whom_to_heal(astra):
    await astra.gm.do("homebrew add", text="item Tonic: potion, heals 2")
    await astra.anna.do("gear", item="Tonic", amount="1")
    form = await astra.anna.do("character edit")
    stats = f"{form.form['stats']}\ntalent Mend: 1/evening, heals 1\ntalent Luck: 1/evening"
    await astra.anna.submit(form, stats=stats)
    card = await astra.anna.do("character show")
    assert [it for it in card.buttons if it in ("Tonic", "Mend", "Luck")] == ["Mend", "Luck"]
    assert ("Consumables\n🎒 Tonic: heals 2" in card, "⭐ Tonic" in card) == (True, False)
    await astra.gm.do("damage", target="Väinö", amount="2")
    await astra.anna.pick(await astra.anna.do("use", action="Mend"), "Väinö")
    assert (await astra.sheet("Väinö"))["sisu"] == 5


async def test_an_inflected_item_gets_the_name_that_the_book_has(room):
    anna = (await hero(room)).anna
    await room.gm.do("homebrew add", text="esine Parannusjuoma: juoma, parantaa 2")
    loot = await room.gm.do("loot", items="2 parannusjuomaa")
    assert "Parannusjuoma" in loot
    assert "juomaa" not in loot
    await anna.do("gear", item="3 parannusjuomaa")
    assert (await room.sheet("Aino"))["gear"] == {"Parannusjuoma": 3}


async def test_the_builders_talents_are_picked_in_its_one_card(room):
    await hero(room)
    await room.gm.do("homebrew add", text="talent Nimble: +1 Agility")
    card = await room.liisa.do("character new", name="Uusi")
    for answer in ("Nimble", "cancel"):
        await room.liisa.press(card, "build.talent")
        answered = await room.liisa.pick(card, answer)
        assert [it.handle.id for it in answered.cards] == [card.handle.id]
        assert "Nimble" in card
        assert card.button("build.done")

"""Wild Shape, Polymorph and summoned creatures."""

import json
from pathlib import Path

import pytest

from bot import sheets
from bot.cli import books
from bot.games.d20.play.shapes import catalogue_sheet
from bot.store import codec
from rules.d20.catalogue.creatures import CREATURES
from tests.catalogue.books import WOLF, book_files, saved
from tests.play.d20.party import add_foe, effects, hp, left, take_turn

SRD = Path(__file__).parents[4] / "shared" / "data" / "5e-SRD-Monsters.json"
DRUID = (
    "class druid level {level} STR 8 DEX 10 CON 14 INT 12 WIS 16 HP 20\nskills stealth\n"
    "weapons Club\nspells Cure Wounds, Conjure Animals, Conjure Elemental"
)
WIZARD = "class wizard level 7 INT 16 HP 30\nspells Polymorph, Find Familiar, Shield"
BRUTE = "HP 60 AC 12 CR 1\nattack Nuija +5 2d12 bludgeoning"


async def druid(room, level=2):
    card = await room.liisa.do("character new", name="Kuura", stats=DRUID.format(level=level))
    assert not card.private


async def wolf(room):
    await druid(room)
    await add_foe(room, "Jätti", BRUTE)
    return await room.liisa.do("use", action="Wild Shape", form="Wolf")


async def wizard(room):
    assert not (await room.liisa.do("character new", name="Säde", stats=WIZARD)).private


async def health(room, name="Kuura"):
    sheet = await room.sheet(name)
    return (sheet.get("form") or {}).get("name"), sheet["hp"], sheet.get("own_hp", 0)


async def strike(room, *dice, target="Kuura"):
    return await room.gm.do("attack", character="Jätti", target=target, roll=[15, *dice])


async def companions(room):
    return [it["name"] for it in (await room.export())["characters"] if it["kind"] == "companion"]


@pytest.mark.parametrize("language", ["en", "fi"])
def test_every_creature_of_the_catalogue_reads_whole(language):
    for facts in CREATURES:
        sheet = catalogue_sheet(facts.key, language)
        lines = facts.typed.split("\n")
        counts = [sum(it.startswith(word) for it in lines) for word in ("attack ", "trait ")]
        assert [len(sheet.attacks), len(sheet.known_traits)] == counts, facts.english
        assert (sheet.creature_type, sheet.challenge) == (facts.type, facts.challenge)


@pytest.mark.skipif(not SRD.exists(), reason="the shared data is not here")
def test_the_catalogues_creatures_have_the_srds_numbers():
    def numbers(sheet):
        attacks = sorted((it.bonus, str(it.damage)) for it in sheet.attacks if it.damage)
        return sheet.max_hp, sheet.defense, sheet.abilities, sheet.challenge, attacks

    printed = {it["name"]: it for it in json.loads(SRD.read_bytes())}
    for facts in (it for it in CREATURES if it.challenge is not None):
        [read] = sheets.read_file(json.dumps(printed[facts.english]).encode(), "d20").sheets
        assert numbers(catalogue_sheet(facts.key, "en")) == numbers(read), facts.english
        assert {*facts.moves} == {"fly", "swim"} & {*printed[facts.english]["speed"]}


async def test_the_books_add_their_beasts(d20, tmp_path):
    goat = WOLF | {"name": "Goat", "type": "beast", "challenge_rating": 0, "hit_points": 4}
    vulture = goat | {"name": "Vulture", "speed": {"fly": "50 ft."}}
    files = book_files() | {"5e-SRD-Monsters.json": json.dumps([WOLF, goat, vulture])}
    books.install([saved(tmp_path / "in", files)])
    await druid(d20)
    menu = await d20.liisa.do("use", action="Wild Shape")
    names = [it.partition(" (")[0] for it in menu.choices]
    assert (names.count("Wolf"), "Vulture" in names) == (1, False)
    await d20.liisa.pick(menu, "Goat (CR 0")
    assert await health(d20) == ("Goat", 4, 20)


async def test_a_druid_has_a_wolfs_body_and_their_own_mind(d20):
    card = await wolf(d20)
    assert "takes a new shape: Wolf" in card
    assert (await health(d20), await left(d20, "Kuura", "Wild Shape")) == (("Wolf", 11, 20), 1)
    sheet = await d20.liisa.do("character show")
    for part in ("11/11", "STR 12", "DEX 15", "WIS 16", "INT 12", "Bite +4", "Stealth +4"):
        assert part in sheet
    assert ("Bite" in sheet.buttons, "Club" in sheet, "Cast" in sheet.buttons) == (
        True,
        False,
        False,
    )
    await d20.gm.do("attack", character="Jätti", target="Kuura", roll=[7])  # 12 against 13
    await d20.liisa.do("attack", target="Jätti", roll=[8, 3, 3, 15])
    assert await hp(d20, "Jätti") == 52


async def test_at_0_the_druid_is_back_and_takes_the_rest(d20):
    await wolf(d20)
    card = await strike(d20, 8, 7)
    assert (await health(d20), await effects(d20, "Kuura")) == ((None, 16, 0), [])
    assert "Wild Shape" in card
    await d20.gm.press(card, "undo")
    assert (await health(d20), await effects(d20, "Kuura")) == (("Wolf", 11, 20), ["Wild Shape"])


@pytest.mark.parametrize(("button", "after"), [("miss", 11), ("halve", 4)])
async def test_a_corrected_blow_gives_the_shape_back(d20, button, after):
    await wolf(d20)
    await d20.liisa.press(await strike(d20, 8, 7), button)
    assert (await health(d20), await effects(d20, "Kuura")) == (("Wolf", after, 20), ["Wild Shape"])


async def test_more_dice_on_a_blow_carry_over_into_the_druid(d20):
    await wolf(d20)
    card = await strike(d20, 4, 4)
    await d20.gm.submit(await d20.gm.press(card, "more"), dice="5")
    assert (await health(d20), await effects(d20, "Kuura")) == ((None, 18, 0), [])


async def test_damage_by_hand_carries_over_and_may_fell_the_druid(d20):
    await wolf(d20)
    await d20.gm.do("damage", target="Kuura", amount="35")
    sheet = await d20.sheet("Kuura")
    assert (await health(d20), sheet["death_failures"]) == ((None, 0, 0), 0)


@pytest.mark.parametrize("ending", ["button", "rest", "unconscious", "undo"])
async def test_a_shape_that_ends_leaves_the_druids_own_hit_points(d20, ending):
    await druid(d20)
    await d20.gm.do("damage", target="Kuura", amount="3")
    card = await d20.liisa.do("use", action="Wild Shape", form="susi")
    if ending == "button":
        await d20.liisa.press(await d20.liisa.do("character show"), "Own shape")
    elif ending == "rest":
        await d20.liisa.do("rest", length="short")
    elif ending == "undo":
        await d20.liisa.press(card, "undo")
    else:
        await d20.liisa.do("condition", name="unconscious")
    assert (await health(d20), await effects(d20, "Kuura")) == ((None, 17, 0), [])


async def test_a_long_rest_heals_the_druid_and_not_the_beast(d20):
    await druid(d20, 18)
    await d20.gm.do("damage", target="Kuura", amount="3")
    await d20.liisa.do("use", action="Wild Shape", form="Cat")
    await d20.liisa.do("rest", length="long")
    assert await health(d20) == (None, 20, 0)


@pytest.mark.parametrize(
    ("level", "has", "lacks"),
    [
        (2, ["Wolf"], ["Black Bear", "Crab", "Owl", "Skeleton"]),
        (4, ["Black Bear", "Crocodile"], ["Owl", "Brown Bear"]),
        (8, ["Brown Bear", "Giant Eagle"], ["Polar Bear"]),
    ],
)
async def test_the_menu_has_what_the_level_allows(d20, level, has, lacks):
    await druid(d20, level)
    menu = await d20.liisa.do("use", action="Wild Shape")
    names = {it.partition(" (")[0] for it in menu.choices}
    assert names >= set(has)
    assert names.isdisjoint(lacks)
    typed = await d20.liisa.complete("use", "form", has[0][:4], action="Wild Shape")
    assert has[0] in typed


async def test_a_shape_beyond_the_level_is_asked_about_and_marked(d20):
    await druid(d20)
    asked = await d20.liisa.do("use", action="Wild Shape", form="Brown Bear")
    assert (asked.private, await left(d20, "Kuura", "Wild Shape")) == (True, 2)
    card = await d20.liisa.press(asked, next(iter(asked.buttons)))
    assert ("beyond what Wild Shape allows" in card, await hp(d20, "Kuura")) == (True, 34)


@pytest.mark.parametrize(
    ("action", "cause"), [("Wild Shape", "no creature"), ("Dodge", "no forms")]
)
async def test_a_form_that_means_nothing_is_refused(d20, action, cause):
    await druid(d20)
    refused = await d20.liisa.do("use", action=action, form="Mörkö")
    assert (refused.private, cause in refused) == (True, True)
    assert await left(d20, "Kuura", "Wild Shape") == 2


async def test_casting_in_a_beasts_shape_is_asked_about(d20):
    await wolf(d20)
    asked = await d20.liisa.do("cast", spell="Cure Wounds", targets="Lumi")
    assert (asked.private, "can't cast in this shape" in asked) == (True, True)


async def test_a_new_shape_replaces_the_old_with_its_counters(d20):
    await druid(d20, 8)
    await d20.liisa.do("use", action="Wild Shape", form="Giant Spider")
    assert await left(d20, "Kuura", "Web") == 1
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    assert await health(d20) == ("Wolf", 11, 20)
    assert "Web" not in [it["name"] for it in (await d20.sheet("Kuura"))["counters"]]


async def test_an_edit_in_a_shape_changes_the_druid_and_keeps_the_shape(d20):
    await druid(d20, 8)
    await d20.liisa.do("use", action="Wild Shape", form="Giant Spider")
    form = await d20.liisa.do("character edit")
    typed = form.form["stats"]
    assert ("Web" in typed, "HP 20" in typed) == (False, True)
    await d20.liisa.submit(form, stats=typed.replace("HP 20", "HP 25"))
    assert await health(d20) == ("Giant Spider", 26, 25)
    assert await left(d20, "Kuura", "Web") == 1


async def test_polymorph_takes_a_foes_body_and_mind_until_concentration_ends(d20):
    await wizard(d20)
    await add_foe(d20, "Jätti", BRUTE)
    menu = await d20.liisa.do("cast", spell="Polymorph", form="Unwilling", targets="Jätti")
    assert any("Polar Bear" in it for it in menu.choices)  # its challenge is a secret
    card = await d20.liisa.pick(menu, "Wolf (CR 1/4", roll=[2])
    assert (await health(d20, "Jätti"), "own HP" in card) == (("Wolf", 11, 60), False)
    assert "Bite" in await d20.gm.do("attack", character="Jätti", target="Torvi", roll=[2])
    await d20.liisa.pick(await d20.liisa.do("character show"), "concentrat")
    assert await health(d20, "Jätti") == (None, 60, 0)


async def test_a_polymorphed_bodys_fall_ends_the_spell_unless_the_blow_missed(d20):
    await wizard(d20)
    await add_foe(d20, "Jätti", BRUTE)
    menu = await d20.liisa.do("cast", spell="Polymorph", form="Rat", targets="Jätti")
    await d20.liisa.pick(menu, "Unwilling", roll=[2])
    blow = await d20.ville.do("attack", target="Jätti", roll=[15, 4])
    assert (await hp(d20, "Jätti"), (await d20.sheet("Säde"))["concentration"]) == (54, "")
    await d20.gm.press(blow, "miss")
    assert await health(d20, "Jätti") == ("Rat", 1, 60)
    assert (await d20.sheet("Säde"))["concentration"] == "Polymorph"


async def test_polymorph_fails_on_a_foe_that_is_weaker_than_the_beast(d20):
    await wizard(d20)
    await add_foe(d20, "Jätti", BRUTE)
    menu = await d20.liisa.do("cast", spell="Polymorph", form="Polar Bear", targets="Jätti")
    card = await d20.liisa.pick(menu, "Unwilling", roll=[2])
    assert ("no effect" in card.text.lower(), await hp(d20, "Jätti")) == (True, 60)


async def test_only_the_gm_ends_a_shape_that_another_has_given(d20):
    await wolf(d20)
    as_wolf = await d20.liisa.do("character show")
    await d20.restart()  # after which a private sheet is no longer redrawn
    await d20.liisa.do("undo")
    await wizard(d20)
    menu = await d20.liisa.do("cast", spell="Polymorph", form="Rat", targets="Kuura")
    await d20.liisa.pick(menu, "Willing")
    refusal = await d20.liisa.press(as_wolf, "Own shape")
    assert ("GM" in refusal, await health(d20)) == (True, ("Rat", 1, 20))


async def test_a_wizard_who_polymorphs_themself_has_no_spells(d20):
    await wizard(d20)
    await add_foe(d20, "Jätti", BRUTE)
    menu = await d20.liisa.do("cast", spell="Polymorph", form="Willing")
    await d20.liisa.pick(await d20.liisa.pick(menu, "Säde"), "Brown Bear")
    assert "Shield" not in (await strike(d20, 1, 1, target="Säde")).buttons
    assert "can't cast" in await d20.liisa.do("cast", spell="Shield")
    assert "= 6" in await d20.liisa.do("save", ability="INT", roll=[10])


async def test_a_shapechangers_new_looks_change_no_number_and_stay_secret(d20):
    board = await add_foe(d20, "Jätti", BRUTE + "\ntrait Shapechanger")
    card = await d20.gm.do("use", character="Jätti", action="Shapechanger", form="Mylläri")
    assert await health(d20, "Jätti") == ("Mylläri", 60, 0)
    assert not any("Mylläri" in it or "Shapechanger" in it for it in (card, board))
    assert "Mylläri" not in str(await d20.export(d20.anna))
    assert "Nuija" in await strike(d20, 1, 1, target="Torvi")


async def wolves(room):
    await druid(room, 5)
    await add_foe(room, "Jätti", BRUTE)
    await room.gm.do("fight set", name="Kuura", initiative=15)
    return await room.liisa.do("cast", spell="Conjure Animals", form="Dire Wolf")


async def test_conjured_animals_are_the_players_companions_until_concentration_ends(d20):
    card = await wolves(d20)
    assert "Dire Wolf 1, Dire Wolf 2 appear" in card
    seats = (await d20.export())["fight"]["seats"]
    assert seats["Dire Wolf 2"]["initiative"] == 15
    await d20.liisa.do("attack", character="Dire Wolf 1", target="Jätti", roll=[2])
    assert (await d20.anna.do("attack", character="Dire Wolf 1", target="Jätti")).private
    ended = await d20.liisa.pick(await d20.liisa.do("character show"), "concentrat")
    assert ("vanish" in ended, await companions(d20)) == (True, [])
    await d20.liisa.press(ended, "undo")
    assert await companions(d20) == ["Dire Wolf 1", "Dire Wolf 2"]


async def test_an_undone_summoning_leaves_nobody_and_costs_nothing(d20):
    await d20.liisa.press(await wolves(d20), "undo")
    assert (await companions(d20), await left(d20, "Kuura", "3")) == ([], 2)


async def test_a_new_summoning_replaces_the_last(d20):
    await wolves(d20)
    await d20.liisa.do("cast", spell="Conjure Animals", form="Polar Bear")
    assert await companions(d20) == ["Polar Bear"]


@pytest.mark.parametrize(("slot", "count"), [(3, 8), (5, 16), (9, 32)])
async def test_a_higher_slot_brings_more(d20, slot, count):
    await druid(d20, 17)
    await d20.liisa.do("cast", spell="Conjure Animals", form="Wolf", slot=slot)
    assert len(await companions(d20)) == count


async def test_the_fallen_vanish_as_play_goes_on_and_the_spell_ends_with_the_last(d20):
    await wolves(d20)
    await d20.gm.do("damage", target="Dire Wolf 1", amount="37")
    await d20.gm.do("damage", target="Dire Wolf 2", amount="30")
    await strike(d20, 5, 5, target="Dire Wolf 2")
    assert await companions(d20) == ["Dire Wolf 2"]  # the blow may yet be corrected
    await d20.gm.do("fight next")
    assert (await companions(d20), (await d20.sheet("Kuura"))["concentration"]) == ([], "")


async def test_the_turn_passes_when_the_one_who_has_it_vanishes(d20):
    await wolves(d20)
    await take_turn(d20, "Dire Wolf 1")
    await d20.gm.do("damage", target="Kuura", amount="25")
    fight = (await d20.export())["fight"]
    assert (await companions(d20), fight["turn"] in fight["order"]) == ([], True)


async def test_an_elemental_turns_on_a_caster_who_loses_concentration(d20):
    await druid(d20, 9)
    await add_foe(d20, "Jätti", BRUTE)
    await d20.liisa.do("cast", spell="Conjure Elemental", form="Earth")
    card = await d20.liisa.pick(await d20.liisa.do("character show"), "concentrat")
    assert ("turns hostile" in card, await companions(d20)) == (True, [])
    assert (await d20.export())["fight"]["seats"]["Earth Elemental"]["side"] == "foes"
    assert (await d20.liisa.do("attack", character="Earth Elemental")).private


async def test_an_elemental_whose_hour_runs_out_leaves_in_peace(d20):
    await druid(d20, 9)
    await d20.liisa.do("cast", spell="Conjure Elemental", form="Earth")
    assert await companions(d20) == ["Earth Elemental"]
    assert "hostile" not in await d20.gm.do("rest", length="short")
    assert "Earth Elemental" not in [it["name"] for it in (await d20.export())["characters"]]


async def test_a_familiar_stays_cannot_attack_and_is_replaced_by_the_next(d20):
    await wizard(d20)
    await d20.liisa.do("cast", spell="Find Familiar", form="Owl", slot=1)
    await d20.liisa.do("rest", length="long")
    assert (await d20.sheet("Owl"))["attacks"] == []
    await add_foe(d20)
    assert "Owl" in (await d20.export())["fight"]["order"]
    await d20.liisa.do("cast", spell="Find Familiar", form="kissa")
    assert await companions(d20) == ["Cat"]


async def test_a_chain_warlocks_imp_is_their_one_familiar(d20):
    stats = "class warlock level 3\nfeatures Pact of the Chain"
    await d20.liisa.do("character new", name="Noita", stats=stats)
    await d20.liisa.do("cast", spell="Find Familiar", form="Owl", slot=2)
    await d20.liisa.do("use", action="Pact of the Chain", form="Imp")
    assert await companions(d20) == ["Imp"]


async def test_a_foes_summons_are_foes_and_go_with_it(d20):
    await add_foe(d20, "Noita", "HP 9 AC 10 WIS 14\nspells Conjure Animals")
    await d20.gm.do("cast", character="Noita", spell="Conjure Animals", form="Polar Bear")
    seen = (await d20.export(d20.anna))["characters"][-1]
    assert (seen["name"], seen["kind"], "hp" in seen) == ("Polar Bear", "foe", False)
    await d20.ville.do("attack", target="Noita", roll=[15, 8])
    assert "Polar Bear" not in (await d20.export())["fight"]["order"]


async def test_shapes_and_summons_come_through_an_export(d20):
    await wolves(d20)
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    await d20.gm.do("damage", target="Dire Wolf 1", amount="4")
    before = await d20.export()
    d20.channel = d20.guild.create_text_channel("toinen")
    await d20.gm.do("table import", file=("table.json", json.dumps(before).encode()))
    assert (await d20.export())["characters"] == before["characters"]
    await d20.gm.do("damage", target="Kuura", amount="31")
    assert (await health(d20), await companions(d20)) == ((None, 0, 0), [])


async def test_the_gm_opens_a_bestiary_entry_to_the_players(d20):
    await druid(d20)
    stats = "HP 9 AC 14 CR 1/4\ntype beast\nattack Raapaisu +4 1d6 slashing"
    await d20.gm.do("bestiary add", name="Ahma", stats=stats)
    assert "no creature" in await d20.liisa.do("use", action="Wild Shape", form="Ahma")
    entry = await d20.gm.do("bestiary show", name="Ahma")
    assert (await d20.gm.pick(entry, "Open to shapes")).private
    assert "Ahma" not in str(await d20.export(d20.liisa))
    await d20.liisa.pick(await d20.liisa.do("use", action="Wild Shape"), "Ahma")
    assert await health(d20) == ("Ahma", 9, 20)

    exported = json.dumps(await d20.export()).encode()
    d20.channel = d20.guild.create_text_channel("toinen")
    await d20.gm.do("table import", file=("table.json", exported))
    assert (await d20.export())["forms"] == ["Ahma"]
    await d20.gm.pick(await d20.gm.do("bestiary show", name="Ahma"), "Close to shapes")
    assert "forms" not in await d20.export()


async def test_a_level_gained_in_a_shape_goes_to_the_druid(d20):
    await druid(d20, 4)
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    card = await d20.liisa.do("character level")
    while card.private:  # take each default
        card = await d20.liisa.pick(card, next(iter(card.choices or card.buttons)))
    assert await health(d20) == ("Wolf", 11, 27)


@pytest.mark.parametrize("kind", ["json", "csv"])
async def test_a_hero_who_is_exported_in_a_shape_loses_no_hit_points(d20, kind):
    await wolf(d20)
    exported = await (await d20.liisa.do("character export", format=kind)).file()
    d20.channel = d20.guild.create_text_channel("toinen")
    await d20.gm.do("table start", game="d20")
    await d20.liisa.do("character import", file=(f"kuura.{kind}", exported))
    await d20.liisa.do("condition", name="unconscious")
    assert await health(d20) == (None, 20, 0)


async def test_a_beast_has_its_traits_and_a_multiattack_may_break_its_shape_midway(d20):
    await druid(d20, 8)
    await add_foe(d20, "Jätti", BRUTE + "\nmultiattack 2 Nuija")
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    assert "Pack Tactics" in await d20.liisa.do("character show")
    card = await d20.gm.do(
        "use", character="Jätti", action="Multiattack", targets="Kuura", roll=[15, 6, 6, 15, 2, 2]
    )
    assert await health(d20) == (None, 15, 0)
    await d20.liisa.pick(await d20.liisa.press(card, "miss"), "1")
    assert (await health(d20), await effects(d20, "Kuura")) == (("Wolf", 7, 20), ["Wild Shape"])


async def test_worn_items_do_nothing_in_a_shape_and_work_again_after_it(d20):
    await druid(d20)
    for item in ("Ring of Protection", "Gauntlets of Ogre Power"):
        await d20.liisa.do("gear", item=item, amount="+1", use=True)
    own = (await d20.liisa.do("character show")).text
    assert "STR **19**" in own
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    sheet = await d20.liisa.do("character show")
    assert ("STR 12" in sheet, "efence 13" in sheet) == (True, True)
    await d20.liisa.press(sheet, "Own shape")
    assert (await d20.liisa.do("character show")).text == own.replace("Shape 2/2", "Shape 1/2")


@pytest.mark.parametrize("wounds", [1, 30], ids=["hurt", "thrown out of its shape"])
async def test_a_sheet_that_is_kept_in_memory_is_the_one_that_a_restart_would_read(
    d20, monkeypatch, wounds
):
    kept = {}
    monkeypatch.setattr(codec, "_known", kept)
    await druid(d20)
    for item in ("Club", "Gauntlets of Ogre Power"):
        await d20.liisa.do("gear", item=item, amount="+1", use=True)
    await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    await d20.liisa.do("damage", amount=str(wounds))
    assert any("Wolf" in written for written in kept)
    assert kept == {written: codec.loads(written) for written in kept}


async def held(room):
    return [it["conditions"] for it in (await room.sheet("Jätti")).get("effects", ())]


async def bite(person, name):
    return await person.do("attack", character=name, weapon="Bite", target="Jätti", roll=[15, 3])


async def crocodile(room):
    await druid(room, 4)
    await add_foe(room, "Jätti", BRUTE)
    await room.liisa.do("use", action="Wild Shape", form="Crocodile")
    await bite(room.liisa, "Kuura")
    assert await held(room) == [["grappled", "restrained"]]


@pytest.mark.parametrize("way", ["choice", "harm", "another shape"])
async def test_a_borrowed_bodys_hold_ends_with_it_and_undo_brings_it_back(d20, way):
    await crocodile(d20)
    if way == "choice":
        await d20.liisa.press(await d20.liisa.do("character show"), "shape.revert")
    elif way == "harm":
        await d20.liisa.do("damage", amount="20")
    else:
        await d20.liisa.do("use", action="Wild Shape", form="Wolf")
    assert await held(d20) == []
    await d20.liisa.do("undo")
    assert await held(d20) == [["grappled", "restrained"]]


async def test_a_corrected_blow_brings_back_the_body_and_its_hold(d20):
    await crocodile(d20)
    blow = await strike(d20, 15, 12, 12)  # with haitta, since it is restrained
    assert await held(d20) == []
    await d20.gm.press(blow, "miss")
    assert await held(d20) == [["grappled", "restrained"]]


async def test_a_hold_ends_with_the_polymorph_that_lent_the_jaws(d20):
    await wizard(d20)
    await add_foe(d20, "Jätti", BRUTE)
    menu = await d20.liisa.do("cast", spell="Polymorph", targets="Lumi", form="Crocodile")
    await d20.liisa.pick(menu, "Willing")
    await bite(d20.anna, "Lumi")
    assert await held(d20)
    await d20.liisa.pick(await d20.liisa.do("character show"), "concentrat")
    assert await held(d20) == []
    await d20.gm.do("undo")
    assert await held(d20)


async def test_a_summoned_creature_that_leaves_lets_go(d20):
    await druid(d20, 5)
    await add_foe(d20, "Jätti", BRUTE)
    await d20.liisa.do("cast", spell="Conjure Animals", form="Crocodile")
    await bite(d20.liisa, "Crocodile 1")
    assert await held(d20)
    await d20.liisa.do("damage", amount="20")
    assert (await companions(d20), await held(d20)) == ([], [])
    await d20.gm.do("undo")
    assert await held(d20)


async def test_no_two_selects_of_a_long_menu_have_one_name(d20):
    await druid(d20, 5)
    menu = await d20.liisa.do("cast", spell="Conjure Animals")
    hints = [it["placeholder"] for it in menu.components if "options" in it]
    assert hints[2:] == ["Weaker ones · 1/2", "Weaker ones · 2/2"]

"""The GM prepares encounters and starts them, and players learn only of the foes in sight."""

import json

import pytest

from tests.play.test_secrets_everywhere import public_cards, seen
from tests.play.test_taps import HEROES, PIRATE, TROLL, Taps

SECRETS = "Väijytys", "Varjo", "sillan alla", "Hopea-avain"


@pytest.fixture(params=HEROES)
async def table(room, request):
    """Four kinds of foe, and an ambush with a hidden one, a note and loot."""
    await room.start(request.param, **HEROES[request.param])
    room.stats = TROLL if request.param == "d20" else PIRATE
    room.rolls = lambda *faces: faces if request.param == "d20" else ()
    for name in ("Rosvo", "Varjo", "Rosvo, vanha", "Hidden One"):
        await room.gm.do("bestiary add", name=name, stats=room.stats)
    room.ambush = await room.gm.do(
        "encounter add",
        name="Väijytys",
        foes="hidden Varjo, 3 Rosvo",
        note="sillan alla",
        loot="Hopea-avain",
    )
    return room


async def foes_of(room, name="Väijytys"):
    [found] = [it for it in (await room.export())["encounters"] if it["name"] == name]
    return [(it["count"], it["name"], it["hidden"]) for it in found["foes"]]


async def fighters(room):
    return {it["name"]: it.get("hidden", False) for it in (await room.export())["characters"][2:]}


async def all_that_a_player_sees(room):
    commands = "log", "recap", "table export", "privacy", "undo", "encounter list", "fight show"
    cards = [card for it in commands for card in (await room.anna.do(it)).cards]
    names = await room.anna.complete("encounter start", "name")
    names += await room.anna.complete("encounter add", "foes")
    return await seen([*cards, *public_cards(room)]) + str(names)


async def test_starting_seats_everyone_and_tells_players_only_of_those_in_sight(table):
    assert table.ambush.private
    assert (await table.export())["fight"] is None
    board = await table.gm.do("encounter start", name="väij", roll=table.rolls(12, 17))
    assert "A fight begins!\nRosvo 1, Rosvo 2, Rosvo 3 join the fight." in board
    # Discord shows a command's options with its answer, so the board must not be one.
    brief = board.cards[0]
    assert brief.private
    assert not board.handle.message.interaction_metadata
    assert "sillan alla" in brief
    assert "Hidden: Varjo" in brief
    assert await fighters(table) == {f"Rosvo {n}": False for n in (1, 2, 3)} | {"Varjo": True}
    assert [it for it in SECRETS if it in await all_that_a_player_sees(table)] == []
    await table.gm.do("undo")
    assert await fighters(table) == {}
    assert not (await table.export())["encounters"][0]["played"]
    for _ in range(2):
        await table.gm.do("encounter remove", name="Väijytys")
        assert (await table.gm.do("undo")).private
    assert [it for it in SECRETS if it in await all_that_a_player_sees(table)] == []


async def test_a_prepared_encounter_starts_in_three_taps(table):
    tap = Taps(table)
    await tap.begin_anywhere()
    board = await tap(table.gm, "My hero", "Encounters", "Start: Väijytys", roll=table.rolls(1, 2))
    assert (tap.count, "Rosvo 3" in board) == (3, True)


async def test_reinforcements_join_and_a_second_press_asks_first(table):
    await table.gm.do("fight add", name="Rosvo", count=2, roll=table.rolls(5))
    board = await table.gm.press(table.ambush, "Bring into", roll=table.rolls(1, 2))
    assert board.content.startswith("Rosvo 3, Rosvo 4, Rosvo 5 join")
    await table.gm.do("fight next")
    asked = await table.gm.do("encounter start", name="Väijytys")
    assert "in this fight already" in asked
    await table.gm.press(asked, "Go ahead", roll=table.rolls(1, 2))
    assert len(await fighters(table)) == 10


async def test_hidden_reinforcements_post_nothing(table):
    await table.gm.do("encounter add", name="Varjot", foes="2 Varjo piilossa")
    await table.gm.do("fight start")
    before = await all_that_a_player_sees(table)
    started = await table.gm.do("encounter start", name="Varjot", roll=table.rolls(9))
    assert all(it.private for it in started.cards)
    assert await fighters(table) == {"Varjo 1": True, "Varjo 2": True}
    assert "Varjo" not in before + await all_that_a_player_sees(table)


async def test_an_encounter_is_built_by_taps(table):
    gm = table.gm
    await gm.do("character new", name="Kapteeni", stats=table.stats, kind="npc")
    card = await gm.submit(await gm.press(await gm.do("encounter list"), "New"), name="Satama")
    card = await gm.pick(await gm.pick(await gm.press(card, "Add a foe"), "Varjo"), "2")
    card = await gm.pick(await gm.press(card, "Add a foe"), "Kapteeni")
    assert "only one" in await gm.pick(card, "➕ 1 Kapteeni")
    await gm.pick(await gm.pick(card, "➕ 2 Varjo → 3"), "Hide: 3 Varjo")
    entry = await gm.press(await gm.do("bestiary show", name="Rosvo"), "To an encounter")
    card = await gm.pick(await gm.pick(entry, "Satama"), "1")
    card = await gm.pick(card, "➖ 1 Rosvo → 0")
    assert await foes_of(table, "Satama") == [(3, "Varjo", True), (1, "Kapteeni", False)]
    await gm.press(card, "Start", roll=table.rolls(3, 4))
    assert (await table.export())["fight"]["seats"]["Kapteeni"]["side"] == "foes"


async def test_lines_are_read_as_people_write_them_and_bad_ones_change_nothing(table):
    lines = {
        "4 rosvoa; Varjo x2 (piilossa)": [(4, "Rosvo", False), (2, "Varjo", True)],
        "2x Rosvo, vanha, var": [(2, "Rosvo, vanha", False), (1, "Varjo", False)],
        "2 Hidden One, Rosvo, 2 × Rosvo": [(2, "Hidden One", False), (3, "Rosvo", False)],
    }
    for number, (line, foes) in enumerate(lines.items()):
        await table.gm.do("encounter add", name=str(number), foes=line)
        assert await foes_of(table, str(number)) == foes
    bad = {"Örkki": "no foe called", "Ros": "several", "0 Rosvo": "at least 1", "51 Rosvo": "50"}
    for line, why in bad.items():
        refused = await table.gm.do("encounter add", name="Huono", foes=line)
        assert why in refused
    assert len((await table.export())["encounters"]) == 4
    await table.gm.submit(await table.gm.press(refused, "Fix"), foes="5 Rosvo")
    assert await foes_of(table, "Huono") == [(5, "Rosvo", False)]


async def test_counts_and_joints_are_read_in_every_usual_form(astra):
    erk = "Erk, Hirrk & Blep (Rosvot)"
    for name in ("Ogre", "Wolf", "Ogre Wolf", "Orc", erk):
        await astra.gm.do("bestiary add", name=name, stats=PIRATE)
    pack = [(4, "Wolf", False), (1, "Ogre", False)]
    lines = dict.fromkeys(
        (
            *("Wolf 4, Ogre", "Wolf: 4\nOgre: 1", "Wolf (4) + Ogre.", "4xWolf & Ogre"),
            *(
                "four wolves and an ogre",
                "4 kpl Wolf ja Ogre",
                "- 4 Wolf\n- Ogre",
                "4Wolf, and ogre",
            ),
        ),
        pack,
    ) | {
        "Ogre\nWolf": [(1, "Ogre", False), (1, "Wolf", False)],
        "3 Erk, Hirrk & Blep piilossa, Orc": [(3, erk, True), (1, "Orc", False)],
        f"{erk} x2": [(2, erk, False)],
    }
    for number, (line, foes) in enumerate(lines.items()):
        await astra.gm.do("encounter add", name=str(number), foes=line)
        assert await foes_of(astra, str(number)) == foes, line
    for line in ("Orcus", "3 Orc 2", "1d4 Orc", "hidden"):
        assert "no foe called" in await astra.gm.do("encounter add", name="Huono", foes=line)


async def test_a_namesake_asks_and_an_open_form_keeps_later_changes(table):
    gm = table.gm
    form = await gm.press(table.ambush, "Edit")
    await gm.press(await gm.do("encounter add", name="väijytys", foes="Rosvo"), "Add to them")
    card = await gm.submit(form, name="Silta", note="")
    assert await foes_of(table, "Silta") == [(1, "Varjo", True), (4, "Rosvo", False)]
    assert ("Hopea-avain" in card, "sillan alla" in card) == (True, False)
    await gm.do("undo")
    assert [it["name"] for it in (await table.export())["encounters"]] == ["Väijytys"]


async def test_a_foe_is_followed_through_a_new_name_and_missed_once_it_is_gone(table):
    gm = table.gm
    await gm.submit(await gm.do("bestiary edit", name="Varjo"), name="Haamu")
    assert (1, "Haamu", True) in await foes_of(table)
    await gm.do("bestiary remove", name="Haamu")
    assert "is not in the bestiary" in await gm.do("encounter start", name="Väijytys")
    assert (await table.export())["fight"] is None


async def test_encounters_travel_in_a_gms_export(table):
    await table.gm.do("encounter start", name="Väijytys", roll=table.rolls(12, 17))
    exported = await table.export()
    assert "encounters" not in await table.export(table.anna)
    table.channel = table.guild.create_text_channel("toinen")
    broken = exported | {"encounters": [{"name": "X", "foes": [{"name": "Rosvo", "count": 0}]}]}
    refused = await table.gm.do("table import", file=("t.json", json.dumps(broken).encode()))
    assert "encounters[0]" in refused
    await table.gm.do("table import", file=("t.json", json.dumps(exported).encode()))
    assert await table.export() == exported


async def test_the_loot_is_offered_to_the_gm_alone_when_the_fight_ends(table):
    gm = table.gm
    await gm.do("encounter start", name="Väijytys", roll=table.rolls(12, 17))
    await gm.do("encounter add", name="Apu", foes="Rosvo", loot="10 gp")
    await gm.do("encounter start", name="Apu", roll=table.rolls(3))
    await gm.do("encounter remove", name="Väijytys")
    await gm.do("fight next")
    ended = await gm.do("fight end")
    assert [it.private for it in ended.cards if "Hopea-avain" in it] == [True]
    assert not (await table.anna.press(ended, "Hand out loot")).result.modal
    assert [it for it in SECRETS if it in await all_that_a_player_sees(table)] == []
    await gm.submit(await gm.press(ended, "Hand out loot"))
    exported = await table.export()
    assert exported["stash"] == {"Hopea-avain": 1}
    assert [it["gear"] for it in exported["characters"]] == [{"gp": 5}] * 2


async def test_foes_are_added_in_the_encounters_one_card(table):
    gm, card = table.gm, table.ambush
    for answers in (["Hidden One", "2"], ["cancel"]):
        await gm.press(card, "encounter.foes.add")
        for answer in answers:
            answered = await gm.pick(card, answer)
            assert [it.handle.id for it in answered.cards] == [card.handle.id]
        assert "Hidden One" in card
        assert "sillan alla" in card
    assert (2, "Hidden One", False) in await foes_of(table)


async def test_a_second_open_card_stays_current_and_undoes_no_change(table):
    other = await table.gm.do("encounter add", name="Väijytys")
    form = await table.gm.press(other, "Edit")
    await table.gm.do("encounter add", name="Toinen", foes="Varjo")
    await table.gm.pick(table.ambush, "→ 4")
    assert "4 Rosvo" in other
    await table.gm.submit(form, note="uusi")
    assert "uusi" in table.ambush
    assert await foes_of(table) == [(1, "Varjo", True), (4, "Rosvo", False)]
    await table.gm.do("encounter remove", name="Väijytys")
    await table.gm.press(other, "Start")
    assert (await fighters(table), await foes_of(table, "Toinen")) == ({}, [(1, "Varjo", False)])


async def test_a_second_open_card_follows_a_new_name(table):
    form = await table.gm.press(await table.gm.do("encounter add", name="Väijytys"), "Edit")
    await table.gm.submit(form, name="Ansa")
    assert "Ansa" in table.ambush

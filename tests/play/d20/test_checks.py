"""Checks, saves, and etu and haitta."""

import pytest

from tests.room import LUMI, TORVI


async def test_the_card_says_where_each_modifier_comes_from(room):
    room.gm.locale = "fi"
    await room.start("d20", Lumi=LUMI)
    card = await room.anna.do("check", skill="akrobatia", dc=15, roll=[14])
    assert "14 + KET 3 + pätevyys 2 = 19" in card
    assert "Lumi: 19, VA 15. **Onnistui!**" in card.content
    assert card.handle.embeds[0].title == "Akrobatia"


@pytest.mark.parametrize(
    ("typed", "total"),
    [("acrobatics", 15), ("HIIPIMINEN", 17), ("sormi", 13), ("KET", 13), ("Athletics", 10)],
)
async def test_a_check_is_named_in_either_language_and_rolled_from_the_sheet(d20, typed, total):
    assert f"Lumi: {total}." in await d20.anna.do("check", skill=typed, roll=[10])


@pytest.mark.parametrize(("face", "verdict"), [(11, "Success"), (10, "Failure")])
async def test_meeting_the_dc_succeeds_with_no_sheet_and_no_table(room, face, verdict):
    assert verdict in await room.anna.do("check", bonus=4, dc=15, roll=[face])
    assert verdict in await room.anna.do("save", bonus=-1, dc=10, roll=[face])


async def test_a_natural_20_or_1_means_nothing_on_a_check(room):
    assert "Failure" in await room.anna.do("check", dc=21, roll=[20])
    assert "Success" in await room.anna.do("save", bonus=9, dc=10, roll=[1])


@pytest.mark.parametrize(("edge", "shown"), [("etu", "~~4~~ **17**"), ("haitta", "**4** ~~17~~")])
async def test_both_dice_show_with_etu_or_haitta(d20, edge, shown):
    assert shown in (await d20.anna.do("save", ability="dex", edge=edge, roll=[4, 17])).text


async def test_a_forgotten_etu_keeps_the_first_die_and_shows_as_a_correction(d20):
    card = await d20.anna.do("check", skill="acrobatics", dc=15, roll=[4])
    stale = card.button("Add advantage")
    assert "someone else's roll" in await d20.ville.press(card, "Add advantage")
    await d20.anna.press(card, "Add advantage", roll=[12])
    assert "~~4~~ 12" in card
    assert "Lumi: 17, DC 15. Success" in card
    assert "Advantage: added afterwards" in card
    assert stale not in card.buttons.values()
    assert "undo" not in {id_.partition(":")[0] for id_ in card.buttons.values()}


async def test_a_forgotten_haitta_cancels_etu_and_leaves_the_first_die(d20):
    card = await d20.anna.do("check", bonus=0, edge="etu", roll=[4, 17])
    await d20.anna.press(card, "Add disadvantage")
    assert "Lumi: 4." in card
    assert "Advantage and disadvantage cancel out" in card


async def test_27_fire_is_13_after_a_save_and_6_with_resistance_too(room):
    await room.start("d20", Torvi=TORVI, Tuli=f"{TORVI}\nsietokyky tuli")
    for player, name, left in ((room.anna, "Torvi", 17), (room.ville, "Tuli", 24)):
        card = await player.do("save", ability="dex", dc=12, damage="27 fire", roll=[12])
        assert "13 damage" in card.content
        await player.press(card, "Take the damage")
        assert f"{name} takes {30 - left} damage" in card
        assert (await room.sheet(name))["hp"] == left


async def test_etu_can_be_added_to_a_save_until_its_damage_is_taken(d20):
    card = await d20.ville.do("save", ability="KET", dc=12, damage="2d6", roll=[3, 5, 4])
    await d20.ville.press(card, "Take the damage")
    assert "Add advantage" not in card.buttons
    await d20.ville.press(card, "undo")
    await d20.ville.press(card, "Add advantage", roll=[15])
    await d20.ville.press(card, "Take the damage")
    assert (await d20.sheet("Torvi"))["hp"] == 26


async def test_a_save_against_damage_asks_for_its_dc(room):
    menu = await room.anna.do("save", bonus=2, damage="9")
    assert "4 damage" in await room.anna.pick(menu, "13", roll=[11])


async def test_standing_modifiers_reach_the_rolls_that_they_name(room):
    await room.start("d20", Lumi=f"{LUMI}\nSiunaus +1n4\nmodifier Ring +1 saves\nBane -1d4")
    card = await room.anna.do("save", ability="con", roll=[10, 3, 2])
    assert "10 + CON 2 + Siunaus (1d4) 3 + Ring 1 − Bane (1d4) 2 = 14" in card
    assert "Lumi: 12." in await room.anna.do("check", skill="con", roll=[10])


async def test_a_secret_check_shows_nothing_until_revealed(d20):
    stub = await d20.anna.do("check", skill="stealth", secret=True, roll=[9])
    assert stub.text == "🤫 Lumi rolled in secret."
    peek = await d20.anna.press(stub, "peek")
    await d20.anna.press(peek, "Add advantage", roll=[11])
    assert stub.text == "🤫 Lumi rolled in secret."
    await d20.gm.press(stub, "reveal")
    assert "Lumi: 18." in stub


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("check", {"skill": "juggling"}, "juggling"),
        ("check", {"bonus": 101}, "−100 to 100"),
        ("check", {"dc": -1}, "0 to 100"),
        ("check", {"skill": "stealth", "character": "Torvi"}, "not your character"),
        ("save", {"ability": "stealth"}, "stealth"),
        ("save", {"dc": 10, "damage": "2-5"}, "negative"),
    ],
)
async def test_a_bad_option_is_refused_before_any_die_is_rolled(d20, command, options, said):
    refusal = await d20.anna.do(command, **options)
    assert refusal.private
    assert said in refusal


async def test_everything_that_autocomplete_offers_can_be_rolled(d20):
    for locale in ("fi", "en-US"):
        d20.anna.locale = locale
        offered = await d20.anna.complete("check", "skill")
        assert len(offered) == 24
        for name in offered:
            assert name[0].isupper()
            assert not (await d20.anna.do("check", skill=name, roll=[10])).private

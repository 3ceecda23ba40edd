"""What follows when an effect ends, or when its bearer leaves the fight."""

import pytest

from bot.games.d20.importers.prose import saves
from bot.store import codec
from tests.play.d20.party import add_foe, effects, take_turn

CASTER = "level 15 INT 16 HP 60\nspell slots 4/3/3/3/3/1/1/1\nspells Power Word Stun, Contagion"
DRAKE = """Drake
Huge dragon, chaotic evil
Armor Class 18
Hit Points 100 (12d12 + 22)
Speed 40 ft.
STR DEX CON INT WIS CHA
20 (+5) 10 (+0) 14 (+2) 10 (+0) 10 (+0) 16 (+3)
Challenge 8 (3,900 XP)
Actions
Frightful Presence. Each creature near the drake must succeed on a DC 15 Wisdom saving throw or \
become frightened for 1 minute. A creature can repeat the saving throw at the end of each of its \
turns, ending the effect on itself on a success. If a creature's saving throw is successful or the \
effect ends for it, the creature is immune to it for the next 24 hours."""


async def owing(room, spell, **options):
    """Return the card of the save that Torvi owes against a spell as his turn ends."""
    await add_foe(room, stats=CASTER)
    await room.gm.do("cast", character="Rosvo", spell=spell, targets="Torvi", **options)
    await take_turn(room, "Torvi", initiative=20)
    return next(it for it in (await room.gm.do("fight next")).cards if "saves again" in it)


async def test_a_repeated_save_is_owed_only_while_its_effect_lasts(d20):
    card = await owing(d20, "Power Word Stun")
    ended = await d20.gm.do("condition", target="Torvi", name="Power Word Stun")
    assert ended.text.count("Power Word Stun") == 1
    assert ("no save is needed" in card, "Roll" in card.buttons) == (True, False)
    assert "📣" not in d20.panel
    await d20.gm.press(ended, "undo")
    assert ("no save is needed" in card, "📣" in d20.panel) == (False, True)
    await d20.ville.press(card, "answer", roll=[20])
    assert await effects(d20, "Torvi") == []


async def test_a_counted_save_is_not_owed_once_a_cure_has_ended_its_effect(d20):
    card = await owing(d20, "Contagion", form="Mindfire", roll=[19])
    await d20.liisa.do("character new", name="Ilta", stats="HP 9\nspells Dispel Magic")
    await d20.liisa.do("cast", spell="Dispel Magic", slot=5, targets="Torvi")
    assert ("no save is needed" in card, "📣" in d20.panel) == (True, False)


async def test_a_dragon_of_release_1_2_frightens_nobody_twice(d20, monkeypatch):
    with monkeypatch.context() as as_released:
        as_released.setattr(saves, "_with_immunity", lambda save, text: save)
        await add_foe(d20, "Drake", DRAKE)
        assert "immunity" not in (await d20.sheet("Drake"))["actions"][0]["steps"][0]
    monkeypatch.setattr(codec, "_known", {})
    roar = {"character": "Drake", "action": "Frightful Presence", "targets": "Lumi, Torvi"}
    card = await d20.gm.do("use", **roar)
    await d20.anna.press(card, "answer", roll=[15])
    await d20.ville.press(card, "answer", roll=[2])
    assert "Lumi: immune to Frightful Presence (24 h)" in card
    ended = await d20.gm.do("condition", target="Torvi", name="Frightful Presence")
    assert "immune to Frightful Presence" in ended
    again = await d20.gm.do("use", **roar)
    assert ("No effect on Lumi" in again, "No effect on Torvi" in again) == (True, True)
    assert "Presence" not in await d20.gm.do("fight end")
    assert await effects(d20, "Lumi") == []


async def test_haste_that_ends_before_the_first_turn_leaves_lethargy(d20):
    await d20.liisa.do("character new", name="Ilta", stats="HP 9\nspells Haste, Bless")
    await d20.liisa.do("cast", spell="Haste", targets="Torvi")
    await d20.gm.do("fight start")
    await d20.liisa.do("cast", spell="Bless", targets="Ilta")
    assert await effects(d20, "Torvi") == ["Lethargy"]


async def test_a_hero_who_leaves_the_fight_stands_up_and_is_not_forgotten_at_its_end(d20):
    await d20.gm.do("fight start")
    await d20.ville.do("condition", name="prone")
    await d20.ville.do("condition", name="blinded", rounds=3)
    assert "Torvi is no longer prone" in await d20.gm.do("fight remove", name="Torvi")
    assert "Torvi is no longer blinded" in await d20.gm.do("fight end")
    assert (await d20.sheet("Torvi"))["conditions"] == []


async def held(room):
    """Return the card of the save that Torvi owes against a foe's Hold Person."""
    await add_foe(room, stats="WIS 16 HP 20\nspell slots 4/3\nspells Hold Person")
    cast = await room.gm.do("cast", character="Rosvo", spell="Hold Person", targets="Torvi")
    await room.ville.press(cast, "answer", roll=[2])
    await take_turn(room, "Torvi", initiative=20)
    return next(it for it in (await room.gm.do("fight next")).cards if "saves again" in it)


async def test_a_correction_that_brings_an_effect_back_brings_its_save_back(d20):
    card = await held(d20)
    blow = await d20.anna.do("attack", target="Rosvo", roll=[15, 4])
    await d20.gm.press(blow, "Concentration", roll=[1])
    await d20.gm.press(blow, "Make it a miss")
    assert ("no save is needed" in card, "📣" in d20.panel) == (False, True)
    await d20.gm.do("undo")
    assert ("no save is needed" in card, "📣" in d20.panel) == (True, False)
    await d20.gm.press(blow, "Make it a miss")
    await d20.ville.press(card, "answer", roll=[20])
    assert await effects(d20, "Torvi") == []


@pytest.mark.parametrize("first_save", [1, 20])
async def test_a_hit_that_is_taken_back_twice_gives_the_spell_back(d20, first_save):
    card = await held(d20)
    blow = await d20.anna.do("attack", target="Rosvo", roll=[15, 4])
    await d20.gm.press(blow, "Concentration", roll=[first_save])
    await d20.gm.press(blow, "Make it a miss")
    await d20.gm.press(await d20.gm.press(blow, "GM"), "Overturn")
    await d20.gm.press(blow, "Concentration", roll=[1])
    assert await effects(d20, "Torvi") == []
    await d20.gm.press(blow, "Make it a miss")
    assert (await effects(d20, "Torvi"), "no save is needed" in card) == (["Hold Person"], False)


async def test_a_new_casting_does_not_bring_an_old_save_back(d20):
    card = await held(d20)
    again = await d20.gm.do("cast", character="Rosvo", spell="Hold Person", targets="Torvi")
    await d20.ville.press(again, "answer", roll=[2])
    assert (await effects(d20, "Torvi"), "no save is needed" in card) == (["Hold Person"], True)


async def test_immunity_goes_when_the_fright_comes_back_or_the_gm_names_it(d20):
    await add_foe(d20, "Drake", DRAKE)
    roar = await d20.gm.do("use", character="Drake", action="Frightful Presence", targets="Torvi")
    await d20.ville.press(roar, "answer", roll=[2])
    await take_turn(d20, "Torvi", initiative=20)
    card = next(it for it in (await d20.gm.do("fight next")).cards if "saves again" in it)
    await d20.ville.press(card, "answer", roll=[20])
    await d20.ville.press(card, "Add disadvantage", roll=[1])
    assert await effects(d20, "Torvi") == ["Frightful Presence"]
    await d20.gm.do("condition", target="Torvi", name="Frightful Presence")
    for typed in ("frightful presence", "immune to Frightful Presence (24 h)"):
        await d20.gm.do("condition", target="Torvi", name=typed)
        assert (await effects(d20, "Torvi"), (await d20.sheet("Torvi"))["conditions"]) == ([], [])
        await d20.gm.do("undo")

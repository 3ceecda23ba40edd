"""What a monster can do, as read from its prose."""

import pytest

from bot.sheets import read_file
from rules.d20.actions import Action, Cost, Effect, Hurt, Perform, Save, Succeed, walk
from rules.d20.sheet import Counter
from rules.effects import Ending
from tests.sheets.helpers import remarks

TOP = """Mire Drake
Large dragon, unaligned
Armor Class 15
Hit Points 60 (8d10 + 16)
STR DEX CON INT WIS CHA
18 (+4) 10 (+0) 14 (+2) 8 (-1) 12 (+1) 14 (+2)
Challenge 4 (1,100 XP)
"""
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) piercing damage"
OSUMA = "Lähitaisteluhyökkäys: +6 osumiseen, yksi kohde. Osuma: 7 (1n6 + 4) pistovahinkoa"
PRONE = Effect(conditions=("prone",))


def monster(*lines):
    (sheet,) = read_file((TOP + "\n".join(lines)).encode()).sheets
    return sheet


def lasting(condition, *ending, **more):
    return Effect(conditions=(condition,), ends=Ending(*ending, **more))


@pytest.mark.parametrize(
    ("text", "step", "whole"),
    [
        (
            (
                f"{HIT}, and the target must make a DC 13 Constitution saving "
                "throw, taking 7 (2d6) "
                "poison damage on a failed save, or half as much damage on a successful one."
            ),
            Save("con", (Hurt("2d6", "poison"),), dc=13, half=True),
            True,
        ),
        (
            f"{HIT}. The target must succeed on a DC 12 Strength saving throw or be knocked prone.",
            Save("str", (PRONE,), dc=12),
            True,
        ),
        (
            (
                f"{HIT}. Constitution Saving Throw: DC 14. Failure: The target has the Poisoned "
                "condition until the start of the drake's next turn."
            ),
            Save("con", (lasting("poisoned", 1, "start", "source"),), dc=14),
            True,
        ),
        (
            f"{HIT}. If the target is a Large or smaller creature, it has the Prone condition.",
            PRONE,
            False,
        ),
        (
            (
                f"{HIT}. It must succeed on a DC 11 Wisdom saving throw or "
                "lose 3 (1d6) hit points at "
                "the start of each of its turns."
            ),
            Save("wis", dc=11),
            False,
        ),
        (
            (
                f"{OSUMA} ja kohteen täytyy heittää VA 11 sitkeys-heitto tai "
                "kärsiä 9 (2n8) pistettä "
                "myrkkyvahinkoa, ja onnistuneella pelastusheitolla vain puolet vahingosta."
            ),
            Save("con", (Hurt("2d8", "poison"),), dc=11, half=True),
            False,
        ),
        (
            f"{OSUMA}. Kohteen täytyy onnistua VA 12 voimakkuuspelastusheitossa tai se on maissa.",
            Save("str", (PRONE,), dc=12),
            True,
        ),
        (
            (
                f"{OSUMA}. Kohde heittää sitkeys-pelastusheiton (VA 10). "
                "Epäonnistuessaan se halvaantuu "
                "minuutiksi. Kohde voi heittää joka vuoronsa lopuksi uuden pelastusheiton."
            ),
            Save("con", (lasting("paralyzed", 10, save="con"),), dc=10),
            False,
        ),
        (
            f"{OSUMA} ja kohde on kiinniotettu (pakenemisen VA 12).",
            Effect(conditions=("grappled",), escape_dc=12),
            False,
        ),
    ],
    ids=range(9),
)
def test_a_hits_rider_becomes_steps_and_its_text_stays_unless_they_say_it_all(text, step, whole):
    (bite,) = monster("Actions", f"Bite. {text}").attacks
    assert (bite.damage[0].dice, len(bite.damage), bite.riders) == ("1d6+4", 1, (step,))
    assert (bite.rider_text == "") == whole


@pytest.mark.parametrize(
    "rest",
    [
        "The drake regains as many hit points.",
        "The target is grappled if the drake has a claw free.",
        (
            "It is swallowed. It is then blind. The drake must succeed on a DC 12 Constitution "
            "saving throw or spit it out."
        ),
    ],
)
def test_an_unread_rider_is_kept_on_its_attack(rest):
    (bite,) = monster("Actions", f"Bite. {HIT}, and {rest[0].lower()}{rest[1:]}").attacks
    assert (bite.riders, bite.rider_text) == ((), rest)


@pytest.mark.parametrize(
    "text",
    [
        (
            "Sumu (Recharge 5–6). Each creature in the cone must make a "
            "DC 14 Dexterity saving throw, "
            "taking 21 (6d6) acid damage on a failed save, or half as "
            "much damage on a successful one."
        ),
        (
            "Sumu (Recharge 5-6). Dexterity Saving Throw: DC 14, each creature in a 30-foot Cone. "
            "Failure: 21 (6d6) Acid damage. Success: Half damage."
        ),
        "Sumu (Recharge 5–6). Each creature in the line: 21 (6d6) acid (DC 14 Dex half).",
        (
            "Sumu (Recharge 5–6). Each creature there takes 21 (6d6) "
            "acid damage, or half damage with "
            "a successful DC 14 Dexterity saving throw."
        ),
        (
            "Sumu (uudelleen lataa 5–6). Jokaisen alueella olevan täytyy heittää VA 14 ketteryys-"
            "pelastusheitto. Epäonnistuessaan olento kärsii 21 (6n6) pistettä happovahinkoa ja "
            "onnistuessaan puolet siitä."
        ),
        (
            "Sumu (latautuu 5-6). Kaikkien täytyy onnistua VA 14 "
            "ketteryyspelastusheitossa tai kärsiä "
            "6n6 happovahinkoa. Onnistuminen puolittaa vahingon."
        ),
        (
            "Sumu (latautuu 5-6). Pelastusheitto: VA 14 ketteryys, "
            "kantama 6 metriä. Osuma: 21 (6n6) "
            "happovahinkoa, onnistuneella heitolla puolet."
        ),
        (
            "Sumu (Lataus 5–6). Kaikki heittävät ketteryys-pelastusheiton VA 14 vastaan, kärsien "
            "21 (6n6) happovahinkoa epäonnistuessaan tai puolet siitä onnistuessaan."
        ),
    ],
    ids=range(8),
)
def test_a_breath_reads_the_same_in_each_books_words(text):
    sheet = monster("Actions", text)
    (breath,) = sheet.actions
    assert breath.steps == (Save("dex", (Hurt("6d6", "acid"),), dc=14, half=True),)
    assert (breath.name, breath.cost) == ("Sumu", Cost(counter="Sumu"))
    assert sheet.counters == (Counter("Sumu", 1, 1, "short", recharge=5),)


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        (
            "The drake makes three attacks: one with its bite and two with its claws.",
            ["Bite Claw Claw"],
        ),
        ("It attacks with its bite and twice with its claws.", ["Bite Claw Claw"]),
        (
            "The drake makes two claw attacks or uses Tail Spike twice.",
            ["Claw Claw", "Spike Spike"],
        ),
        ("The drake makes two melee attacks.", ["Bite Bite", "Claw Claw"]),
        (
            "It makes two attacks: one with its bite and one with its claw or spikes.",
            ["Bite Claw", "Bite Spike"],
        ),
        ("The drake makes three attacks: one with its bite and two with its horns.", []),
        ("The drake makes 1d4 bite attacks.", []),
    ],
)
def test_multiattack_has_a_button_for_each_way_and_none_if_it_is_unclear(text, ways):
    spike = HIT.replace("Melee", "Ranged")
    sheet = monster(
        "Actions", f"Multiattack. {text}", f"Bite. {HIT}.", f"Claw. {HIT}.", f"Tail Spike. {spike}."
    )
    read = [
        [it.name.split()[-1] for it in way.steps for _ in range(it.times)] for way in sheet.actions
    ]
    assert list(map(" ".join, read)) == ways
    assert text in sheet.traits


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (
            "Se tekee kolme hyökkäystä: yhden puremalla ja kaksi kynsillään.",
            {"Purema": 1, "Kynnet": 2},
        ),
        (
            "Se tekee kaksi hyökkäystä: yhden hännällä ja toisen miekalla.",
            {"Häntä": 1, "Pitkämiekka": 1},
        ),
        ("Hän hyökkää kahdesti pitkämiekallaan.", {"Pitkämiekka": 2}),
        ("Se hyökkää kynsillään kaksi kertaa.", {"Kynnet": 2}),
        ("Se tekee kaksi puremahyökkäystä.", {"Purema": 2}),
    ],
)
def test_a_finnish_multiattack_finds_its_attacks_by_their_inflected_names(text, steps):
    attacks = (f"{name}. {OSUMA}." for name in ("Purema", "Kynnet", "Häntä", "Pitkämiekka"))
    (action,) = monster("Toiminnot", f"Sarjahyökkäys. {text}", *attacks).actions
    assert action == Action("Sarjahyökkäys", tuple(Perform(*each) for each in steps.items()))


def test_legendary_actions_and_resistances_are_counters():
    sheet = monster(
        "Legendary Resistance (2/Day). It may turn a failed save into a success.",
        "Actions",
        f"Bite. {HIT}.",
        "Legendary Actions",
        "The drake can take 2 legendary actions.",
        "Bite (Costs 2 Actions). The drake makes one bite attack.",
        "Slither. The drake moves.",
    )
    assert sheet.counters == (
        Counter("Legendary Resistance", 2, 2),
        Counter("Legendary actions", 2, 2, each_turn=True),
    )
    assert [(it.name, it.steps, it.cost.amount, it.when) for it in sheet.actions] == [
        ("Legendary Resistance", (Succeed(),), 1, "failed-save"),
        ("Bite (legendary)", (Perform("Bite"),), 2, "turn"),
        ("Slither", (), 1, "turn"),
    ]


def test_spells_come_from_the_catalogue_with_their_slots_and_uses():
    text = (
        "Vaistoloitsija. Sen loitsimisominaisuus on karisma (loitsun pelastusheiton VA 12).\n"
        "Ilmaiseksi: pimeys\nJokaisen 2/päivässä: uni, suon kutsu\n"
        "Piiri 1 (3 loitsuvarausta): siunaus*\nSuon lapsi. Se ei uppoa."
    )
    reading = read_file((TOP + text).encode())
    (sheet,) = reading.sheets
    assert (sheet.spell_dc, sheet.spell_ability) == (12, "cha")
    assert [(it.name, it.key, it.cost) for it in sheet.actions] == [
        ("Pimeys", "darkness", Cost()),
        ("Uni", "sleep", Cost(counter="Uni")),
        ("Suon kutsu", "", Cost(counter="Suon kutsu")),
        ("Siunaus", "bless", Cost(slot=1)),
    ]
    assert [(it.slot, it.max) for it in sheet.counters] == [(1, 3), (None, 2), (None, 2)]
    assert "not in my catalogue, so the GM handles what they do: Suon kutsu" in remarks(reading)


def test_a_cantrip_grows_with_the_caster_level_and_not_with_the_hit_dice():
    text = "Spellcasting. The drake is a 4th-level spellcaster.\nCantrips (at will): fire bolt"
    (bolt,) = monster(text).actions
    assert [it for it in walk(bolt.steps) if isinstance(it, Hurt)] == [Hurt("1d10", "fire")]


def test_the_2024_layout_gives_its_spells_multiattack_and_legendary_uses():
    sheet = monster(
        "Actions",
        "Multiattack. The drake makes two attacks, using Bite or Claw in any combination.",
        f"Bite. {HIT}.",
        f"Claw. {HIT}.",
        "Spellcasting. It casts one of these spells, using Charisma as the spellcasting ability",
        "(spell save DC 12):",
        "At Will: Light",
        "1/Day Each: Fireball (level 5 version), Magic Missile (level 2 version)",
        "Bonus Actions",
        "Misty Step (3/Day). The drake casts Misty Step.",
        "Legendary Actions",
        "Legendary Action Uses: 2 (3 in Lair). It takes one after another creature's turn.",
        "Snap. The drake makes one Bite attack.",
    )
    actions = {it.name: it for it in sheet.actions}
    assert [it.steps for it in sheet.actions[:2]] == [(Perform("Bite", 2),), (Perform("Claw", 2),)]
    assert [*actions][2:] == ["Snap", "Light", "Fireball", "Magic Missile", "Misty Step"]
    assert actions["Fireball"].steps[0].failure[0].dice == "8d6+1d6+1d6"
    assert (actions["Magic Missile"].steps[0].times, actions["Magic Missile"].level) == (4, 2)
    assert {it.name: it.max for it in sheet.counters} == {
        "Legendary actions": 2,
        "Fireball": 1,
        "Magic Missile": 1,
        "Misty Step": 3,
    }


def test_a_dragons_presence_leaves_immunity_and_the_gms_note_is_whole():
    (presence,) = monster(
        "Actions",
        "Frightful Presence. Each creature of the drake's choice that is within 120 feet of the "
        "drake and aware of it must succeed on a DC 19 Wisdom saving throw or become frightened "
        "for 1 minute. A creature can repeat the saving throw at the end of each of its turns, "
        "ending the effect on itself on a success. If a creature's saving throw is successful or "
        "the effect ends for it, the creature is immune to it for the next 24 hours.",
    ).actions
    assert presence.text.endswith("for the next 24 hours.")
    assert presence.steps[0].immunity == "ended"


@pytest.mark.parametrize(
    ("sentence", "immunity"),
    [
        ("On a successful saving throw, the creature is immune to the Moan for 24 hours.", "saved"),
        ("It is immune to the Moan for 24 hours after succeeding or after the fear ends.", "ended"),
        ("Onnistuja on immuuni tälle seuraavan vuorokauden ajan.", "saved"),
        ("Jos heitto onnistuu tai vaikutus päättyy, kohde on 24 tunnin ajan immuuni.", "ended"),
        ("A success ends it. One that fails is immune to healing for 24 hours.", None),
    ],
)
def test_other_wordings_of_a_days_immunity(sentence, immunity):
    text = f"Moan. Each creature must succeed on a DC 13 Wisdom save or be frightened. {sentence}"
    assert monster("Actions", text).actions[0].steps[0].immunity == immunity

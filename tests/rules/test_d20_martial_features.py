"""What the features of the six martial classes do, with numbers worked from the SRD's texts."""

import pytest
from msgspec.structs import replace

from rules.d20 import catalogue, corrections, expiry, offers, repertoire, responses, setups, taps
from rules.d20.actions import Action, AttackRoll, Effect, Hurt, Save
from rules.d20.active_effects import defense
from rules.d20.creatures import Creatures
from rules.d20.events import Event
from rules.d20.runner import ActionPlan
from rules.d20.sheet import Sheet
from rules.dice import ScriptedDice
from tests.rules.creatures import use, with_dice

HERO, FRIEND, FOE, OTHER = 1, 2, 3, 4
# The modifiers are +4, +3, +2, +0, +1 and +5, and the weapons' names are in English.
SCORES = {"str": 18, "dex": 16, "con": 14, "int": 10, "wis": 12, "cha": 20}
KIT = ("greataxe", "longbow", "shortsword")
KINDS = ("slashing", "bludgeoning")
CLAW = Action("Claw", (AttackRoll((Hurt("20", "slashing"),), bonus=0),))
ARROW = Action("Arrow", (AttackRoll((Hurt("20", "piercing"),), bonus=0, ranged=True),))
BREATH = Action("Breath", (Save("dex", (Hurt("27", "fire"),), dc=15, half=True),))


def spell(condition):
    hold = Effect(conditions=(condition,))
    return Action("Hold Person", (hold,), level=2, rounds=10)


def table(who, *picks, kit=KIT, foe=None, **changes):
    """A hero such as `monk 17 open-hand`, a friend and two foes, all with 100 hit points."""
    key, level, *path = who.split()
    known = catalogue.CLASSES[key]
    plain = catalogue.new_hero(
        "Hero", known, "en", level=int(level), abilities=SCORES, kit=kit, spells=(), cantrips=()
    )
    hero = catalogue.derive(replace(plain, subclasses=tuple(path), picks=picks), plain)
    other = Sheet(name="Other", hp=100, max_hp=100)
    sheets = {
        HERO: replace(hero, **{"hp": 100, "max_hp": 100, **changes}),
        FRIEND: other,
        FOE: replace(other, **foe or {}),
        OTHER: other,
    }
    return Creatures(sheets, frozenset({FOE, OTHER}), HERO)


def do(creatures, name, *targets, form=None, **chosen):
    action = repertoire.named(creatures.sheets[HERO], name)
    if form:
        chosen["variant"] = [it.name for it in action.variants].index(form)
    if action.cost.amount:
        chosen["amount"] = action.cost.amount
    return use(creatures, action, HERO, *targets, **chosen)


def offered(done):
    found = offers.available(done.events[0], done.creatures)
    return {action.name: action for who, action in found if who == HERO}


def take(done, name, *faces):
    action = offered(done)[name]
    plan = ActionPlan(action, HERO, slot=action.cost.slot, amount=action.cost.amount)
    offers.take(with_dice(done, *faces), 0, plan)
    done.dice.finish()
    return done


def lost(done, who):
    return 100 - done.creatures.sheets[who].hp


def left(done, name):
    return next(it.left for it in done.creatures.sheets[HERO].counters if it.name == name)


def raging(who, **changes):
    return do(table(who, **changes), "Rage").creatures


@pytest.mark.parametrize(
    ("hero", "name", "form", "faces", "foes", "damage"),
    [
        (("barbarian 3 berserker",), "Frenzy", "Greataxe", [10, 5], 1, [5 + 4, 0]),
        (("barbarian 14 berserker",), "Retaliation", "Greataxe", [10, 5], 1, [5 + 4, 0]),
        (("fighter 5",), "Action Surge: attack", "Greataxe", [10, 5, 10, 1], 2, [5 + 4, 1 + 4]),
        (("fighter 1", "two-weapon-fighting"), "Two-Weapon Fighting",
         None, [10, 5], 1, [9, 0]),
        (("monk 5",), "Throw back", None, [10, 6], 1, [6 + 3, 0]),
        (("monk 17 open-hand",), "Quivering Palm", None, [14], 1, [100, 0]),  # DC 8 + 6 + 1
        (("monk 17 open-hand",), "Quivering Palm", None, [15] + [2] * 10, 1, [20, 0]),
        (("paladin 11",), "Greataxe", None, [10, 5, 8], 1, [5 + 4 + 8, 0]),
        (("paladin 11",), "Longbow", None, [10, 5], 1, [5 + 3, 0]),
        (("ranger 3 hunter", "giant-killer"), "Giant Killer", "Longbow", [10, 5], 1, [5 + 3, 0]),
        (("ranger 3 hunter", "horde-breaker"), "Horde Breaker", "Longbow", [10, 5], 1, [5 + 3, 0]),
        (("ranger 11 hunter", "volley"), "Volley", None, [10, 5, 10, 1], 2, [5 + 3, 1 + 3]),
        (("ranger 11 hunter", "whirlwind-attack"), "Whirlwind Attack",
         "Greataxe", [10, 5, 10, 1], 2, [9, 5]),
        (("barbarian 9",), "Greataxe", None, [20, 1, 2, 3], 1, [1 + 2 + 3 + 4, 0]),
        (("barbarian 17",), "Greataxe", None, [20, 1, 1, 1, 1, 1], 1, [5 + 4, 0]),
        (("barbarian 17",), "Longbow", None, [20, 1, 1], 1, [2 + 3, 0]),
        (("fighter 3 champion",), "Greataxe", None, [19, 5, 5], 1, [10 + 4, 0]),
        (("fighter 14 champion",), "Greataxe", None, [18, 5], 1, [5 + 4, 0]),
        (("fighter 15 champion",), "Greataxe", None, [18, 5, 5], 1, [10 + 4, 0]),
        (("fighter 1", "archery"), "Longbow", None, [3, 5], 1, [5 + 3, 0]),  # 3 + 5 + 2 hits 10
        (("fighter 1", "archery"), "Greataxe", None, [3], 1, [0, 0]),
        (("fighter 1", "dueling"), "Shortsword", None, [10, 5], 1, [5 + 4 + 2, 0]),
        (("fighter 1", "dueling"), "Greataxe", None, [10, 5], 1, [5 + 4, 0]),
        (("fighter 1", "great-weapon-fighting"), "Greataxe", None, [10, 2, 1], 1, [1 + 4, 0]),
        (("fighter 1", "great-weapon-fighting"), "Shortsword", None, [10, 2], 1, [2 + 4, 0]),
    ],
)  # fmt: skip
def test_an_attack_deals_what_the_text_says(hero, name, form, faces, foes, damage):
    done = do(table(*hero), name, *(FOE, OTHER)[:foes], form=form, faces=faces)
    assert [lost(done, FOE), lost(done, OTHER)] == damage


@pytest.mark.parametrize(
    ("hero", "blow", "answer", "faces", "damage"),
    [
        (("monk 5",), ARROW, "Deflect Missiles", [4], 20 - (4 + 3 + 5)),
        (("monk 5",), CLAW, "Deflect Missiles", None, 20),
        (("rogue 5",), CLAW, "Uncanny Dodge", [], 10),
        (("ranger 15 hunter", "hunters-uncanny-dodge"), CLAW, "Uncanny Dodge", [], 10),
    ],
)
def test_a_reaction_softens_a_hit(hero, blow, answer, faces, damage):
    done = use(table(*hero), blow, FOE, HERO, faces=[19])
    assert (answer in offered(done)) == (faces is not None)
    assert lost(done if faces is None else take(done, answer, *faces), HERO) == damage


def saved(creatures, *faces):
    done = use(creatures, BREATH, FOE, HERO)
    corrections.answer(with_dice(done, *faces), 0)
    done.dice.finish()
    corrections.release(done, 0)
    return done


@pytest.mark.parametrize(
    ("hero", "faces", "damage"),
    [
        (("rogue 6",), [19], 13),
        (("rogue 7",), [19], 0),
        (("monk 7",), [1], 13),
        (("ranger 15 hunter", "hunters-evasion"), [19], 0),
        (("barbarian 2",), [1, 19], 13),
        (("paladin 6",), [7], 13),  # 7 + 3 + 5
        (("paladin 6",), [6], 27),
    ],
)
def test_a_dexterity_save_against_27(hero, faces, damage):
    assert lost(saved(table(*hero), *faces), HERO) == damage


@pytest.mark.parametrize(
    ("hero", "name", "counter", "uses"),
    [("fighter 9", "Indomitable", "Indomitable", 0), ("monk 14", "Diamond Soul", "Ki", 13)],
)
def test_a_failed_save_is_rolled_again(hero, name, counter, uses):
    done = take(saved(table(hero), 1), name, 19)
    assert (done.events[0].success, left(done, counter)) == (True, uses)


@pytest.mark.parametrize(("kind", "faces"), [("", [1, 1]), ("beast", [1, 1]), ("fiend", [1, 1, 1])])
def test_a_smite_has_one_more_die_only_against_fiends_and_the_undead(kind, faces):
    done = do(table("paladin 2", foe={"creature_type": kind}), "Greataxe", FOE, faces=[10, 1])
    assert lost(take(done, "Divine Smite", *faces), FOE) == 5 + len(faces)


def test_a_smite_needs_a_melee_weapon():
    assert "Divine Smite" not in offered(do(table("paladin 2"), "Longbow", FOE, faces=[10, 1]))


def test_colossus_slayer_adds_a_die_once_a_turn_against_the_wounded():
    creatures = table("ranger 3 hunter", "colossus-slayer")
    for faces in ([10, 1], [10, 1, 8], [10, 1]):
        creatures = do(creatures, "Longbow", FOE, faces=faces).creatures
    assert creatures.sheets[FOE].hp == 100 - 3 * 4 - 8


def test_the_open_hand_trips_with_an_unarmed_strike_only():
    monk = table("monk 3 open-hand")
    done = take(do(monk, "Unarmed Strike", FOE, faces=[10, 1]), "Open hand: trip", 10)  # DC 11
    assert done.creatures.sheets[FOE].condition("prone")
    assert not offered(do(monk, "Shortsword", FOE, faces=[10, 1]))


def test_a_stroke_of_luck_turns_a_miss_into_a_hit_or_a_check_into_a_20():
    rogue = table("rogue 20")
    assert lost(take(do(rogue, "Longbow", FOE, faces=[1]), "Stroke of Luck", 5), FOE) == 5 + 3
    roll = setups.check(rogue.sheets[HERO], "int").roll(ScriptedDice([2]))
    failed = Event("", "save", target=HERO, against=25, roll=roll)
    [(_, luck)] = offers.available(failed, rogue)
    lucky = responses.answered(failed, luck.steps, luck.name, HERO, rogue, ScriptedDice([]))
    assert (lucky.roll.total, lucky.success) == (20, False)


def test_relentless_rage_gets_harder_by_five_each_time():
    creatures = raging("barbarian 11", hp=1)  # the save has +6
    for face, hp in ((4, 1), (9, 1), (13, 0)):
        creatures = use(
            creatures, Action("Fire", (Hurt("5", "fire"),)), FOE, HERO, faces=[face]
        ).creatures
        assert creatures.sheets[HERO].hp == hp


@pytest.mark.parametrize(("hp", "after"), [(50, 50 + 5 + 2), (51, 51), (0, 0)])
def test_a_survivor_heals_at_half_or_less(hp, after):
    done = expiry.turn_started(table("fighter 18 champion", hp=hp), HERO, ScriptedDice([]))
    assert done.creatures.sheets[HERO].hp == after


@pytest.mark.parametrize(("ki", "after"), [(0, 4), (1, 1)])
def test_perfect_self_brings_ki_back_only_from_none(ki, after):
    monk = table("monk 20")
    counters = tuple(replace(it, left=ki) for it in monk.sheets[HERO].counters)
    done = expiry.set_off(
        "on_initiative", table("monk 20", counters=counters), HERO, ScriptedDice([])
    )
    assert left(done, "Ki") == after


@pytest.mark.parametrize(
    ("hero", "name", "chosen", "hp"),
    [
        ("monk 6 open-hand", "Wholeness of Body", {}, 50 + 18),
        ("monk 4", "Slow Fall", {"form": "20 m", "faces": [6] * 5}, 50 - (30 - 20)),
        ("monk 4", "Slow Fall", {"form": "4 m", "faces": [6]}, 50),
    ],
)
def test_hit_points_after_an_action_on_oneself(hero, name, chosen, hp):
    assert do(table(hero, hp=50), name, **chosen).creatures.sheets[HERO].hp == hp


@pytest.mark.parametrize(
    ("hero", "name", "ki"),
    [
        ("monk 2", "Step of the Wind", 1),
        ("monk 18", "Empty Body", 14),
        ("monk 18", "Astral journey", 10),
    ],
)
def test_ki_is_spent(hero, name, ki):
    assert left(do(table(hero), name), "Ki") == ki


def test_an_empty_body_is_unseen_and_resists_all_but_force():
    monk = do(table("monk 18"), "Empty Body").creatures
    blast = Action("Blast", (Hurt("10", "fire"), Hurt("10", "force")))
    assert monk.sheets[HERO].condition("invisible")
    assert lost(use(monk, blast, FOE, HERO), HERO) == 5 + 10


@pytest.mark.parametrize(("face", "damage"), [(12, 0), (13, 20)])  # DC 8 + 4 + 1
def test_tranquility_makes_an_attacker_save(face, damage):
    monk = do(table("monk 11 open-hand"), "Tranquility").creatures
    assert lost(use(monk, CLAW, FOE, HERO, faces=[19, face]), HERO) == damage


@pytest.mark.parametrize(
    ("creatures", "condition", "immune"),
    [
        (lambda: table("barbarian 6 berserker"), "charmed", False),
        (lambda: raging("barbarian 6 berserker"), "charmed", True),
        (lambda: raging("barbarian 6 berserker"), "frightened", True),
        (lambda: raging("barbarian 5 berserker"), "frightened", False),
        (lambda: table("monk 10"), "poisoned", True),
        (lambda: table("paladin 10"), "frightened", True),
        (lambda: table("paladin 7 devotion"), "charmed", True),
    ],
)
def test_immunity_to_a_condition(creatures, condition, immune):
    done = use(creatures(), spell(condition), FOE, HERO)
    assert (done.creatures.sheets[HERO].condition(condition) is None) == immune


@pytest.mark.parametrize(
    ("hero", "name", "form", "target", "condition"),
    [
        ("monk 7", "Stillness of Mind", "charmed", HERO, "charmed"),
        ("paladin 1", "Cure poison", None, FRIEND, "poisoned"),
        ("paladin 14", "Cleansing Touch", None, FRIEND, "paralyzed"),
    ],
)
def test_an_action_ends_a_condition(hero, name, form, target, condition):
    held = use(table(hero), spell(condition), FOE, target).creatures
    freed = expiry.settled(do(held, name, target, form=form).creatures)
    assert held.sheets[target].condition(condition)
    assert not freed.sheets[target].condition(condition)


@pytest.mark.parametrize(
    ("hero", "name", "kind", "faces", "takes"),
    [
        ("barbarian 10 berserker", "Intimidating Presence", "", [16], True),  # DC 8 + 4 + 5
        ("barbarian 10 berserker", "Intimidating Presence", "", [17], False),
        ("paladin 3 devotion", "Turn the Unholy", "fiend", [14], True),  # DC 8 + 2 + 5
        ("paladin 3 devotion", "Turn the Unholy", "beast", [], False),
    ],
)
def test_a_foe_saves_against_a_lasting_effect(hero, name, kind, faces, takes):
    done = do(table(hero, foe={"creature_type": kind}), name, FOE, faces=faces)
    assert any(not it.wards for it in done.creatures.sheets[FOE].effects) == takes


def test_protection_needs_a_shield_and_hinders_a_hit_on_a_friend():
    bare, guarded = (
        use(table("fighter 1", "protection", shield=it), CLAW, FOE, FRIEND, faces=[19])
        for it in (False, True)
    )
    assert not offered(bare)
    assert lost(take(guarded, "Protection", 2), FRIEND) == 0


@pytest.mark.parametrize(("kit", "expected"), [((), 13), (("chain-mail",), 16 + 1)])
def test_defense_counts_only_in_armour(kit, expected):
    assert defense(table("fighter 1", "defense", kit=kit).sheets[HERO]) == expected


@pytest.mark.parametrize(
    ("hero", "before", "what", "faces", "total"),
    [
        ("barbarian 7", None, "initiative", [2, 12], 12 + 3),
        ("barbarian 18", None, "str", [2], 18),
        ("fighter 7 champion", None, "dex", [10], 10 + 3 + 2),
        ("fighter 7 champion", None, "athletics", [10], 10 + 4 + 3),
        ("fighter 7 champion", None, "int", [10], 10),
        ("ranger 10", "Hide in Plain Sight", "sleight-of-hand", [5], 5 + 3),
        ("ranger 10", "Hide in Plain Sight", "stealth", [5], 5 + 3 + 10),
        ("rogue 11", None, "stealth", [2], 10 + 3 + 4),
        ("rogue 11", None, "int", [2], 2),
    ],
)
def test_the_total_of_a_check(hero, before, what, faces, total):
    creatures = table(
        hero,
        skills=("athletics",) if "fighter" in hero else ("stealth",) * ("rogue" in hero),
        expertise=(),
    )
    sheet = (do(creatures, before).creatures if before else creatures).sheets[HERO]
    setup = setups.initiative(sheet) if what == "initiative" else setups.check(sheet, what)
    assert setup.roll(ScriptedDice(faces)).total == total


@pytest.mark.parametrize(
    ("hero", "skill", "name", "faces", "total"),
    [
        ("ranger 1", "survival", "Favored Enemy", [15], 15 + 1 + 2),
        ("ranger 1", "survival", "Natural Explorer", [], 2 + 1 + 4),
        ("rogue 9 thief", "stealth", "Supreme Sneak", [15], 15 + 3 + 4),
    ],
)
def test_a_tap_improves_a_check(hero, skill, name, faces, total):
    sheets = table(hero, skills=(skill,), expertise=()).sheets
    roll = setups.check(sheets[HERO], skill).roll(ScriptedDice([2]))
    [tap] = (it for it in taps.offered(roll, HERO, sheets, []) if it.effect.name == name)
    assert tap.added_to(roll, sheets[HERO], ScriptedDice(faces)).total == total


@pytest.mark.parametrize(
    ("hero", "attacker", "edge", "faces", "name", "more", "total"),
    [
        (("ranger 7 hunter", "escape-the-horde"), FOE, None, [15], "Escape the Horde", [3], 3),
        (("ranger 7 hunter", "multiattack-defense"), FOE, None, [15],
         "Multiattack Defense", [], 11),
        (("ranger 18",), HERO, "haitta", [15, 3], "Feral Senses", [], 15),
        (("ranger 20",), HERO, None, [5], "Foe Slayer", [], 5 + 1),
    ],
)  # fmt: skip
def test_a_tap_changes_an_attack(hero, attacker, edge, faces, name, more, total):
    target, sheets = HERO + FOE - attacker, table(*hero).sheets
    roll = use(table(*hero), CLAW, attacker, target, faces=faces, edge=edge).events[0].roll
    [tap] = (
        it for it in taps.offered(roll, attacker, sheets, [], target) if it.effect.name == name
    )
    assert tap.added_to(roll, sheets[attacker], ScriptedDice(more)).total == total


def threat(name, condition):
    return Action(name, (Save("wis", (Effect(conditions=(condition,)),), dc=30),), level=1)


@pytest.mark.parametrize(
    ("hero", "before", "action", "faces"),
    [
        (("ranger 7 hunter", "steel-will"), None, threat("Fear", "frightened"), [1, 2]),
        (("ranger 7 hunter", "steel-will"), None, threat("Entangle", "restrained"), [1]),
        (("ranger 8",), None, threat("Entangle", "restrained"), [1, 2]),
        (("paladin 20 devotion",), "Holy Nimbus", threat("Entangle", "restrained"), [1, 2]),
        (("paladin 20 devotion",), None, threat("Entangle", "restrained"), [1]),
    ],
)
def test_a_save_has_etu_against_the_right_threats(hero, before, action, faces):
    creatures = table(*hero, foe={"creature_type": "fiend"})
    done = use(do(creatures, before).creatures if before else creatures, action, FOE, HERO)
    corrections.answer(with_dice(done, *faces), 0)
    assert list(done.events[0].roll.d20s) == faces


@pytest.mark.parametrize(("kind", "warded"), [("fiend", True), ("beast", False)])
def test_purity_of_spirit_wards_against_six_types(kind, warded):
    paladin = table("paladin 15 devotion", foe={"creature_type": kind})
    assert lost(use(paladin, CLAW, FOE, HERO, faces=[19, 2][: 1 + warded]), HERO) == 20 * (
        not warded
    )
    assert "Purity of Spirit" not in offered(saved(paladin, 1))


def test_a_sacred_weapon_adds_charisma_and_like_a_monks_fist_is_magical():
    ghost = {"innate": Effect(nonmagical_immunities=KINDS)}
    paladin = do(table("paladin 3 devotion", foe=ghost), "Sacred Weapon")
    done = do(paladin.creatures, "Greataxe", FOE, faces=[2, 1])
    assert (done.events[0].roll.total, lost(done, FOE)) == (2 + 4 + 2 + 5, 1 + 4)
    assert left(done, "Channel Divinity") == 0
    for level, damage in ((5, 0), (6, 1 + 4)):
        done = do(table(f"monk {level}", foe=ghost), "Unarmed Strike", FOE, faces=[10, 1])
        assert lost(done, FOE) == damage


def test_a_holy_nimbus_burns_for_ten_while_it_lasts():
    shining = do(table("paladin 20 devotion"), "Holy Nimbus").creatures
    sheet = shining.sheets[HERO]
    again, _ = repertoire.continued(sheet, repertoire.named(sheet, "Holy Nimbus"))
    assert lost(use(shining, again, HERO, FOE, free=True), FOE) == 10


def test_no_attack_has_etu_against_an_elusive_rogue():
    assert (
        use(table("rogue 18"), CLAW, FOE, HERO, faces=[2], edge="etu").events[0].roll.edge is None
    )


def test_a_primal_champion_gains_four_strength_and_constitution():
    before = table("barbarian 19").sheets[HERO]
    after = catalogue.derive(replace(before, level=20), before)
    assert (after.scores["str"], after.scores["con"]) == (18 + 4, 14 + 4)

"""Actions as the rules carry them out, with no table around them."""

import random
from dataclasses import replace

import pytest

from rules.d20 import corrections, costs, endings, harm, lasting, repertoire, rest, rolls, targeting
from rules.d20.actions import (
    Action,
    AttackRoll,
    Change,
    Cost,
    Cure,
    Effect,
    Heal,
    Hurt,
    Perform,
    Repeat,
    Save,
    TempHp,
    Within,
)
from rules.d20.catalogue import SPELLS
from rules.d20.events import Creatures, owed
from rules.d20.formulas import StepFiller, filled
from rules.d20.resolve import resolve
from rules.d20.runner import ActionPlan
from rules.d20.sheet import Attack, Counter, Damage, Modifier, Sheet
from rules.dice import ScriptedDice
from rules.effects import Ending
from rules.sheet import Condition, carried_over
from rules.text import Refusal

CLERIC, FIGHTER, OGRE, RAT = 1, 2, 3, 4
BLESS = Action(
    "Bless", (Effect(changes=(Change(("attack", "save"), "1d4"),)),), concentration=True, rounds=10
)
HOLD = Action(
    "Hold",
    (Save("wis", (Effect(conditions=("paralyzed",), ends=Ending(save="wis")),)),),
    concentration=True,
)
CLUB = Attack("Club", 5, (Damage("1d6", "bludgeoning"),))


class Seeded(random.Random):
    def roll(self, sides, count):
        return [self.randint(1, sides) for _ in range(count)]


def table(turn=None, **changes):
    sheets = {
        CLERIC: Sheet(name="Cleric", hp=20, max_hp=20, level=5, abilities={"wis": 16, "dex": 14}),
        FIGHTER: Sheet(name="Fighter", hp=30, max_hp=30, attacks=(CLUB,)),
        OGRE: Sheet(name="Ogre", hp=40, max_hp=40, attacks=(CLUB,)),
        RAT: Sheet(name="Rat", hp=5, max_hp=5),
    }
    sheets = {who: replace(it, **changes.get(it.name.lower(), {})) for who, it in sheets.items()}
    return Creatures(sheets, frozenset({OGRE, RAT}), turn)


def use(creatures, action, user, *targets, faces=(), **chosen):
    dice = ScriptedDice(list(faces))
    done = resolve([ActionPlan(action, user, targets, **chosen)], creatures, dice)
    dice.finish()
    return done


def after(*args, **kwargs):
    return endings.settled(use(*args, **kwargs).creatures)


def names(creatures, who):
    return [effect.name for effect in creatures.sheets[who].effects]


def with_dice(done, *faces):
    done.dice = ScriptedDice(list(faces))
    return done


@pytest.mark.parametrize(
    ("dice", "mod", "expected"),
    [
        ("1d8+mod", 3, "1d8+3"),
        ("1d8+mod", -1, "1d8-1"),
        ("1d8-mod", -1, "1d8+1"),
        ("1d8+mod", 0, "1d8"),
        ("mod", -2, "(-2)"),
        ("(mod)d6", 2, "2d6"),
        ("13+dex", 2, "13+dex"),
    ],
)
def test_a_formula_takes_the_users_numbers(dice, mod, expected):
    assert filled(dice, {"mod": mod}) == expected


@pytest.mark.parametrize(
    ("dice", "more", "expected"),
    [("1d8+3", "1d8", "3d8+3"), ("1d8", "1d6", "1d8+1d6+1d6"), ("2d6kh1", "1d6", "2d6kh1+1d6+1d6")],
)
def test_like_dice_are_gathered_as_they_grow(dice, more, expected):
    action = Action("", (Hurt(dice, per_slot=more),), level=1)
    assert StepFiller(action, slot=3).filled(action.steps)[0].dice == expected


@pytest.mark.parametrize(("slot", "dice"), [(2, "1d8"), (3, "1d8"), (4, "2d8"), (9, "3d8")])
def test_dice_may_grow_with_every_second_slot_up_to_a_limit(slot, dice):
    action = Action("", (Hurt("1d8", per_slot="1d8", slot_step=2, top_slot=6),), Cost(slot=2))
    assert StepFiller(action, slot=slot).filled(action.steps)[0].dice == dice


def test_one_roll_of_damage_serves_all_who_save_and_a_heros_save_is_owed():
    fire = Action("Fire", (Save("dex", (Hurt("2d6", "fire"),), dc=12, half=True),))
    done = use(table(), fire, CLERIC, OGRE, RAT, FIGHTER, faces=[3, 4, 11, 12])
    assert [it.hp for it in done.creatures.sheets.values()] == [20, 30, 33, 2]
    assert owed(done.events) == [2]
    corrections.answer(with_dice(done, 1), 2)
    corrections.release(done, 2)
    assert (done.creatures.sheets[FIGHTER].hp, owed(done.events)) == (23, [])


def test_a_miss_may_deal_half_and_nothing_else():
    arrow = Action("", (AttackRoll((Hurt("2d4"), Effect(conditions=("prone",))), half=True),))
    ogre = after(table(), arrow, CLERIC, OGRE, faces=[1, 4, 3]).sheets[OGRE]
    assert (ogre.hp, ogre.conditions) == (37, ())


def test_a_rider_is_taken_back_with_its_hit_and_keeps_its_dice():
    sting = replace(
        CLUB, riders=(Save("con", (Hurt("1d8"), Effect(conditions=("prone",))), dc=15),)
    )
    done = use(table(), repertoire.from_attack(sting), FIGHTER, OGRE, faces=[10, 2, 8, 1])
    hit = done.creatures.sheets[OGRE]
    assert (hit.hp, hit.conditions) == (30, (Condition("prone"),))
    corrections.correct(done, 0, replace(done.events[0], verdict=False))
    assert done.creatures == table()
    corrections.correct(done, 0, replace(done.events[0], verdict=None))
    assert done.creatures.sheets[OGRE] == hit


def test_a_critical_hit_does_not_double_what_a_save_is_against():
    sting = replace(CLUB, riders=(Save("con", (Hurt("1d8"),), dc=15),))
    done = use(table(), repertoire.from_attack(sting), FIGHTER, OGRE, faces=[20, 1, 1, 8, 1])
    assert done.creatures.sheets[OGRE].hp == 30


def test_attacks_stop_at_a_hero_whom_they_have_felled():
    flurry = Action("Flurry", (Perform("club", 3),))
    done = use(table(cleric={"hp": 3}), flurry, OGRE, CLERIC, faces=[10, 3])
    assert (done.spared, done.creatures.sheets[CLERIC].death_failures) == (2, 0)


@pytest.mark.parametrize("part", ["Sword", "Flurry"])
def test_a_multiattack_refuses_a_missing_part_and_itself(part):
    flurry = Action("Flurry", (Perform(part),))
    with pytest.raises(Refusal, match="d20-part-unknown"):
        use(table(ogre={"actions": (flurry,)}), flurry, OGRE, CLERIC)


@pytest.mark.parametrize(
    ("action", "hp"),
    [
        (repertoire.from_attack(CLUB), 37),
        (repertoire.from_attack(replace(CLUB, magical=True)), 34),
        (Action("", (AttackRoll((Hurt("1d6", "bludgeoning"),)),), level=0), 34),
    ],
)
def test_a_defence_against_nonmagical_attacks_holds_only_against_those(action, hp):
    start = table(ogre={"nonmagical_resistances": ("bludgeoning",)})
    assert after(start, action, FIGHTER, OGRE, faces=[15, 6]).sheets[OGRE].hp == hp


def test_a_condition_immunity_keeps_the_effect_off():
    start = table(ogre={"condition_immunities": ("paralyzed",)})
    done = use(start, HOLD, CLERIC, OGRE, faces=[1])
    assert (names(done.creatures, OGRE), done.reports[0].immune) == ([], ["paralyzed"])


def test_a_pool_of_hit_points_takes_the_weakest_first_and_damage_wakes_them():
    asleep = Effect(conditions=("unconscious",), ends=Ending(on_damage=True))
    sleep = Action("Sleep", (Within("25+1d8", (asleep,)),))
    now = after(table(), sleep, FIGHTER, OGRE, CLERIC, RAT, faces=[1])
    assert [names(now, it) for it in (RAT, CLERIC, OGRE)] == [["Sleep"], ["Sleep"], []]
    assert not harm.damaged(now.sheets[RAT], 1).condition("unconscious")


def test_an_effect_for_one_roll_is_used_up_by_the_first_attack():
    lit = Effect(changes=(Change(("attacked",), edge="etu"),), ends=Ending(on_use=True))
    now = after(table(), Action("Glow", (lit,)), CLERIC, OGRE)
    done = use(now, Action("", (Perform("Club", 2),)), FIGHTER, OGRE, faces=[1, 1, 1])
    assert [it.roll.edge for it in done.events.values()] == ["etu", None]
    assert names(endings.settled(done.creatures), OGRE) == []


def test_invisibility_helps_the_attack_that_ends_it():
    unseen = Effect(conditions=("invisible",), ends=Ending(on_attack=True))
    now = after(table(), Action("Veil", (unseen,)), CLERIC, FIGHTER)
    assert (
        names(after(now, repertoire.from_attack(CLUB), FIGHTER, OGRE, faces=[1, 1]), FIGHTER) == []
    )


def test_a_mark_adds_to_its_hunters_hits_alone():
    mark = Action("Mark", (Effect(changes=(Change(("marked",), "1d4"),)),))
    now, club = after(table(), mark, FIGHTER, OGRE), repertoire.from_attack(CLUB)
    assert after(now, club, FIGHTER, OGRE, faces=[15, 1, 4]).sheets[OGRE].hp == 35
    assert after(now, club, CLERIC, OGRE, faces=[15, 1]).sheets[OGRE].hp == 39
    assert not targeting.friendly(mark)


def test_defence_takes_the_best_base_and_every_bonus():
    now = table()
    for name, stat, dice in (("Armor", "least-defense", "13+dex"), ("Faith", "defense", "2")):
        now = after(now, Action(name, (Effect(changes=(Change((stat,), dice),)),)), FIGHTER, CLERIC)
    assert lasting.defense(now.sheets[CLERIC]) == 17


def test_a_least_defence_never_lowers_a_better_one():
    bark = Action("Bark", (Effect(changes=(Change(("least-defense",), "16"),)),))
    now = after(table(fighter={"defense": 18}), bark, CLERIC, FIGHTER)
    assert lasting.defense(now.sheets[FIGHTER]) == 18


def test_a_spell_is_kept_up_until_its_last_target_has_saved():
    now = after(table(), HOLD, CLERIC, OGRE, RAT, faces=[1, 1])
    for who, spell in ((OGRE, "Hold"), (RAT, "")):
        assert names(now, who) == ["Hold"]
        now = endings.settled(endings.turn_ended(now, who, ScriptedDice([20])).creatures)
        assert (names(now, who), now.sheets[CLERIC].concentration) == ([], spell)


def test_a_raised_maximum_goes_with_its_effect():
    aid = Action("Aid", (Effect(changes=(Change(("max-hp",), "5"),)), Heal("5")), rounds=4800)
    now = after(table(), aid, CLERIC, FIGHTER)
    assert now.sheets[FIGHTER].health == (35, 35)
    assert rest.short_rest(now.sheets[FIGHTER]).health == (35, 35)
    now = endings.settled(now.with_sheet(FIGHTER, rest.long_rest(now.sheets[FIGHTER])))
    assert now.sheets[FIGHTER].health == (30, 30)


def test_cures_end_conditions_take_a_level_of_exhaustion_and_raise_the_dead():
    worn = {"hp": 0, "death_failures": 3, "conditions": (Condition("exhaustion", level=2),)}
    cure = Action("", (Cure(("exhaustion",), revive=True), TempHp("4")))
    fighter = after(table(fighter=worn), cure, CLERIC, FIGHTER).sheets[FIGHTER]
    assert (fighter.hp, fighter.temp_hp, fighter.exhaustion, fighter.dead) == (1, 4, 1, False)


def test_an_effect_stands_in_for_a_standing_modifier_of_its_name():
    now = after(table(fighter={"modifiers": (Modifier("bless", "1d4"),)}), BLESS, CLERIC, FIGHTER)
    assert len(rolls.save(now.sheets[FIGHTER], "con").modifiers) == 1


def test_casting_the_same_spell_anew_moves_it():
    now = after(after(table(), BLESS, CLERIC, FIGHTER), BLESS, CLERIC, CLERIC)
    assert (names(now, FIGHTER), names(now, CLERIC)) == ([], ["Bless"])


def test_an_effect_follows_its_renamed_caster_and_ends_without_one():
    now = after(table(), BLESS, CLERIC, FIGHTER)
    now = now.with_sheet(CLERIC, replace(now.sheets[CLERIC], name="Priest"))
    assert names(endings.settled(now, {"Cleric": "Priest"}), FIGHTER) == ["Bless"]
    assert names(endings.settled(now), FIGHTER) == []


def passed(creatures, who):
    """After one whole turn."""
    for rule in (endings.turn_started, endings.turn_ended):
        creatures = endings.settled(rule(creatures, who, ScriptedDice([])).creatures)
    return creatures


def test_a_spell_runs_out_on_its_casters_turn_and_takes_the_concentration_along():
    now = after(table(turn=CLERIC), replace(BLESS, rounds=2), CLERIC, FIGHTER)
    for who in (FIGHTER, CLERIC, FIGHTER):
        now = passed(now, who)
    assert names(now, FIGHTER) == ["Bless"]
    now = passed(now, CLERIC)
    assert (names(now, FIGHTER), now.sheets[CLERIC].concentration) == ([], "")


def test_until_the_end_of_the_next_turn_outlasts_the_turn_that_it_began_on():
    daze = Action("Daze", (Effect(conditions=("stunned",), ends=Ending(1, "end", "source")),))
    now = after(table(turn=CLERIC), daze, CLERIC, OGRE)
    now = endings.settled(endings.turn_ended(now, CLERIC, ScriptedDice([])).creatures)
    assert names(passed(now, OGRE), OGRE) == ["Daze"]
    assert names(passed(now, CLERIC), OGRE) == []


def test_a_fallen_foes_effect_counts_on_its_bearers_turns():
    daze = Action("Daze", (Effect(conditions=("stunned",), ends=Ending(1, "start", "source")),))
    now = after(table(), daze, RAT, FIGHTER)
    now = now.with_sheet(RAT, replace(now.sheets[RAT], hp=0))
    assert names(passed(now, FIGHTER), FIGHTER) == []


def test_an_effect_may_act_on_each_turn():
    burn = Action("Burn", (Effect(each_turn=(Hurt("2+mod"),)),))
    assert passed(after(table(), burn, CLERIC, OGRE), OGRE).sheets[OGRE].hp == 35


@pytest.mark.parametrize(("face", "left"), [(4, 0), (5, 1)])
def test_a_turn_recharges_by_a_die_and_refills_legendary_actions(face, left):
    counters = (Counter("Breath", 0, 1, recharge=5), Counter("Legend", 1, 3, each_turn=True))
    done = endings.turn_started(table(ogre={"counters": counters}), OGRE, ScriptedDice([face]))
    assert [it.left for it in done.creatures.sheets[OGRE].counters] == [left, 3]


def test_a_player_is_not_given_a_foes_dc_or_name_with_an_effect():
    done = use(table(), HOLD, OGRE, FIGHTER)
    corrections.answer(with_dice(done, 1), 0)
    [effect] = done.creatures.sheets[FIGHTER].for_players().effects
    assert (effect.conditions, effect.dc, effect.source) == (("paralyzed",), None, "")


def test_a_ritual_needs_no_slot_but_takes_one_when_told_to():
    sheet = replace(table().sheets[CLERIC], counters=(Counter("1", 1, 1, slot=1),))
    omen = Action("Omen", cost=Cost(slot=1), ritual=True)
    assert [costs.slot_for(sheet, omen, it) for it in (None, 0, 1)] == [1, 0, 1]
    assert costs.slot_for(costs.paid(sheet, omen, 1, 1), omen) == 0


def test_darts_are_counted_for_the_slot():
    darts = Action("", (Repeat(3, (Hurt("1"),), per_slot=1),), Cost(slot=1))
    assert targeting.shots(ActionPlan(darts, slot=3), table().sheets[CLERIC]) == 5


@pytest.mark.parametrize(
    ("now", "old", "new", "expected"), [(7, 8, 20, 19), (1, 2, 4, 3), (7, 8, 5, 5), (2, 8, 5, 2)]
)
def test_a_count_rises_with_its_maximum(now, old, new, expected):
    assert carried_over(now, old, new) == expected


@pytest.mark.parametrize(("failures", "hp"), [(2, 5), (3, 0)])
def test_a_raised_maximum_wakes_the_dying_but_not_the_dead(failures, hp):
    old = Sheet(name="", hp=0, max_hp=10, death_failures=failures)
    new = Sheet(name="", hp=15, max_hp=15).continuing(old)
    assert (new.hp, new.possible) == (hp, True)


def test_every_catalogue_spell_resolves_at_every_slot_and_leaves_possible_sheets():
    dice = Seeded(1)
    for spell in SPELLS:
        action = spell.action("en")
        for slot in {spell.level, 9 * bool(spell.level)}:
            for variant in range(len(action.variants)) or [None]:
                plan = ActionPlan(action, CLERIC, (OGRE, FIGHTER), slot, variant=variant)
                done = resolve([plan], table(cleric={"actions": (action,)}), dice)
                for owing in owed(done.events):
                    corrections.answer(done, owing)
                    corrections.release(done, owing)
                now = endings.turn_started(done.creatures, OGRE, dice).creatures
                now = endings.settled(now)
                for sheet in now.sheets.values():
                    rolls.attack(sheet, CLUB, now.sheets[OGRE]).roll(dice)
                    assert sheet.possible, spell.english

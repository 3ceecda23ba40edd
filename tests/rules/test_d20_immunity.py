"""Whoever withstands a Frightful Presence is immune to that creature's for a day."""

import pytest
from msgspec.structs import replace

from rules.d20 import corrections, expiry
from rules.d20.actions import Action, Effect, Save
from rules.d20.events import owed
from rules.d20.rest import short_rest
from rules.effects import Ending
from tests.rules.creatures import CLERIC, FIGHTER, OGRE, RAT, names, table, use, with_dice

FRIGHT = Effect(conditions=("frightened",), ends=Ending(rounds=10, save="wis"))


def presence(immunity="ended"):
    return Action("Presence", (Save("wis", (FRIGHT,), dc=15, immunity=immunity),))


def faced(face, immunity="ended", creatures=None, user=OGRE):
    done = with_dice(use(creatures or table(), presence(immunity), user, FIGHTER), face)
    corrections.answer(done, 0)
    return done


def asked(creatures, user=OGRE):
    events = use(expiry.settled(creatures), presence(), user, CLERIC, FIGHTER).events
    return [events[it].target for it in owed(events)]


def test_a_success_spares_only_the_saver_and_only_from_that_creature():
    creatures = faced(15).creatures
    assert (asked(creatures), asked(creatures, RAT)) == ([CLERIC], [CLERIC, FIGHTER])
    assert asked(faced(14).creatures) == [CLERIC, FIGHTER]


def test_immunity_to_one_does_not_hide_the_fright_of_another():
    frightened = faced(2, user=RAT).creatures
    assert faced(20, creatures=frightened).creatures.sheets[FIGHTER].condition("frightened")


@pytest.mark.parametrize(
    ("immunity", "savers"), [("ended", [CLERIC]), ("saved", [CLERIC, FIGHTER])]
)
def test_the_effects_end_gives_it_only_if_the_rule_says_so(immunity, savers):
    creatures = faced(2, immunity).creatures
    later = creatures.with_sheet(FIGHTER, expiry.fight_ended(creatures.sheets[FIGHTER]))
    assert asked(later) == savers


def test_a_success_that_is_corrected_takes_it_back():
    done = faced(15)
    corrections.correct(done, 0, replace(done.events[0], verdict=False))
    assert names(done.creatures, FIGHTER) == ["Presence"]


def test_it_lasts_for_24_hours():
    creatures = faced(15).creatures
    for _ in range(24):
        assert asked(creatures) == [CLERIC]
        creatures = creatures.with_sheet(FIGHTER, short_rest(creatures.sheets[FIGHTER]))
    assert asked(creatures) == [CLERIC, FIGHTER]


@pytest.mark.parametrize("face", [2, 15])
def test_none_is_kept_to_a_creature_that_has_left_the_table(face):
    hero = expiry.fight_ended(faced(face).creatures.sheets[FIGHTER])
    assert names(expiry.settled(replace(table(), sheets={FIGHTER: hero})), FIGHTER) == []

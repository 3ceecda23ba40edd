import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store import abbreviations, changes, codec
from bot.store.records import Character, Entry, Table
from rules.astraterra.sheet import Sheet, Weapon
from rules.text import Code, Notation, say

TABLE = Table(1, 2, 3, "astraterra", "fi", (4,), {"chain": "on"}, {"hoyry": 6, "paine": 0})
AINO = Character(
    5, Sheet(4, 5, name="Äijä \0", abilities={"@": 1, "@dict": 2}, weapons=(Weapon("", ""),))
)


def undone(before, after, now):
    for change in changes.between("table", 1, before, after):
        now = changes.reverted(now, codec.loads(codec.dumps(change)))
    return now


@pytest.mark.parametrize("thing", [TABLE, AINO, {1: (None, True, 2.5)}])
def test_a_value_comes_back_as_it_was_stored(thing):
    assert codec.loads(codec.dumps(thing)) == thing


def test_a_field_that_is_no_longer_known_is_ignored():
    assert codec.loads('{"@":"astraterra.weapon","name":"a","ability":"b","old":1}') == Weapon(
        "a", "b"
    )


def test_a_pool_is_undone_as_a_difference_but_never_below_zero():
    spent = replace(TABLE, pools={"hoyry": 4, "paine": 2})
    later = replace(TABLE, pools={"hoyry": 3, "paine": 3})
    assert undone(TABLE, spent, later).pools == {"hoyry": 5, "paine": 1}
    with pytest.raises(changes.Conflict):
        undone(TABLE, spent, replace(TABLE, pools={"hoyry": 5, "paine": 1}))


def test_any_other_value_is_undone_only_if_it_has_not_changed_since():
    english = replace(TABLE, language="en")
    assert undone(TABLE, english, replace(english, house={"chain": "off"})).language == "fi"
    with pytest.raises(changes.Conflict):
        undone(TABLE, english, TABLE)


def test_bookkeeping_is_no_change():
    assert list(changes.between("table", 1, TABLE, replace(TABLE, gms=(9,), panel=9))) == []


def test_values_are_equal_by_type_and_fields():
    assert Code("1d6") == Code("1d6") != Code("1d8")
    assert Code("1d6") != Notation("1d6")
    assert len({Code("1d6"), Code("1d6"), Notation("1d6")}) == 2
    assert repr(Code("1d6")) == "Code(written='1d6')"


@given(st.lists(st.text() | st.sampled_from(list(abbreviations.LETTERS))).map("".join))
def test_an_abbreviated_entry_comes_back_whatever_a_player_wrote_in_it(typed):
    entry = Entry(typed, (say("log-roll", name=typed),), typed, pools={typed: 1})
    assert codec.loads(codec.dumps_short(entry)) == entry


def test_abbreviating_keeps_the_ids_and_names_that_are_searched_for():
    entry = Entry("Šašlik", (say("log-roll", name="hp"),), heroes=(1885920171158298109,))
    short = codec.dumps_short(entry)
    assert all(json.dumps(it) in short for it in ("Šašlik", "hp", 1885920171158298109))
    assert len(short.encode()) < 0.7 * len(codec.dumps(entry))


def test_no_two_phrases_share_a_letter():
    assert len(set(abbreviations.LETTERS.values())) == len(abbreviations.LETTERS)

"""Money, items and experience on a sheet."""

import pytest

from rules import gear
from rules.astraterra.sheet import Sheet
from rules.text import Refusal

AINO = Sheet(5, 5, name="Aino", gear={"kr": 3})


@pytest.mark.parametrize(("name", "shares"), [("kultaa", [4, 4, 3]), ("kokemusta", [3, 3, 3])])
def test_odd_coins_go_to_the_first_heroes_and_experience_is_equal(name, shares):
    assert gear.shares(name, 11, 3) == shares


def test_another_name_of_a_coin_adds_to_the_same_purse():
    assert gear.with_more(AINO, "Gold pieces", 2).gear == {"kr": 5}


def test_a_purse_can_be_emptied_but_not_overdrawn():
    assert gear.with_more(AINO, "gp", -3).gear == {}
    with pytest.raises(Refusal):
        gear.with_more(AINO, "gp", -4)

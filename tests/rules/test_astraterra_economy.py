import contextlib
import random

import pytest

from rules.astraterra.economy import Economy
from rules.text import Refusal

TABLE = Economy(3, 2, {1: 1, 2: 0})


@pytest.mark.parametrize(
    ("points", "hero", "after"),
    [
        (1, 1, Economy(3, 3, {1: 0, 2: 0})),
        (4, 1, Economy(0, 6, {1: 0, 2: 0})),
        (1, 2, Economy(2, 3, {1: 1, 2: 0})),
        (1, None, Economy(2, 3, {1: 1, 2: 0})),
    ],
)
def test_a_hero_spends_their_own_hoyry_first_and_it_becomes_paine(points, hero, after):
    assert TABLE.spend_hoyry(points, hero) == after


def test_nobody_spends_anothers_hoyry_or_paine_that_is_not_there():
    with pytest.raises(Refusal, match=r"hoyry-short.*3"):
        TABLE.spend_hoyry(4, 2)
    with pytest.raises(Refusal, match=r"paine-short.*2"):
        TABLE.spend_paine(3, personal=False)


@pytest.mark.parametrize(
    ("options", "after"),
    [
        ({"personal": False}, Economy(5, 0, {1: 1, 2: 0})),
        ({"personal": True}, Economy(3, 0, {1: 2, 2: 1})),
        ({"personal": False, "to": 2}, Economy(3, 0, {1: 1, 2: 2})),
    ],
)
def test_paine_returns_to_the_table_the_poorest_or_the_one_named(options, after):
    assert TABLE.spend_paine(2, **options) == after


def test_dealing_gathering_and_leaving():
    assert TABLE.dealt() == Economy(1, 2, {1: 2, 2: 1})
    assert TABLE.gathered() == TABLE.left_by(1) == Economy(4, 2, {1: 0, 2: 0})
    assert Economy(3, 0, {}).dealt() == Economy(3, 0, {})


def test_no_move_makes_or_loses_a_point():
    chance, now = random.Random(1), TABLE
    moves = [
        lambda it: it.spend_hoyry(chance.randint(1, 3), chance.choice([1, 2, None])),
        lambda it: it.spend_paine(chance.randint(1, 3), personal=chance.random() < 0.5),
        lambda it: it.left_by(chance.choice([1, 2])),
        Economy.dealt,
        Economy.gathered,
    ]
    for _ in range(2000):
        with contextlib.suppress(Refusal):
            now = chance.choice(moves)(now)
        assert now.all_hoyry + now.paine == 6
        assert min(now.hoyry, now.paine, *now.held.values()) >= 0

"""Filling a user's numbers and a slot's growth into dice."""

import pytest

from rules.d20.actions import (
    Action,
    Cost,
    Hurt,
)
from rules.d20.formulas import StepFiller, filled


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

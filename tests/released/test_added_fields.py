"""What releases have stored in new fields, with no revision of their own, still opens."""

import json

import pytest

from bot.sheets import read_file
from bot.store import codec
from tests.released import replay

ROAR_ROW = (
    '{"@":"d20.action","name":"Roar","steps":[{"@":"d20.step.save","ability":"wis","failure":'
    '[{"@":"d20.effect","conditions":["frightened"]}],"dc":15,"immunity":"ended"}]}'
)
ROAR_IN_EXPORT = {
    "name": "Roar",
    "steps": [
        {
            "step": "save",
            "ability": "wis",
            "failure": [{"step": "effect", "name": "", "conditions": ["frightened"]}],
            "dc": 15,
            "immunity": "ended",
        }
    ],
}


@pytest.mark.parametrize(
    ("tag", "field", "default"),
    [
        ("card.action", "recurring", False),
        ("d20.effect", "wards", False),
        ("d20.step.save", "immunity", None),
    ],
)
def test_a_field_of_1_2_1_keeps_its_name_and_default(tag, field, default):
    assert replay.stored_defaults()[tag][field] is default


def test_an_immunity_of_1_2_1_is_read_from_a_row_and_from_an_export():
    drake = {"game": "d20", "name": "Drake", "max_hp": 9, "actions": [ROAR_IN_EXPORT]}
    [sheet] = read_file(json.dumps({"format": 1, "characters": [drake]}).encode()).sheets
    assert sheet.actions == (codec.loads(ROAR_ROW),)
    assert sheet.actions[0].steps[0].immunity == "ended"

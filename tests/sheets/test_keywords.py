"""Holds the table of keywords to the model: every field is read, written and described."""

from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest
from msgspec.structs import fields, replace

from bot.games.d20.lookup.cards.steps import described
from bot.games.d20.sheets.checks import checked
from bot.games.d20.sheets.grammar import keywords
from bot.games.d20.sheets.grammar.actions import read_action
from bot.games.d20.sheets.grammar.writing import Writer
from bot.locales import Localizer
from bot.sheets.cursor import Cursor
from rules.d20 import actions as model
from rules.d20.actions import Action, Effect
from rules.d20.changes import Change
from rules.d20.sheet import Sheet
from rules.effects import Ending
from rules.limits import Is
from rules.values import Value

# These are set as an effect is put on a character, so no step has them.
SET_IN_PLAY = {"id", "source", "just_begun", "action", "secret", "holds", "slot"}
SET_IN_PLAY |= {"level", "strength", "has_temp", "body", "passed", "failed", "wards"}
STRINGS = {
    "formula": ["1d6", "2d8"],
    "signed formula": ["1d6", "-2"],
    "ability": ["dex", "wis"],
    "ability or skill": ["dex", "stealth"],
    "damage type": ["fire", "cold"],
    "any condition": ["prone", "Hidas"],
    "immunity": ["fire", "poisoned", "sleep"],
    "subject": ["fire", "charmed", "undead", "spell", "evocation", "fireball", "longbow"],
    "name": ["Bite", "Claw"],
    "optional name": ["Glow"],
}
CHANGE = Change(("attack",), "1d4")
EFFECT = Effect(conditions=("blinded",), ends=Ending(rounds=20, save="con"))


def samples(hint):
    """Return values that an annotation allows: each choice, or a few of any other type."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        if model.STEPS in parts:
            return [(model.Heal("3d4"),)]
        said = [it.what for it in parts if isinstance(it, Is)]
        return STRINGS[said[0]] if parts[0] is str else samples(parts[0])
    if origin is Literal:
        return list(parts)
    if origin is tuple and parts[-1] is ...:
        return [(it,) for it in samples(parts[0])]
    if origin is tuple:
        return [tuple(samples(it)[0] for it in parts)]
    if origin:
        return samples(parts[0])
    return {bool: [True], int: [2, 3], Change: [CHANGE], Ending: [Ending(rounds=3)]}[hint]


def plainest(kind):
    """Return a value of the class in which any one field can take effect."""
    hints = get_type_hints(kind, include_extras=True)
    given = {it.name: samples(hints[it.name])[0] for it in fields(kind) if it.required}
    given |= {"per_slot": "1d4"} if issubclass(kind, model.Amount) else {}
    return {Effect: EFFECT, Change: CHANGE, Ending: EFFECT.ends}.get(kind) or kind(**given)


def acting(value: Value) -> Action:
    if isinstance(value, Change):
        value = Effect(changes=(value,))
    if isinstance(value, Ending):
        value = replace(EFFECT, ends=value)
    return Action("Trick", (value,))


def read_back(action: Action, language: str) -> Action:
    cursor = Cursor(Writer(language).action(action), "sheet-example-damage")
    read = read_action(cursor, action.name, spell=False).action
    assert not cursor.next_piece(), cursor.text
    return checked(Sheet(name="", hp=1, max_hp=1, actions=(read,))).actions[0]


def description(action: Action, language: str) -> str:
    return "\n".join(map(Localizer(language).plain.of, described(action)))


KINDS = [*get_args(model.Step), Change, Ending]
FIELDS = [
    pytest.param(kind, name, id=f"{kind.__name__}.{name}")
    for kind in KINDS
    for name in kind.__struct_fields__
    if not (kind is Effect and name in SET_IN_PLAY)
]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_step_is_read_written_and_described(kind):
    action = acting(plainest(kind))
    assert read_back(action, "en") == read_back(action, "fi") == action
    assert description(action, "fi") or action.steps == (model.Cure(),)


@pytest.mark.parametrize(("kind", "name"), FIELDS)
def test_every_field_of_every_step_is_read_written_and_described(kind, name):
    rows = [*keywords.rows(kind).values(), keywords.OPENERS.get(kind)]
    assert name in {row.field for row in rows if row}
    plain, hint = plainest(kind), get_type_hints(kind, include_extras=True)[name]
    if name.endswith("_except"):  # a metal is an exception to a defence against the nonmagical
        plain = replace(plain, **{f"nonmagical_{name.removesuffix('_except')}": ("fire",)})
    actions = {acting(it) for it in (plain, *(replace(plain, **{name: v}) for v in samples(hint)))}
    assert len(actions) > 1
    for action in actions:
        assert read_back(action, "en") == read_back(action, "fi") == action
    for language in ("en", "fi"):
        assert len({description(action, language) for action in actions}) == len(actions)


@pytest.mark.parametrize("moment", get_args(model.Moment)[1:])
def test_every_moment_is_read_written_and_described(moment):
    action = Action("Trick", when=moment)
    assert read_back(action, "en") == read_back(action, "fi") == action
    assert description(action, "fi")


@pytest.mark.parametrize("kind", [Action, model.Cost])
def test_every_field_of_an_action_has_a_row(kind):
    rows = keywords.rows(kind).values()
    assert {row.field for row in rows} == set(kind.__struct_fields__) - {"name"}

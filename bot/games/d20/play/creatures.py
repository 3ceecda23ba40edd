"""Converts the table's characters into the d20 rules' creatures, and saves them back."""

from collections.abc import Iterable

from bot.engine.context import ActionContext
from bot.store.records import Character, Table
from rules.d20.creatures import Creatures
from rules.d20.sheet import Sheet


def creatures_of(characters: Iterable[Character], table: Table | None) -> Creatures:
    listed = list(characters)
    return Creatures(
        {it.id: it.sheet for it in listed if isinstance(it.sheet, Sheet)},
        frozenset({it.id for it in listed if it.foe}),
        table.fight.turn if table and table.fight else None,
        frozenset({it.id for it in listed if not it.role.dies}),
        frozenset({it.id for it in listed if it.side != "heroes"}),
        bool(table and table.fight),
    )


def load(ctx: ActionContext) -> Creatures:
    """Return the creatures at the table, or none if there is no table."""
    table = ctx.table_or_none
    return creatures_of(ctx.characters.all() if table else (), table)


def save(ctx: ActionContext, creatures: Creatures) -> None:
    """Write back the sheets that have changed."""
    for id_, sheet in creatures.sheets.items():
        character = ctx.characters.get(id_)
        if character and character.sheet != sheet:
            ctx.characters.save_sheet(character, sheet)

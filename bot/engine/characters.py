"""Lets an action read and change the table's characters."""

from typing import Any

from msgspec.structs import replace

from bot.store.records import Character
from bot.store.unit import Unit
from rules.sheet import Sheet


class Characters:
    """Reads and changes heroes, foes and bestiary entries. Changes are written at the end."""

    def __init__(self, unit: Unit) -> None:
        self.saved: set[int] = set()  # whose sheets were saved, changed or not
        self._unit = unit

    def all(self) -> list[Character]:
        """Return everyone but the bestiary's entries, oldest first."""
        return self._unit.characters()

    def changed(self) -> list[Character]:
        """Return those of `all` that this action has added or changed."""
        return self._unit.changed_characters()

    def get(self, id_: int) -> Character | None:
        return self._unit.character(id_)

    def before(self, id_: int) -> Character | None:
        """Return the character as it was when this action began."""
        found: Character | None = self._unit.before("character", id_)
        return found

    def bestiary(self) -> list[tuple[str, int]]:
        """Return the name and id of each bestiary entry."""
        return self._unit.bestiary()

    def owned_elsewhere(self, owner: int) -> list[Character]:
        """Return a person's heroes and companions at other tables, newest first."""
        return self._unit.owned_elsewhere(owner)

    def add(self, character: Character) -> Character:
        self._unit.put("character", character.id, character)
        return character

    def save(self, character: Character, **fields: Any) -> Character:
        """Change fields of the character as it is now, even if `character` is an older copy."""
        return self.add(replace(self.get(character.id) or character, **fields))

    def save_sheet(self, character: Character, sheet: Sheet) -> Character:
        self.saved.add(character.id)
        return self.save(character, sheet=sheet)

    def remove(self, character: Character) -> None:
        self._unit.put("character", character.id, None)

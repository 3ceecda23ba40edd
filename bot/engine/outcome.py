"""Defines an order's frozen result, from which the cards are drawn."""

from typing import Any

from bot.engine.game import Game
from bot.store.records import Character, StoredCard, Table
from rules.text import Mention
from rules.values import Value, cached


class Scene(Value, dict=True):
    """Holds the table and its characters as an action left them."""

    table: Table | None = None
    game: Game[Any] | None = None
    characters: tuple[Character, ...] = ()
    channels: frozenset[int] = frozenset()  # the table's own, and those linked to it

    @cached
    def heroes(self) -> list[Character]:
        return [character for character in self.characters if character.is_hero]

    def person(self, user: int) -> str | Mention:
        """Return a person's name for an embed, where a phone may show a mention as an id."""
        return dict(self.table.names if self.table else ()).get(user) or Mention(user)

    def character(self, id_: int | None) -> Character | None:
        return next((character for character in self.characters if character.id == id_), None)


class Outcome(Value):
    """Holds the cards to send and to edit after an order."""

    scene: Scene = Scene()
    sent: tuple[StoredCard, ...] = ()  # new messages
    changed: tuple[StoredCard, ...] = ()
    following: tuple[StoredCard, ...] = ()  # show the table's state, and can wait a moment
    serial: int = 0  # orders the outcomes of one process
    refused: bool = False
    elsewhere: tuple["Outcome", ...] = ()  # other tables, whose `following` cards are edited too
    stale: bool = False  # the table's state changed, so private cards that show it are old

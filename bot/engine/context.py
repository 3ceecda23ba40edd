"""Defines the context that an order runs in."""

import weakref
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from bot.engine.action_log import ActionLog
from bot.engine.caller import Caller
from bot.engine.cards import Cards
from bot.engine.characters import Characters
from bot.engine.order import ButtonSpec, CardOrder, Draft, Missing, Notice, Order
from bot.engine.recorder import DiceRecorder
from bot.engine.visibility import Viewer
from bot.store.log import Log
from bot.store.records import Table
from bot.store.unit import Unit
from rules.dice import Dice
from rules.text import Arg, Refusal, Text, say


class ActionContext:
    """Lets an order read the table, record changes and collect cards in one transaction.

    `games` holds each `Game` by its key, and `game_of` gives the table's own.
    """

    def __init__(
        self, order: Order, caller: Caller, unit: Unit, dice: Dice, games: Mapping[str, Any]
    ) -> None:
        self.order = order  # what a question's answer is put into
        self.caller = caller
        self.unit = unit
        self.connection = unit.connection
        self.games = games
        card = order.card if isinstance(order, CardOrder) else None
        ctx = weakref.proxy(self)  # A cycle would keep all that the action made until a collection.
        self.dice = DiceRecorder(dice, unit, caller.user, card, lambda: type(ctx.order).__name__)
        self.characters = Characters(unit)
        self.cards = Cards(unit, caller.user, card)
        self.log = ActionLog(caller)
        self.second_try: Draft | None = None  # the form to offer if the order is refused
        self.answered: tuple[int, ...] = ()  # the drafts that led to this order
        self.undoable = True
        self.panel_stale = False  # beyond the changes that the unit of work sees
        self.elsewhere: list[ActionContext] = []  # at other tables that it changed

    @property
    def table_or_none(self) -> Table | None:
        return self.unit.table

    @property
    def table(self) -> Table:
        """Return the channel's table. If there is none, refuse and offer to start one."""
        if table := self.unit.table:
            return table
        if self.caller.guild is None:
            raise Refusal("table-needs-server")
        raise Missing("table", say("table-needed"))

    @property
    def history(self) -> Log:
        """Return the table's log of earlier actions."""
        return self.unit.log

    @property
    def is_gm(self) -> bool:
        return self.viewer.gm

    @property
    def viewer(self) -> Viewer:
        """Return the viewer that decides what the caller may see and do."""
        return Viewer.at(self.unit.table, self.caller.user)

    @property
    def gm(self) -> Text:
        """Return this game's word for the GM."""
        return Text(f"gm-{self.table.game}")

    def require_table(self) -> None:
        _ = self.table

    def require_gm(self) -> None:
        if self.caller.user not in self.table.gms:
            raise Refusal("gm-only", gm=self.gm)

    def other_game(self) -> Refusal:
        """Return the refusal for something that belongs to a different game than the table's."""
        return Refusal("other-game", game=Text(f"game-{self.table.game}"))

    def change_table(self, **fields: Any) -> None:
        self.unit.put("table", self.table.id, replace(self.table, **fields))

    def notify(self, *lines: Arg, actions: tuple[ButtonSpec, ...] = ()) -> None:
        """Send the caller a private notice."""
        self.cards.whisper(Notice(lines, actions))

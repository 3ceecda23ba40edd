"""Lets an action read, post and edit cards."""

from abc import abstractmethod
from typing import Any, TypeVar

from msgspec.structs import replace

from bot.store.records import Card, StoredCard, new_id
from bot.store.unit import Unit
from rules.text import Refusal

C = TypeVar("C", bound=Card)


class Call(Card):
    """Pings those whom another card waits for. Its message is deleted once they have answered."""

    @abstractmethod
    def answered(self, card: Card, *, by_gm: bool) -> bool:
        """Return whether the call is over, once a GM or another has changed its card to `card`."""


class Cards:
    """Collects the cards to send and to edit once the action is committed."""

    def __init__(self, unit: Unit, user: int, pressed: int | None) -> None:
        self.sent: list[StoredCard | int] = []  # an id is read at the end, after any revisions
        self.peeked: list[int] = []
        self.changed: dict[int, None] = {}
        self._unit = unit
        self._user = user
        self._pressed = pressed

    @property
    def posted(self) -> list[int]:
        """Return the ids of the cards that the action has stored and sends."""
        return [it for it in self.sent if isinstance(it, int)]

    def find(self, id_: int) -> StoredCard | None:
        return self._unit.card(id_)

    def stored(self, id_: int) -> StoredCard:
        """Return the card with its bookkeeping. Refuse if it is gone."""
        stored = self.find(id_)
        if stored is None:
            raise Refusal("gone")
        return stored

    def get(self, id_: int, kind: type[C]) -> C:
        """Return the card's content. Refuse if it is gone, withdrawn or of another kind."""
        stored = self.stored(id_)
        if stored.withdrawn:
            raise Refusal(stored.card.why_withdrawn)
        if not isinstance(stored.card, kind):
            raise Refusal("gone")
        return stored.card

    def pressed(self, id_: int) -> bool:
        """Return whether the press was on this card itself, not on a question that it led to."""
        return id_ == self._pressed

    def post(self, card: Card, *, private: bool = False, withdrawable: bool = False) -> int:
        """Store and send a new card, and return its id.

        The action can always be undone if the card is `withdrawable`, and that ends its buttons.
        """
        stored = StoredCard(new_id(), card, self._user, private, withdrawn=withdrawable)
        self._unit.put("card", stored.id, stored, undoable=False)
        self.sent.append(stored.id)
        if withdrawable:
            self.mark(stored.id, withdrawn=False)
        if card.follows and not private:
            self._take_over(card.follows, stored.id)
        return stored.id

    def call(self, about: int, call: Call) -> None:
        """Post a call, which lasts until it is answered on the card that it is `about`."""
        self.mark(about, calls=(*self.stored(about).calls, self.post(call)))

    def whisper(self, card: Card) -> None:
        """Show the caller a card that is not stored."""
        self.sent.append(StoredCard(0, card, self._user, private=True))

    def announce(self, card: Card) -> None:
        """Show everyone a card that is not stored, so it has no buttons of its own."""
        self.sent.append(StoredCard(0, card, self._user))

    def peek(self, id_: int) -> None:
        """Show the caller the private version of a stored card, as the action leaves it."""
        self.peeked.append(self.stored(id_).id)

    def revise(self, id_: int, card: Card, *, undoable: bool = True) -> None:
        """Edit a card. Save dice with `undoable=False`, before the action's other edits."""
        revised = replace(self.stored(id_), card=card)
        if not undoable:
            withdrawn = self._unit.undone("card", id_).withdrawn
            self._unit.put("card", id_, replace(revised, withdrawn=withdrawn), undoable=False)
        self._unit.put("card", id_, revised)
        self.refresh(id_)

    def refresh(self, id_: int) -> None:
        """Redraw a card with the table's current state."""
        if self.stored(id_).calls:
            self._end_calls(self.stored(id_))
        if id_ not in self.sent:
            self.changed[id_] = None

    def mark(self, id_: int, **bookkeeping: Any) -> None:
        """Change what is known of a card's message, such as its version or place."""
        self._unit.put("card", id_, replace(self.stored(id_), **bookkeeping))

    def _end_calls(self, about: StoredCard) -> None:
        """Withdraw the calls about a card that have been answered. No undo brings one back."""
        table, waiting = self._unit.table, []
        by_gm = table is not None and self._user in table.gms
        for call in filter(None, map(self.find, about.calls)):
            assert isinstance(call.card, Call)
            if about.withdrawn or call.card.answered(about.card, by_gm=by_gm):
                self._unit.put("card", call.id, replace(call, withdrawn=True), undoable=False)
                self.refresh(call.id)
            else:
                waiting.append(call.id)
        self.mark(about.id, calls=tuple(waiting))

    def _take_over(self, character_id: int, card: int) -> None:
        """Make `card` the one that follows a character, and redraw the one that did."""
        if character := self._unit.character(character_id):
            self._unit.put("character", character.id, replace(character, tracker=card))
            if character.tracker and self.find(character.tracker):
                self.refresh(character.tracker)

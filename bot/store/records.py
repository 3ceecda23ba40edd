"""Defines the stored records: tables, characters, cards and log entries."""

import hashlib
import secrets
import threading
import time
from typing import Any, ClassVar, Literal

from msgspec import field

from rules.items import Item
from rules.kinds import ROLES, Kind, Role, Side
from rules.names import fold
from rules.sheet import Sheet
from rules.text import Arg, Text
from rules.turns import Fight, Seat
from rules.values import Bookkeeping, Shared, Value, cached

Audience = Literal["all", "roller", "gm"]
Status = Literal["final", "undoable", "undone"]
Mark = Literal["note", "thread", "closed", "clue"]  # a thread is open until it is closed
Place = tuple[int, int]  # a channel and a message in it

MAX_CHARACTERS = 100  # of every kind together, but for the bestiary
MAX_BESTIARY = 1000
MAX_HOMEBREW = 300
MAX_ENCOUNTERS = 100
MAX_JOURNAL = 2000  # notes

SOMEONE = Text("someone")  # in place of a person whose id is not kept

_GAINS = ("gear-changed", "gear-changed-thing", "gear-used", "level-reached")  # the keys of lines
_id_lock = threading.Lock()
_last_id = 0


def new_id() -> int:
    """Make an id that rises with time and is random enough to differ between processes."""
    global _last_id
    with _id_lock:
        fresh = (time.time_ns() // 1_000_000) << 20 | secrets.randbits(20)
        _last_id = max(fresh, _last_id + 1)
        return _last_id


class Party(Value, tag="dice.party"):
    """Identifies who rolls some dice, or whom they are rolled against."""

    id: int | None = None  # a character's, or that of a person with no sheet
    foe: str = ""  # a foe's folded name, which it has again if it is removed and added

    def is_same(self, other: "Party") -> bool:
        return bool((self.id and self.id == other.id) or (self.foe and self.foe == other.foe))


class Throw(Value, tag="dice.throw"):
    """A throw is the dice of one size that someone rolled for one purpose."""

    purpose: str
    sides: int
    roller: Party
    other: Party  # the target of an attack, or whoever called for a save
    faces: tuple[int, ...]
    id: int = 0  # with `start`, it keeps dice in the order in which they first fell
    start: int = 0  # how many faces of the same throw come before these
    card: int = 0  # that shows them, if it holds dice


class OpenRequest(Value, tag="request.open"):
    """Names a card that waits for rolls, what it asks for and whose rolls are missing."""

    card: int
    topic: Arg
    characters: tuple[int, ...]


class Table(Value, tag="table", dict=True):
    """A table is one channel's game."""

    id: int
    guild: int
    channel: int
    game: str
    language: str
    gms: Bookkeeping[tuple[int, ...]]
    house: dict[str, str] = field(default_factory=dict)
    pools: Shared[dict[str, int]] = field(default_factory=dict)
    fight: Fight | None = None
    # The cards that follow the table's state.
    panel: Bookkeeping[int | None] = None
    board: Bookkeeping[int | None] = None
    pools_card: Bookkeeping[int | None] = None
    # Dice of rolls that were undone. They come up again, so that undo is never a reroll.
    waiting_dice: Bookkeeping[tuple[Throw, ...]] = ()
    # Each GM's and player's id with their display name, which is empty if it is not known.
    names: Bookkeeping[tuple[tuple[int, str], ...]] = ()
    stash: dict[str, int] = field(default_factory=dict)  # the party's money and items
    requests: Bookkeeping[tuple[OpenRequest, ...]] = ()  # oldest first
    forms: tuple[int, ...] = ()  # the bestiary entries that players may turn into and summon
    stash_items: tuple[Item, ...] = ()  # what goes along with the stash's stacks
    shop_closed: bool = False
    prices: dict[str, str] = field(default_factory=dict)  # the GM's own, such as `12 gp 5 sp`


class Character(Value, tag="character", dict=True):
    """A character is a sheet at a table. Its kind gives it its `Role`."""

    id: int
    sheet: Sheet
    kind: Kind = "hero"
    owner: int | None = None
    hidden: bool = False
    seat: Seat | None = None
    # An owner's active hero is the one with the highest number here.
    chosen: Bookkeeping[int] = 0
    # The newest public card that follows its state.
    tracker: Bookkeeping[int | None] = None
    follows: int | None = None  # a companion's hero
    source: str = ""  # the name of the file that a bestiary entry came from

    @cached
    def name(self) -> str:
        return self.sheet.name

    @cached
    def role(self) -> Role:
        return ROLES[self.kind]

    @cached
    def foe(self) -> bool:
        """Return whether the GM plays it, so that its numbers are secret. An ally counts too."""
        return self.role.played_by == "gm"

    @cached
    def is_hero(self) -> bool:
        return self.role.in_party

    @cached
    def side(self) -> Side:
        """Return the side that it fights on."""
        return (self.seat and self.seat.side) or self.role.side


class Homebrew(Value, tag="homebrew.entry"):
    """Stores one entry of a table's own book, both as it was typed and as it was read."""

    id: int
    kind: str  # feature, talent, subclass, species, spell or item
    name: str
    text: str = ""
    classes: tuple[str, ...] = ()  # the keys of those that it is for, or none for all
    parts: tuple[Any, ...] = ()  # the game's own values, of which a sheet gets copies


class FoeGroup(Value, tag="encounter.foes"):
    """Names the foes of one kind in an encounter: a bestiary's, a book's or a side character."""

    name: str
    count: int = 1
    hidden: bool = False
    character: int | None = None  # the entry or side character, which outlasts a change of name


class Encounter(Value, tag="encounter.entry"):
    """An encounter is a group of foes that the GM has prepared. Players learn nothing of it."""

    id: int
    name: str
    foes: tuple[FoeGroup, ...] = ()
    note: str = ""
    loot: str = ""  # as it was typed
    played: bool = False


class Note(Value, tag="note.entry"):
    """A note is one entry of a table's journal."""

    id: int
    body: str
    at: int
    user: int | None = None  # who wrote it, unless it came from a file
    by: str = ""
    mark: Mark = "note"
    secret: bool = False  # for the GMs' eyes
    card: int | None = None  # the public card that shows it


def named_id(table: int, name: str) -> int:
    """Return an id that follows from a name, so that not even undo makes two of one name."""
    return int.from_bytes(hashlib.sha256(f"{table} {fold(name)}".encode()).digest()[:8]) >> 1


class Card(Value):
    """A card is what a message says, in no language yet. `bot.table.cards` draws each kind."""

    # Shown privately, it is redrawn after any change at the table.
    follows_table: ClassVar[bool] = False
    # It tells of one moment, so its buttons ask first once play has passed it.
    dated: ClassVar[bool] = False
    # The key of the text that refuses a press once it is withdrawn.
    why_withdrawn: ClassVar[str] = "card-withdrawn"
    # Dice that are rolled on it stay there when the action that rolled them is undone.
    holds_dice: ClassVar[bool] = False

    @property
    def sealed(self) -> bool:
        """Return whether the card's result has been acted on, so that it may no longer change."""
        return False

    @property
    def awaited(self) -> dict[int, Arg]:
        """Return what the card still asks of each character, by the character's id."""
        return {}

    @property
    def helped(self) -> tuple[int, ...]:
        """Return the ids of the characters whose rolls on this card had a friend's help."""
        return ()

    @property
    def follows(self) -> int | None:
        """Return the id of the character whose changes redraw this card, or None."""
        return None

    @property
    def shown_ids(self) -> tuple[int, ...]:
        """Return the ids of what an unstored card shows and replaces, with its present id first."""
        return ()


class Charted(Card):
    """Marks a card with a picture, which is too slow to draw on the event loop."""


class StoredCard(Value, tag="kept"):
    """Stores a card with its id, its version and what is known of its message."""

    id: int
    card: Card
    user: int = 0
    private: bool = False
    version: Bookkeeping[int] = 0
    undoable: Bookkeeping[int] = 0  # how many of its actions
    undone: Bookkeeping[bool] = False  # its latest one
    place: Bookkeeping[Place | None] = None
    withdrawn: bool = False  # the action that posted it was undone, or it is a call that is over
    calls: Bookkeeping[tuple[int, ...]] = ()  # unanswered ones about it
    throws: Bookkeeping[tuple[Throw, ...]] = ()  # if it holds dice


class Score(Value, tag="score"):
    """Stores one roller's result for the recap and the export."""

    name: str
    total: int
    success: bool | None = None
    foe: bool = False
    natural: int | None = None  # the d20 that counted
    character: int | None = None  # outlasts a change of name
    faces: tuple[int, ...] = ()  # a hero's own dice, where the entry has a foe's too


class Entry(Value, tag="entry"):
    """Stores what the log says about an action.

    Its `lines` never hold a foe's numbers, but its dice may give them away.
    """

    by: str
    lines: tuple[Text, ...]
    label: str = ""  # the user's own words: a roll's label, a twist's reason
    scores: tuple[Score, ...] = ()
    faces: tuple[int, ...] = ()
    sides: tuple[int, ...] = ()  # of each face
    real: bool = False  # thrown at the table
    pools: dict[str, int] = field(default_factory=dict)  # afterwards, if the action changed things
    heroes: tuple[int, ...] | None = None  # which of their own a player acted with; None for a GM
    gainers: dict[str, int] = field(default_factory=dict)  # the id of each in `gainer_names`
    throws: tuple[Throw, ...] = ()  # its dice that no card holds, which wait if it is undone
    deals_card: bool = False  # if it is undone, the dice of its card wait
    retaken: tuple[int, ...] = ()  # the undone cards whose dice came up again in it

    @property
    def gainer_names(self) -> list[str]:
        """Return the names of those whose new level or belongings its lines tell of."""
        told = (it.args.get("name") for it in self.lines if it.key in _GAINS)
        return [name for name in told if isinstance(name, str)]

    @property
    def reveals_foe_numbers(self) -> bool:
        """Return whether the dice and a total would reveal a foe's modifier or pool size."""
        # The GM's own rolls and a nameless opponent's count as a foe's, but come from no sheet.
        return any(it.foe and it.name not in ("", self.by) for it in self.scores)


class Change(Value, tag="change"):
    """Stores one value that an action changed, so that it can be undone."""

    entity: str  # table, character, card, homebrew, encounter or note
    id: int
    path: tuple[int | str, ...]  # empty when the whole entity came or went
    before: Any = None
    after: Any = None
    difference: int | None = None  # for a pool, in place of the two


class LogRow(Value):
    """Holds one row of a table's log."""

    id: int
    user: int | None
    at: int
    kind: str
    card: int | None
    audience: Audience
    status: Status
    entry: Entry

    def open_to(self, user: int, *, gm: bool) -> bool:
        return gm or self.audience == "all" or (self.audience == "roller" and self.user == user)

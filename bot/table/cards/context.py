"""Defines the context for drawing a card, and the parts that each game draws itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import singledispatch
from typing import Any, Generic, TypeVar

from bot.engine.button_ids import button_id
from bot.engine.order import ButtonSpec, Order
from bot.engine.outcome import Scene
from bot.engine.undo.orders import Undo
from bot.engine.visibility import Viewer
from bot.locales import Localizer
from bot.store.records import Card, Character, StoredCard, Table
from bot.table.cards.message import MAX_CHOICES, Button, Choice, Message, Row, Select, Style
from bot.table.characters.hero_rules import HeroRules
from bot.table.characters.sheets import ShowMine
from bot.table.pages import Page
from bot.table.rolls.roll_cards import Attempt, RollCard
from rules.sheet import Sheet
from rules.text import Arg, Text, say
from rules.values import Value, cached, remembered

S = TypeVar("S", bound=Sheet)


@singledispatch
def draw(card: Card, ctx: "RenderContext") -> Message:
    """Draw a card as a message. Each kind of card registers its own drawing."""
    raise NotImplementedError(type(card).__name__)


class RenderContext(Value, dict=True):
    """Holds what drawing a card needs: a language, the table's state and the reader."""

    words: Localizer
    scene: Scene
    stored: StoredCard
    renderers: "Mapping[str, GameRenderer[Any]]"
    user: int | None = None  # who reads it, when the message is private

    @cached
    def table(self) -> Table:
        assert self.scene.table
        return self.scene.table

    @cached
    def renderer(self) -> "GameRenderer[Any]":
        return self.renderers[self.table.game]

    @property
    def hero_rules(self) -> HeroRules:
        assert isinstance(self.scene.game, HeroRules)
        return self.scene.game

    @property
    def gm(self) -> Text:
        return Text(f"gm-{self.table.game}")

    @cached
    def sees_secrets(self) -> bool:
        return self.viewer.gm

    @cached
    def viewer(self) -> Viewer:
        """Return the viewer that decides what the message's readers may see."""
        return Viewer.at(self.scene.table, self.user)

    def button(
        self, label: Arg, order: Order, emoji: str | None = None, style: Style = "secondary"
    ) -> Button:
        return Button(self.words.plain.of(label), button_id(order), style, emoji)

    def buttons(self, actions: Iterable[ButtonSpec]) -> list[Button]:
        return [self.button(action.label, action.order, style="primary") for action in actions]

    def menu(
        self, placeholder: str, options: Iterable[tuple[Arg, Order]], more: Order | None = None
    ) -> list[Row]:
        """Return a select whose choices are orders, or no row if there are no options.

        If there are too many, the last choice is `more`, an order that asks among them all.
        """
        listed = list(options)
        if more and len(listed) > MAX_CHOICES:
            listed[MAX_CHOICES - 1 :] = [(say("pick-more"), more)]
        plain = self.words.plain
        choices = [Choice(plain.of(label), button_id(order)) for label, order in listed]
        return [Select(plain(placeholder), choices)] if choices else []

    def page_buttons(self, page: Page[Any], show: Callable[[int], Order]) -> list[Button]:
        """Return the buttons to the pages before and after. `show` is given a page's number."""
        ways = ("button-previous", page.number - 1, "◀️"), ("button-following", page.number + 1, "▶️")
        return [
            self.button(say(key), show(to), emoji)
            for key, to, emoji in ways
            if 0 <= to < page.pages
        ]

    def page_footer(self, page: Page[Any]) -> str:
        """Return the footer that numbers a page, if there are several."""
        if page.pages < 2:
            return ""
        return self.words.plain("page-of", page=page.number + 1, pages=page.pages)

    def undo(self) -> list[Button]:
        """Return the Undo button, if the card has an action that can be undone."""
        if not self.stored.undoable:
            return []
        return [self.button(say("button-undo"), Undo(self.stored.id, self.stored.version))]

    def mine(self) -> list[Button]:
        """Return the button that opens the user's own hero or the GM's menu."""
        return [self.button(say("button-mine"), ShowMine())] if self.scene.table else []

    def undone(self) -> list[str]:
        """Return a line saying that the card's latest action was undone, if it was."""
        return [self.words("undone-change")] if self.stored.undone else []

    def state(self, character: Character) -> list[str]:
        """Return a character's gauge, followed by any conditions."""
        gauge, conditions = self.renderer.gauge(self, character.sheet), self.conditions(character)
        return [gauge, f"⚠️ {conditions}"] if conditions else [gauge]

    def conditions(self, character: Character) -> str:
        """Return a character's conditions and effects as a list in words."""
        worded = _worded_conditions(character)
        if self.words not in worded:
            worded[self.words] = self._conditions(character)
        return worded[self.words]

    def _conditions(self, character: Character) -> str:
        assert self.scene.game
        listed = [
            say("condition-for", condition=text, rounds=it.rounds) if it.rounds else text
            for it in character.sheet.conditions
            for text in [self.scene.game.condition_text(it)]
        ]
        listed += self.renderer.marks(character)
        return self.words.of(tuple(listed)) if listed else ""


@remembered
def _worded_conditions(character: Character) -> dict[Localizer, str]:
    """Return the cache of a character's conditions in words, which a redrawn list reuses."""
    return {}


class GameRenderer(ABC, Generic[S]):
    """Draws one game's parts of the cards that both games share."""

    steps: tuple[int, ...]  # of the − and + buttons
    first_rules: tuple[str, ...] = ()  # the house rules that a new table's panel offers
    dice_name_topic = False  # then a roll needs no title
    repeats_failures = True  # a failure has the button for a new roll
    edge_labels = Text("button-etu"), Text("button-haitta")

    @abstractmethod
    def dice(self, ctx: RenderContext, attempt: Attempt, *, veiled: bool) -> list[str]:
        """Return a line of dice, then the reasons. `veiled` hides a foe's numbers."""

    def margin(self, roll_card: RollCard, slot: int) -> Text | None:
        """Return the text after the verdict that tells by how much the roll succeeded."""
        return None

    def hint(self, ctx: RenderContext, roll_card: RollCard, slot: int) -> Text | None:
        """Return a hint of what the roller could still do to succeed."""
        return None

    @abstractmethod
    def roll_buttons(self, ctx: RenderContext, roll_card: RollCard) -> list[Button]:
        """Return the buttons with which a roller can still change a roll."""

    @abstractmethod
    def gauge(self, ctx: RenderContext, sheet: S) -> str:
        """Return sisu or hit points as a bar and in numbers."""

    def marks(self, character: Character) -> tuple[Text, ...]:
        """Return what is listed with a character's conditions, such as effects."""
        return ()

    def pools(self, ctx: RenderContext) -> list[str]:
        """Return the lines that show the table's pools."""
        return []

    def pool_buttons(self, ctx: RenderContext) -> list[Button]:
        return []

    @abstractmethod
    def sheet(self, ctx: RenderContext, sheet: S) -> list[tuple[str, str]]:
        """Return the fields of a sheet's card."""

    @abstractmethod
    def roll_rows(self, ctx: RenderContext, character: Character, sheet: S) -> list[Row]:
        """Return at most three rows of buttons and selects that roll from a sheet."""

    @abstractmethod
    def attacks(self, ctx: RenderContext, character: Character, sheet: S) -> list[Button]: ...

    def on_turn(self, ctx: RenderContext, character: Character, sheet: S) -> list[Button]:
        """Return those of `attacks` that a character is fit for, to offer on its turn."""
        return [] if sheet.down else self.attacks(ctx, character, sheet)

    def gm_menu(self) -> list[tuple[str, Arg, Order]]:
        """Return the game's own entries in the GM's menu, each with its emoji and label."""
        return []

    def sheet_menu(self, character: Character, sheet: S) -> list[tuple[Arg, Order]]:
        """Return the game's own entries for a sheet's menu."""
        return []

    def entry_menu(self, ctx: RenderContext, entry: Character) -> list[tuple[Arg, Order]]:
        """Return the game's own entries for the menu of a bestiary entry."""
        return []

    def next_steps(self, ctx: RenderContext, character: Character, sheet: S) -> list[Button]:
        """Return buttons for the rolls that a character must make next."""
        return []


def next_steps(ctx: RenderContext, ids: Iterable[int | None]) -> list[Button]:
    """Return buttons for the rolls that these characters must make next."""
    present = filter(None, map(ctx.scene.character, dict.fromkeys(ids)))
    steps = (step for it in present for step in ctx.renderer.next_steps(ctx, it, it.sheet))
    return list({step.id: step for step in steps}.values())[:5]  # several may share a button

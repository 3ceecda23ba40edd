"""Menus and forms. An order that lacks something raises a `Question`, and is run anew."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from bot.play.core.order import Order
from bot.store.records import Card
from rules.text import Arg, Text
from rules.values import value

MAX_OPTIONS = 100
SELECT_SIZE = 25
TYPE_IT = "?"  # the answer that asks for a form in place of the menu


@value("option")
class Option:
    label: Arg
    answer: Any
    chosen: bool = False
    group: Text | None = None  # names its select in a long menu


@value("menu")
class Menu:
    field: str
    text: Text
    options: tuple[Option, ...]
    many: bool = False
    none: Text | None = None  # names the answer that picks nothing, if that will do
    danger: bool = False

    @property
    def gathers(self) -> bool:
        """Too many for one select, so the picks in each are kept until all are done."""
        return self.many and len(self.options) > SELECT_SIZE


@value("input")
class Input:
    field: str
    label: Text
    text: str = ""
    most: int = 200
    required: bool = True
    hint: Text | None = None


@value("form")
class Form:
    title: Text
    inputs: tuple[Input, ...]


@value("draft")
class Draft:
    order: Order
    asking: Menu | Form


@dataclass(frozen=True)
class Prompt(Card):
    draft: int
    asking: Menu | Form
    complaint: Text | None = None  # why the form was refused


class Question(Exception):
    def __init__(self, asking: Menu | Form) -> None:
        super().__init__()
        self.asking = asking


def choose(field: str, text: Text, options: Iterable[tuple[Arg, Any]], **kind: Any) -> Question:
    listed = tuple(Option(*option) for option in options)
    return Question(Menu(field, text, listed[:MAX_OPTIONS], **kind))


def which_dice(field: str, answer: Callable[[int], Any] = int) -> Question:
    return choose(field, Text("which-dice"), ((count, answer(count)) for count in range(1, 9)))


def confirm(text: Text, label: Text, field: str, answer: Any) -> Question:
    return choose(field, text, [(label, answer)], danger=True)


def fill_in(title: Text, *inputs: Input) -> Question:
    return Question(Form(title, inputs))

"""Converts a card's message into discord.py's arguments, cut to Discord's limits."""

import importlib
import io
import pkgutil
import re
from collections.abc import Iterator
from typing import Any

import discord

from bot import games, table
from bot.engine.caller import Caller
from bot.engine.outcome import Scene
from bot.locales import LANGUAGES, Localizer
from bot.registry import RENDERERS
from bot.store.records import StoredCard
from bot.table.cards import message as limits
from bot.table.cards.context import RenderContext, draw
from bot.table.cards.message import Button, Message, Row, Select, clipped, length

Json = dict[str, Any]

MENU = "menu"  # the verb of a select whose choices are button ids
NOBODY = discord.AllowedMentions.none()
_ROW, _BUTTON, _SELECT = (
    discord.ComponentType[it].value for it in ("action_row", "button", "select")
)
_STYLES = {style.name: style.value for style in discord.ButtonStyle}
_WORDS = {language: Localizer(language) for language in LANGUAGES}
_MENTION = re.compile(r"<@(\d{1,20})>")  # In a user's own text the brackets are escaped.

# A module of cards registers its drawings when it is imported.
for _package in (table, games):
    for _module in pkgutil.walk_packages(_package.__path__, f"{_package.__name__}."):
        if ".images." not in _module.name:  # Pillow takes memory that most runs never need.
            importlib.import_module(_module.name)


def drawn(stored: StoredCard, scene: Scene, caller: Caller, *, private: bool) -> Message:
    """Draw a public card in the table's language, and a private one in its reader's.

    In the embed, people are named in text.
    """
    language = scene.table.language if scene.table and not private else caller.language
    words, reader = _WORDS[language], caller.user if private else None
    message = draw(stored.card, RenderContext(words, scene, stored, RENDERERS, reader))

    def named(text: str) -> str:
        return _MENTION.sub(lambda found: words.of(scene.person(int(found[1]))), text)

    message.lines = [named(it) if "<@" in it else it for it in message.lines]
    message.fields = [(name, named(text)) for name, text in message.fields]
    return message


def to_send(message: Message) -> dict[str, Any]:
    """Return the arguments with which discord.py sends `message`."""
    pings = [discord.Object(user) for user in message.pings[:100]]
    mentions = (
        discord.AllowedMentions(everyone=False, roles=False, users=pings) if pings else NOBODY
    )
    parts = {name: part for name, part in _parts(message).items() if part is not None}
    parts["allowed_mentions"] = mentions
    if message.file:
        parts["file"] = discord.File(io.BytesIO(message.file[1]), message.file[0])
    return parts


def to_edit(message: Message) -> dict[str, Any]:
    """Return the arguments with which discord.py replaces a whole message with `message`."""
    files = [discord.File(io.BytesIO(message.file[1]), message.file[0])] if message.file else []
    return {**_parts(message), "allowed_mentions": NOBODY, "attachments": files}


def _parts(message: Message) -> dict[str, Any]:
    content = clipped(message.content, limits.MAX_CONTENT) or None
    return {"content": content, "embed": _embed(message), "view": _view(message.rows)}


class _Embed(discord.Embed):
    """Holds an embed as Discord's JSON, which is all that sending it needs."""

    def __init__(self, written: Json) -> None:
        self._written = written

    def to_dict(self) -> Any:
        return self._written


def _embed(message: Message) -> discord.Embed | None:
    picture = message.file and message.file[0].endswith(".png")
    if not (message.title or message.lines or message.fields or picture):
        return None
    embed: Json = {"type": "rich", "color": message.colour}
    if title := message.title and clipped(message.title, 256):
        embed["title"] = title
    if description := clipped("\n".join(message.lines), limits.MAX_DESCRIPTION):
        embed["description"] = description
    if footer := message.footer and clipped(message.footer, 500):
        embed["footer"] = {"text": footer}
    if message.fields:
        room = limits.MAX_EMBED - length(title + description + footer)
        embed["fields"] = list(_fields(message.fields[:25], room))
    if message.file and picture:
        embed["image"] = {"url": f"attachment://{message.file[0]}"}
    return _Embed(embed)


def _fields(fields: list[tuple[str, str]], room: int) -> Iterator[Json]:
    for name, text in fields:
        room -= length(name)
        if room < 20:
            return
        shown = clipped(text, min(room, limits.MAX_FIELD))
        yield {"name": name, "value": shown, "inline": False}
        room -= length(shown)


class _Components(discord.ui.View):
    """Holds components as Discord's JSON. Every press comes back through `on_interaction`.

    It is only sent, so it has none of a view's items, timers or ids, which cost as much to build as
    a whole card does to draw.
    """

    timeout = None

    def __init__(self, rows: list[Json]) -> None:
        self._rows = rows

    def to_components(self) -> list[Json]:
        return self._rows

    def is_finished(self) -> bool:
        return True  # so that discord.py never stores it

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False


def _view(rows: list[Row]) -> discord.ui.View | None:
    written = [{"type": _ROW, "components": it} for it in _wrapped(rows)][: limits.MAX_ROWS]
    return _Components(written) if written else None


def _wrapped(rows: list[Row]) -> Iterator[list[Json]]:
    seen: set[str] = set()  # an id may be in a message only once
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            yield [_select(row, number)]
            continue
        buttons = []
        for button in row:
            if button.id not in seen:
                seen.add(button.id)
                buttons.append(_button(button))
        for start in range(0, len(buttons), limits.ROW):
            yield buttons[start : start + limits.ROW]


def _button(button: Button) -> Json:
    written: Json = {"type": _BUTTON, "style": _STYLES[button.style], "custom_id": button.id}
    if button.label:
        written["label"] = clipped(button.label, 80)
    if button.emoji:
        written["emoji"] = {"name": button.emoji}
    return written


def _select(select: Select, number: int) -> Json:
    distinct = {choice.value: choice for choice in select.choices}
    choices = list(distinct.values())[: limits.MAX_CHOICES]
    return {
        "type": _SELECT,
        "custom_id": f"{MENU}:{number}:{select.id or ''}".rstrip(":"),
        "placeholder": clipped(select.placeholder, 150),
        "min_values": 0 if select.optional else 1,
        "max_values": len(choices) if select.id else 1,
        "options": [
            {"label": clipped(it.label, 100), "value": it.value, "default": it.chosen}
            for it in choices
        ],
    }

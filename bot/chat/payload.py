"""A card's message in discord.py's terms, cut to Discord's limits."""

import importlib
import io
import pkgutil
from collections.abc import Iterator
from itertools import islice
from typing import Any

import discord

from bot import cards
from bot.cards import images
from bot.cards import message as limits
from bot.cards.context import RenderContext, draw
from bot.cards.message import Button, Message, Row, Select, clipped, length
from bot.games import RENDERERS
from bot.locales import Localizer
from bot.play.core.caller import Caller
from bot.play.core.outcome import Scene
from bot.store.records import StoredCard

MENU = "menu"  # the verb of a select whose choices are button ids
NOBODY = discord.AllowedMentions.none()

Component = dict[str, Any]
_ROW, _BUTTON, _SELECT = 1, 2, 3  # Discord's component types
_STYLES = {style.name: style.value for style in discord.ButtonStyle}

# A module of cards registers its drawings when it is imported.
for _module in pkgutil.walk_packages(cards.__path__, f"{cards.__name__}."):
    if not _module.name.startswith(images.__name__):  # Those have none, and load Pillow.
        importlib.import_module(_module.name)


def drawn(stored: StoredCard, scene: Scene, caller: Caller, *, private: bool) -> Message:
    """A public card is in the table's language, and a private one in its reader's."""
    language = scene.table.language if scene.table and not private else caller.language
    return draw(
        stored.card,
        RenderContext(
            Localizer(language), scene, stored, RENDERERS, caller.user if private else None
        ),
    )


def to_send(message: Message) -> dict[str, Any]:
    """The arguments with which discord.py sends `message`."""
    pings = [discord.Object(user) for user in message.pings[:100]]
    mentions = (
        discord.AllowedMentions(everyone=False, roles=False, users=pings) if pings else NOBODY
    )
    parts = {**_parts(message), "allowed_mentions": mentions}
    if message.file:
        parts["file"] = discord.File(io.BytesIO(message.file[1]), message.file[0])
    return {name: part for name, part in parts.items() if part is not None}


def to_edit(message: Message) -> dict[str, Any]:
    """The arguments with which discord.py replaces all of an old message with `message`."""
    files = [discord.File(io.BytesIO(message.file[1]), message.file[0])] if message.file else []
    return {**_parts(message), "allowed_mentions": NOBODY, "attachments": files}


def _parts(message: Message) -> dict[str, Any]:
    content = clipped(message.content, limits.MAX_CONTENT) or None
    return {"content": content, "embed": _embed(message), "view": _view(message.rows)}


def _embed(message: Message) -> discord.Embed | None:
    picture = message.file and message.file[0].endswith(".png")
    if not (message.title or message.lines or message.fields or picture):
        return None
    title, footer = clipped(message.title, 256), clipped(message.footer, 500)
    description = clipped("\n".join(message.lines), limits.MAX_DESCRIPTION)
    embed = discord.Embed(
        title=title or None, description=description or None, colour=message.colour
    )
    room = limits.MAX_EMBED - length(title) - length(description) - length(footer)
    for name, text in message.fields[:25]:
        room -= length(name)
        if room < 20:
            break
        shown = clipped(text, min(room, limits.MAX_FIELD))
        embed.add_field(name=name, value=shown, inline=False)
        room -= length(shown)
    if footer:
        embed.set_footer(text=footer)
    if message.file and picture:
        embed.set_image(url=f"attachment://{message.file[0]}")
    return embed


class _View(discord.ui.View):
    """Components that discord.py only sends. Every press comes back through `on_interaction`.

    They are written as Discord's JSON, since making discord.py's items took longer than the roll.
    """

    def __init__(self, rows: list[list[Component]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # so that it is never stored

    def to_components(self) -> list[Component]:
        return [{"type": _ROW, "components": row} for row in self._rows]


def _view(rows: list[Row]) -> discord.ui.View | None:
    return _View(shown) if (shown := list(islice(_wrapped(rows), limits.MAX_ROWS))) else None


def _wrapped(rows: list[Row]) -> Iterator[list[Component]]:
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


def _button(button: Button) -> Component:
    written = {
        "type": _BUTTON,
        "style": _STYLES[button.style],
        "label": clipped(button.label, 80),
        "custom_id": button.id,
    }
    if button.emoji:
        written["emoji"] = {"name": button.emoji}
    return written


def _select(select: Select, number: int) -> Component:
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

"""Fetching a file that came with a command or a form."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.failures import UNDELIVERED
from bot.play.core.order import Order
from bot.sheets.decoding import MAX_FILE, MIB
from rules.text import Refusal


async def fetch(file: discord.Attachment) -> bytes:
    """The file's content. Refuses one that is too big, or that Discord does not hand over."""
    if file.size > MAX_FILE:
        raise Refusal("upload-too-big", most=MAX_FILE // MIB)
    try:
        return await file.read()
    except UNDELIVERED:
        raise Refusal("upload-failed") from None


def with_file(
    file: discord.Attachment, order: Callable[[bytes], Order]
) -> Callable[[], Awaitable[Order]]:
    """An order that is made once the file has been fetched."""

    async def made() -> Order:
        return order(await fetch(file))

    return made

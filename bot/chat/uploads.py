"""Fetching a file that came with a command."""

from collections.abc import Awaitable, Callable

import discord

from bot.chat.reply import UNDELIVERED
from bot.play.core.order import Order
from bot.sheets.decoding import MAX_FILE, MIB
from rules.text import Refusal


def with_file(
    file: discord.Attachment, order: Callable[[bytes], Order]
) -> Callable[[], Awaitable[Order]]:
    async def fetch() -> Order:
        if file.size > MAX_FILE:
            raise Refusal("upload-too-big", most=MAX_FILE // MIB)
        try:
            return order(await file.read())
        except UNDELIVERED:
            raise Refusal("upload-failed") from None

    return fetch

"""/privacy, and forgetting the servers that have removed the bot."""

import asyncio

import discord
from discord.ext import tasks

from bot.chat.base_bot import BaseBot
from bot.chat.commands import Cog, Interaction, slash
from bot.play.privacy.holdings import ShowPrivacy
from bot.play.privacy.retention import review_servers


class Privacy(Cog):
    """/privacy, and the hourly review of which servers still have the bot."""

    def __init__(self, bot: BaseBot) -> None:
        super().__init__(bot)
        self._bot = bot
        self._reviewing = asyncio.Lock()

    @slash("privacy", anywhere=True)
    async def privacy(self, interaction: Interaction) -> None:
        await self.serve(interaction, ShowPrivacy())

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self._hourly.is_running():
            self._hourly.start()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_guild_change(self, _guild: discord.Guild) -> None:
        await self._review()

    async def cog_unload(self) -> None:
        self._hourly.cancel()

    @tasks.loop(hours=1)
    async def _hourly(self) -> None:
        await self._review()

    async def _review(self) -> None:
        """Review the servers of the shards that are connected, since only they know theirs."""
        bot = self._bot
        if not bot.is_ready():
            return
        async with self._reviewing:
            shards = {id_ for id_, shard in bot.shards.items() if not shard.is_closed()}
            count, now = bot.shard_count or 1, int(discord.utils.utcnow().timestamp())
            present = {guild.id for guild in bot.guilds}
            await review_servers(
                bot.engine, present, lambda id_: (id_ >> 22) % count in shards, now
            )

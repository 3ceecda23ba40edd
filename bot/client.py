"""Defines the bot's Discord client, which holds the engine, the dispatcher and the cogs."""

import asyncio
import contextlib
import importlib
import pkgutil
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands, tasks

import cogs
from bot.chat import forms, interactions
from bot.chat.base_bot import BaseBot
from bot.chat.commands import Cog, Translator, finnish_name
from bot.chat.delivery import Outlets
from bot.chat.dispatcher import Dispatcher
from bot.chat.payload import NOBODY
from bot.engine.answers import Fill
from bot.engine.engine import Engine
from bot.engine.order import Order
from bot.registry import GAMES
from bot.store import retention
from bot.store.database import Database, Unavailable
from rules.dice import Dice, SystemDice
from rules.text import Refusal

_PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_UNHEARD = "socket_event_type", "app_command_completion"
_DRAIN_SECONDS = 20


class Paukku(BaseBot):
    """Runs the whole bot on one database."""

    def __init__(
        self,
        database: Database,
        *,
        dice: Dice | None = None,
        finnish_names: bool = False,
        edit_gap: float = 1.0,
        **options: Any,
    ) -> None:
        """Set up the bot. `edit_gap` is how many seconds of changes go into one edit of a panel."""
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=NOBODY,
            max_messages=None,
            **options,
        )
        self.database = database
        self.engine = Engine(database, GAMES, dice or SystemDice())
        self.outlets = Outlets(self, self.engine, edit_gap)
        self.dispatcher = Dispatcher(self.engine, self.outlets)
        self.translator = Translator(finnish_names=finnish_names)
        self.tree.error(self._command_failed)
        self._connection.parsers["READY"] = self._session_began

    async def load_commands(self) -> None:
        """Add every cog of the `cogs` package."""
        await self.tree.set_translator(self.translator)
        for found in pkgutil.iter_modules(cogs.__path__, f"{cogs.__name__}."):
            importlib.import_module(found.name)
        for cog in Cog.__subclasses__():
            await self.add_cog(cog(self))

    async def learn_commands(
        self, guild: discord.Object | None = None
    ) -> list[app_commands.AppCommand]:
        """Fetch and return the commands registered at Discord, and remember their ids."""
        return self.note_commands(await self.tree.fetch_commands(guild=guild))

    def note_commands(self, listed: list[app_commands.AppCommand]) -> list[app_commands.AppCommand]:
        """Keep the registered commands' ids, which make their names tappable on cards."""
        ours = {it.qualified_name for it in self.tree.walk_commands()}
        for command in listed:
            under = [it for it in command.options if isinstance(it, app_commands.AppCommandGroup)]
            mentions = {f"{command.name} {it.name}": it.mention for it in under}
            for name, mention in (mentions or {command.name: command.mention}).items():
                if name in ours:
                    self.outlets.assets.mentions |= {finnish_name(name): mention, name: mention}
        return listed

    async def setup_hook(self) -> None:
        await self.load_commands()
        self._sweep.start()

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """Drop the events that come with every command and that nothing listens to."""
        is_command = event == "interaction" and args[0].type not in _PRESSES
        if not is_command and event not in _UNHEARD:
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        async def order() -> Order:
            found = interactions.order(cast("dict[str, Any]", interaction.data))
            return await forms.submitted(found, interaction) if isinstance(found, Fill) else found

        await self.dispatcher.serve(interaction, order)

    async def close(self) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.dispatcher.drain(), _DRAIN_SECONDS)
        self._sweep.cancel()
        await super().close()
        self.engine.close()

    def _session_began(self, ready: Any) -> None:
        """Forget the servers that a shard's new session doesn't list. discord.py keeps them."""
        listed = {int(guild["id"]) for guild in ready["guilds"]}
        for guild in self.guilds:
            if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                self._connection._remove_guild(guild)
        self._connection.parse_ready(ready)

    async def _command_failed(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        async def failing() -> Order:
            if isinstance(error, app_commands.CommandInvokeError):
                raise error
            if isinstance(error.__cause__, Refusal):  # of an option's text
                raise error.__cause__
            raise Refusal("command-unknown")

        await self.dispatcher.serve(interaction, failing)

    @tasks.loop(hours=6)
    async def _sweep(self) -> None:
        now = int(discord.utils.utcnow().timestamp())
        with contextlib.suppress(Unavailable):
            await self.engine.write(lambda connection: retention.sweep(connection, now))

"""Finds what the bot may do in a channel. Answering an interaction needs no permission."""

from functools import lru_cache
from typing import Any

import discord

from bot.table.cards.message import Message
from bot.table.setup.check import NEEDS, OUTSIDE_SERVER, OUTSIDE_THREAD, VOICE_CHAT, Ability
from rules.values import Value

INVITE = discord.Permissions(
    view_channel=True,
    connect=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    pin_messages=True,
    read_message_history=True,
)


def invite_link(application_id: int) -> str:
    """Return the link that adds the bot to a server with the permissions that it can use."""
    return discord.utils.oauth_url(
        application_id, permissions=INVITE, scopes=("bot", "applications.commands")
    )


class Access(Value):
    """Stores what the bot lacks in one channel, and whether it is only a guest there."""

    lacking: tuple[str, ...] = ()
    guest: bool = False  # here only as someone's own app, with no way into the channel

    def may(self, ability: Ability) -> bool:
        return not self.guest and (not self.lacking or set(self.lacking).isdisjoint(NEEDS[ability]))

    def may_post(self, message: Message) -> bool:
        return self.may("post") and (message.file is None or self.may("attach"))


def is_guest(interaction: discord.Interaction[Any]) -> bool:
    """Return whether the bot is neither in the interaction's server nor in its own DM."""
    if interaction.guild_id is None:
        return not interaction.context.dm_channel
    member = interaction.client.get_guild(interaction.guild_id) is not None
    return not (member or interaction.is_guild_integration())


def lacking(interaction: discord.Interaction[Any]) -> tuple[str, ...]:
    """Return what the bot lacks in the interaction's channel, if it is in that server."""
    if interaction.guild_id is None:
        return ()
    if interaction.client.get_guild(interaction.guild_id) is None:
        return () if is_guest(interaction) else (OUTSIDE_SERVER,)
    return lacking_in(interaction.channel, interaction.app_permissions, _is_outside(interaction))


def lacking_in(channel: object, granted: discord.Permissions, outside: bool) -> tuple[str, ...]:
    """Return the permissions that the channel needs but lacks, and any other obstacles."""
    kind: type = type(channel)
    return _lacking_in(kind, granted.value, outside)


@lru_cache(maxsize=256)
def _lacking_in(kind: type, bits: int, outside: bool) -> tuple[str, ...]:
    granted = discord.Permissions(bits)
    voice = issubclass(kind, discord.VoiceChannel | discord.StageChannel)
    send = "send_messages_in_threads" if issubclass(kind, discord.Thread) else "send_messages"
    wanted = ["view_channel", send, "embed_links", "attach_files"]
    wanted += ["connect"] if voice else ["pin_messages", "read_message_history"]
    missing = (it for it in wanted if not getattr(granted, it))
    return (*missing, *[OUTSIDE_THREAD] * outside, *[VOICE_CHAT] * voice)


def _is_outside(interaction: discord.Interaction[Any]) -> bool:
    """Return whether this is a private thread that the bot has not joined.

    Discord lists only the private threads that the bot is in.
    """
    thread = interaction.channel
    private = isinstance(thread, discord.Thread) and thread.is_private()
    return private and interaction.client.get_channel(interaction.channel_id or 0) is None

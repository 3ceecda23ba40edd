"""The bot's account at Discord: logging in and being invited."""

import aiohttp
import discord

from bot.chat.access import INVITE
from bot.problem import COMMAND, Problem

REJECTED = (
    "Discord rejected DISCORD_TOKEN. Press Reset Token on your application's Bot page at "
    f"https://discord.com/developers/applications and save the new one with `{COMMAND} setup`."
)
UNREACHABLE = (OSError, aiohttp.ClientError, discord.HTTPException, discord.GatewayNotFound)

# Paukku has no voice, so a warning of missing voice libraries would only alarm the host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def log_in(client: discord.Client, token: str) -> discord.AppInfo:
    """Log in, and return the application that the token belongs to."""
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise Problem(REJECTED) from None
    return client.application or await client.application_info()


def invite_link(application_id: int) -> str:
    """The address that adds the bot to a server, with the permissions that it can use."""
    return discord.utils.oauth_url(
        application_id, permissions=INVITE, scopes=("bot", "applications.commands")
    )

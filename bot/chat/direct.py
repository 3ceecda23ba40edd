"""Makes the two commonest calls to Discord without having discord.py parse what comes back.

Its public methods build a whole message from the reply, with every button, and only the id is used.
"""

from typing import Any

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.chat import payload
from bot.store.records import Place
from bot.table.cards.message import Message

_NEW_MESSAGE = discord.InteractionResponseType.channel_message


async def answer(interaction: discord.Interaction[Any], message: Message, *, private: bool) -> int:
    """Answer an interaction as `response.send_message` does, and return the message's id."""
    parts, http = payload.to_send(message), interaction.client.http
    if private:
        parts["flags"] = discord.MessageFlags(ephemeral=True)
    with interaction_message_response_params(type=_NEW_MESSAGE.value, **parts) as params:
        done = await async_context.get().create_interaction_response(
            interaction.id,
            interaction.token,
            session=interaction._session,
            proxy=http.proxy,
            proxy_auth=http.proxy_auth,
            params=params,
        )
    interaction.response._response_type = _NEW_MESSAGE
    return int(done["interaction"].get("response_message_id") or 0)


async def edit(client: discord.Client, place: Place, message: Message) -> None:
    """Replace a message through its channel, as `PartialMessage.edit` does."""
    with handle_message_parameters(**payload.to_edit(message)) as params:
        await client.http.edit_message(*place, params=params)

"""/help"""

from bot.chat.commands import Cog, Interaction, slash
from bot.play.help import ShowHelp


class Help(Cog):
    """The tour of the bot."""

    @slash("help", anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        await self.serve(interaction, ShowHelp())

"""The actors of Foundry's dnd5e system, in the shapes of its versions 3, 4 and 5."""

from bot.sheets.d20.programs.foundry.actors import read_actor

__all__ = ["read_actor"]

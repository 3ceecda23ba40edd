"""An import path that 1.0.0 released."""

from bot.cards.context import GameRenderer as Art

__all__ = ["Art"]

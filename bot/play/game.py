"""An import path that 1.0.0 released."""

from bot.play.core.game import Game

__all__ = ["Game"]

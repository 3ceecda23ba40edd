"""An import path that 1.0.0 released."""

from bot.play.core.engine import MOST_WAITING_IN_CHANNEL, Engine

__all__ = ["MOST_WAITING_IN_CHANNEL", "Engine"]

"""An import path that 1.0.0 released."""

from bot.play.core.caller import Caller
from bot.play.core.outcome import Outcome

__all__ = ["Caller", "Outcome"]

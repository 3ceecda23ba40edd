"""An import path that 1.0.0 released."""

from bot.play.core.questions import Question

__all__ = ["Question"]

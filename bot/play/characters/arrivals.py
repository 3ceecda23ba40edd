"""An import path that 1.0.0 released."""

from bot.play.characters.creation import NewSheet

__all__ = ["NewSheet"]

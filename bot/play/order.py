"""An import path that 1.0.0 released."""

from bot.play.core.order import Notice, Order

__all__ = ["Notice", "Order"]

"""An import path that 1.0.0 released. It is the same module under its old name."""

import sys

from bot.cards.images import charts

sys.modules[__name__] = charts

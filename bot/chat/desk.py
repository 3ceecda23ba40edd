"""An import path that 1.0.0 released. It is the same module under its old name."""

import sys

from bot.chat import dispatcher

sys.modules[__name__] = dispatcher

"""Importing this module registers every stored type. The codec does so at an unknown tag.

A class is registered by its `@value`. Each is in `bot.play` or in a module that it imports.
"""

import importlib
import pkgutil

import bot.play

for _module in pkgutil.walk_packages(bot.play.__path__, "bot.play."):
    importlib.import_module(_module.name)

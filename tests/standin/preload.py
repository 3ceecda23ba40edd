"""Importing this loads what every bot would load for itself, for the forks to share."""

import gc

import alembic.command  # noqa: F401

import bot.cli
import bot.hosting.run  # noqa: F401
import tests.standin  # noqa: F401
from bot.locales import LANGUAGES, bundle
from bot.registry import FACES
from bot.table.cards.images.faces import png

for language in LANGUAGES:
    bundle(language)
for face in FACES.values():
    png(face)
gc.freeze()  # A collection in a fork would copy every page that it walks.

"""Where Astraterra's `Game` finds its `HeroRules`."""

from bot.play.building.astraterra.heroes import AstraterraHeroes

__all__ = ["AstraterraHeroes"]

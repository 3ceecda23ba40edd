"""Each game's way of making heroes, for its `Game` to inherit."""


class AstraterraHeroes:
    """Making and raising Astraterra heroes."""


class D20Heroes:
    """Making and raising heroes of the d20 game."""

"""The d20 game's way of making heroes, for its `Game` to inherit."""


class D20Heroes:
    """Making and raising heroes of the d20 game."""

"""Making and raising heroes of the d20 game."""

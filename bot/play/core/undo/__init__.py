"""One undo for every action: its logged changes, backwards. Dice stay as they fell."""

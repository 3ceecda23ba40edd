"""Making heroes by taps and raising their levels, in each game."""

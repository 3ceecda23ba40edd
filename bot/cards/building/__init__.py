"""The cards that make heroes by taps and raise their levels."""

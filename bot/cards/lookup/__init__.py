"""The card of /lookup."""

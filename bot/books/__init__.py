"""The open rule books that a host may install: full texts for /lookup, and monsters."""

"""/lookup, and the offer of the catalogue's spells."""

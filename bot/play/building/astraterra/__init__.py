"""Making and raising Astraterra heroes."""

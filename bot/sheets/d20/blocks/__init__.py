"""Finding and reading the stat blocks in a book's text."""

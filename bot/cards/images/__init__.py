"""Pictures: charts and dice faces."""

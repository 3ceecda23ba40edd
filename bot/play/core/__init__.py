"""What every use case stands on: orders, their context, the engine, questions and undo."""

"""A d20 sheet as a typed line, read and written. `grammar` has the steps of its actions."""

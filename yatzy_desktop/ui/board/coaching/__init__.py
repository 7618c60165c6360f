"""What the coach says of a position or a move, wherever it is shown."""

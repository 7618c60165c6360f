"""Names, numbers, errors and the coach's sentences, in the player's language."""

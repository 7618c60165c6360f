"""The table: dice, card and everything that happens during a turn."""

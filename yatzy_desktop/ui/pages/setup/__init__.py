"""Setting up: the New game and Preferences pages."""

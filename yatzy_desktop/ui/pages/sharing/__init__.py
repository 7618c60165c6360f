"""Pictures, text and PDFs of a game, blank score sheets, and challenges."""

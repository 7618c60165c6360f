"""Finished games from a family's score book, or from our own export (docs/score-books.md).

A file goes through `sheets`, then `tables` or `paper`, `roles`, `seats`, `seating`, `cards` and `results`.
`book` leads it through them, and `intake` takes the games to the library.
"""

from .book import ScoreBook, read_score_book

__all__ = ["ScoreBook", "read_score_book"]

"""Everything that is stored: game files, the library and the settings."""

from typing import TYPE_CHECKING

from .errors import StoreError
from .gamefile import read_record, write_record
from .library import Library

if TYPE_CHECKING:
    from .scorebook import read_score_book
else:

    def __getattr__(name: str) -> object:
        """The reader of score books is imported on first use, since the program's start does not need it."""
        if name != "read_score_book":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .scorebook import read_score_book

        return read_score_book


__all__ = ["Library", "StoreError", "read_record", "read_score_book", "write_record"]

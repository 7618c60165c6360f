"""Everything that is stored: game files, the library and the settings."""

from .errors import StoreError
from .gamefile import read_record, write_record
from .library import Library

__all__ = ["Library", "StoreError", "read_record", "write_record"]

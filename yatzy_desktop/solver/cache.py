"""Solved tables on disk, one file for each rule set."""

import json
import math
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core import Rules
from .spreads import Spreads
from .strategy import Strategy
from .tables import Tables
from .workers import Progress

#: Raise it whenever the tables' values, order or file layout change.
VERSION = 1

_SUFFIX, _UNFINISHED = ".table", ".table-part"
_HEADER_BYTES, _CHECKSUM_BYTES, _ALIGNMENT = 4096, 4, 8
_ABANDONED_AFTER_SECONDS = 600


class TableCache:
    """Keeps the most recently used tables in `directory`, up to `size_limit` bytes."""

    def __init__(self, directory: str | os.PathLike[str], size_limit: int = 150_000_000) -> None:
        self._directory, self._size_limit = Path(directory), size_limit

    def get(self, rules: Rules, progress: Progress | None = None) -> Strategy:
        """Load the strategy, or else build and store it. No use of it will need another long wait.

        `progress` is as for `solve`, and is called only if there is something to build.
        """
        path = self._directory / f"{rules.key}.v{VERSION}{_SUFFIX}"
        if arrays := _read(path):
            table, *rest = arrays
            return Strategy(Tables(rules, table, list(map(Spreads, rest[::2], rest[1::2]))))
        tables = Tables.build(rules, progress, complete=True)
        with suppress(OSError):  # without a cache the game only starts more slowly
            _write(path, [tables.table, *(array for level in tables.spreads() for array in level)])
            self._trim()
        return Strategy(tables)

    def _trim(self) -> None:
        for path in self._directory.glob(f"*{_UNFINISHED}"):
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                    path.unlink()
        files = [(path.stat(), path) for path in self._directory.glob(f"*{_SUFFIX}")]
        size = 0
        for status, path in sorted(files, key=lambda file: file[0].st_mtime_ns, reverse=True):
            size += status.st_size
            if size > self._size_limit:
                with suppress(OSError):
                    path.unlink()


def _checksum_seed(path: Path) -> int:
    """The name is part of the checksum, so that a file copied from other rules is not believed."""
    return zlib.crc32(path.name.encode())


def _write(path: Path, arrays: list[NDArray[Any]]) -> None:
    """A header with the arrays' types and shapes, their bytes, and a checksum of it all."""
    parts: list[bytes | memoryview] = [
        json.dumps([(array.dtype.str, array.shape) for array in arrays]).encode().ljust(_HEADER_BYTES)
    ]
    for array in arrays:
        parts += [np.ascontiguousarray(array).data, bytes(-array.nbytes % _ALIGNMENT)]
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(os.urandom(8).hex() + _UNFINISHED)
    try:
        with unfinished.open("wb") as file:
            checksum = _checksum_seed(path)
            for part in parts:
                file.write(part)
                checksum = zlib.crc32(part, checksum)
            file.write(checksum.to_bytes(_CHECKSUM_BYTES))
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _read(path: Path) -> list[NDArray[Any]]:
    """The arrays of an intact file, or else none."""
    try:
        with path.open("rb") as file:
            content = np.fromfile(file, np.uint8)
    except (OSError, MemoryError):
        return []
    body, checksum = content[:-_CHECKSUM_BYTES], int.from_bytes(content[-_CHECKSUM_BYTES:].tobytes())
    if len(body) < _HEADER_BYTES or zlib.crc32(body.data, _checksum_seed(path)) != checksum:
        return []
    with suppress(OSError):
        os.utime(path)  # recently used
    arrays, offset = [], _HEADER_BYTES
    for dtype, shape in json.loads(body[:_HEADER_BYTES].tobytes()):
        array = np.frombuffer(body.data, dtype, math.prod(shape), offset).reshape(shape)
        arrays.append(array)
        offset += array.nbytes + -array.nbytes % _ALIGNMENT
    return arrays

"""Solved tables on disk, one file for each rule set."""

import hashlib
import json
import os
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core import Rules
from .corrections import add_corrections, fit_corrections, has_other_points
from .estimates import EstimatedTables, is_estimated
from .exact import ExactTables
from .spreads import Spreads
from .strategy import Strategy
from .tables import Tables
from .workers import Progress, one_at_a_time

#: Raise it whenever the tables' values, order or file layout change.
VERSION = 5

_SUFFIX, _UNFINISHED = ".table", ".table-part"
_ABANDONED_AFTER_SECONDS = 600


class TableCache:
    """Keeps the most recently used tables in `directory`, up to `size_limit` bytes."""

    def __init__(self, directory: str | os.PathLike[str], size_limit: int = 150_000_000) -> None:
        self._directory, self._size_limit = Path(directory), size_limit

    def get(self, rules: Rules, progress: Progress | None = None) -> Strategy:
        """Load the strategy, or else build and store it. No use of it will need another long wait.

        `progress` is as for `solve`, and is called only if there is something to build.
        """
        path = self._directory / f"{_name(rules)}.v{VERSION}{_SUFFIX}"
        if not (tables := _stored(rules, path)):
            with one_at_a_time(progress):
                # Another thread may have built it meanwhile.
                tables = _stored(rules, path) or self._build(rules, path, progress)
        tables.path = path
        return Strategy(tables)

    def _build(self, rules: Rules, path: Path, progress: Progress | None) -> Tables:
        tables: Tables
        arrays: list[NDArray[Any]]
        if is_estimated(rules):
            tables = EstimatedTables(rules)
            arrays = fit_corrections(tables, progress)
        else:
            tables = ExactTables.build(rules, progress, complete=True)
            arrays = [tables.table, *(array for level in tables.spreads() for array in level)]
        write_arrays(path, arrays)
        with suppress(OSError):
            self._trim()
        return tables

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


def _stored(rules: Rules, path: Path) -> Tables | None:
    """The tables, unless there is something to build."""
    if is_estimated(rules) and not has_other_points(rules):
        return EstimatedTables(rules)
    if not (arrays := read_arrays(path)):
        return None
    if is_estimated(rules):
        tables = EstimatedTables(rules)
        add_corrections(tables, arrays)
        return tables
    table, *rest = arrays
    return ExactTables(rules, table, list(map(Spreads, rest[::3], rest[1::3], rest[2::3])))


def _name(rules: Rules) -> str:
    """An own card's key is long and holds typed text. Renaming the card keeps its table."""
    if rules.key.startswith(f"{rules.card}:"):
        return hashlib.sha256(json.dumps(rules.definition | {"name": ""}).encode()).hexdigest()[:32]
    return rules.key


def worked_out(
    tables: Tables, name: str, work: Callable[[], list[NDArray[Any]]], progress: Progress | None
) -> list[NDArray[Any]]:
    """A slow result, which is kept with the tables, and beside their file if they have one."""
    path = tables.path and tables.path.with_name(f"{name}.{tables.path.name}")
    if name not in tables.results and (arrays := path and read_arrays(path)):
        tables.results[name] = arrays
    if name not in tables.results:
        with one_at_a_time(progress):
            if name not in tables.results:  # nor worked out while we waited
                tables.results[name] = work()
                if path:
                    write_arrays(path, tables.results[name])
    return tables.results[name]


def write_arrays(path: Path, arrays: list[NDArray[Any]]) -> None:
    """The archive begins with its own name and its number of arrays, since no checksum covers those."""
    unfinished = path.with_name(os.urandom(8).hex() + _UNFINISHED)
    with suppress(OSError):  # without a cache the game only starts more slowly
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with unfinished.open("wb") as file:
                np.savez(file, np.array([path.name, len(arrays)]), *arrays)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)


def read_arrays(path: Path) -> list[NDArray[Any]]:
    """The arrays of an intact file, or else none."""
    try:
        with zipfile.ZipFile(path) as archive:
            label, *arrays = (_read_array(archive, number) for number in range(len(archive.namelist())))
    except Exception:  # damage surfaces as any of a dozen errors of zipfile, NumPy and the tokenizer
        return []
    with suppress(OSError):
        os.utime(path)  # recently used
    return arrays if label.tolist() == [path.name, str(len(arrays))] else []


def _read_array(archive: zipfile.ZipFile, number: int) -> NDArray[Any]:
    with archive.open(f"arr_{number}.npy") as member:
        array: NDArray[Any] = np.lib.format.read_array(member)
        # The checksum is checked at a member's end, and a damaged header can make NumPy stop before that.
        if member.read(1):
            raise zipfile.BadZipFile
    return array

"""One thread's way into the library: transactions that outlast a bad disk and a damaged file."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TypeVar

from .. import errors
from ..files import draft_in, write_error
from ..progress import Progress, no_progress
from . import connections, schema
from .sealed import FAILURES, Damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_SURE_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_MAYBE_DAMAGE = ("SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_IOERR_SHORT_READ")


@dataclass
class Shared:
    """What all threads know of one library."""

    path: Path
    # In place of the file: for a library without one, or while a damaged file cannot be set aside.
    memory: sqlite3.Connection | None = None
    lock: RLock = field(default_factory=RLock)  # of `memory`
    moving: RLock = field(default_factory=RLock)  # held to rename a file, or to forbid it
    right_of_way: RLock = field(default_factory=RLock)  # held by the first thread to write
    existed: bool = False
    damaged: bool = False  # until the file has been set aside
    to_recover: list[Path] = field(default_factory=list)  # damaged files whose games are not all back
    repairs_later: bool = False
    on_damage: Callable[[], object] = field(default=lambda: None)
    notice: errors.StoreError | None = None


class Database:
    """It connects on first use, in the thread that uses it. The file is made by the first write.

    Only the first thread's moves the file.
    """

    def __init__(self, shared: Shared, *, is_first: bool) -> None:
        self.shared = shared
        self.path = shared.path
        self.home = str(shared.path)
        self._is_first = is_first
        self._db: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None

    def read(self, work: Work[T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T:
        """All of `work` is on the disk when this returns, and none of it when this raises."""
        # SQLite serves its waiting writers in no order, so a repair could keep a move waiting to its end.
        with self.shared.right_of_way:
            if self._is_first:
                return self._run(work, writing=True)
        return self._run(work, writing=True)

    def require_whole(self) -> None:
        """For work that would go wrong while games are still to come back."""
        if self.shared.to_recover:
            raise errors.BeingRepaired

    def empty_log(self) -> None:
        """Drop old copies of pages, so that recovery cannot bring back what was removed on purpose."""
        if self._db:
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._disconnect()
        if self._is_first:
            self._drop_memory()

    def found_damage(self) -> None:
        if not self._is_first:
            self._disconnect()  # Windows renames no file that is open
        self.shared.damaged = True
        self.shared.on_damage()

    def set_damage_aside(self, *, writing: bool = False) -> None:
        shared = self.shared
        if not shared.damaged or (shared.memory and not writing):
            return
        if not self._is_first:
            self._disconnect()
            raise errors.LibraryDamaged(path=self.path)
        if not shared.moving.acquire(timeout=0.05):
            raise errors.BeingRepaired
        try:
            self._set_aside(writing)
        finally:
            shared.moving.release()

    def _set_aside(self, writing: bool) -> None:
        from . import recovery

        shared = self.shared
        try:
            aside = recovery.set_aside(self.path, self._disconnect)
        except errors.StoreError as reason:
            if not shared.memory:
                shared.memory = schema.in_memory()
                shared.notice = errors.DamagedInPlace(path=self.path, reason=reason)
                self.recover([*shared.to_recover, self.path])
            if writing:
                raise
        else:
            self._drop_memory()
            shared.damaged = shared.existed = False
            self.recover(sorted({aside, *self.unfinished_repairs()}))

    def unfinished_repairs(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self.path.parent.glob(f"{self.path.stem}.recovering-*{self.path.suffix}"))
        return []

    def recover(self, sources: list[Path]) -> None:
        """Have the games in these files taken back: now, or by whoever listens."""
        self.shared.to_recover = sources
        if sources and self.shared.repairs_later:
            self.shared.on_damage()
        elif sources:
            with closing(Database(self.shared, is_first=False)) as own:
                try:
                    own.repair(no_progress)
                except errors.StoreError as reason:
                    self.shared.notice = errors.DamagedInPlace(path=sources[0], reason=reason)

    def repair(self, progress: Progress) -> None:
        from . import recovery

        shared = self.shared
        while sources := shared.to_recover:
            source, memory = sources[-1], shared.memory
            write = partial(self._write_to_stand_in, memory) if memory else self.write
            games, lost = recovery.take_back(source, write, self.home, progress)
            with shared.moving:
                if not memory:
                    shared.notice = recovery.notice(recovery.keep_for_good(source), games, lost)
                if not memory or shared.memory is memory:
                    shared.to_recover = [other for other in shared.to_recover if other != source]

    def _write_to_stand_in(self, memory: sqlite3.Connection, work: Work[None]) -> None:
        with self.shared.lock:
            if self.shared.memory is memory:
                _transaction(memory, work, writing=True)

    def _drop_memory(self) -> None:
        with self.shared.lock:
            if self.shared.memory:
                self.shared.memory.close()
            self.shared.memory = None

    def _run(self, work: Work[T], *, writing: bool, again: bool = False) -> T:
        self.set_damage_aside(writing=writing)
        try:
            if self.shared.memory:
                with self.shared.lock:
                    if self.shared.memory:
                        return _transaction(self.shared.memory, work, writing=writing)
            if db := self._connection(writing):
                return _transaction(db, work, writing=writing)
            return self._read_untouched(work)
        except FAILURES as error:
            if not self._is_damage(error):
                if (
                    self._file is None or self._file == self._file_now()
                ):  # else it is all that is left of the file
                    self._disconnect()  # the next attempt starts afresh, and sees a folder that works again
                raise connections.explain(error, self.path, writing=writing) from error
            if again or self.shared.memory:
                raise errors.LibraryDamaged(path=self.path) from error
            self.found_damage()
        except OSError as error:
            raise write_error(error, self.path) from error
        return self._run(work, writing=writing, again=True)

    def _connection(self, writing: bool) -> sqlite3.Connection | None:
        """The lasting connection, or None if there is only reading to be done and it cannot be had."""
        if not self.path.is_absolute():  # a library without a file, which has been closed
            raise errors.NoSuchFile(path=self.path)
        if self._db and self._file == self._file_now():
            return self._db
        if self.shared.existed and not os.path.lexists(self.path) and not self.unfinished_repairs():
            self._after_deletion()
        self._disconnect()
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.isdir(self.path):  # noqa: PTH112 (Path's raises in a folder that may not be entered)
            raise Damage
        connections.check_format(self.path)
        if not connections.may_be_writable(self.path):
            if writing:
                raise errors.ReadOnly(path=self.path)
            return None
        if not writing and not connections.size_of(self.path):
            return None
        try:
            self._db = connections.open_writable(self.path)
            connections.prepare(self._db, self.path)
        except errors.NewerLibrary:
            self._disconnect()
            raise
        except sqlite3.OperationalError as error:
            if writing or self._is_damage(error):
                raise
            self._disconnect()
        else:
            self._file, self.shared.existed = self._file_now(), True
        return self._db

    def _after_deletion(self) -> None:
        """A deleted file can still be read through an open connection, so it is written again."""
        if not self._is_first:
            raise errors.NoSuchFile(path=self.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft, was_open = draft_in(self.path.parent), self._db is not None
        try:
            if self._db:
                with closing(sqlite3.connect(draft)) as copy:
                    self._db.backup(copy)
            self._disconnect()
            connections.log_of(self.path).unlink(missing_ok=True)
            connections.index_of(self.path).unlink(missing_ok=True)
            if was_open:
                draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self.shared.existed = False
        self.shared.notice = (errors.LibraryRewritten if was_open else errors.LibraryGone)(path=self.path)

    def _read_untouched(self, work: Work[T]) -> T:
        if connections.size_of(self.path):
            with closing(connections.open_untouched(self.path)) as db:
                if connections.refuse_newer(db, self.path) == schema.VERSION:
                    return _transaction(db, work, writing=False)
                stand_in = schema.in_memory(db)
        else:
            stand_in = schema.in_memory()
        with closing(stand_in):
            return work(stand_in)

    def _is_damage(self, error: Exception) -> bool:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error
        name = connections.error_name(error)
        if not name or name.startswith(_SURE_DAMAGE):
            return True
        return name.startswith(_MAYBE_DAMAGE) and not (self._db and schema.is_sound(self._db))

    def _file_now(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_dev, status.st_ino
        return None

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._file = None


def _transaction(db: sqlite3.Connection, work: Work[T], *, writing: bool) -> T:
    with db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        return work(db)

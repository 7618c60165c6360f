"""One thread's way into the library: transactions that outlast a bad disk and repair a damaged file."""

from __future__ import annotations

import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from .. import errors
from ..files import draft_in, write_error
from . import connections, schema
from .sealed import Damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_FAILURES = (sqlite3.DatabaseError, UnicodeDecodeError, Damage)
_SURE_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_MAYBE_DAMAGE = ("SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_IOERR_SHORT_READ")


@dataclass
class Shared:
    """What all threads know of one library."""

    path: Path
    memory: sqlite3.Connection | None = None  # a library that has no file, for one thread at a time
    lock: threading.RLock = field(default_factory=threading.RLock)
    existed: bool = False
    damaged: bool = False
    notice: errors.StoreError | None = None


class Database:
    """It connects on first use, in the thread that uses it. The file is made by the first write."""

    def __init__(self, shared: Shared, *, repairs: bool) -> None:
        self.shared = shared
        self.path = shared.path
        self.home = str(shared.path)
        self._repairs = repairs
        self._db: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None
        self._salvage: sqlite3.Connection | None = None  # what was read of damage that cannot be set aside

    def read(self, work: Work[T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T:
        """All of `work` is on the disk when this returns, and none of it when this raises."""
        return self._run(work, writing=True)

    def empty_log(self) -> None:
        """Drop old copies of pages, so that recovery cannot bring back what was removed on purpose."""
        if self._db:
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._disconnect()
        if self.shared.memory and self._repairs:
            with self.shared.lock:
                self.shared.memory.close()
        if self._salvage:
            self._salvage.close()
            self._salvage = None

    def _run(self, work: Work[T], *, writing: bool, repaired: bool = False) -> T:
        try:
            if self.shared.memory:
                with self.shared.lock:
                    return _transaction(self.shared.memory, work, writing=writing)
            if self.shared.damaged:
                self._repair(writing)
            if self._salvage:
                return _transaction(self._salvage, work, writing=False)
            if db := self._connection(writing):
                return _transaction(db, work, writing=writing)
            return self._read_untouched(work)
        except _FAILURES as error:
            if not self._is_damage(error):
                if self._file == self._file_now():  # else the connection is all that is left of the file
                    self._disconnect()  # the next attempt starts afresh, and sees a folder that works again
                raise connections.explain(error, self.path, writing=writing) from error
            if repaired or self.shared.memory:
                raise errors.LibraryDamaged(path=self.path) from error
            self.shared.damaged = True
        except OSError as error:
            raise write_error(error, self.path) from error
        return self._run(work, writing=writing, repaired=True)

    def _connection(self, writing: bool) -> sqlite3.Connection | None:
        """The lasting connection, or None if there is only reading to be done and it cannot be had."""
        if self._db and self._file == self._file_now():
            return self._db
        if self.shared.existed and not os.path.lexists(self.path):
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
        if not self._repairs:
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
                if connections.refuse_newer(db, self.path) == len(schema.MIGRATIONS):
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

    def _repair(self, writing: bool) -> None:
        from . import recovery

        if not self._repairs:
            self._disconnect()
            raise errors.LibraryDamaged(path=self.path)
        if self._salvage and not writing:
            return
        first_try = self._salvage is None
        self._salvage = self._salvage or recovery.salvage(self.path, self.home)
        try:
            self.shared.notice = recovery.replace_damaged(self.path, self._salvage, self._disconnect)
        except errors.StoreError as reason:
            if first_try:
                self.shared.notice = errors.DamagedInPlace(path=self.path, reason=reason)
            if writing:
                raise
        else:
            self.shared.damaged = False
            self.close()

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

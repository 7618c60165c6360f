"""One thread's way into the library: transactions that outlast a bad disk and a damaged file.

Work runs on the file, or else on its *substitute*, a database in memory. The substitute is

- the whole library, if that has no file;
- what could be rescued from a damaged file, while the disk has no room to set that file aside;
- otherwise a copy of the file, for reading while the file cannot be written.

The thread that opened the library is its *owner*. Only the owner renames or rewrites the file.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Condition, get_ident
from typing import TypeVar

from ...core import Game
from .. import errors
from ..files import write_error
from ..progress import Progress, no_progress
from . import changes, connections, migrations, recovery
from .sealed import FAILURES, Damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_SURE_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_MAYBE_DAMAGE = ("SQLITE_ERROR", "SQLITE_CONSTRAINT", "SQLITE_MISMATCH", "SQLITE_IOERR_SHORT_READ")


@dataclass
class Shared:
    """What all threads know of one library."""

    path: Path
    repairs_later: bool = False
    # Held to use the substitute, to rename a file, and by the owner while it writes.
    lock: Condition = field(default_factory=Condition)
    substitute: sqlite3.Connection | None = None
    copy_of: object = None  # if the substitute is a copy: the state in which it found the file
    pinned_by: set[int] = field(default_factory=set)  # the threads that are reading files by their names
    existed: bool = False
    damaged: bool = False  # until the file has been set aside
    to_recover: list[Path] = field(default_factory=list)  # damaged files whose games are not all back
    on_damage: Callable[[], object] = field(default=lambda: None)
    notice: errors.StoreError | None = None

    @property
    def is_in_memory(self) -> bool:
        """Whether the substitute takes the file's place, rather than copying it."""
        return self.substitute is not None and self.copy_of is None

    def is_pinned(self) -> bool:
        return bool(self.pinned_by - {get_ident()})

    def drop_substitute(self) -> None:
        with self.lock:
            if self.substitute:
                self.substitute.close()
            self.substitute = self.copy_of = None


class Database:
    """It connects on first use, in the thread that uses it. The file is made by the first write."""

    def __init__(self, shared: Shared, *, is_owner: bool) -> None:
        self.shared = shared
        self.path = shared.path
        self.home = str(shared.path)
        # Games that could not be saved, the latest last. Every read finds them as if they had been.
        self.unsaved: dict[str | None, Game] = {}
        self._is_owner = is_owner
        self._db: sqlite3.Connection | None = None
        self._file: tuple[int, int] | None = None

    def read(self, work: Work[T]) -> T:
        return self._run(work, writing=False)

    def write(self, work: Work[T]) -> T:
        """All of `work` is on the disk when this returns, and none of it when this raises."""
        # SQLite serves its waiting writers in no order, so a repair could keep a move waiting to its end.
        # Other threads therefore pass through the lock before they write, and the owner keeps it.
        with self.shared.lock:
            if self.shared.copy_of:
                self.shared.drop_substitute()
            if self._is_owner:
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
        if self._is_owner:
            self.shared.drop_substitute()

    def _run(self, work: Work[T], *, writing: bool, again: bool = False) -> T:
        self.set_damage_aside(writing=writing)
        try:
            with self._transaction(writing) as db:
                return work(db)
        except FAILURES as error:
            if not self._is_damage(error):
                # A fresh connection will see a folder that works again. But if the file has been
                # deleted, this connection is the only way to its games.
                if self._file in (None, connections.identity_of(self.path)):
                    self._disconnect()
                raise connections.explain(error, self.path, writing=writing) from error
            if again or self.shared.is_in_memory:
                raise errors.LibraryDamaged(path=self.path) from error
            self.found_damage()
        except OSError as error:
            raise write_error(error, self.path) from error
        return self._run(work, writing=writing, again=True)

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[sqlite3.Connection]:
        """The one way to the data."""
        db = None if self.shared.is_in_memory else self._connection(writing)
        if db and (writing or not self.unsaved):
            with db:
                db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield db
            return
        with self.shared.lock, self._substitute() as db:
            db.execute("BEGIN")
            for game in () if writing else self.unsaved.values():
                changes.lay_over(db, game, self.home)
            yield db
            if not writing:
                db.rollback()

    def _substitute(self) -> sqlite3.Connection:
        shared, state = self.shared, connections.state_of(self.path)
        if not shared.substitute or shared.copy_of not in (None, state):
            shared.drop_substitute()
            shared.substitute, shared.copy_of = connections.copy_in_memory(self.path, self._db), state
        return shared.substitute

    def _connection(self, writing: bool) -> sqlite3.Connection | None:
        """The lasting connection, or None if there is only reading to be done and it cannot be had."""
        if not self.path.is_absolute():  # a library without a file, which has been closed
            raise errors.NoSuchFile(path=self.path)
        if self._db and self._file == connections.identity_of(self.path):
            return self._db
        if self.shared.existed and not os.path.lexists(self.path) and not recovery.unfinished(self.path):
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
            self._file, self.shared.existed = connections.identity_of(self.path), True
        return self._db

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db = self._file = None

    def _after_deletion(self) -> None:
        if not self._is_owner:
            raise errors.NoSuchFile(path=self.path)
        was_open = self._db is not None
        recovery.write_again(self.path, self._db, self._disconnect)
        self.shared.existed = False
        self.shared.notice = (errors.LibraryRewritten if was_open else errors.LibraryGone)(path=self.path)

    def _is_damage(self, error: Exception) -> bool:
        if isinstance(error, sqlite3.ProgrammingError):
            raise error
        name = connections.error_name(error)
        if not name or name.startswith(_SURE_DAMAGE):
            return True
        return name.startswith(_MAYBE_DAMAGE) and not (self._db and migrations.is_sound(self._db))

    def found_damage(self) -> None:
        if not self._is_owner:
            self._disconnect()  # Windows renames no file that is open
        self.shared.damaged = True
        self.shared.on_damage()

    @contextmanager
    def files_pinned(self) -> Iterator[None]:
        """No other thread renames the library or a damaged file meanwhile."""
        with self.shared.lock:
            self.shared.pinned_by.add(get_ident())
        try:
            yield
        finally:
            with self.shared.lock:
                self.shared.pinned_by.discard(get_ident())
                self.shared.lock.notify_all()

    def set_damage_aside(self, *, writing: bool = False) -> None:
        """Put a new library in a damaged one's place. Once that has failed, only a write tries again."""
        shared = self.shared
        if not shared.damaged or (shared.is_in_memory and not writing):
            return
        if not self._is_owner:
            self._disconnect()
            raise errors.LibraryDamaged(path=self.path)
        with shared.lock:
            if shared.is_pinned():
                raise errors.BeingRepaired
            try:
                aside = recovery.set_aside(self.path, self._disconnect)
            except errors.StoreError as reason:
                if not shared.is_in_memory:
                    shared.drop_substitute()
                    shared.substitute = migrations.in_memory()
                    shared.notice = errors.DamagedInPlace(path=self.path, reason=reason)
                    self.recover([*shared.to_recover, self.path])
                if writing:
                    raise
            else:
                shared.drop_substitute()
                shared.damaged = shared.existed = False
                self.recover(sorted({aside, *recovery.unfinished(self.path)}))

    def recover(self, sources: list[Path]) -> None:
        """Have the games in these files taken back: now, or by whoever listens."""
        self.shared.to_recover = sources
        if sources and self.shared.repairs_later:
            self.shared.on_damage()
        elif sources:
            with closing(Database(self.shared, is_owner=False)) as own:
                try:
                    own.repair(no_progress)
                except errors.StoreError as reason:
                    self.shared.notice = errors.DamagedInPlace(path=sources[0], reason=reason)

    def repair(self, progress: Progress) -> None:
        shared = self.shared
        while sources := shared.to_recover:
            source, memory = sources[-1], shared.substitute if shared.is_in_memory else None
            write = partial(self._write_to_substitute, memory) if memory else self.write
            games, lost = recovery.take_back(source, write, self.home, progress)
            with shared.lock:
                if not memory:
                    shared.lock.wait_for(lambda: not shared.is_pinned())
                    shared.notice = recovery.notice(recovery.keep_for_good(source), games, lost)
                if not memory or shared.substitute is memory:
                    shared.to_recover = [other for other in shared.to_recover if other != source]

    def _write_to_substitute(self, memory: sqlite3.Connection, work: Work[None]) -> None:
        with self.shared.lock:
            if (
                self.shared.substitute is memory
            ):  # else the file has been set aside, and the repair starts over
                with self._transaction(writing=True) as db:
                    work(db)

"""Opening the library's file, whatever state it and its folder are in.

Only SQLite may open that file: on POSIX, closing any other handle to it drops this process's locks.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from .. import errors
from ..files import draft_in, write_error
from . import migrations, schema
from .sealed import Damage

BUSY_SECONDS = 5.0
_WILD_VERSION = 2**20  # above this, a header is more likely garbled than newer
_NEARLY_FULL = 2**16  # bytes


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def identity_of(path: Path) -> tuple[int, int] | None:
    """Differs once another file has taken that name."""
    with suppress(OSError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None


def state_of(path: Path) -> object:
    """Differs once the library has been written to."""
    found = []
    for part in (path, log_of(path)):
        with suppress(OSError):
            status = part.stat()
            found.append((status.st_ino, status.st_size, status.st_mtime_ns))
    return (path, found)


def connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=BUSY_SECONDS)


def _address(path: Path, options: str) -> str:
    # After the empty host come a POSIX path, `/C:/…`, or a Windows share with its own two slashes.
    escaped = path.as_posix().replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    return f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{options}"


def error_name(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def may_be_writable(path: Path) -> bool:
    """Only "no" is sure, since `os.access` knows nothing of Windows' access lists."""
    return os.access(path.parent, os.W_OK) and (not path.exists() or os.access(path, os.R_OK | os.W_OK))


def open_untouched(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, and needs no room on the disk. Close it soon: it may go stale."""
    if not size_of(log_of(path)):
        return connect(_address(path, "immutable=1"))
    if index_of(path).exists():
        return connect(_address(path, "mode=ro&readonly_shm=1"))
    # Nobody has the library open, and in exclusive mode the log's index is built in memory.
    db = connect(_address(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"))
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def refuse_newer(db: sqlite3.Connection, path: Path) -> int:
    version = schema.version_of(db)
    is_ours = db.execute("PRAGMA application_id").fetchone() == (schema.APPLICATION_ID,)
    if version < 0 or (version > _WILD_VERSION and not is_ours):
        raise Damage
    if version > schema.VERSION:
        raise errors.NewerLibrary(path=path, version=version)
    return version


def copy_in_memory(path: Path, db: sqlite3.Connection | None) -> sqlite3.Connection:
    """The library as it is now, read through `db` if there is such a connection."""
    if db or not size_of(path):
        return migrations.in_memory(db)
    with closing(open_untouched(path)) as untouched:
        refuse_newer(untouched, path)
        return migrations.in_memory(untouched)


def check_format(path: Path) -> None:
    """Refuse a newer library before any connection exists that could tidy it up on closing."""
    logged = size_of(log_of(path))
    if not size_of(path):
        if logged:
            raise Damage  # SQLite would throw the log away
        return
    try:
        # A log without its index may be one that another process is just closing, so that case takes locks.
        takes_locks = logged and not index_of(path).exists()
        with closing(connect(_address(path, "mode=ro")) if takes_locks else open_untouched(path)) as db:
            refuse_newer(db, path)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        pass  # a writer may be halfway through a page: the connection proper will tell


def prepare(db: sqlite3.Connection, path: Path) -> None:
    """Make a new connection durable, and its library up to date."""
    version = refuse_newer(db, path)
    if (
        not version
        and db.execute("SELECT 1 FROM sqlite_master, pragma_user_version WHERE NOT user_version").fetchone()
    ):
        raise Damage  # some other program's database
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # SQLite does not wait for this lock by itself
            if not error_name(error).startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # Secure deletion leaves no old copy of a game for recovery to bring back.
    for pragma in (
        "synchronous = FULL",
        "fullfsync = ON",
        "secure_delete = ON",
        "journal_size_limit = 4194304",
    ):
        db.execute(f"PRAGMA {pragma}")
    migrations.migrate(db, path)


def open_writable(path: Path) -> sqlite3.Connection:
    return connect(_address(path, "mode=rwc"))


def explain(error: Exception, path: Path, *, writing: bool) -> errors.StoreError:
    """SQLite's complaint as a cause that a person can act on."""
    name = error_name(error)
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return errors.LibraryBusy(path=path)
    if not writing:
        return (
            errors.ReadFailed(path=path, code=name)
            if os.access(path, os.R_OK)
            else errors.NoPermission(path=path)
        )
    if name.startswith(("SQLITE_READONLY", "SQLITE_PERM")) or not may_be_writable(path):
        return errors.ReadOnly(path=path)
    if name == "SQLITE_FULL":
        return errors.DiskFull(path=path)
    return try_the_disk(path) or errors.WriteFailed(path=path, code=name)


def try_the_disk(path: Path) -> errors.StoreError | None:
    """SQLite names no cause for a quota, a denied folder or no room for its own index.

    `tempfile` will not do: where Windows denies a folder, it tries two billion names.
    """
    trial = draft_in(path.parent)
    try:
        with trial.open("xb", buffering=0) as file:
            file.write(bytes(_NEARLY_FULL))
            file.seek(max(size_of(path), size_of(log_of(path))) + _NEARLY_FULL)
            file.write(b"\0")
    except OSError as error:
        return write_error(error, path)
    finally:
        with suppress(OSError):
            trial.unlink()
    return None

"""Making a new library out of whatever can be read of a damaged one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from .. import errors
from ..files import sync_folder, unused_name, write_atomically, write_error
from ..record import to_game
from . import connections, players, rows, schema
from .sealed import Stored, carve


def _bytes_of(path: Path) -> bytes:
    """As much of a file as the disk will give."""
    blocks = []
    block_size = 2**16
    with suppress(OSError), path.open("rb", buffering=0) as file:
        for start in range(0, connections.size_of(path), block_size):
            try:
                file.seek(start)
                blocks.append(file.read(block_size))
            except OSError:
                blocks.append(bytes(block_size))
    return b"".join(blocks)


def _known_players(path: Path) -> list[players.Known]:
    """The players' present names. Without them, each gets the name from their latest game."""
    if connections.size_of(path):
        with suppress(sqlite3.Error, ValueError), closing(connections.open_untouched(path)) as db:
            return players.everyone(db)
    return []


def salvage(path: Path, home: str) -> sqlite3.Connection:
    """A library in memory with the latest whole copy of every game in the file and its log."""
    latest: dict[str | None, Stored] = {}
    for part in (path, connections.log_of(path)):
        for stored in carve(_bytes_of(part)):
            rival = latest.setdefault(stored.record.id, stored)
            if (stored.recency, stored.revision) > (rival.recency, rival.revision):
                latest[stored.record.id] = stored
    db = schema.in_memory()
    with db:
        db.execute("BEGIN")
        newest_first = sorted(latest.values(), key=lambda stored: -stored.recency)
        with suppress(ValueError, TypeError, sqlite3.Error):
            players.introduce(db, _known_players(path), home)
        for stored in newest_first:
            if stored.record.events or stored is newest_first[0]:
                with suppress(ValueError):
                    rows.put(db, to_game(stored.record), stored, None, home)
    return db


def replace_damaged(
    path: Path, salvaged: sqlite3.Connection, disconnect: Callable[[], None]
) -> errors.LibrarySetAside:
    """Keep the damaged file under another name, and only then put `salvaged` in its place."""
    aside, draft = unused_name(path, "damaged"), path.with_name(f"{path.name}.new")
    log = connections.log_of(path)
    try:
        write_atomically(draft, salvaged.serialize())
        # Copied before disconnecting, which would write the log into the damaged file.
        if path.is_dir():
            path.rename(aside)
        else:
            write_atomically(aside, _bytes_of(path))
        if connections.size_of(log):
            write_atomically(connections.log_of(aside), _bytes_of(log))
        disconnect()
        log.unlink(missing_ok=True)
        connections.index_of(path).unlink(missing_ok=True)
        draft.replace(path)
    except OSError as error:
        raise write_error(error, path) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(path.parent)
    (count,) = salvaged.execute("SELECT count(*) FROM games WHERE deleted IS NULL").fetchone()
    return errors.LibrarySetAside(path=aside, count=count)

"""Setting a damaged library aside at once, and taking its games back while a new one is in use.

The file is called `library.recovering-DATE` until that is done, so a repair that is cut short goes on later.
"""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from .. import errors
from ..files import draft_in, sync_folder, unused_name, write_atomically, write_error
from ..progress import Progress
from . import connections, own_cards, players, rows, salvage

_MOST_NAMED = 3


def set_aside(path: Path, disconnect: Callable[[], None]) -> Path:
    """Rename the damaged file, if the disk has room for its games. The next write begins a new library."""
    aside, log = unused_name(path, "recovering"), connections.log_of(path)
    try:
        if problem := connections.try_the_disk(path):
            raise problem
        if shutil.disk_usage(path.parent).free < connections.size_of(path):
            raise errors.DiskFull(path=path)
        if connections.size_of(log):  # copied first, since disconnecting may throw it away
            write_atomically(connections.log_of(aside), log.read_bytes())
        disconnect()
        if not path.exists():
            path.touch()
        path.rename(aside)
        log.unlink(missing_ok=True)
        connections.index_of(path).unlink(missing_ok=True)
    except OSError as error:
        if not aside.exists():
            with suppress(OSError):
                connections.log_of(aside).unlink()
        raise write_error(error, path) from error
    sync_folder(path.parent)
    return aside


def unfinished(path: Path) -> list[Path]:
    """The damaged files beside a library whose games are not all back."""
    with suppress(OSError):
        return sorted(path.parent.glob(f"{path.stem}.recovering-*{path.suffix}"))
    return []


def write_again(path: Path, db: sqlite3.Connection | None, disconnect: Callable[[], None]) -> None:
    """After the file has been deleted. A connection that is still open can read it all the same."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_in(path.parent)
    try:
        if db:
            with closing(sqlite3.connect(draft)) as copy:
                db.backup(copy)
        disconnect()
        connections.log_of(path).unlink(missing_ok=True)
        connections.index_of(path).unlink(missing_ok=True)
        if db:
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def take_back(
    source: Path, write: Callable[[Callable[[sqlite3.Connection], None]], None], home: str, progress: Progress
) -> tuple[int, list[str]]:
    """Write what `source` holds behind the games that are here, the most recent first.

    Returns how many there were, and the names of those known to be lost.
    """
    finds = salvage.from_bytes(source, progress)

    def begin(db: sqlite3.Connection) -> None:
        # A look that was handed out since the damage gives way to the one that its player had.
        players.introduce(db, finds.players, home, their_looks=True)
        own_cards.change(db, finds.cards)

    def add(batch: list[salvage.Found], db: sqlite3.Connection) -> None:
        new = [found.sealed for found in batch if rows.key_of(db, found.id) is None]
        rows.put_behind(db, new, home)

    write(begin)
    total, listed = len(finds.games), sum(found.is_listed for found in finds.games)
    while finds.games:  # in many transactions, so that a move waits for one at most
        progress(total - len(finds.games), total)
        write(partial(add, finds.games[-rows.BATCH :]))
        del finds.games[-rows.BATCH :]
    return listed, list(finds.lost.values())


def notice(kept: Path, count: int, lost: list[str]) -> errors.LibrarySetAside:
    if not lost:
        return errors.LibrarySetAside(path=kept, count=count)
    named = lost if len(lost) <= _MOST_NAMED else [*lost[:_MOST_NAMED], f"+{len(lost) - _MOST_NAMED}"]
    return errors.LibraryPartlyLost(path=kept, count=count, lost="; ".join(named))


def keep_for_good(source: Path) -> Path:
    """The name under which a damaged file stays, now that nothing more is to be had from it."""
    kept = source.with_name(source.name.replace(".recovering-", ".damaged-"))
    kept = unused_name(kept, "again") if kept.exists() else kept
    try:
        with suppress(FileNotFoundError):  # another process has been as quick
            source.rename(kept)
            connections.log_of(source).rename(connections.log_of(kept))
    except OSError as error:
        raise write_error(error, source) from error
    return kept

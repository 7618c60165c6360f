"""The whole library in one file: gzipped lines of JSON, a header and then one line for each game."""

import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ..core import Game, Player
from . import errors
from .files import AnyPath, reading, unused_name, write_atomically
from .library import Library, matching, players, rows
from .library.players import Known
from .library.sealed import Stored, unseal
from .progress import Progress, no_progress
from .record import to_game, to_record
from .text import MAX_BYTES

FORMAT = "yatzy-backup"
VERSION = 1
SUFFIX = ".yatzybackup"

_MAX_HEADER = 16 * MAX_BYTES
_LAST_DATE = 2**35  # seconds; a date beyond it could not be shown


class _Label(msgspec.Struct):
    format: str
    version: int


class _Header(_Label):
    games: int
    players: list[Known]


class Backup(NamedTuple):
    """A backup that has been checked to its last move."""

    path: Path
    players: list[Known]
    lines: list[bytes]  # the least recently played first; as text they take far less memory
    games: int  # not counting deleted ones


class Outcome(NamedTuple):
    added: int = 0
    continued: int = 0
    known: int = 0
    kept_as: Path | None = None  # a backup of what a restore replaced


def _packed(db: Connection, progress: Progress) -> tuple[bytes, int]:
    total, games = db.execute("SELECT count(*), count(*) - count(deleted) FROM games WHERE moves").fetchone()
    query = "SELECT sealed FROM games LEFT JOIN records ON game = key WHERE moves ORDER BY recency"
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
        file.write(msgspec.json.encode(_Header(FORMAT, VERSION, total, players.everyone(db))) + b"\n")
        for done, (sealed,) in enumerate(db.execute(query)):
            progress(done, total)
            file.write(msgspec.json.encode(unseal(sealed)) + b"\n")
    return packed.getvalue(), games


def write_backup(library: Library, path: AnyPath, progress: Progress = no_progress) -> int:
    """Returns the number of games."""
    data, games = library.database.read(lambda db: _packed(db, progress))
    write_atomically(path, data)
    return games


def _header(line: bytes, path: Path) -> _Header:
    try:
        label = msgspec.json.decode(line, type=_Label)
    except (ValueError, RecursionError):
        label = None
    if not label or label.format != FORMAT:
        raise (
            errors.BackupDamaged(path=path) if FORMAT.encode() in line[:40] else errors.NotABackup(path=path)
        )
    if label.version > VERSION:
        raise errors.NewerFile(path=path, version=label.version)
    header = msgspec.json.decode(line, type=_Header)
    for known in header.players:
        Player(known.name, known.computer)  # refuses what cannot sit at a table
    return header


def read_backup(path: AnyPath, progress: Progress = no_progress) -> Backup:
    """Check a backup, replaying every game. No library is touched."""
    source = Path(path)
    with reading(source) as raw:
        if raw.read(2) != b"\x1f\x8b":
            raise errors.NotABackup(path=source)
        raw.seek(0)
        try:
            with gzip.GzipFile(fileobj=raw) as file:
                header = _header(file.readline(_MAX_HEADER), source)
                lines: list[bytes] = []
                games = 0
                while line := file.readline(MAX_BYTES):
                    progress(len(lines), header.games)
                    stored, _ = _opened(line)
                    lines.append(line)
                    games += stored.deleted is None
        except (errors.NotABackup, errors.NewerFile):
            raise
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, TypeError, RecursionError) as error:
            raise errors.BackupDamaged(path=source) from error
    if len(lines) != header.games:
        raise errors.BackupDamaged(path=source)
    return Backup(source, header.players, lines, games)


def _opened(line: bytes) -> tuple[Stored, Game]:
    stored = msgspec.json.decode(line, type=Stored)
    if abs(stored.date) > _LAST_DATE:
        raise ValueError(stored.date)
    return stored, to_game(stored.record)


def _each(backup: Backup, progress: Progress) -> Iterator[tuple[Stored, Game]]:
    for done, line in enumerate(backup.lines):
        progress(done, len(backup.lines))
        yield _opened(line)


def _take_in(db: Connection, backup: Backup, home: str, progress: Progress) -> Outcome:
    players.introduce(db, backup.players, home)
    # New games go behind all that are here, so that the game in hand stays the one to resume.
    (oldest,) = db.execute("SELECT coalesce(min(recency), 1) FROM games").fetchone()
    added = continued = known_already = 0
    for recency, (stored, theirs) in enumerate(_each(backup, progress), oldest - len(backup.lines)):
        game, known, is_news = matching.match(db, theirs)
        is_listed = stored.deleted is None
        if not known:
            added += is_listed
            changed = msgspec.structs.replace(stored, record=to_record(game), recency=recency)
        elif not is_listed:
            continue
        elif is_news:
            continued += 1
            game = replace(
                game, origin=theirs.origin
            )  # it was played in a library too, not typed into a file
            changed = msgspec.structs.replace(stored, record=to_record(game), recency=known.stored.recency)
        elif known.stored.deleted is not None:
            added += 1
            changed = msgspec.structs.replace(known.stored, deleted=None)
        else:
            known_already += 1
            continue
        rows.put(db, game, changed, known, home)
    return Outcome(added, continued, known_already)


def merge(library: Library, backup: Backup, progress: Progress = no_progress) -> Outcome:
    """Add what the library lacks, all of it or nothing."""
    return library.database.write(lambda db: _take_in(db, backup, library.database.home, progress))


def restore(library: Library, backup: Backup, progress: Progress = no_progress) -> Outcome:
    """Make the library what the backup holds. What it held is first backed up in its own folder."""
    database = library.database

    def work(db: Connection) -> Outcome:
        data, _ = _packed(db, no_progress)
        has_games = db.execute("SELECT 1 FROM games WHERE moves").fetchone()
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            db.execute(f"DELETE FROM {table}")
        outcome = _take_in(db, backup, database.home, progress)
        if not has_games or database.shared.memory:
            return outcome
        kept_as = unused_name(database.path.with_suffix(SUFFIX), "replaced")
        write_atomically(kept_as, data)
        return outcome._replace(kept_as=kept_as)

    outcome = database.write(work)
    database.empty_log()
    return outcome

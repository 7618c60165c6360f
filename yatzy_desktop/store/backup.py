"""The whole library in one file: gzipped lines of JSON, a header and then one line for each game."""

import gzip
import io
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from ..core import Origin, Rules
from . import errors
from .files import AnyPath, reading, unused_name, write_atomically
from .library import Library, matching, own_cards, players, rows, salvage
from .library.database import Database
from .library.players import Known
from .library.sealed import Result, Stored, seal, unseal
from .progress import Progress, no_progress
from .record import short_id, to_game, to_record, version_for

FORMAT = "yatzy-backup"
VERSION = 3
SUFFIX = ".yatzybackup"

MAX_GAMES = 250_000
MAX_LINE = 2**17  # bytes; the longest game that the rules allow takes a third of it
MAX_WHOLE = 2**31  # bytes, unpacked
_MAX_HEADER = 2**24
_LAST_DATE = 2**35  # seconds; a date beyond it could not be shown


class _Label(msgspec.Struct):
    format: str
    version: int


class _Header(_Label, omit_defaults=True):
    games: int
    players: list[Known]
    cards: list[dict[str, Any]] = []


class Backup(NamedTuple):
    """A backup that has been checked to its last move."""

    path: Path
    players: list[Known]
    cards: list[Rules]
    sealed: dict[str, bytes]  # by id in lower case, the least recently played first
    games: int  # not counting deleted ones, or friends'


class Written(NamedTuple):
    games: int  # not counting deleted ones, or friends'
    left_out: list[str]  # the players and the day of each game that was too damaged to be read


class Outcome(NamedTuple):
    added: int = 0
    continued: int = 0
    known: int = 0
    kept_as: Path | None = None  # a backup of what a restore replaced


def _too_large(path: Path) -> errors.StoreError:
    return errors.BackupTooLarge(path=path, games=MAX_GAMES, whole=MAX_WHOLE >> 30, line=MAX_LINE >> 10)


def _packed(contents: salvage.Contents, path: Path, progress: Progress) -> tuple[bytes, int]:
    """In the oldest version that holds it all, so that older releases read a backup with nothing new."""
    games, cards = contents.games, [rules.definition for rules in contents.cards]
    versions = [
        *(found.version for found in games),
        *(version_for(rules, seats=1) for rules in contents.cards),
        *(3 for known in contents.players if known.friend),
    ]
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
        known = [
            msgspec.structs.replace(each, ids=tuple(map(short_id, each.ids))) for each in contents.players
        ]
        file.write(
            msgspec.json.encode(_Header(FORMAT, max(versions, default=1), len(games), known, cards)) + b"\n"
        )
        for done, found in enumerate(games):
            progress(done, len(games))
            stored = unseal(found.sealed)
            stored.result, stored.record.id = None, short_id(found.id)
            stored.seated = tuple(map(short_id, stored.seated))
            for player in stored.record.players:
                player.id = player.id and short_id(player.id)
            length = file.write(msgspec.json.encode(stored) + b"\n")
            if length > MAX_LINE or file.tell() > MAX_WHOLE or done >= MAX_GAMES:
                raise _too_large(path)
    return packed.getvalue(), sum(found.is_listed for found in games)


def _everything(database: Database, progress: Progress) -> salvage.Contents:
    """All that the library holds, and the games that a repair has yet to take back."""
    with database.files_pinned():
        try:
            contents = database.read(salvage.from_tables)
        except errors.LibraryDamaged:
            contents = salvage.from_bytes(database.path, progress)
        for source in reversed(database.shared.to_recover):
            contents.add_older(salvage.from_bytes(source, progress))
    if contents.is_damaged or database.shared.damaged:
        database.found_damage()
    return contents


def write_backup(library: Library, path: AnyPath, progress: Progress = no_progress) -> Written:
    """Save every game that can be read, even of a damaged library, and name the rest."""
    contents = _everything(library.database, progress)
    data, games = _packed(contents, Path(path), progress)
    write_atomically(path, data)
    saved = {found.id for found in contents.games}
    return Written(games, [who for game_id, who in contents.lost.items() if game_id not in saved])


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
    if header.games > MAX_GAMES:
        raise _too_large(path)
    return header


def _lines(file: gzip.GzipFile, count: int, path: Path) -> Iterator[bytes]:
    for _ in range(count):
        line = file.readline(MAX_LINE + 1)
        if len(line) > MAX_LINE or file.tell() > MAX_WHOLE:
            raise _too_large(path)
        yield line
    if file.read(1):
        raise errors.BackupDamaged(path=path)


def _checked(line: bytes, recency: int) -> Stored:
    """The line's game, replayed, and as an empty library would keep it."""
    stored = msgspec.json.decode(line, type=Stored)
    if max(abs(stored.date or 0), abs(stored.deleted or 0) // 2**6) > _LAST_DATE:
        raise ValueError(stored.date)
    game, record = to_game(stored.record), stored.record
    record.id, record.origin, record.seed = short_id(game.id or ""), game.origin, game.seed
    stored.recency, stored.result = recency, Result.of(game, record)
    return stored


def _is_listed(stored: Stored) -> bool:
    return stored.deleted is None and stored.record.origin is not Origin.FRIEND


def read_backup(path: AnyPath, progress: Progress = no_progress) -> Backup:
    """Check a backup, replaying every game. No library is touched."""
    source, sealed, games = Path(path), dict[str, bytes](), 0
    with reading(source) as raw:
        if raw.read(2) != b"\x1f\x8b":
            raise errors.NotABackup(path=source)
        raw.seek(0)
        try:
            with gzip.GzipFile(fileobj=raw) as file:
                header = _header(file.readline(_MAX_HEADER), source)
                cards = [Rules.own(definition) for definition in header.cards]
                for done, line in enumerate(_lines(file, header.games, source)):
                    progress(done, header.games)
                    stored = _checked(line, done - header.games)
                    game_id = str(stored.record.id).lower()
                    games += _is_listed(stored) and game_id not in sealed
                    sealed[game_id] = seal(stored)
        except (errors.NotABackup, errors.NewerFile, errors.BackupTooLarge):
            raise
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, TypeError, RecursionError) as error:
            raise errors.BackupDamaged(path=source) from error
    return Backup(source, header.players, cards, sealed, games)


def _take_in(db: Connection, backup: Backup, games: list[bytes], home: str, progress: Progress) -> None:
    """New games go behind all that are here, so that the game in hand stays the one to resume."""
    players.introduce(db, backup.players, home)
    own_cards.change(db, backup.cards)
    rows.put_behind(db, games, home, progress)


def _merge(db: Connection, backup: Backup, home: str, progress: Progress) -> Outcome:
    players.introduce(db, backup.players, home)
    new: dict[str, bytes] = {}  # by id: a game that has diverged may get one that the backup has too
    added = continued = known_already = 0
    for done, sealed in enumerate(backup.sealed.values()):
        progress(done, 2 * len(backup.sealed))
        stored = unseal(sealed)
        theirs, is_listed = stored.record, _is_listed(stored)
        related = matching.candidates(db, theirs)
        same = (
            row
            for row in related
            if (row.stored.record.id, row.stored.record.events) == (theirs.id, theirs.events)
        )
        known, is_news = next(same, None), False
        if related and not known:  # only now is a replay needed
            game, known, is_news = matching.match(db, to_game(theirs))
            # Unlike a game file, a backup can be trusted with where its games came from.
            stored.record = to_record(replace(game, origin=theirs.origin or game.origin))
        if not known:
            added += is_listed
            new[str(stored.record.id).lower()] = seal(stored) if related else sealed
        elif is_listed and is_news:
            continued += 1
            rows.put(db, msgspec.structs.replace(stored, recency=known.stored.recency), known, home)
        elif is_listed and known.stored.deleted is not None:
            added += 1
            rows.put(db, msgspec.structs.replace(known.stored, deleted=None), known, home)
        else:
            known_already += is_listed
    _take_in(db, backup, list(new.values()), home, lambda done, total: progress(total + done, 2 * total))
    return Outcome(added, continued, known_already)


def merge(library: Library, backup: Backup, progress: Progress = no_progress) -> Outcome:
    """Add what the library lacks, all of it or nothing."""
    library.database.require_whole()
    return library.database.write(lambda db: _merge(db, backup, library.database.home, progress))


def restore(library: Library, backup: Backup, progress: Progress = no_progress) -> Outcome:
    """Make the library what the backup holds. What it held is first backed up in its own folder."""
    database = library.database

    def work(db: Connection) -> Outcome:
        database.require_whole()
        kept_as, old = unused_name(database.path.with_suffix(SUFFIX), "replaced"), salvage.from_tables(db)
        data = (
            _packed(old, kept_as, no_progress)[0]
            if (old.games or old.cards) and not database.shared.is_in_memory
            else b""
        )
        dressed = [known for known in old.players if known.look]
        del old
        for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            db.execute(f"DELETE FROM {table}")
        _take_in(db, backup, list(backup.sealed.values()), database.home, progress)
        players.keep_looks(db, dressed)  # which a backup of version 2 lacks
        if data:
            write_atomically(kept_as, data)
        return Outcome(backup.games, kept_as=kept_as if data else None)

    outcome = database.write(work)
    database.empty_log()
    return outcome

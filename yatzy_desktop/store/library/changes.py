"""What saving, importing and deleting do to the library, each within one transaction."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from sqlite3 import Connection

import msgspec

from ...core import Game, Origin
from ..progress import Progress, no_progress
from ..record import content_id, to_record
from . import players, rows
from .matching import match
from .sealed import Book, Result, Stored, seal

DAYS_TO_UNDELETE = 30
_AT_ONCE = 400  # games
DAY = 24 * 60 * 60
_EARLIEST_NOW = 1_767_225_600  # the start of 2026: a clock that shows less is wrong
_UNDATED = 2**40  # stands for the time of a deletion under a wrong clock, until the clock is right
_LONG_GAP = 90 * DAY
_NOON = datetime.min.replace(hour=12, tzinfo=UTC).timetz()  # which is on the same day nearly everywhere


def _now() -> int:
    return int(time.time())


def _identified(game: Game) -> Game:
    return game if game.id else replace(game, id=content_id(game, game.seed))


def _date_of(game: Game) -> int | None:
    """Of a game from elsewhere. A finished one that tells of no date has none."""
    moment = game.finished or game.started
    if game.finished_on and not game.finished:
        moment = datetime.combine(game.finished_on, _NOON)
    return int(moment.timestamp()) if moment else None if game.is_over else _now()


def _stored(game: Game, recency: int, seconds: int | None, *, imported: bool) -> Stored:
    record = to_record(game)
    return Stored(
        record=record, recency=recency, date=seconds, imported=imported, result=Result.of(game, record)
    )


def save(db: Connection, game: Game, home: str) -> None:
    game = _identified(game)
    old = rows.find(db, game.id)
    imported = game.origin is Origin.IMPORTED or bool(old and old.stored.imported)
    seconds = int(game.finished.timestamp()) if game.finished else _now()
    stored = _stored(game, rows.next_recency(db), seconds, imported=imported)
    record, was = stored.record, old and old.stored
    if was:
        stored.from_file, stored.book = was.from_file, was.book
        stored.solved = was.solved if was.record.events == record.events else ()
    # Neither showing a game nor correcting a finished one changes when it was played.
    if was and (was.record.events == record.events or (game.is_over and was.result and was.result.over)):
        record.finished = record.finished or was.record.finished
        record.finished_on = record.finished_on or was.record.finished_on
        stored.date = was.date
    elif game.is_over and not game.finished:
        record.finished, record.finished_on = datetime.fromtimestamp(seconds, UTC), date.today()
    rows.remove(db, "moves = 0 AND key != ?", rows.put(db, stored, old, home))


def lay_over(db: Connection, game: Game, home: str) -> None:
    """Put an unsaved game into a copy of the library. Its analysis waits until it has been saved."""
    save(db, game, home)
    db.execute("UPDATE games SET pending = 0 WHERE id = ?", (game.id,))


def _with_ids(db: Connection, game: Game, home: str) -> Game:
    seats = tuple(
        player
        if players.has_lasting_id(player)
        else replace(player, id=players.id_for(db, player.name, person.computer, home))
        for player, person in zip(game.players, game.people, strict=True)
    )
    return replace(game, players=seats)


def add(db: Connection, game: Game, home: str) -> Game:
    game, known, is_news = match(db, _identified(game))
    if not known:
        game = replace(_with_ids(db, game, home), origin=game.origin if game.is_pad else Origin.IMPORTED)
    recency = rows.next_recency(db)
    if known and not is_news:
        stored = msgspec.structs.replace(known.stored, recency=recency, deleted=None)
    else:
        imported = not known or known.stored.imported or game.origin is Origin.IMPORTED
        stored = _stored(game, recency, _date_of(game), imported=imported)
        stored.from_file = known.stored.from_file if known else game.is_pad or None
    key = rows.put(db, stored, known, home)
    rows.remove(db, "moves = 0 AND key != ?", key)
    return rows.game_of(db, rows.Row(key, stored))


def is_known(db: Connection, game: Game) -> bool:
    """Whether the library has its id, or played a game itself that ended in that second with those totals."""
    if db.execute(
        "SELECT 1 FROM games WHERE id = ? AND +deleted IS NULL", (_identified(game).id,)
    ).fetchone():
        return True
    if not game.is_pad or not game.finished:
        return False
    query = """SELECT DISTINCT game FROM seats CROSS JOIN games ON key = game
               WHERE counted AND seats.date = ? AND NOT imported"""
    return any(
        db.execute("SELECT total FROM seats WHERE game = ? ORDER BY seat", key).fetchall()
        == [(card.total,) for card in game.cards]
        for key in db.execute(query, (int(game.finished.timestamp()),)).fetchall()
    )


def keep(
    db: Connection,
    games: Sequence[Game],
    home: str,
    progress: Progress = no_progress,
    book: Book | None = None,
) -> int:
    """Put games from elsewhere behind all others, by date with the undated last. Returns how many were new.

    They are taken one by one and wait in a temporary table, so any number fit in memory.
    """
    db.execute("CREATE TEMP TABLE incoming (id TEXT UNIQUE COLLATE NOCASE, date INTEGER, sealed BLOB)")
    added = 0
    for taken, game in enumerate(map(_identified, games)):
        progress(taken, 2 * len(games))
        if is_known(db, game):
            continue
        if old := rows.find(db, game.id):
            rows.put(db, msgspec.structs.replace(old.stored, deleted=None, book=book), old, home)
            added += 1
        else:
            stored = _stored(game, 0, _date_of(game), imported=True)
            stored.book, stored.from_file = book, False if game.is_pad and game.seed else None
            row = (game.id, stored.date, seal(stored))
            added += db.execute("INSERT OR IGNORE INTO incoming VALUES (?, ?, ?)", row).rowcount
    newest_first = db.execute("SELECT sealed FROM incoming ORDER BY date DESC, rowid DESC")
    for written in range(0, added, _AT_ONCE):
        progress(added + written, 2 * added)
        batch = newest_first.fetchmany(_AT_ONCE)
        rows.put_behind(db, [sealed for (sealed,) in reversed(batch)], home)
    newest_first.close()
    db.execute("DROP TABLE incoming")
    return added


def set_deleted(db: Connection, game_id: str, deleted: bool, home: str) -> None:
    """The days to undelete a game are counted only by a clock that agrees with the latest games."""
    query = "SELECT max(date) FROM (SELECT date FROM games WHERE NOT imported ORDER BY recency DESC LIMIT 50)"
    now = _now()
    latest = db.execute(query).fetchone()[0] or now
    clock_agrees = now >= _EARLIEST_NOW and latest - DAY <= now <= latest + _LONG_GAP
    old = rows.find(db, game_id)
    if old and deleted != (old.stored.deleted is not None):
        _mark_deleted(db, old, (now if clock_agrees else _UNDATED) if deleted else None, home)
    if clock_agrees:
        for (key,) in db.execute("SELECT key FROM games WHERE deleted > ?", (now + DAY,)).fetchall():
            _mark_deleted(db, rows.fetch(db, key), now, home)
        rows.remove(db, "deleted < ?", now - DAYS_TO_UNDELETE * DAY)


def _mark_deleted(db: Connection, old: rows.Row, when: int | None, home: str) -> None:
    rows.put(db, msgspec.structs.replace(old.stored, deleted=when), old, home)

"""What saving, importing and deleting do to the library, each within one transaction."""

import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from sqlite3 import Connection

import msgspec

from ...core import Game, Origin
from ..progress import Progress
from ..record import content_id, to_record
from . import players, rows
from .sealed import Result, Stored, seal

DAYS_TO_UNDELETE = 30
DAY = 24 * 60 * 60
_FIRST_RELEASE = 1_767_225_600  # the start of 2026: a clock that shows less is wrong
_UNDATED = 2**40  # stands for the time of a deletion under a wrong clock, until the clock is right
_LONG_GAP = 90 * DAY


def _now() -> int:
    return int(time.time())


def _identified(game: Game) -> Game:
    return game if game.id else replace(game, id=content_id(game, game.seed))


def _stored(game: Game, recency: int, moment: datetime | None, *, imported: bool) -> Stored:
    record, seconds = to_record(game), int(moment.timestamp()) if moment else _now()
    return Stored(
        record=record, recency=recency, date=seconds, imported=imported, result=Result.of(game, record)
    )


def save(db: Connection, game: Game, home: str) -> None:
    game = _identified(game)
    old = rows.find(db, game.id)
    imported = game.origin is Origin.IMPORTED or bool(old and old.stored.imported)
    stored = _stored(game, rows.next_recency(db), game.finished, imported=imported)
    record = stored.record
    if old and (was := old.stored).record.events == record.events:
        record.finished = record.finished or was.record.finished
        record.finished_on = record.finished_on or was.record.finished_on
        stored.date, stored.solved = was.date, was.solved
    elif game.is_over and not game.finished:
        record.finished, record.finished_on = datetime.fromtimestamp(stored.date, UTC), date.today()
    rows.remove(db, "moves = 0 AND key != ?", rows.put(db, stored, old, home))


def _with_ids(db: Connection, game: Game, home: str) -> Game:
    seats = tuple(
        player
        if players.has_lasting_id(player)
        else replace(player, id=players.id_for(db, player.name, person.computer, home))
        for player, person in zip(game.players, game.people, strict=True)
    )
    return replace(game, players=seats)


def add(db: Connection, game: Game, home: str) -> Game:
    from .matching import match

    game, known, is_news = match(db, _identified(game))
    if not known:
        game = replace(_with_ids(db, game, home), origin=game.origin if game.is_pad else Origin.IMPORTED)
    recency = rows.next_recency(db)
    if known and not is_news:
        stored = msgspec.structs.replace(known.stored, recency=recency, deleted=None)
    else:
        imported = not known or known.stored.imported or game.origin is Origin.IMPORTED
        stored = _stored(game, recency, game.finished or game.started, imported=imported)
    key = rows.put(db, stored, known, home)
    rows.remove(db, "moves = 0 AND key != ?", key)
    return rows.game_of(db, rows.Row(key, stored))


def is_known(db: Connection, game: Game) -> bool:
    """By its id, or as the export of a game that ended here in that second with those totals."""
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


def keep(db: Connection, games: Sequence[Game], home: str, progress: Progress) -> int:
    """Put games from elsewhere behind all that are here. Returns how many were new."""
    new: dict[str, tuple[int, bytes]] = {}
    undeleted = 0
    for done, game in enumerate(map(_identified, games)):
        progress(done, len(games))
        if is_known(db, game):
            continue
        if old := rows.find(db, game.id):
            _mark_deleted(db, old, None, home)
            undeleted += 1
        else:
            stored = _stored(game, 0, game.finished or game.started, imported=True)
            new.setdefault(str(game.id).lower(), (stored.date, seal(stored)))
    rows.put_behind(db, [sealed for _, sealed in sorted(new.values(), key=lambda each: each[0])], home)
    return len(new) + undeleted


def set_deleted(db: Connection, game_id: str, deleted: bool, home: str) -> None:
    """The days to undelete a game are counted only by a clock that agrees with the latest games."""
    query = "SELECT max(date) FROM (SELECT date FROM games WHERE NOT imported ORDER BY recency DESC LIMIT 50)"
    now = _now()
    latest = db.execute(query).fetchone()[0] or now
    clock_agrees = now >= _FIRST_RELEASE and latest - DAY <= now <= latest + _LONG_GAP
    old = rows.find(db, game_id)
    if old and deleted != (old.stored.deleted is not None):
        _mark_deleted(db, old, (now if clock_agrees else _UNDATED) if deleted else None, home)
    if clock_agrees:
        for (key,) in db.execute("SELECT key FROM games WHERE deleted > ?", (now + DAY,)).fetchall():
            _mark_deleted(db, rows.fetch(db, key), now, home)
        rows.remove(db, "deleted < ?", now - DAYS_TO_UNDELETE * DAY)


def _mark_deleted(db: Connection, old: rows.Row, when: int | None, home: str) -> None:
    rows.put(db, msgspec.structs.replace(old.stored, deleted=when), old, home)

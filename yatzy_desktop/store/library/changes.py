"""What saving, importing and deleting do to the library, each within one transaction."""

import time
from dataclasses import replace
from datetime import UTC, datetime
from sqlite3 import Connection

import msgspec

from ...core import Game, Origin
from ..record import content_id, to_record
from . import players, rows
from .sealed import Stored

DAYS_TO_UNDELETE = 30
DAY = 24 * 60 * 60
_FIRST_RELEASE = 1_767_225_600  # the start of 2026: a clock that shows less is wrong
_UNDATED = 2**40  # stands for the time of a deletion under a wrong clock, until the clock is right
_LONG_GAP = 90 * DAY


def _now() -> int:
    return int(time.time())


def _identified(game: Game) -> Game:
    return game if game.id else replace(game, id=content_id(game, game.seed))


def save(db: Connection, game: Game, home: str) -> None:
    game = _identified(game)
    old = rows.find(db, game.id)
    record, recency = to_record(game), rows.next_recency(db)
    if old and old.stored.record.events == record.events:
        record.finished = record.finished or old.stored.record.finished
        stored = msgspec.structs.replace(old.stored, record=record, recency=recency, deleted=None)
    else:
        if game.is_over and not game.finished:
            record.finished = datetime.fromtimestamp(_now(), UTC)
        stored = Stored(
            record=record,
            recency=recency,
            date=int(record.finished.timestamp()) if record.finished else _now(),
            imported=game.origin is Origin.IMPORTED or bool(old and old.stored.imported),
        )
    key = rows.put(db, game, stored, old, home)
    rows.remove(db, "moves = 0 AND key != ?", key)


def add(db: Connection, game: Game, home: str) -> Game:
    from .matching import match

    game, known, is_news = match(db, _identified(game))
    if not known:
        seats = tuple(
            player
            if players.has_lasting_id(player)
            else replace(player, id=players.id_for(db, player.name, player.computer, home))
            for player in game.players
        )
        game = replace(game, players=seats, origin=game.origin if game.is_pad else Origin.IMPORTED)
    recency = rows.next_recency(db)
    if known and not is_news:
        stored = msgspec.structs.replace(known.stored, recency=recency, deleted=None)
    else:
        date = game.finished or game.started
        stored = Stored(
            record=to_record(game),
            recency=recency,
            date=int(date.timestamp()) if date else _now(),
            imported=not known or known.stored.imported or game.origin is Origin.IMPORTED,
        )
    key = rows.put(db, game, stored, known, home)
    rows.remove(db, "moves = 0 AND key != ?", key)
    return rows.game_of(db, rows.Row(key, stored))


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
    rows.put(db, rows.game_of(db, old), msgspec.structs.replace(old.stored, deleted=when), old, home)

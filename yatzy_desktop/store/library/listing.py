"""The list of games, a page at a time, without replaying any."""

import time
from datetime import UTC, datetime
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Origin, Rules
from . import Library
from .changes import DAY, DAYS_TO_UNDELETE
from .sealed import garbled_is_damage


class Shelf(StrEnum):
    ALL = "all"
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    DELETED = "deleted"


class SeatSummary(NamedTuple):
    name: str
    computer: str | None
    total: int
    place: int
    assisted: bool


class GameSummary(NamedTuple):
    id: str
    recency: int
    rules: Rules
    origin: Origin
    imported: bool  # a score pad from a file keeps its origin
    round: int
    is_over: bool
    date: datetime  # of the last move
    days_left: int | None  # to undelete it, if it is deleted
    seats: tuple[SeatSummary, ...]


_CONDITIONS = {
    Shelf.ALL: "+deleted IS NULL",
    Shelf.UNFINISHED: "deleted IS NULL AND over = 0",
    Shelf.FINISHED: "deleted IS NULL AND over = 1",
    Shelf.DELETED: "deleted >= :expiry",
}


def _expiry() -> int:
    return int(time.time()) - DAYS_TO_UNDELETE * DAY


def counts(library: Library) -> dict[Shelf, int]:
    """How many games each shelf has. A game without a move is not listed."""

    def work(db: Connection) -> dict[Shelf, int]:
        query, values = "SELECT count(*) FROM games {} WHERE {}", {"expiry": _expiry()}
        found = {}
        for shelf in (Shelf.UNFINISHED, Shelf.FINISHED, Shelf.DELETED):
            # Two counts that each stay within an index are quicker than one that reads the games.
            (every,) = db.execute(query.format("", _CONDITIONS[shelf]), values).fetchone()
            only_empty = query.format("INDEXED BY games_empty", f"moves = 0 AND {_CONDITIONS[shelf]}")
            found[shelf] = every - db.execute(only_empty, values).fetchone()[0]
        return found | {Shelf.ALL: found[Shelf.UNFINISHED] + found[Shelf.FINISHED]}

    return library.database.read(work)


def page(
    library: Library, shelf: Shelf = Shelf.ALL, *, after: GameSummary | None = None, limit: int = 50
) -> list[GameSummary]:
    """Some games, most recently played first. `after` is the last game of the page before."""
    index = "games_by_recency" if shelf is Shelf.ALL else "games_by_state"
    query = f"""SELECT key, id, recency, rules, origin, imported, round, over, date, deleted
                FROM games INDEXED BY {index} WHERE {_CONDITIONS[shelf]} AND moves AND recency < :before
                ORDER BY recency DESC LIMIT :limit"""
    expiry = _expiry()
    values = {"expiry": expiry, "before": after.recency if after else 2**62, "limit": limit}

    @garbled_is_damage()
    def work(db: Connection) -> list[GameSummary]:
        rows = db.execute(query, values).fetchall()
        return [
            GameSummary(
                game_id,
                recency,
                Rules.from_key(rules),
                Origin(origin),
                bool(imported),
                round_number,
                bool(over),
                datetime.fromtimestamp(date, UTC),
                None if deleted is None else min(DAYS_TO_UNDELETE, -((expiry - deleted) // DAY)),
                _seats(db, key),
            )
            for key, game_id, recency, rules, origin, imported, round_number, over, date, deleted in rows
        ]

    return library.database.read(work)


def _seats(db: Connection, game: int) -> tuple[SeatSummary, ...]:
    query = """SELECT name, computer, total, place, assisted FROM seats JOIN players ON key = player
               WHERE game = ? ORDER BY seat"""
    return tuple(
        SeatSummary(name, computer or None, total, place, bool(assisted))
        for name, computer, total, place, assisted in db.execute(query, (game,))
    )

"""The list of games, a page at a time, without replaying any."""

import time
from collections.abc import Iterator
from datetime import date as Day
from datetime import datetime
from enum import StrEnum
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ...core import Game, Origin, Rules
from ...core.counting import Marks
from ..progress import Progress, no_progress
from . import Library, rows
from .changes import DAY, DAYS_TO_UNDELETE
from .sealed import garbled_is_damage


class Shelf(StrEnum):
    ALL = "all"
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    DELETED = "deleted"


class SeatSummary(NamedTuple):
    id: str
    name: str
    computer: str | None
    total: int
    place: int | None  # None for a seat that left
    won: bool
    marks: Marks
    scores: dict[str, int] | None  # None until the game is over, and where only the total is known
    bonus: bool
    luck: float | None  # None, like the next two, until the game has been analysed
    given_away: float | None
    accuracy: float | None


class GameSummary(NamedTuple):
    id: str
    recency: int
    rules: Rules
    origin: Origin
    imported: bool  # a score pad from a file keeps its origin
    round: int
    is_over: bool
    date: datetime | None  # of the last move, if that is known
    day: Day | None  # the same, by the calendar where it was played
    days_left: int | None  # to undelete it, if it is deleted
    seats: tuple[SeatSummary, ...]
    match: str | None
    match_number: int  # from 1, among the games of its match; 0 without one


_CONDITIONS = {
    Shelf.ALL: "+deleted IS NULL",
    Shelf.UNFINISHED: "deleted IS NULL AND over = 0",
    Shelf.FINISHED: "deleted IS NULL AND over = 1",
    Shelf.DELETED: "deleted >= :expiry",
}
_UNLISTED = "SELECT key FROM games WHERE moves = 0 UNION SELECT key FROM games WHERE origin = 'friend'"
_IN_MATCH = "match = ? AND +deleted IS NULL ORDER BY id != match, started, key"  # it has its first game's id
_AT_ONCE = 500  # games


def _expiry() -> int:
    return int(time.time()) - DAYS_TO_UNDELETE * DAY


def counts(library: Library) -> dict[Shelf, int]:
    """How many games each shelf has."""

    def work(db: Connection) -> dict[Shelf, int]:
        found = {}
        for shelf in (Shelf.UNFINISHED, Shelf.FINISHED, Shelf.DELETED):
            # Two counts that each stay within an index are quicker than one that reads the games.
            query = f"""SELECT (SELECT count(*) FROM games WHERE {_CONDITIONS[shelf]}) - count(*)
                        FROM ({_UNLISTED}) CROSS JOIN games USING (key) WHERE {_CONDITIONS[shelf]}"""
            (found[shelf],) = db.execute(query, {"expiry": _expiry()}).fetchone()
        return found | {Shelf.ALL: found[Shelf.UNFINISHED] + found[Shelf.FINISHED]}

    return library.database.read(work)


def page(
    library: Library, shelf: Shelf = Shelf.ALL, *, after: GameSummary | None = None, limit: int = 50
) -> list[GameSummary]:
    """Some games, the most recently played first. `after` ended the page before."""
    index = "games_by_recency" if shelf is Shelf.ALL else "games_by_state"
    query = f"""SELECT key FROM games INDEXED BY {index} WHERE {_CONDITIONS[shelf]} AND recency < :before
                AND key NOT IN ({_UNLISTED}) ORDER BY recency DESC LIMIT :limit"""
    values = {"expiry": _expiry(), "before": after.recency if after else 2**62, "limit": limit}
    return library.database.read(lambda db: _summaries(db.execute(query, values).fetchall(), db))


def every_finished(library: Library, progress: Progress = no_progress) -> Iterator[GameSummary]:
    """Every finished game but friends', the undated and then the oldest first, a few in memory at a time."""
    library.database.require_whole()
    query = f"SELECT key FROM games WHERE over AND {rows.OURS} ORDER BY date, key"
    keys = library.database.read(lambda db: db.execute(query).fetchall())
    for start in range(0, len(keys), _AT_ONCE):
        progress(start, len(keys))
        yield from library.database.read(partial(_summaries, keys[start : start + _AT_ONCE]))


def match_games(library: Library, match: str) -> list[Game]:
    """The games of a match, in the order that they were begun, with one id for each person in them all."""
    return library.database.read(lambda db: rows.select(db, _IN_MATCH, match, present_ids=True))


@garbled_is_damage()
def _summaries(keys: list[tuple[int]], db: Connection) -> list[GameSummary]:
    query = """SELECT key, id, recency, rules, origin, imported, round, over, date, day, deleted, match
               FROM games WHERE key = ?"""
    return [
        GameSummary(
            *(game_id, recency, Rules.from_key(rules), Origin(origin), bool(imported), number, bool(over)),
            rows.moment_in(moment),
            rows.day_in(day, moment),
            None if deleted is None else min(DAYS_TO_UNDELETE, -((_expiry() - deleted) // DAY)),
            _seats(db, key),
            match,
            _match_number(db, match, key),
        )
        for each in keys
        for key, game_id, recency, rules, origin, imported, number, over, moment, day, deleted, match in (
            db.execute(query, each).fetchall()
        )
    ]


def _match_number(db: Connection, match: str | None, game: int) -> int:
    keys = db.execute(f"SELECT key FROM games WHERE {_IN_MATCH}", (match,)).fetchall() if match else []
    return keys.index((game,)) + 1 if (game,) in keys else 0


def _seats(db: Connection, game: int) -> tuple[SeatSummary, ...]:
    query = """SELECT id, name, nullif(computer, ''), total, place, won, marks, scores, bonus,
                   luck, given_away, accuracy
               FROM seats JOIN players ON key = player WHERE game = ? ORDER BY seat"""
    return tuple(
        SeatSummary(
            *(person, name, computer, total, place, bool(won), rows.marks_in(marks)),
            scores and msgspec.json.decode(scores),
            bool(bonus),
            *analysis,
        )
        for person, name, computer, total, place, won, marks, scores, bonus, *analysis in db.execute(
            query, (game,)
        )
    )

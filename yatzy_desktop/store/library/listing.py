"""The list of games, a page at a time, without replaying any."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game, Origin, Rules
from . import Library, rows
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
    place: int | None  # None for a seat that left
    assisted: bool
    id: str | None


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
    match: str | None
    match_number: int  # from 1, among the games of its match; 0 without one


_CONDITIONS = {
    Shelf.ALL: "+deleted IS NULL",
    Shelf.UNFINISHED: "deleted IS NULL AND over = 0",
    Shelf.FINISHED: "deleted IS NULL AND over = 1",
    Shelf.DELETED: "deleted >= :expiry",
}
_IN_MATCH = "match = ? AND +deleted IS NULL"
_MATCH_ORDER = "id != match, started, key"  # a match has the id of its first game
_UNSAVED = 2**62  # above the recency of any saved game


def _expiry() -> int:
    return int(time.time()) - DAYS_TO_UNDELETE * DAY


def _is_on(shelf: Shelf, game: Game) -> bool:
    own = Shelf.FINISHED if game.is_over else Shelf.UNFINISHED
    return bool(game.events) and game.origin is not Origin.FRIEND and shelf in (Shelf.ALL, own)


def _unlisted(db: Connection, unsaved: Sequence[Game]) -> str:
    """The keys of games without a move, of friends' games, and of those that have a newer state."""
    outdated = [str(key) for game in unsaved if (key := rows.key_of(db, game.id)) is not None]
    return f"""SELECT key FROM games WHERE moves = 0 UNION SELECT key FROM games WHERE origin = 'friend'
               UNION SELECT key FROM games WHERE key IN ({", ".join(outdated)})"""


def counts(library: Library, unsaved: Sequence[Game] = ()) -> dict[Shelf, int]:
    """How many games each shelf has, with the `unsaved` in place of their stored states."""

    def work(db: Connection) -> dict[Shelf, int]:
        found, unlisted = {}, _unlisted(db, unsaved)
        for shelf in (Shelf.UNFINISHED, Shelf.FINISHED, Shelf.DELETED):
            # Two counts that each stay within an index are quicker than one that reads the games.
            query = f"""SELECT (SELECT count(*) FROM games WHERE {_CONDITIONS[shelf]}) - count(*)
                        FROM ({unlisted}) CROSS JOIN games USING (key) WHERE {_CONDITIONS[shelf]}"""
            (stored,) = db.execute(query, {"expiry": _expiry()}).fetchone()
            found[shelf] = stored + sum(_is_on(shelf, game) for game in unsaved)
        return found | {Shelf.ALL: found[Shelf.UNFINISHED] + found[Shelf.FINISHED]}

    return library.database.read(work)


def page(
    library: Library,
    shelf: Shelf = Shelf.ALL,
    *,
    after: GameSummary | None = None,
    limit: int = 50,
    unsaved: Sequence[Game] = (),
) -> list[GameSummary]:
    """Some games, the `unsaved` and then the most recently played first. `after` ended the page before."""
    index = "games_by_recency" if shelf is Shelf.ALL else "games_by_state"
    expiry, before = _expiry(), after.recency if after else _UNSAVED + 1

    @garbled_is_damage()
    def work(db: Connection) -> list[GameSummary]:
        query = f"""SELECT key, id, recency, rules, origin, imported, round, over, date, deleted, match
                    FROM games INDEXED BY {index} WHERE {_CONDITIONS[shelf]} AND recency < :before
                    AND key NOT IN ({_unlisted(db, unsaved)}) ORDER BY recency DESC LIMIT :limit"""
        found = db.execute(query, {"expiry": expiry, "before": before, "limit": limit}).fetchall()
        newer = [
            _summary_of(game, _UNSAVED - number, _match_number(db, game.match, game.id, unsaved))
            for number, game in enumerate(unsaved)
            if _is_on(shelf, game) and _UNSAVED - number < before
        ]
        stored = [
            GameSummary(
                game_id,
                recency,
                Rules.from_key(rules),
                Origin(origin),
                bool(imported),
                number,
                bool(over),
                datetime.fromtimestamp(date, UTC),
                None if deleted is None else min(DAYS_TO_UNDELETE, -((expiry - deleted) // DAY)),
                _seats(db, key),
                match,
                _match_number(db, match, game_id, unsaved),
            )
            for key, game_id, recency, rules, origin, imported, number, over, date, deleted, match in found
        ]
        return (newer + stored)[:limit]

    return library.database.read(work)


def match_games(library: Library, match: str) -> list[Game]:
    """The games of a match, in the order that they were begun."""
    return library.database.read(lambda db: rows.select(db, f"{_IN_MATCH} ORDER BY {_MATCH_ORDER}", match))


def _match_number(db: Connection, match: str | None, game_id: str | None, unsaved: Sequence[Game]) -> int:
    if not match:
        return 0
    ids = [
        each
        for (each,) in db.execute(f"SELECT id FROM games WHERE {_IN_MATCH} ORDER BY {_MATCH_ORDER}", (match,))
    ]
    ids += [game.id for game in reversed(unsaved) if game.match == match and game.id not in ids]
    return ids.index(game_id) + 1 if game_id in ids else 0


def _summary_of(game: Game, recency: int, match_number: int) -> GameSummary:
    seats = tuple(
        SeatSummary(player.name, player.computer, card.total, place, player.assisted, player.id)
        for player, card, place in zip(game.people, game.cards, game.places, strict=True)
    )
    state = game.origin is Origin.IMPORTED, game.round, game.is_over, game.finished or datetime.now(UTC)
    return GameSummary(
        game.id or "", recency, game.rules, game.origin, *state, None, seats, game.match, match_number
    )


def _seats(db: Connection, game: int) -> tuple[SeatSummary, ...]:
    query = """SELECT name, computer, total, place, assisted, id FROM seats JOIN players ON key = player
               WHERE game = ? ORDER BY seat"""
    return tuple(
        SeatSummary(name, computer or None, total, place, bool(assisted), player_id)
        for name, computer, total, place, assisted, player_id in db.execute(query, (game,))
    )

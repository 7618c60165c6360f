"""What the review found in finished games, kept so that it is worked out only once."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ...core import Game
from ..record import to_record
from . import players, rows


class SeatAnalysis(NamedTuple):
    luck: float
    given_away: float
    accuracy: float  # from 0 to 100
    mistakes: Sequence[tuple[int, float]] = ()  # the index in `game.events` and the cost of each


class Mistake(NamedTuple):
    game_id: str
    seat: int
    event: int  # the index in `game.events` of the roll or score that was the wrong choice
    cost: float
    solved: bool
    name: str


def pending_count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM games WHERE pending").fetchone()[0])


def store(db: Connection, game: Game, seats: Sequence[SeatAnalysis]) -> None:
    known = rows.find(db, game.id)
    if not known or known.stored.record.events != to_record(game).events:
        return  # it was taken back or removed while it was being analysed
    db.execute("DELETE FROM mistakes WHERE game = ?", (known.key,))
    for seat, (player, found) in enumerate(zip(game.players, seats, strict=True)):
        db.execute(
            "UPDATE seats SET luck = ?, given_away = ?, accuracy = ? WHERE game = ? AND seat = ?",
            (float(found.luck), float(found.given_away), float(found.accuracy), known.key, seat),
        )
        db.executemany(
            "INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?)",
            [
                (known.key, int(event), seat, float(cost), event in known.stored.solved)
                for event, cost in (() if player.computer else found.mistakes)
            ],
        )
    db.execute("UPDATE games SET pending = 0 WHERE key = ?", (known.key,))


def mistakes(db: Connection, player_id: str | None, solved: bool, limit: int) -> list[Mistake]:
    rows = db.execute(
        """SELECT games.id, seat, event, cost, name FROM mistakes CROSS JOIN seats USING (game, seat)
           CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
           WHERE solved = :solved AND counted AND NOT imported AND (:everyone OR player = :player)
           ORDER BY cost DESC LIMIT :limit""",
        {
            "solved": solved,
            "everyone": player_id is None,
            "player": players.key_for_id(db, player_id),
            "limit": limit,
        },
    )
    return [Mistake(game_id, seat, event, cost, solved, name) for game_id, seat, event, cost, name in rows]


def mark_solved(db: Connection, game_id: str, event: int, solved: bool, home: str) -> None:
    if known := rows.find(db, game_id):
        events = {*known.stored.solved, event} if solved else set(known.stored.solved) - {event}
        stored = msgspec.structs.replace(known.stored, solved=tuple(sorted(events)))
        rows.put(db, rows.game_of(db, known), stored, known, home)
        db.execute("UPDATE mistakes SET solved = ? WHERE game = ? AND event = ?", (solved, known.key, event))

"""What the review found in finished games, kept so that it is worked out only once."""

from collections.abc import Mapping, Sequence
from math import sqrt
from sqlite3 import Connection
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec

from ...core import Game, Rules
from ..record import to_record
from . import players, rows
from .schema import MISTAKE_WEIGHT

VERSION = 3  # raise it when the review finds other things than before, and every game is analysed anew

UNANALYSED = f"pending AND analysed < {VERSION}"
# Chance alone goes this many standard deviations once in a hundred times. Three habits are shown at once, so
# about three in a hundred players who never change are shown a trend.
_BEYOND_CHANCE = 2.58


class Slip(NamedTuple):
    event: int  # the index in `game.events` of the roll or score that was the wrong choice
    cost: float  # in points
    win_chance_lost: float = 0.0
    kind: str = ""


class SeatAnalysis(NamedTuple):
    luck: float
    given_away: float
    accuracy: float  # from 0 to 100
    mistakes: Sequence[Slip | tuple[int, float]] = ()


class Mistake(NamedTuple):
    game_id: str
    seat: int
    event: int
    cost: float
    solved: bool
    name: str
    win_chance_lost: float = 0.0
    kind: str = ""


class Habit(NamedTuple):
    """What one kind of mistake costs in points a game."""

    kind: str
    per_game: float
    trend: tuple[float, float] | None  # in the older and the newer half of the games, if beyond chance


def pending_count(db: Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {UNANALYSED}").fetchone()[0])


def store(db: Connection, game: Game, seats: Sequence[SeatAnalysis], home: str) -> None:
    known = rows.find(db, game.id)
    if not known or known.stored.record.events != to_record(game).events:
        return  # it was taken back or removed while it was being analysed
    if not known.stored.result:  # a version 1 record, which with its result can be recovered without a replay
        rows.put(db, known.stored, known, home)
    db.execute("DELETE FROM mistakes WHERE game = ?", (known.key,))
    for seat, (player, found) in enumerate(zip(game.people, seats, strict=True)):
        db.execute(
            "UPDATE seats SET luck = ?, given_away = ?, accuracy = ? WHERE game = ? AND seat = ?",
            (float(found.luck), float(found.given_away), float(found.accuracy), known.key, seat),
        )
        slips = [] if player.computer else [Slip(*slip) for slip in found.mistakes]
        db.executemany(
            "INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?)",
            [
                (
                    known.key,
                    int(event),
                    seat,
                    float(cost),
                    event in known.stored.solved,
                    float(lost),
                    str(kind),
                )
                for event, cost, lost, kind in slips
            ],
        )
    db.execute("UPDATE games SET analysed = ? WHERE key = ?", (VERSION, known.key))


def mistakes(
    db: Connection, player_id: str | None, solved: bool, limit: int, kind: str | None
) -> list[Mistake]:
    found = db.execute(
        f"""SELECT games.id, seat, event, cost, name, win_chance_lost, kind
           FROM mistakes CROSS JOIN seats USING (game, seat)
           CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
           WHERE solved = :solved AND counted AND averaged AND NOT imported
               AND (:everyone OR player = :player) AND kind = coalesce(:kind, kind)
           ORDER BY {MISTAKE_WEIGHT} DESC LIMIT :limit""",
        {
            "solved": solved,
            "everyone": player_id is None,
            "player": players.key_for_id(db, player_id),
            "kind": kind,
            "limit": limit,
        },
    )
    return [Mistake(game_id, seat, event, cost, solved, *rest) for game_id, seat, event, cost, *rest in found]


def habits(db: Connection, player_id: str, rules: Rules | None = None, games: int = 40) -> list[Habit]:
    """The kinds of mistake in a player's latest analysed games that were played here, the costliest first."""
    latest = f"""SELECT game, seat FROM seats INDEXED BY seats_by_date CROSS JOIN games ON key = game
                 WHERE counted AND averaged AND player = ? AND seats.rules = coalesce(?, seats.rules)
                     AND analysed = {VERSION} AND NOT imported
                 ORDER BY seats.date DESC LIMIT ?"""
    costs = "SELECT kind, sum(cost) FROM mistakes WHERE game = ? AND seat = ? AND kind != '' GROUP BY kind"
    seats = db.execute(latest, (players.key_for_id(db, player_id), rules and rules.counts_as, games))
    return habits_in([dict(db.execute(costs, seat)) for seat in seats.fetchall()])


def habits_in(games: Sequence[Mapping[str, float]]) -> list[Habit]:
    """From what each kind of mistake cost in each game, the newest game first."""
    kinds = sorted({kind for game in games for kind in game})
    costs = {kind: [game.get(kind, 0.0) for game in games] for kind in kinds}
    found = [Habit(kind, fmean(each), _trend(each)) for kind, each in costs.items()]
    return sorted(found, key=lambda habit: -habit.per_game)


def _trend(costs: list[float]) -> tuple[float, float] | None:
    """Sets the halves' difference against its spread over every order that the same games could have come in.

    It compares square roots, so that one dreadful game neither makes a trend nor hides one.
    """
    roots, half = [sqrt(cost) for cost in costs], len(costs) // 2
    if len(set(roots)) == 1:
        return None
    spread = stdev(roots) * sqrt(1 / half + 1 / (len(costs) - half))
    change = (fmean(roots[:half]) - fmean(roots[half:])) / spread
    earlier, lately = fmean(costs[half:]), fmean(costs[:half])
    return (earlier, lately) if abs(change) > _BEYOND_CHANCE and change * (lately - earlier) > 0 else None


def mark_solved(db: Connection, game_id: str, event: int, solved: bool, home: str) -> None:
    if known := rows.find(db, game_id):
        events = {*known.stored.solved, event} if solved else set(known.stored.solved) - {event}
        stored = msgspec.structs.replace(known.stored, solved=tuple(sorted(events)))
        rows.put(db, stored, known, home)
        db.execute("UPDATE mistakes SET solved = ? WHERE game = ? AND event = ?", (solved, known.key, event))

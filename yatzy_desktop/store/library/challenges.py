"""What the library knows of challenges and their seeds."""

from datetime import UTC, date, datetime, timedelta
from sqlite3 import Connection

from ...core import Game
from ...core.challenge import Challenge
from . import Library, rows
from .sealed import garbled_is_damage

_RECENT = 20


def games_with_seed(library: Library, seed: int) -> list[Game]:
    """Every game begun with a seed, the oldest first, deleted ones included."""
    return library.database.read(lambda db: rows.select(db, "seed = ? AND moves ORDER BY key", str(seed)))


def recent_challenges(library: Library) -> list[Game]:
    query = "origin IN ('challenge', 'replayed') AND over AND +deleted IS NULL ORDER BY +recency DESC LIMIT ?"
    return library.database.read(lambda db: rows.select(db, query, _RECENT))


def daily_totals(library: Library) -> dict[date, int]:
    """The total of each day whose daily challenge had its first try finished by the end of the next day."""
    query = """SELECT seed, games.rules, games.date, total FROM games CROSS JOIN seats ON game = key
               WHERE origin = 'challenge' AND over AND +deleted IS NULL AND seat = 0 ORDER BY key DESC"""

    @garbled_is_damage()
    def work(db: Connection) -> dict[date, int]:
        totals = {}
        for seed, rules, moment, total in db.execute(query):
            finished = datetime.fromtimestamp(moment, UTC).astimezone().date()
            # Tomorrow's code can come from a friend who lives further east.
            for day in (finished + timedelta(offset) for offset in (-1, 0, 1)):
                daily = Challenge.daily(day)
                if (rules, seed) == (daily.rules.key, str(daily.seed)):
                    totals[day] = total
        return totals

    return library.database.read(work)

"""What the library knows of challenges, their seeds and friends' games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game, Origin
from ...core.challenge import daily_date
from ...core.counting import Marks, Racing, counts, race_outcome
from . import Library, rows
from .sealed import garbled_is_damage

_RECENT = 20
_FINISHED = "over AND +deleted IS NULL"


class Result(NamedTuple):
    """How one person or friend did with some dice."""

    game_id: str
    origin: str
    rules: str
    seed: int
    dice_seat: int
    person: str  # an id
    name: str
    total: int
    marks: Marks
    day: date  # on which it was finished, or received

    @property
    def dice(self) -> tuple[str, int, int]:
        return self.rules, self.seed, self.dice_seat


class Meeting(NamedTuple):
    """A friend's game, and the first try of each person here at its dice."""

    theirs: Result
    ours: list[Result]


class Race(NamedTuple):
    ours: Result
    theirs: Result
    outcome: int  # 1 if we won, -1 if we lost, 0 for a tie


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


def games_with_seed(library: Library, seed: int) -> list[Game]:
    """Every game begun here with a seed, the oldest first, deleted ones included."""
    query = "seed = ? AND moves AND +origin != 'friend' ORDER BY started, date"
    return library.database.read(lambda db: rows.select(db, query, str(seed)))


def recent_challenges(library: Library) -> list[Game]:
    query = f"origin IN ('challenge', 'replayed') AND {_FINISHED} ORDER BY +recency DESC LIMIT ?"
    return library.database.read(lambda db: rows.select(db, query, _RECENT))


def daily_results(library: Library) -> dict[str, dict[date, Result]]:
    """For each person's id, the days of a streak: those with an unmarked first try, finished by the next."""
    days: dict[str, dict[date, Result]] = defaultdict(dict)
    for result in _first_tries(_results(library, "origin = 'challenge'")):
        stands = counts(result.marks).racing is Racing.YES and not result.dice_seat
        if stands and (day := daily_date(result.rules, result.seed, result.day)):
            days[result.person][day] = result
    return dict(days)


def meetings(library: Library) -> list[Meeting]:
    """One for each friend's game, the newest first."""
    results = _results(library, "seed IN (SELECT seed FROM games WHERE origin = 'friend')")
    ours: dict[object, list[Result]] = defaultdict(list)
    for result in _first_tries(result for result in results if result.origin != Origin.FRIEND):
        ours[result.dice].append(result)
    friends = (result for result in reversed(results) if result.origin == Origin.FRIEND)
    return [
        Meeting(theirs, [result for result in ours[theirs.dice] if result.person != theirs.person])
        for theirs in friends
    ]


def races(met: list[Meeting]) -> list[Race]:
    """Those that count. Of a friend's games with the same dice, only the first does."""
    firsts = {(meeting.theirs.person, meeting.theirs.dice): meeting for meeting in met}
    return [
        Race(ours, theirs, outcome)
        for theirs, tries in firsts.values()
        for ours in tries
        if (outcome := race_outcome(ours.total, ours.marks, theirs.total, theirs.marks)) is not None
    ]


def running_score(met: list[Meeting], person: str, friend: str) -> Score:
    """Between two ids, from the person's side."""
    signs = Counter(
        race.outcome for race in races(met) if (race.ours.person, race.theirs.person) == (person, friend)
    )
    return Score(signs[1], signs[-1], signs[0])


def _first_tries(results: Iterable[Result]) -> Iterator[Result]:
    met = set()
    for result in results:
        if counts(result.marks).racing is not Racing.NO and (result.person, result.dice) not in met:
            met.add((result.person, result.dice))
            yield result


def _results(library: Library, condition: str) -> list[Result]:
    """The oldest first."""
    query = f"""SELECT games.id, origin, games.rules, seed, dice_seat + seat, players.id, name, total,
                    marks, day, games.date
                FROM games CROSS JOIN seats ON game = games.key CROSS JOIN players ON players.key = player
                WHERE {condition} AND {_FINISHED} AND place AND (origin = 'friend' OR computer = '')
                ORDER BY coalesce(started, games.date), abs(games.key)"""

    @garbled_is_damage()
    def work(db: Connection) -> list[Result]:
        return [
            Result(
                *(game, origin, rules, int(seed), seat, person, name, total),
                rows.marks_in(marks),
                rows.day_in(day, moment) or date.min,
            )
            for game, origin, rules, seed, seat, person, name, total, marks, day, moment in db.execute(query)
        ]

    return library.database.read(work)

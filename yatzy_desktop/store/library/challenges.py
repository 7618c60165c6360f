"""What the library knows of challenges, their seeds and friends' games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game, Origin
from ...core.challenge import daily_date
from . import Library, rows
from .players import folded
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
    name: str
    total: int
    assisted: bool
    day: date  # on which it was finished, or received

    @property
    def dice(self) -> tuple[str, int, int]:
        return self.rules, self.seed, self.dice_seat


class Meeting(NamedTuple):
    """A friend's game, and the first try of each person here at its dice."""

    theirs: Result
    ours: list[Result]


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


def daily_results(library: Library, unsaved: Sequence[Game] = ()) -> dict[str, dict[date, Result]]:
    """For each folded name, the days whose daily challenge had its first try finished by the next day."""
    days: dict[str, dict[date, Result]] = defaultdict(dict)
    for result in _results(library, "origin = 'challenge'", unsaved):
        first_try = result.origin == Origin.CHALLENGE and not result.dice_seat
        if first_try and (day := daily_date(result.rules, result.seed, result.day)):
            days[folded(result.name)].setdefault(day, result)
    return dict(days)


def meetings(library: Library, unsaved: Sequence[Game] = ()) -> list[Meeting]:
    """One for each friend's game, the newest first."""
    results = _results(library, "seed IN (SELECT seed FROM games WHERE origin = 'friend')", unsaved)
    firsts: dict[object, dict[str, Result]] = defaultdict(dict)
    for result in results:
        if result.origin in (Origin.PLAYED, Origin.CHALLENGE):
            firsts[result.dice].setdefault(folded(result.name), result)
    friends = (result for result in reversed(results) if result.origin == Origin.FRIEND)
    return [Meeting(theirs, list(firsts[theirs.dice].values())) for theirs in friends]


def running_score(met: list[Meeting], person: str, friend: str) -> Score:
    """From the person's side. Only a friend's first game with some dice counts, and neither may have help."""
    firsts = {m.theirs.dice: m for m in met if folded(m.theirs.name) == folded(friend)}
    signs = Counter(
        (ours.total > theirs.total) - (ours.total < theirs.total)
        for theirs, tries in firsts.values()
        for ours in tries
        if folded(ours.name) == folded(person) and not ours.assisted and not theirs.assisted
    )
    return Score(signs[1], signs[-1], signs[0])


def _results(library: Library, condition: str, unsaved: Sequence[Game]) -> list[Result]:
    """The oldest first. Those of `unsaved` stand in for the stored ones, whatever the condition."""
    query = f"""SELECT games.id, origin, games.rules, seed, coalesce(dice_seat, 0) + seat,
                    players.name, total, assisted, day, games.date
                FROM games CROSS JOIN seats ON game = games.key LEFT JOIN players ON players.key = player
                WHERE {condition} AND {_FINISHED} AND place AND (origin = 'friend' OR computer = '')
                ORDER BY coalesce(started, games.date), abs(games.key)"""

    @garbled_is_damage()
    def work(db: Connection) -> list[Result]:
        return [
            Result(game, origin, rules, int(seed), seat, name, total, bool(assisted), _day(day, moment))
            for game, origin, rules, seed, seat, name, total, assisted, day, moment in db.execute(query)
        ]

    newer = {game.id for game in unsaved}
    stored = [result for result in library.database.read(work) if result.game_id not in newer]
    return stored + [result for game in reversed(unsaved) if game.is_over for result in _results_in(game)]


def _results_in(game: Game) -> Iterator[Result]:
    for seat in game.in_play:
        player, day = game.people[seat], game.finished_on or date.today()
        dice = game.rules.key, game.seed, game.dice_seat + seat
        assisted = player.assisted or not game.counts_for(seat)
        if not player.computer:
            yield Result(
                game.id or "", game.origin, *dice, player.name, game.cards[seat].total, assisted, day
            )


def _day(recorded: str | None, moment: int) -> date:
    """The first release did not record the day."""
    return (
        date.fromisoformat(recorded) if recorded else datetime.fromtimestamp(moment, UTC).astimezone().date()
    )

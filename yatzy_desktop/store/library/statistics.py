"""Figures from finished games. Totals under different rules are never mixed."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Box, Rules
from ...core.counting import Best, Marks
from ...core.milestones import Outcome
from ...core.rules import OWN
from . import Library, races, rows
from .players import folded, key_for_id
from .schema import SUMMED
from .sealed import garbled_is_damage

_FIRST_GAMES = 1000


class PlayerSummary(NamedTuple):
    id: str
    name: str
    computer: str | None
    friend: bool
    games: dict[Rules, int]  # games finished or sent under each rule set, the most played first


class Figures(NamedTuple):
    """A game that a computer partly played counts in the first three only."""

    games: int
    contested: int  # games against somebody
    wins: int  # of those; a shared first place counts
    mean: float | None
    best: int | None
    bonus_rate: float
    yatzy_rate: float  # the share of games with points in the Yatzy box
    box_means: dict[Box, float]  # like the two rates, of the games whose boxes are known; empty if none are
    totals: dict[int, int]  # how often each total was reached


class AccuracyPoint(NamedTuple):
    """The means of some consecutive games."""

    date: datetime  # of the last of them
    games: int
    accuracy: float
    luck: float
    given_away: float


class Meeting(NamedTuple):
    rival: str
    computer: str | None
    wins: int  # games with the higher total of the two
    losses: int
    ties: int
    margin: float  # the mean of one's own total less the rival's
    races: bool = False  # these games were races by code, and were not played at one table


class Standing(NamedTuple):
    id: str
    name: str
    computer: str | None
    games: int
    wins: int
    mean: float | None  # None, like the best, if a computer had a hand in all those games
    best: int | None


class BestScore(NamedTuple):
    total: int
    name: str
    date: datetime | None
    game_id: str
    marks: Marks


def players(library: Library) -> list[PlayerSummary]:
    """Everyone who has finished or sent a game: people, friends and computers, each the most recent first."""
    query = """SELECT id, name, computer, friend, rules, sum(games) AS played FROM (
                   SELECT player, rules, games FROM tallies UNION ALL
                   SELECT player, seats.rules, 1 FROM games CROSS JOIN seats ON game = key
                   WHERE origin = 'friend' AND +deleted IS NULL) JOIN players ON key = player
               GROUP BY player, rules
               ORDER BY computer != '', friend, recency DESC, key, played DESC, rules"""

    @garbled_is_damage()
    def work(db: Connection) -> list[PlayerSummary]:
        found: dict[str, PlayerSummary] = {}
        named = cache(lambda counts_as: _rules_counting_as(db, counts_as))
        for player_id, name, computer, friend, rules, games in db.execute(query).fetchall():
            summary = PlayerSummary(player_id, name, computer or None, bool(friend), {})
            found.setdefault(player_id, summary).games[named(rules)] = games
        return list(found.values())

    return library.database.read(work)


def _rules_counting_as(db: Connection, counts_as: str) -> Rules:
    """A built-in card if one counts so, and else the own card of the latest such game."""
    if not counts_as.startswith(OWN):
        return Rules.from_key(counts_as)
    latest = """SELECT coalesce((SELECT max(game) FROM seats WHERE counted AND rules = ?1), (
                    SELECT game FROM games CROSS JOIN seats ON game = key
                    WHERE origin = 'friend' AND seats.rules = ?1))"""
    return Rules.from_key(
        db.execute(f"SELECT rules FROM games WHERE key = ({latest})", (counts_as,)).fetchone()[0]
    )


def editions(library: Library, cards: Iterable[Rules]) -> dict[Rules, int]:
    """A number from 1, in the order of first use, for each own card that shares its name with another."""
    by_name: dict[str, list[Rules]] = defaultdict(list)
    for rules in cards:
        if rules.card == OWN:
            by_name[folded(rules.name)].append(rules)
    first = "SELECT min(date), min(game) FROM seats WHERE counted AND rules = ?"

    def work(db: Connection) -> dict[Rules, int]:
        def first_use(rules: Rules) -> list[float]:
            return [each or math.inf for each in db.execute(first, (rules.counts_as,)).fetchone()]

        namesakes = (sorted(alike, key=first_use) for alike in by_name.values() if len(alike) > 1)
        return {rules: number for alike in namesakes for number, rules in enumerate(alike, 1)}

    return library.database.read(work)


def side_by_side(
    library: Library, rules: Rules | None, since: datetime | None = None, until: datetime | None = None
) -> list[Standing]:
    """Everyone's games on one card or on all, from `since` to before `until`: by wins, and then by mean."""
    if since or until:
        source = """(SELECT 1 AS games, player, rules, total, won, averaged
                     FROM seats INDEXED BY seats_by_date
                     WHERE counted AND date >= :since AND date < :until)"""
    else:
        source = "tallies"
    query = f"""SELECT id, name, nullif(computer, ''), sum(games), sum(won) AS wins,
                    1.0 * sum(total * averaged) / sum(averaged) AS mean,
                    max(CASE WHEN averaged THEN total END)
                FROM {source} CROSS JOIN players ON key = player WHERE rules = coalesce(:rules, rules)
                GROUP BY player ORDER BY wins DESC, mean DESC, folded"""
    values = {
        "rules": rules and rules.counts_as,
        "since": since.timestamp() if since else -math.inf,
        "until": until.timestamp() if until else math.inf,
    }
    return library.database.read(lambda db: [Standing(*row) for row in db.execute(query, values)])


def figures(library: Library, player_id: str, rules: Rules) -> Figures | None:
    """None if the player has finished no game under these rules."""
    columns = ("total", "games", *SUMMED)
    query = f"SELECT {', '.join(columns)} FROM tallies WHERE player = ? AND rules = ? ORDER BY total"
    boxes = "SELECT box, 1.0 * points / games FROM box_tallies WHERE player = ? AND rules = ?"
    tallied, means = library.database.read(
        lambda db: [
            db.execute(each, (key_for_id(db, player_id), rules.counts_as)).fetchall()
            for each in (query, boxes)
        ]
    )
    if not tallied:
        return None
    sums = dict(zip(columns, map(sum, zip(*tallied, strict=True)), strict=True))
    totals = {row[0]: times for row in tallied if (times := row[columns.index("averaged")])}
    return Figures(
        games=sums["games"],
        contested=sums["contested"],
        wins=sums["won"],
        mean=sum(total * times for total, times in totals.items()) / sums["averaged"] if totals else None,
        best=max(totals, default=None),
        bonus_rate=sums["bonus"] / (sums["detailed"] or 1),
        yatzy_rate=sums["had_yatzy"] / (sums["detailed"] or 1),
        box_means={box: dict(means).get(box, 0.0) for box in rules.boxes} if means else {},
        totals=totals,
    )


def outcomes(library: Library, player_id: str) -> list[Outcome]:
    """How a player's finished games went: the undated, and then the oldest first.

    Past the first games, one that went just like an earlier one is left out, since it sets no record.
    """
    own = "FROM seats INDEXED BY seats_by_player WHERE player = :player AND counted"
    query = f"""SELECT id, day, seats.date, seats.rules, games.rules, total,
                    won, bonus, had_yatzy, detailed, marks
                FROM (SELECT * FROM (SELECT game, seat {own} ORDER BY date, game LIMIT {_FIRST_GAMES})
                      UNION SELECT game, seat FROM (SELECT game, seat, min(coalesce(date, 0)) {own}
                          GROUP BY rules, marks, total, won, bonus, had_yatzy))
                CROSS JOIN seats USING (game, seat) CROSS JOIN games ON key = game
                ORDER BY seats.date, game"""
    dice = cache(lambda key: Rules.from_key(key).dice_count)

    @garbled_is_damage()
    def work(db: Connection) -> list[Outcome]:
        return [
            Outcome(
                *(game_id, rows.day_in(day, moment), card, dice(rules), total),
                *(bool(won), bool(bonus), bool(yatzy), bool(detailed), rows.marks_in(marks)),
            )
            for game_id, day, moment, card, rules, total, won, bonus, yatzy, detailed, marks in db.execute(
                query, {"player": key_for_id(db, player_id)}
            )
        ]

    return library.database.read(work)


def histogram(totals: dict[int, int], most_bars: int = 24) -> tuple[int, dict[int, int]]:
    """The width of a bar, and the count from each bar's lowest total, with no bar between left out."""
    low, high = min(totals), max(totals)
    widths = (10, 20, 25, 50, 100, 200, 500, 1000)
    width = next(width for width in widths if high // width - low // width < most_bars)
    bars = dict.fromkeys(range(low - low % width, high + 1, width), 0)
    for total, times in totals.items():
        bars[total - total % width] += times
    return width, bars


def accuracy(library: Library, player_id: str, rules: Rules, most_points: int = 60) -> list[AccuracyPoint]:
    """The analysed games in the order played: one point each, or equal groups if there are too many."""
    analysed = """FROM seats WHERE player = :player AND rules = :rules AND averaged AND accuracy IS NOT NULL
                  AND date IS NOT NULL"""
    group = f"""SELECT date, game, accuracy, luck, given_away {analysed} AND (date, game) > (:date, :game)
                ORDER BY date, game LIMIT :size"""
    # Beside a lone max(), SQLite takes `date` and `game` from the row that has it: the group's last.
    means = f"""SELECT max(date * 16777216 + game), count(*), avg(accuracy), avg(luck), avg(given_away),
                date, game FROM ({group})"""

    @garbled_is_damage()
    def work(db: Connection) -> list[AccuracyPoint]:
        values = {"player": key_for_id(db, player_id), "rules": rules.counts_as, "date": -(2**62), "game": 0}
        (games,) = db.execute(f"SELECT count(*) {analysed}", values).fetchone()
        count, points = min(games, most_points), []
        for index in range(count):
            values["size"] = games * (index + 1) // count - games * index // count
            _, *point, date, values["game"] = db.execute(means, values).fetchone()
            values["date"] = date
            points.append(AccuracyPoint(datetime.fromtimestamp(date, UTC), *point))
        return points

    return library.database.read(work)


def meetings(library: Library, player_id: str, rules: Rules) -> list[Meeting]:
    """Head-to-head records, at the table and in races, the most met first."""
    query = """SELECT name, nullif(computer, ''), wins, losses, games - wins - losses, 1.0 * margin / games
               FROM meetings JOIN players ON key = rival WHERE player = ? AND rules = ?"""
    found = library.database.read(
        lambda db: [Meeting(*row) for row in db.execute(query, (key_for_id(db, player_id), rules.counts_as))]
    )
    margins: dict[tuple[str, str], list[int]] = defaultdict(list)
    for race in races.races(races.meetings(library)):
        for own, rival in ((race.ours, race.theirs), (race.theirs, race.ours)):
            if own.person == player_id and Rules.from_key(own.rules).counts_as == rules.counts_as:
                margins[rival.person, rival.name].append(own.total - rival.total)
    for (_, name), each in margins.items():
        signs = Counter((margin > 0) - (margin < 0) for margin in each)
        found.append(Meeting(name, None, signs[1], signs[-1], signs[0], sum(each) / len(each), races=True))
    return sorted(found, key=lambda met: (-met.wins - met.losses - met.ties, folded(met.rival)))


def best_scores(
    library: Library, rules: Rules, where: Best = Best.LISTED, limit: int = 10
) -> list[BestScore]:
    """The highest totals of one list, the earlier of two equal ones first."""
    query = """SELECT total, name, seats.date, games.id, marks
               FROM seats CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
               WHERE counted AND seats.rules = ? AND best = ? ORDER BY total DESC, seats.date, game LIMIT ?"""

    @garbled_is_damage()
    def work(db: Connection) -> list[BestScore]:
        return [
            BestScore(total, name, rows.moment_in(date), game_id, rows.marks_in(marks))
            for total, name, date, game_id, marks in db.execute(query, (rules.counts_as, where.name, limit))
        ]

    return library.database.read(work)

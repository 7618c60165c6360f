"""Figures from finished games. Totals under different rules are never mixed."""

import math
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Box, Origin, Rules
from ...core.rules import OWN
from . import Library
from .players import key_for_id
from .schema import SUMMED
from .sealed import garbled_is_damage


class PlayerSummary(NamedTuple):
    id: str
    name: str
    computer: str | None
    games: dict[Rules, int]  # finished games under each rule set, the most played first


class Figures(NamedTuple):
    games: int
    contested: int  # games against somebody
    wins: int  # of those; a shared first place counts
    mean: float
    best: int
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


class Standing(NamedTuple):
    id: str
    name: str
    computer: str | None
    games: int
    wins: int
    mean: float
    best: int


class BestScore(NamedTuple):
    total: int
    name: str
    date: datetime
    game_id: str
    marks: tuple[str, ...]  # why it does not count; empty if it does


def players(library: Library) -> list[PlayerSummary]:
    """Everyone who has finished a game: people before computers, the most recent first."""
    query = """SELECT id, name, computer, rules, sum(games) AS played
               FROM tallies JOIN players ON key = player
               GROUP BY player, rules ORDER BY computer != '', recency DESC, key, played DESC, rules"""

    @garbled_is_damage()
    def work(db: Connection) -> list[PlayerSummary]:
        found: dict[str, PlayerSummary] = {}
        named = cache(lambda counts_as: _rules_counting_as(db, counts_as))
        for player_id, name, computer, rules, games in db.execute(query):
            player = found.setdefault(player_id, PlayerSummary(player_id, name, computer or None, {}))
            player.games[named(rules)] = games
        return list(found.values())

    return library.database.read(work)


def _rules_counting_as(db: Connection, counts_as: str) -> Rules:
    """A built-in card if one counts so, and else the own card of the latest such game."""
    if not counts_as.startswith(OWN):
        return Rules.from_key(counts_as)
    latest = "SELECT max(game) FROM seats WHERE counted AND rules = ?"
    return Rules.from_key(
        db.execute(f"SELECT rules FROM games WHERE key = ({latest})", (counts_as,)).fetchone()[0]
    )


def side_by_side(
    library: Library, rules: Rules | None, since: datetime | None = None, until: datetime | None = None
) -> list[Standing]:
    """Everyone's games on one card or on all, from `since` to before `until`: by wins, and then by mean."""
    if since or until:
        source = """(SELECT 1 AS games, player, rules, total, won FROM seats INDEXED BY seats_by_date
                     WHERE counted AND date >= :since AND date < :until)"""
    else:
        source = "tallies"
    query = f"""SELECT id, name, nullif(computer, ''), sum(games), sum(won) AS wins,
                    1.0 * sum(total * games) / sum(games) AS mean, max(total)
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
    rows, means = library.database.read(
        lambda db: [
            db.execute(each, (key_for_id(db, player_id), rules.counts_as)).fetchall()
            for each in (query, boxes)
        ]
    )
    if not rows:
        return None
    sums = dict(zip(columns, map(sum, zip(*rows, strict=True)), strict=True))
    totals, games = {row[0]: row[1] for row in rows}, sums["games"]
    return Figures(
        games=games,
        contested=sums["contested"],
        wins=sums["won"],
        mean=sum(total * times for total, times in totals.items()) / games,
        best=max(totals),
        bonus_rate=sums["bonus"] / (sums["detailed"] or 1),
        yatzy_rate=sums["had_yatzy"] / (sums["detailed"] or 1),
        box_means={box: dict(means).get(box, 0.0) for box in rules.boxes} if means else {},
        totals=totals,
    )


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
    analysed = "FROM seats WHERE player = :player AND rules = :rules AND counted AND accuracy IS NOT NULL"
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
    """Head-to-head records, the most met first."""
    query = """SELECT name, nullif(computer, ''), wins, losses, games - wins - losses, 1.0 * margin / games
               FROM meetings JOIN players ON key = rival WHERE player = ? AND rules = ?
               ORDER BY games DESC, folded"""
    return library.database.read(
        lambda db: [Meeting(*row) for row in db.execute(query, (key_for_id(db, player_id), rules.counts_as))]
    )


def best_scores(
    library: Library, rules: Rules, *, eligible: bool = True, real_dice: bool = False, limit: int = 10
) -> list[BestScore]:
    """The highest totals, the earlier of two equal ones first.

    They are those that count, or those kept out, or with `real_dice` those of people on score pads.
    """
    chosen = "real_dice" if real_dice else f"ranked = {eligible:d}"
    query = f"""SELECT total, name, seats.date, games.id, computer, assisted, origin, imported
                FROM seats CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
                WHERE counted AND seats.rules = ? AND {chosen}
                ORDER BY total DESC, seats.date, game LIMIT ?"""
    rows = library.database.read(lambda db: db.execute(query, (rules.counts_as, limit)).fetchall())
    return [
        BestScore(total, name, datetime.fromtimestamp(date, UTC), game_id, _marks(*rest))
        for total, name, date, game_id, *rest in rows
    ]


def _marks(computer: str, assisted: int, origin: str, imported: int) -> tuple[str, ...]:
    applies = {
        "computer": computer,
        "assisted": assisted,
        "imported": imported,
        "replayed": origin == Origin.REPLAYED,
        "pad": origin == Origin.PAD,
    }
    return tuple(mark for mark, true in applies.items() if true)

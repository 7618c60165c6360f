"""Figures from finished games. Totals under different rules are never mixed."""

from datetime import UTC, datetime
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Box, Origin, Rules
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
    yatzy_rate: float  # the share of games with 50 in the Yatzy box
    box_means: dict[Box, float]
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
        for player_id, name, computer, rules, games in db.execute(query):
            player = found.setdefault(player_id, PlayerSummary(player_id, name, computer or None, {}))
            player.games[Rules.from_key(rules)] = games
        return list(found.values())

    return library.database.read(work)


def figures(library: Library, player_id: str, rules: Rules) -> Figures | None:
    """None if the player has finished no game under these rules."""
    columns = ("total", "games", *SUMMED)
    query = f"SELECT {', '.join(columns)} FROM tallies WHERE player = ? AND rules = ? ORDER BY total"
    rows = library.database.read(
        lambda db: db.execute(query, (key_for_id(db, player_id), rules.key)).fetchall()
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
        bonus_rate=sums["bonus"] / games,
        yatzy_rate=sums["had_yatzy"] / games,
        box_means={box: sums[box] / games for box in rules.boxes},
        totals=totals,
    )


def histogram(totals: dict[int, int], most_bars: int = 24) -> tuple[int, dict[int, int]]:
    """The width of a bar, and the count from each bar's lowest total, with no bar between left out."""
    low, high = min(totals), max(totals)
    width = next(width for width in (10, 20, 25, 50, 100, 200) if high // width - low // width < most_bars)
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
        values = {"player": key_for_id(db, player_id), "rules": rules.key, "date": -(2**62), "game": 0}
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
        lambda db: [Meeting(*row) for row in db.execute(query, (key_for_id(db, player_id), rules.key))]
    )


def best_scores(library: Library, rules: Rules, *, eligible: bool = True, limit: int = 10) -> list[BestScore]:
    """The highest totals, the earlier of two equal ones first: those that count, or those kept out."""
    query = """SELECT total, name, seats.date, games.id, computer, assisted, origin, imported
               FROM seats CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player
               WHERE counted AND seats.rules = ? AND ranked = ?
               ORDER BY total DESC, seats.date, game LIMIT ?"""
    rows = library.database.read(lambda db: db.execute(query, (rules.key, eligible, limit)).fetchall())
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

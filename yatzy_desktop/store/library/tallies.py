"""Running sums over finished games, so that statistics cost the same for ten games as for 100,000."""

from collections import Counter
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec

from .schema import FOR_AVERAGES, FOR_WINS, SUMMED

# Each table's key, and its sums.
_TABLES = {
    "tallies": ("player, rules, total", ("games", *SUMMED)),
    "meetings": ("player, rules, rival", ("games", "wins", "losses", "margin")),
    "box_tallies": ("player, rules, box", ("games", "points")),
}


def _add(db: Connection, table: str, source: str, values: Sequence[tuple[object, ...]]) -> None:
    key, sums = _TABLES[table]
    added = ", ".join(f"{column} = {column} + excluded.{column}" for column in sums)
    db.executemany(f"INSERT INTO {table} {source} ON CONFLICT ({key}) DO UPDATE SET {added}", values)


def count(db: Connection, condition: str, *values: object, sign: int = 1) -> None:
    """Add the seats of some games, or with a `sign` of -1 take them out before they change."""
    chosen = f"a.counted AND {condition}"
    if not db.execute(f"SELECT 1 FROM seats a WHERE {chosen} LIMIT 1", values).fetchone():
        return
    games, points = Counter[tuple[int, str, str]](), Counter[tuple[int, str, str]]()
    query = f"SELECT player, rules, scores FROM seats a WHERE {chosen} AND averaged AND detailed"
    for player, rules, scores in db.execute(query, values):
        for box, score in msgspec.json.decode(scores).items():
            games[player, rules, box] += sign
            points[player, rules, box] += sign * score
    _add(db, "box_tallies", "VALUES (?, ?, ?, ?, ?)", [(*key, games[key], points[key]) for key in games])
    sums = (*FOR_WINS, *(f"averaged AND {column}" for column in FOR_AVERAGES))
    for table, group, terms, source in (
        ("tallies", "+player, rules, total", sums, f"seats a WHERE {chosen}"),
        (
            "meetings",
            "+a.player, a.rules, b.player",
            ("a.total > b.total", "a.total < b.total", "a.total - b.total"),
            f"seats a CROSS JOIN seats b USING (game) WHERE {chosen} AND b.counted AND a.player != b.player",
        ),
    ):
        summed = ", ".join(f"{sign} * sum({term})" for term in ("1", *terms))
        _add(db, table, f"SELECT {group}, {summed} FROM {source} GROUP BY {group}", [values])
    if sign < 0:
        for table in _TABLES:
            db.execute(f"DELETE FROM {table} WHERE games = 0")


def merge(db: Connection, gone: int | None, kept: int) -> None:
    """Give one player's sums to another, whom they have never met."""
    for table, column in (*((table, "player") for table in _TABLES), ("meetings", "rival")):
        key, sums = _TABLES[table]
        source = f"SELECT {key.replace(column, '?1')}, {', '.join(sums)} FROM {table} WHERE {column} = ?2"
        _add(db, table, source, [(kept, gone)])
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (gone,))

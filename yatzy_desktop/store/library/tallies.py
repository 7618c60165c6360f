"""Running sums over finished games, so that statistics cost the same for ten games as for 100,000."""

from collections import defaultdict
from collections.abc import Sequence
from sqlite3 import Connection

import msgspec

from .schema import SUMMED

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


def count(db: Connection, first: int, last: int, sign: int = 1) -> None:
    """Add the seats of the games with these keys, or with a `sign` of -1 take them out before they change."""
    chosen = f"a.counted AND a.game BETWEEN {first} AND {last}"
    boxes: dict[tuple[int, str], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    seats = db.execute(f"SELECT player, rules, scores FROM seats a WHERE {chosen}").fetchall()
    if not seats:
        return
    for player, rules, scores in seats:
        own = boxes[player, rules]
        for box, points in msgspec.json.decode(scores or "{}").items():
            own[box].append(points)
    sums = [(*who, box, sign * len(n), sign * sum(n)) for who, own in boxes.items() for box, n in own.items()]
    _add(db, "box_tallies", "VALUES (?, ?, ?, ?, ?)", sums)
    for table, group, terms, source in (
        ("tallies", "+player, rules, total", SUMMED, f"seats a WHERE {chosen}"),
        (
            "meetings",
            "+a.player, a.rules, b.player",
            ("a.total > b.total", "a.total < b.total", "a.total - b.total"),
            f"seats a CROSS JOIN seats b USING (game) WHERE {chosen} AND b.counted AND a.player != b.player",
        ),
    ):
        summed = ", ".join(f"{sign} * sum({term})" for term in ("1", *terms))
        _add(db, table, f"SELECT {group}, {summed} FROM {source} GROUP BY {group}", [()])
    if sign < 0:
        for table in _TABLES:
            db.execute(f"DELETE FROM {table} WHERE games = 0")


def merge(db: Connection, gone: int, kept: int) -> None:
    """Give one player's sums to another, whom they have never met."""
    for table, column in (*((table, "player") for table in _TABLES), ("meetings", "rival")):
        key, sums = _TABLES[table]
        source = f"SELECT {key.replace(column, '?1')}, {', '.join(sums)} FROM {table} WHERE {column} = ?2"
        _add(db, table, source, [(kept, gone)])
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (gone,))

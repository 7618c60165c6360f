"""Running sums over finished games, so that statistics cost the same for ten games as for 100,000."""

from sqlite3 import Connection

from .schema import SUMMED

_SOURCES = {
    "tallies": (
        {"games": "1", **{column: column for column in SUMMED}},
        "player, rules, total",
        "player, rules, total",
        "seats a WHERE counted",
    ),
    "meetings": (
        {
            "games": "1",
            "wins": "a.total > b.total",
            "losses": "a.total < b.total",
            "margin": "a.total - b.total",
        },
        "player, rules, rival",
        "a.player, a.rules, b.player",
        "seats a JOIN seats b USING (game) WHERE a.counted AND a.player != b.player",
    ),
}


def _add(db: Connection, sign: int, game: int | None) -> None:
    only = "" if game is None else "AND a.game = :game"
    for table, (columns, key, group, source) in _SOURCES.items():
        sums = ", ".join(f":sign * sum({term})" for term in columns.values())
        added = ", ".join(f"{column} = {column} + excluded.{column}" for column in columns)
        db.execute(
            f"INSERT INTO {table} SELECT {group}, {sums} FROM {source} {only} GROUP BY {group} "
            f"ON CONFLICT ({key}) DO UPDATE SET {added}",
            {"sign": sign, "game": game},
        )
        if sign < 0:
            db.execute(f"DELETE FROM {table} WHERE games = 0")


def count_in(db: Connection, game: int) -> None:
    _add(db, 1, game)


def count_out(db: Connection, game: int) -> None:
    """Call this before the game's seats change."""
    _add(db, -1, game)


def rebuild(db: Connection) -> None:
    for table in _SOURCES:
        db.execute(f"DELETE FROM {table}")
    _add(db, 1, None)

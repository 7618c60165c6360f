"""Making the library's tables, and bringing those of an older version up to date without replaying a game."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from ...core import Origin
from ...core.counting import counts, marks_from
from . import rows, schema, tallies
from .sealed import MOST_IN_A_PAGE

# Version 1 had a column for each of these, and 0 there for a box that the card lacked.
_BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "one_pair", "two_pairs", "three_of_a_kind"),
    *("four_of_a_kind", "small_straight", "large_straight", "full_house", "chance", "yatzy"),
)
_REMADE = ("players", "games", "seats", "mistakes")
_SUMS = ("tallies", "box_tallies", "meetings")


def migrate(db: sqlite3.Connection, path: Path | None = None) -> None:
    """Bring a library up to date in one transaction, after copying it to beside `path`."""
    version = schema.version_of(db)
    if version >= schema.VERSION:
        return
    if version and path:
        with closing(sqlite3.connect(path.with_stem(f"{path.stem}.version-{version}"))) as copy:
            db.backup(copy)
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = schema.version_of(db)  # another process may have been first
        if not version:
            _run(db, schema.TABLES)
        elif version < schema.VERSION:
            if version == 1:
                _to_version_2(db)
            _to_version_3(db, str(path))


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """An up-to-date library in memory: empty, or a copy of `source`."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    try:
        if source:
            source.backup(db)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def is_sound(db: sqlite3.Connection) -> bool:
    """A full check, too slow for anything but a library that has already misbehaved."""
    layout = "SELECT name, sql FROM sqlite_master"
    try:
        with closing(in_memory()) as fresh:
            whole = set(fresh.execute(layout)) <= set(db.execute(layout))
        return whole and db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def _run(db: sqlite3.Connection, script: str) -> None:
    """`executescript` would commit first."""
    for statement in script.split(";"):
        db.execute(statement)


def _to_version_2(db: sqlite3.Connection) -> None:
    """Only as far as the next step needs: the columns that it reads."""
    added = {
        "games": ("day", "match", "started", "dice_seat DEFAULT 0", "analysed DEFAULT 0"),
        "seats": ("detailed", "scores"),
        "mistakes": ("win_chance_lost DEFAULT 0", "kind DEFAULT ''"),
    }
    for table, columns in added.items():
        for column in columns:
            db.execute(f"ALTER TABLE {table} ADD COLUMN {column}")
    scores = " || ',' || ".join(f"""'"{box}":' || {box}""" for box in _BOXES)
    _run(
        db,
        f"""UPDATE games SET analysed = 1, pending = deleted IS NULL
                WHERE key IN (SELECT game FROM seats WHERE accuracy NOT NULL);
            UPDATE seats SET detailed = 1, scores = '{{' || {scores} || '}}'""",
    )


def _to_version_3(db: sqlite3.Connection, home: str) -> None:
    indexes = db.execute("SELECT name FROM sqlite_master WHERE type = 'index' AND sql NOT NULL").fetchall()
    for (index,) in indexes:
        db.execute(f'DROP INDEX "{index}"')
    for table in _SUMS:
        db.execute(f"DROP TABLE IF EXISTS {table}")
    for table in _REMADE:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    db.create_function("marks", 4, _marks)
    db.create_function("best", 1, lambda marks: counts(rows.marks_in(marks)).best.name)
    games = f"""key, id, recency, rules, origin, imported, seed, opening, moves, round, over, date, deleted,
                pending, {", ".join(schema.FACE_COLUMNS)}, day, match, started, dice_seat, analysed"""
    seats = """game, seat, player, total, place, counted, won, contested, bonus, had_yatzy,
               detailed, scores, luck, given_away, accuracy"""
    _run(
        db,
        f"""{schema.TABLES};
        INSERT INTO players (key, id, name, folded, computer, recency) SELECT * FROM old_players;
        INSERT INTO games ({games}) SELECT {games} FROM old_games;
        INSERT INTO mistakes SELECT * FROM old_mistakes;
        INSERT INTO seats ({seats}, rules, date, averaged, marks, best) SELECT *, best(marks) FROM (
            SELECT {seats}, a.rules, a.date, counted,
                marks(origin, computer != '', assisted, place ISNULL) AS marks
            FROM old_seats a CROSS JOIN games ON games.key = game
            LEFT JOIN players ON players.key = player)""",
    )
    for table in _REMADE:
        db.execute(f"DROP TABLE old_{table}")
    too_long = db.execute("SELECT game, sealed FROM records WHERE length(sealed) > ?", (MOST_IN_A_PAGE,))
    rows.write_records(db, too_long.fetchall())
    tallies.count(db, "1")
    # Only their records tell of a friend, of a stand-in, and of a score pad that came in a game file.
    unsure = """SELECT key FROM games WHERE origin = 'pad' AND imported AND seed != '0'
                OR key IN (SELECT game FROM seats WHERE place AND NOT counted) ORDER BY date"""
    for (key,) in db.execute(unsure).fetchall():
        old = rows.fetch(db, key)
        rows.put(db, old.stored, old, home)


@cache
def _marks(origin: str, computer: int | None, assisted: int, left: int) -> str:
    facts = {"computer": bool(computer), "assisted": bool(assisted), "stand_in": False, "left": bool(left)}
    return rows.written(marks_from(Origin(origin), **facts))

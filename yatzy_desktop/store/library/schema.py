"""The library's tables. `records` and the players are the truth; the rest is worked out from them."""

import sqlite3
from pathlib import Path

APPLICATION_ID = 0x59545A59  # "YTZY"

# The boxes that have a column. A new box needs a migration.
BOX_COLUMNS = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "one_pair", "two_pairs", "three_of_a_kind"),
    *("four_of_a_kind", "small_straight", "large_straight", "full_house", "chance", "yatzy"),
)
FACE_COLUMNS = ("face1", "face2", "face3", "face4", "face5", "face6")

# What `seats` holds for one card, and `tallies` adds up.
SUMMED = ("won", "contested", "bonus", "had_yatzy", *BOX_COLUMNS)

_VERSION_1 = f"""
CREATE TABLE players (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
    computer TEXT NOT NULL, recency INTEGER, UNIQUE (folded, computer));
CREATE TABLE player_ids (id TEXT PRIMARY KEY COLLATE NOCASE, player INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE records (game INTEGER PRIMARY KEY, sealed BLOB NOT NULL);
CREATE TABLE games (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE COLLATE NOCASE, recency INTEGER NOT NULL,
    rules TEXT, origin TEXT, imported INTEGER, seed TEXT, opening TEXT, moves INTEGER, round INTEGER,
    over INTEGER, date INTEGER, deleted INTEGER, pending INTEGER, {", ".join(FACE_COLUMNS)});
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX games_by_state ON games (deleted, over, recency);
CREATE INDEX games_by_opening ON games (opening);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_origin ON games (origin);
CREATE INDEX games_empty ON games (moves) WHERE moves = 0;
CREATE INDEX games_pending ON games (recency) WHERE pending;
CREATE TABLE seats (
    game INTEGER, seat INTEGER, player INTEGER, rules TEXT, date INTEGER, total INTEGER, place INTEGER,
    assisted INTEGER, counted INTEGER, ranked INTEGER, luck REAL, given_away REAL, accuracy REAL,
    {", ".join(SUMMED)}, PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX seats_by_total ON seats (rules, ranked, total DESC, date) WHERE counted;
CREATE INDEX seats_analysed ON seats (player, rules, date, game, accuracy, luck, given_away, counted)
    WHERE counted AND accuracy IS NOT NULL;
CREATE TABLE tallies (
    player INTEGER, rules TEXT, total INTEGER, games, {", ".join(SUMMED)},
    PRIMARY KEY (player, rules, total)) WITHOUT ROWID;
CREATE TABLE meetings (
    player INTEGER, rules TEXT, rival INTEGER, games, wins, losses, margin,
    PRIMARY KEY (player, rules, rival)) WITHOUT ROWID;
CREATE TABLE mistakes (
    game INTEGER, event INTEGER, seat INTEGER, cost REAL, solved INTEGER,
    PRIMARY KEY (game, event)) WITHOUT ROWID;
CREATE INDEX mistakes_by_cost ON mistakes (solved, cost DESC);
PRAGMA application_id = {APPLICATION_ID}
"""

# Step n takes a library from version n to n + 1. A released step never changes.
MIGRATIONS = [_VERSION_1]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, path: Path | None = None) -> None:
    """Bring a library up to date in one transaction, after copying it to beside `path`."""
    version = version_of(db)
    if version >= len(MIGRATIONS):
        return
    if version and path:
        copy = sqlite3.connect(path.with_stem(f"{path.stem}.version-{version}"))
        try:
            db.backup(copy)
        finally:
            copy.close()
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[version_of(db) :]:  # another process may have been first
            for statement in step.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """An up-to-date library in memory: empty, or a copy of `source`."""
    db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    if source:
        source.backup(db)
    migrate(db)
    return db


def is_sound(db: sqlite3.Connection) -> bool:
    """A full check, too slow for anything but a library that has already misbehaved."""
    layout = "SELECT name, sql FROM sqlite_master"
    fresh = in_memory()
    try:
        whole = set(fresh.execute(layout)) <= set(db.execute(layout))
        return whole and db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False
    finally:
        fresh.close()

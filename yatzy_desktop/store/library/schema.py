"""The library's tables. `records`, `own_cards` and the players are the truth; the rest follows from them."""

import sqlite3
from contextlib import closing
from pathlib import Path

APPLICATION_ID = 0x59545A59  # "YTZY"
VERSION = 2

FACE_COLUMNS = ("face1", "face2", "face3", "face4", "face5", "face6")

# What `seats` holds for one card, and `tallies` adds up. `detailed` is 0 where only the total is known.
SUMMED = ("won", "contested", "bonus", "had_yatzy", "detailed")

# A blunder that throws the game away may cost no points.
MISTAKE_WEIGHT = "max(cost, 100 * win_chance_lost)"

# `games.rules` is a `Rules.key`. Every other `rules` is a `Rules.counts_as`.
TABLES = f"""
CREATE TABLE IF NOT EXISTS players (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
    computer TEXT NOT NULL, recency INTEGER, UNIQUE (folded, computer));
CREATE TABLE IF NOT EXISTS player_ids \
(id TEXT PRIMARY KEY COLLATE NOCASE, player INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS records (game INTEGER PRIMARY KEY, sealed BLOB NOT NULL);
CREATE TABLE pieces (game INTEGER NOT NULL, piece BLOB NOT NULL);
CREATE INDEX pieces_by_game ON pieces (game);
CREATE TABLE own_cards (sealed BLOB NOT NULL);
CREATE TABLE games (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE COLLATE NOCASE, recency INTEGER NOT NULL,
    rules TEXT, origin TEXT, imported INTEGER, seed TEXT, opening TEXT, moves INTEGER, round INTEGER,
    over INTEGER, date INTEGER, deleted INTEGER, pending INTEGER, {", ".join(FACE_COLUMNS)},
    day TEXT, match TEXT, started INTEGER, friend TEXT, dice_seat INTEGER,
    analysed INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX games_by_state ON games (deleted, over, recency);
CREATE INDEX games_by_opening ON games (opening, id);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_origin ON games (origin);
CREATE INDEX games_by_match ON games (match) WHERE match IS NOT NULL;
CREATE INDEX games_empty ON games (moves) WHERE moves = 0;
CREATE INDEX games_pending ON games (analysed, recency DESC) WHERE pending;
CREATE TABLE seats (
    game INTEGER, seat INTEGER, player INTEGER, rules TEXT, date INTEGER, total INTEGER, place INTEGER,
    assisted INTEGER, counted INTEGER, ranked INTEGER, real_dice INTEGER, {", ".join(SUMMED)}, scores TEXT,
    luck REAL, given_away REAL, accuracy REAL, PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX seats_by_total ON seats (rules, ranked, total DESC, date) WHERE counted;
CREATE INDEX seats_with_real_dice ON seats (rules, total DESC, date) WHERE counted AND real_dice;
CREATE INDEX seats_by_date ON seats (date, rules, player, total, won, counted) WHERE counted;
CREATE INDEX seats_analysed ON seats (player, rules, date, game, accuracy, luck, given_away, counted)
    WHERE counted AND accuracy IS NOT NULL;
CREATE TABLE tallies (
    player INTEGER, rules TEXT, total INTEGER, games, {", ".join(SUMMED)},
    PRIMARY KEY (player, rules, total)) WITHOUT ROWID;
CREATE TABLE box_tallies (
    player INTEGER, rules TEXT, box TEXT, games, points, PRIMARY KEY (player, rules, box)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS meetings (
    player INTEGER, rules TEXT, rival INTEGER, games, wins, losses, margin,
    PRIMARY KEY (player, rules, rival)) WITHOUT ROWID;
CREATE TABLE mistakes (
    game INTEGER, event INTEGER, seat INTEGER, cost REAL, solved INTEGER, win_chance_lost REAL, kind TEXT,
    PRIMARY KEY (game, event)) WITHOUT ROWID;
CREATE INDEX mistakes_by_cost ON mistakes (solved, {MISTAKE_WEIGHT} DESC);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION}
"""


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def run(db: sqlite3.Connection, script: str) -> None:
    """`executescript` would commit first."""
    for statement in script.split(";"):
        db.execute(statement)


def migrate(db: sqlite3.Connection, path: Path | None = None) -> None:
    """Bring a library up to date in one transaction, after copying it to beside `path`."""
    version = version_of(db)
    if version >= VERSION:
        return
    if version and path:
        with closing(sqlite3.connect(path.with_stem(f"{path.stem}.version-{version}"))) as copy:
            db.backup(copy)
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)  # another process may have been first
        if not version:
            run(db, TABLES)
        elif version < VERSION:
            from .migrations import FROM_VERSION

            FROM_VERSION[version](db)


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

"""The library's tables. `records`, `own_cards` and the players are the truth; the rest follows from them."""

import sqlite3

APPLICATION_ID = 0x59545A59  # "YTZY"
VERSION = 3

FACE_COLUMNS = ("face1", "face2", "face3", "face4", "face5", "face6")

# What `seats` holds for one card, and `tallies` adds up: for every seat that is `counted`, and for those
# that are also `averaged`. `detailed` is 0 where only the total is known.
FOR_WINS = ("won", "contested", "averaged")
FOR_AVERAGES = ("bonus", "had_yatzy", "detailed")
SUMMED = (*FOR_WINS, *FOR_AVERAGES)

# A blunder that throws the game away may cost no points.
MISTAKE_WEIGHT = "max(cost, 100 * win_chance_lost)"

# `games.rules` is a `Rules.key`. Every other `rules` is a `Rules.counts_as`. A `date` is NULL if unknown.
# `seats.marks` are those of `core.counting`, which decides `counted` (for wins), `averaged` and `best`.
TABLES = f"""
CREATE TABLE players (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL, folded TEXT NOT NULL,
    computer TEXT NOT NULL, recency INTEGER, friend INTEGER NOT NULL DEFAULT 0, colour INTEGER, token TEXT,
    revision INTEGER, sealed BLOB, UNIQUE (folded, computer, friend));
CREATE INDEX players_by_revision ON players (revision);
CREATE TABLE IF NOT EXISTS player_ids \
(id TEXT PRIMARY KEY COLLATE NOCASE, player INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS records (game INTEGER PRIMARY KEY, sealed BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS pieces (game INTEGER NOT NULL, piece BLOB NOT NULL);
CREATE INDEX pieces_by_game ON pieces (game);
CREATE TABLE IF NOT EXISTS own_cards (sealed BLOB NOT NULL);
CREATE TABLE games (
    key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE COLLATE NOCASE, recency INTEGER NOT NULL,
    rules TEXT, origin TEXT, imported INTEGER, seed TEXT, opening TEXT, moves INTEGER, round INTEGER,
    over INTEGER, date INTEGER, deleted INTEGER, pending INTEGER, {", ".join(FACE_COLUMNS)},
    day TEXT, match TEXT, started INTEGER, sent_as TEXT, book TEXT, dice_seat INTEGER,
    analysed INTEGER NOT NULL DEFAULT 0);
CREATE INDEX games_by_recency ON games (recency);
CREATE INDEX games_by_state ON games (deleted, over, recency);
CREATE INDEX games_by_opening ON games (opening, id);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_origin ON games (origin);
CREATE INDEX games_by_match ON games (match) WHERE match IS NOT NULL;
CREATE INDEX games_by_sender ON games (sent_as) WHERE sent_as IS NOT NULL;
CREATE INDEX games_by_book ON games (book) WHERE book IS NOT NULL;
CREATE INDEX games_empty ON games (moves) WHERE moves = 0;
CREATE INDEX games_pending ON games (analysed, recency DESC) WHERE pending;
CREATE TABLE seats (
    game INTEGER, seat INTEGER, player INTEGER, rules TEXT, date INTEGER, total INTEGER, place INTEGER,
    marks TEXT, counted INTEGER, best TEXT, {", ".join(SUMMED)}, scores TEXT,
    luck REAL, given_away REAL, accuracy REAL, PRIMARY KEY (game, seat)) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, rules, marks, total, won, bonus, had_yatzy, date, counted);
CREATE INDEX seats_by_total ON seats (rules, best, total DESC, date) WHERE counted;
CREATE INDEX seats_by_date ON seats (date, rules, player, total, won, averaged, counted) WHERE counted;
CREATE INDEX seats_analysed ON seats (player, rules, date, game, accuracy, luck, given_away, averaged)
    WHERE averaged AND accuracy IS NOT NULL;
CREATE TABLE tallies (
    player INTEGER, rules TEXT, total INTEGER, games, {", ".join(SUMMED)},
    PRIMARY KEY (player, rules, total)) WITHOUT ROWID;
CREATE TABLE box_tallies (
    player INTEGER, rules TEXT, box TEXT, games, points, PRIMARY KEY (player, rules, box)) WITHOUT ROWID;
CREATE TABLE meetings (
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

"""For each older version of the library, the way to today's tables. None replays a game."""

from sqlite3 import Connection

from . import rows, schema
from .sealed import MOST_IN_A_PAGE

# Version 1 had a column for each of these, and 0 there for a box that the card lacked.
_BOXES = (
    *("ones", "twos", "threes", "fours", "fives", "sixes", "one_pair", "two_pairs", "three_of_a_kind"),
    *("four_of_a_kind", "small_straight", "large_straight", "full_house", "chance", "yatzy"),
)
_REMADE = ("games", "seats", "tallies", "mistakes")


def _from_version_1(db: Connection) -> None:
    for (index,) in db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'index' AND sql NOT NULL"
    ).fetchall():
        db.execute(f'DROP INDEX "{index}"')
    for table in _REMADE:
        db.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    scores = " || ',' || ".join(f"""'"{box}":' || {box}""" for box in _BOXES)
    schema.run(
        db,
        f"""{schema.TABLES};
        INSERT INTO games SELECT *, NULL, NULL, NULL, NULL, 0, 0 FROM old_games;
        UPDATE games SET analysed = 1, pending = deleted IS NULL
            WHERE key IN (SELECT game FROM old_seats WHERE accuracy NOT NULL);
        INSERT INTO seats SELECT game, seat, player, a.rules, a.date, total, place, assisted, counted, ranked,
            origin = 'pad' AND NOT assisted AND computer = '', won, contested, bonus, had_yatzy, over,
            '{{' || {scores} || '}}', luck, given_away, accuracy
            FROM old_seats a CROSS JOIN games ON games.key = game CROSS JOIN players ON players.key = player;
        INSERT INTO tallies SELECT player, rules, total, games, won, contested, bonus, had_yatzy, games
            FROM old_tallies;
        INSERT INTO mistakes SELECT *, 0, '' FROM old_mistakes""",
    )
    for box in _BOXES:
        sums = (
            f"SELECT player, rules, '{box}', sum(games), sum({box}) FROM old_tallies GROUP BY player, rules"
        )
        db.execute(f"INSERT INTO box_tallies {sums}")
    for table in _REMADE:
        db.execute(f"DROP TABLE old_{table}")
    too_long = db.execute("SELECT game, sealed FROM records WHERE length(sealed) > ?", (MOST_IN_A_PAGE,))
    rows.write_records(db, too_long.fetchall())


FROM_VERSION = {1: _from_version_1}

"""Finished games as a table for a spreadsheet, one row for each player in each game."""

import csv
import io
import re
from datetime import datetime
from functools import cache
from sqlite3 import Connection

import msgspec

from ..core import Box, Rules
from .files import AnyPath, write_atomically
from .library import Library
from .library.rows import OURS
from .library.sealed import garbled_is_damage
from .progress import Progress, no_progress
from .record import short_id

_DETAILS = ("date", "game", "rules", "origin", "seat", "player", "computer", "assisted", "place", "total")
_ANALYSIS = ("luck", "given_away", "accuracy")
HEADER = (*_DETAILS, *map(str, Box), "upper_bonus", "extra_bonus", *_ANALYSIS, "id")

_QUERY = f"""
    SELECT seats.date, game, games.rules, origin, seat + 1, name, computer, assisted, place, total,
        games.id, scores, bonus, {", ".join(_ANALYSIS)}
    FROM seats JOIN games ON games.key = game JOIN players ON players.key = player
    WHERE over AND deleted IS NULL ORDER BY seats.date, game, seat"""

# What begins with a letter, yet is a date ("May 5") or a truth value in one of the program's languages.
_NOT_TEXT = re.compile(
    r"(jan|feb|m[aä]r|apr|ma[yij]|jun|jul|aug|sep|o[ck]t|nov|de[csz])[a-z]*[-./ ]*\d[-\d./, ]*"
    r"|true|false|wahr|falsch|sant|falskt?|sand|u?sann|(epä)?tosi",
    re.IGNORECASE,
)


def as_text(name: str) -> str:
    """A name that a spreadsheet will not take for a formula, a number, a date or a truth value."""
    return name if name[:1].isalpha() and not _NOT_TEXT.fullmatch(name) else f"'{name}"


def export_csv(
    library: Library,
    path: AnyPath,
    progress: Progress = no_progress,
    *,
    decimal_comma: bool = False,
    separator: str | None = None,
) -> int:
    """Write the table, and return how many games it has.

    `separator` is the system's list separator. Where it has none, the decimal sign decides.
    """
    if separator not in (",", ";", "\t", "|"):
        separator = ";" if decimal_comma else ","

    @garbled_is_damage()
    def work(db: Connection) -> tuple[str, int]:
        text = io.StringIO()
        # With all text in quotes, no part of a name can become a cell of its own under another separator.
        writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(HEADER)
        numbers: dict[int, int] = {}
        (games,) = db.execute(f"SELECT count(*) FROM games WHERE over AND {OURS}").fetchone()
        rules_for = cache(Rules.from_key)
        for date, game, key, origin, seat, name, level, assisted, place, total, *rest in db.execute(_QUERY):
            progress(len(numbers), games)
            game_id, scores, has_bonus, *analysis = rest
            writer.writerow(
                [
                    datetime.fromtimestamp(date).strftime("%Y-%m-%d %H:%M:%S"),
                    numbers.setdefault(game, len(numbers) + 1),
                    *(key, origin, seat, as_text(name), level, assisted, place or "", total),
                    *_points(rules_for(key), scores, has_bonus, total),
                    *(_decimal(value, decimal_comma) for value in analysis),
                    f"'{short_id(game_id)}",
                ]
            )
        return text.getvalue(), len(numbers)

    library.database.require_whole()
    text, games = library.database.read(work)
    write_atomically(path, text.encode("utf-8-sig"))  # without the mark, Excel does not read UTF-8
    return games


def _points(rules: Rules, scores: str | None, has_bonus: int, total: int) -> list[int | str]:
    """The boxes and the two bonuses, all empty where only the total is known."""
    if scores is None:
        return [""] * (len(Box) + 2)
    points, bonus = msgspec.json.decode(scores), has_bonus * rules.bonus_points
    boxes = [points.get(box, "") if box in rules.boxes else "" for box in Box]
    return [*boxes, bonus, total - bonus - sum(points.values())]


def _decimal(value: float | None, comma: bool) -> float | str:
    if value is None:
        return ""
    return f"{value:.2f}".replace(".", ",") if comma else round(value, 2)

"""Finished games as a table for a spreadsheet, one row for each player in each game."""

import csv
import io
import re
from collections.abc import Iterator

from ..core import Box, Rules
from ..core.counting import Best, Mark, Marks, counts
from .files import AnyPath, write_atomically
from .library import Library
from .library.listing import GameSummary, SeatSummary, every_finished
from .progress import Progress, no_progress
from .record import short_id

_DETAILS = ("date", "game", "rules", "origin", "seat", "player", "computer", "assisted", "place", "total")
_ANALYSIS = ("luck", "given_away", "accuracy")
HEADER = (*_DETAILS, *map(str, Box), "upper_bonus", "extra_bonus", *_ANALYSIS, "id", "marks", "counts_for")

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
    text, games = io.StringIO(), 0
    # With all text in quotes, no part of a name can become a cell of its own under another separator.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(HEADER)
    for games, game in enumerate(every_finished(library, progress), 1):
        writer.writerows(_rows(game, games, decimal_comma))
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # without the mark, Excel does not read UTF-8
    return games


def _rows(game: GameSummary, number: int, decimal_comma: bool) -> Iterator[list[object]]:
    when = game.date.astimezone().strftime("%Y-%m-%d %H:%M:%S") if game.date else ""
    for seat_number, seat in enumerate(game.seats, 1):
        yield [
            *(when, number, game.rules.key, str(game.origin), seat_number, as_text(seat.name), seat.computer),
            *(int(Mark.ASSISTED in seat.marks), seat.place or "", seat.total),
            *_points(game.rules, seat),
            *(_decimal(value, decimal_comma) for value in (seat.luck, seat.given_away, seat.accuracy)),
            f"'{short_id(game.id)}",
            " ".join(mark for mark in Mark if mark in seat.marks),
            _counts_for(seat.marks),
        ]


def _counts_for(marks: Marks) -> str:
    worth = counts(marks)
    among_the_best = worth.best in (Best.LISTED, Best.REAL_DICE)
    matters = {"wins": worth.wins, "averages": worth.averages, "best": among_the_best}
    return " ".join(matter for matter, holds in matters.items() if holds)


def _points(rules: Rules, seat: SeatSummary) -> list[int | str]:
    """The boxes and the two bonuses, all empty where only the total is known."""
    if seat.scores is None:
        return [""] * (len(Box) + 2)
    bonus = seat.bonus * rules.bonus_points
    return [*(seat.scores.get(box, "") for box in Box), bonus, seat.total - bonus - sum(seat.scores.values())]


def _decimal(value: float | None, comma: bool) -> float | str:
    if value is None:
        return ""
    return f"{value:.2f}".replace(".", ",") if comma else round(value, 2)

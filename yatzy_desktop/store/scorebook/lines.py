"""What one row says: who scored what, on which card."""

import re
from contextlib import suppress
from dataclasses import dataclass

from ...core import Box, Entry, InvalidRules, Player, Rules, errors, written
from ...core.players import MAX_NAME_LENGTH, tidy_name
from .errors import NeverScored, NoName, NoScore, NotAScore, SurplusCells, WrongTotal
from .sheet import Row, Sheet, plain

_STRUCK = re.compile(r"[-–—−x×/\\]+", re.IGNORECASE)
_EXPONENT = re.compile(r"\d(\.\d{1,9})?e\+?0?[0-3]", re.IGNORECASE)
_NUMBER = re.compile(r"\+?(\d{1,5}|\d[.,'’\s]\d{3})(?:[.,]00?)?")


@dataclass(frozen=True)
class Line:
    player: Player
    rules: Rules
    total: int
    entries: list[Entry] | None  # None where only the total is known
    left: bool = False


def name_in(row: Row) -> str:
    """Without the apostrophe that keeps a spreadsheet from interpreting it."""
    return row.cells.get("name", "").removeprefix("'")


def read_line(row: Row, sheet: Sheet, rules: Rules) -> Line:
    """`rules` are for a row that names none. Raises a `YatzyError` that says what is wrong with it."""
    cells, name = row.cells, name_in(row)
    if row.surplus:
        raise SurplusCells(separator=sheet.separator)
    if not tidy_name(name):
        raise NoName
    assisted = plain(cells.get("assisted", "")) in ("1", "true", "yes")
    too_long = len(" ".join(name.split())) > MAX_NAME_LENGTH  # which Player refuses, rather than cut it
    player = Player(
        name if too_long else tidy_name(name), plain(cells.get("computer", "")) or None, None, assisted
    )
    if "rules" in cells:
        rules = _rules(cells["rules"], sheet)

    def number(column: str) -> int:
        if _STRUCK.fullmatch(cells[column]) and column != "total":
            return 0
        if _EXPONENT.fullmatch(text := cells[column].replace(",", ".")) and float(text).is_integer():
            return int(float(text))
        if not (found := _NUMBER.fullmatch(cells[column])):
            raise NotAScore(text=cells[column][:60], column=sheet.headings[column])
        return int(re.sub(r"\D", "", found[1]))

    if "assisted" in cells and "place" in sheet.headings and "place" not in cells:  # our own export
        return Line(player, rules, 0, None, left=True)
    total = number("total") if "total" in cells else None
    scores = {box: number(box) for box in Box if box in cells}
    for box, points in scores.items():
        if box not in rules.boxes and points:
            raise errors.UnknownBox(box=box)
        if points and points not in written.writable_scores(rules, box):
            raise NeverScored(points=points, box=box)
    if total is None and (missing := [box for box in rules.boxes if box not in scores]):
        raise NoScore(box=missing[0])
    if total is not None and not (scores and all(box in sheet.headings for box in rules.boxes)):
        if total > rules.total_limit:
            raise errors.ImpossibleTotal(points=total)
        return Line(player, rules, total, None)
    scores = {box: scores.get(box, 0) for box in rules.boxes}  # the total shows if an empty cell is a zero
    added = written.sum_of(rules, scores)
    if total is None:
        total = added + (number("extra_bonus") if "extra_bonus" in cells else 0)
    bonuses, rest = divmod(total - added, rules.extra_bonus_points or total + added + 1)
    if rest or not 0 <= bonuses < len(rules.boxes) or (bonuses and not scores[Box.YATZY]):
        raise WrongTotal(sum=added, total=total)
    return Line(player, rules, total, written.entries_for(rules, scores, bonuses))


def _rules(text: str, sheet: Sheet) -> Rules:
    with suppress(InvalidRules):
        return Rules.from_key(text)
    return sheet.words.cards.get(plain(text)) or Rules.from_key(text.lower())

"""Cuts a sheet into tables, each with headings and lines. Here a line is a row; in `paper.py` it is not."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from .cells import TOTALS, counts_up, is_text, whole
from .dates import is_date
from .questions import Notes
from .sheets import Cells, Sheet, Spot
from .words import box_in, hint, is_summary

Row = tuple[int, Cells]


@dataclass(eq=False)
class Part:
    """The lines under one row of headings, or one paper card."""

    titles: list[str]  # what stands above it, the nearest first, and last the sheet's name
    spot: Spot | None = None  # a card's first row, since its columns may be those of other cards too


@dataclass(slots=True)
class Line:
    spot: Spot
    cells: Cells
    part: Part
    after_gap: bool = False


@dataclass
class Table:
    layout: str  # "rows", "cards" or "boxes"
    headings: Cells
    over: Cells  # a second row of headings, above the first
    spots: list[list[Spot]]  # for each heading, the rows or columns that it heads
    lines: list[Line]
    has_game_in_each_row: bool = False  # the lines with one spot are a game's seats


def cell(cells: Cells, index: int) -> str:
    return cells[index] if index < len(cells) else ""


def merged(tables: list[Table]) -> list[Table]:
    """Tables with the same headings as one, since more numbers decide better and one answer settles all."""
    found: dict[object, Table] = {}
    for table in tables:
        first = found.setdefault((table.layout, table.headings, table.over), table)
        if first is not table:
            first.lines += table.lines
            for spots, more in zip(first.spots, table.spots, strict=True):
                spots += (spot for spot in more if spot not in spots[-1:])
    return [table for table in found.values() if table.lines]


def row_tables(sheet: Sheet, number: int, notes: Notes) -> Iterator[Table]:
    for above, headings, rows in _parts(sheet, number, notes):
        titles = [
            *filter(is_date, headings[:1]),
            *(text for _, cells in above[::-1] for text in cells if text),
        ]
        # A title has one or two cells, in the first columns. Anything further right heads its own column.
        over = above[-1][1] if above and sum(map(bool, above[-1][1][1:])) else ()
        if sum(map(bool, over[1:])) > 1:
            notes.taken[Spot(number, "row", above[-1][0])] = "heading"
        if headings and sum(map(is_date, rows[0][1])) > 1 and not any(map(whole, rows[0][1])):
            (row, over), *rest = rows  # each game's date, below its number
            rows, notes.taken[Spot(number, "row", row)] = rest or rows, "heading"
        width = max(len(headings), *(len(cells) for _, cells in rows))
        edges = [0, *_second_tables(headings), width]
        for left, right in pairwise(edges):
            part, columns = Part([*titles, sheet.name]), range(left, right)
            lines = [
                Line(
                    Spot(number, "row", row),
                    cells[left:right],
                    part,
                    not any(sheet.rows.get(row - 1, ())[left:right]),
                )
                for row, cells in rows
                if any(cells[left:right])
            ]
            yield Table(
                "rows",
                tuple(cell(headings, column) for column in columns),
                tuple(cell(over, column) for column in columns),
                [[Spot(number, "column", column + 1)] for column in columns],
                lines,
            )


def _second_tables(headings: Cells) -> list[int]:
    """Where the first heading comes again, as with one year beside another."""
    first = next((index for index, text in enumerate(headings) if text), 0)
    again = [index for index, text in enumerate(headings) if index > first and text == headings[first]]
    if again and box_in(headings[first]):
        return []  # several cards abreast, which are one table
    return [index for index in again if hint(headings[index]) in ("date", "game") or not headings[index - 1]]


def _parts(sheet: Sheet, number: int, notes: Notes) -> Iterator[tuple[list[Row], Cells, list[Row]]]:
    """The rows above each row of headings, the headings, and the rows below."""
    above: list[Row] = []
    headings: Cells = ()
    rows: list[Row] = []
    waiting: list[Row] = []  # rows without scores, among which the next headings may be
    for row in sheet.rows.items():
        told = notes.told(Spot(number, "row", row[0]))
        if told == "ignored":
            continue
        if told == "heading" or not (told or _has_scores(row[1], waiting, headings)):
            waiting.append(row)
            continue
        if waiting and (at := _heading_among(waiting, row[1], headings, sheet, number, notes)) is not None:
            # A few figures above the first headings are a title, such as “Record: 312”.
            if not headings and len(rows) <= 3:
                above = sorted(rows + waiting[:at])
            else:
                yield above, headings, rows + waiting[:at]
                above = waiting[:at]
            notes.taken[Spot(number, "row", waiting[at][0])] = "heading"
            above, headings, rows, waiting = above[-8:], waiting[at][1], [], waiting[at + 1 :]
        elif not rows:
            above, waiting = waiting[-8:], [each for each in waiting if sum(map(bool, each[1])) > 1]
        rows += [*waiting, row]
        waiting = []
    if rows:
        yield above, headings, rows + waiting


def _has_scores(cells: Cells, waiting: list[Row], headings: Cells) -> bool:
    numbers = [number for number in map(whole, cells) if number is not None]
    if not any(numbers) or (numbers[0] < TOTALS.start and counts_up(numbers)):
        return False  # headings may be the numbers of games, or of faces
    words = [text for text in cells if is_text(text)]
    if len(words) > 2 and words[0] == cells[0] and hint(words[0]) in ("date", "name") and len(numbers) < 3:
        return False  # headings, with a figure or two of statistics at their side
    if sum(map(bool, numbers)) > 7 or any(number in TOTALS for number in numbers):
        return True
    return not headings and bool(waiting) and any(map(is_summary, waiting[-1][1][1:]))


def _heading_among(
    rows: list[Row], scores: Cells, current: Cells, sheet: Sheet, number: int, notes: Notes
) -> int | None:
    """Which of these rows heads the scores below them, if one does."""
    columns = [index for index, text in enumerate(scores) if whole(text)]
    merits = {}
    for at, (row, cells) in enumerate(rows):
        if told := notes.told(Spot(number, "row", row)):
            if told == "heading":
                return at
            continue
        pairs = list(zip(cells, scores, strict=False))
        if any(is_date(text) and is_date(below) for text, below in pairs):
            continue
        known = sum(bool(hint(text)) for text in cells)
        worded = sum(is_text(cell(cells, column)) for column in columns)
        if current:
            # Further down, a row of words can also be a game with something other than figures in it.
            is_set_off = row - 1 not in sheet.rows or bool({*cells} & {*current} - {""})
            is_label = is_summary(cells[0]) or hint(cells[0]) == "winner"
            begins_alike = cells[0] and cells[0] == current[0] and len(cells) > 1
            fits = begins_alike or (worded and known > 1) or (worded > 1 and is_set_off and not is_label)
        else:
            fits = any(cell(cells, column) for column in columns) and (len(cells) > 1 or len(scores) == 1)
        if fits:
            merits[at] = (known + sum(map(all, pairs)), at)
    return max(merits, key=merits.__getitem__, default=None)

"""Sheets with the boxes down the side: paper cards, and lists with a row for each box.

Both are turned into tables with a line for each player's card, which begin with a name, a date and a game.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...core import Box
from .cells import counts_up, is_number, is_text, whole
from .dates import is_date, readings
from .questions import Notes
from .sheets import Cells, Sheet, Spot
from .tables import Line, Part, Row, Table, cell, row_tables
from .words import box_in, hint, is_summary, person

LAYOUTS = ("rows", "cards", "boxes", "ignored")
LIST_ROLES = ("date", "game", "name", "box", "points", "player", "ignored")  # for “a row for each box”

_LEADING = ("name", "date", "game")
_LABELS_WITHIN = 12  # columns
_FEWEST_ROWS, _MAXI_ROWS, _MOST_ROWS = 11, 23, 45  # on one card


def tables_in(sheet: Sheet, number: int, notes: Notes) -> list[Table]:
    rows = list(sheet.rows.items())
    starts, labels = _card_starts(rows)
    layout = notes.told(Spot(number))
    if layout not in LAYOUTS:
        layout = "rows" if not starts else "boxes" if _is_list(rows, starts[0], labels) else "cards"
    notes.taken[Spot(number)] = layout
    if layout == "ignored" or not rows:
        return []
    if layout == "rows":
        return list(row_tables(sheet, number, notes))
    starts = starts or [next((at for at, (_, cells) in enumerate(rows) if any(map(whole, cells))), 0)]
    if layout == "boxes":
        return [_from_list(rows, starts[0], labels, Part([sheet.name]), number, notes)]
    return list(_from_cards(rows, starts, labels, sheet.name, number, notes))


def _card_starts(rows: list[Row]) -> tuple[list[int], int]:
    """Where each card's first box is among the rows, and the column of the labels."""
    found = {}
    for at, (_, cells) in enumerate(rows[:-5]):
        hints = [*map(hint, cells[:_LABELS_WITHIN])]
        if Box.ONES in hints and hint(cell(rows[at + 1][1], hints.index(Box.ONES))) == Box.TWOS:
            found[at] = hints.index(Box.ONES)
        elif (
            not any(isinstance(each, Box) for each in hints)
            and (column := _upper_section(rows, at)) is not None
        ):
            found[at] = column
    if found:
        labels = Counter(found.values()).most_common(1)[0][0]
        # A card that was hardly begun has no figures to tell by, but it has the labels of the others.
        known = {(cell(rows[at][1], labels), cell(rows[at + 1][1], labels)) for at in found} - {("1", "2")}
        pairs = enumerate(pairwise(cell(cells, labels) for _, cells in rows))
        starts: list[int] = []
        for at in sorted({*found, *(at for at, pair in pairs if pair in known)}):
            # A pair, two pairs, three and four alike and the straights can pass for ones to sixes.
            label = cell(rows[at][1], labels)
            is_alike = not starts or label == cell(rows[starts[-1]][1], labels) or hint(label) == Box.ONES
            if not starts or at - starts[-1] >= (_FEWEST_ROWS if is_alike else _MAXI_ROWS):
                starts.append(at)
        return starts, labels
    for column in range(_LABELS_WITHIN):  # the boxes in another order, or only the sums
        hints = [hint(cell(cells, column)) for _, cells in rows[:200]]
        if len({*hints} & {*Box}) > 5 or {"sum", "bonus", "total"} <= {*hints}:
            return [next(at for at, word in enumerate(hints) if word in (*Box, "sum"))], column
    return [], 0


def _upper_section(rows: list[Row], at: int) -> int | None:
    """The column of the labels, if the figures in six rows are those of ones to sixes, whatever the words."""
    first = [number for number in map(whole, rows[at][1]) if number is not None]
    if not first or sorted(first)[(len(first) - 1) // 2] > 6:
        return None
    width = max(len(cells) for _, cells in rows[at : at + 6])
    columns = [[cell(cells, column) for _, cells in rows[at : at + 6]] for column in range(width)]
    labels = [
        index
        for index, texts in enumerate(columns)
        if texts == [*"123456"] or (len({*texts}) == 6 and all(is_text(t) and not is_date(t) for t in texts))
    ]
    scored = [texts for texts in columns[labels[0] + 1 :] if any(map(whole, texts))] if labels else []
    return labels[0] if scored and 2 * sum(map(_is_upper_section, scored)) >= len(scored) else None


def _is_upper_section(texts: Sequence[str]) -> bool:
    scores = [whole(text) or 0 for text in texts]
    fit = all(points % face == 0 and points <= 6 * face for face, points in enumerate(scores, 1))
    return fit and sum(map(bool, scores)) > 2 and max(scores) > 6


def _is_list(rows: list[Row], start: int, labels: int) -> bool:
    """Whether a name, a date or a game stands beside the boxes, rather than above them."""
    headings = rows[start - 1][1] if start else ()
    for column, first in enumerate(rows[start][1]):
        heading, texts = (
            hint(cell(headings, column)),
            [cell(each, column) for _, each in rows[start : start + 12]],
        )
        if column == labels or not first:
            continue
        if is_number(first):
            if heading == "game" and column < labels:
                return True
        elif heading in _LEADING or (
            column < labels and not hint(first) and all(texts) and len({*texts}) <= 4
        ):
            return True
    return False


def _from_cards(
    rows: list[Row], starts: list[int], labels: int, sheet_name: str, number: int, notes: Notes
) -> Iterator[Table]:
    heads = [max(0, starts[0] - 8), *(_head_start(rows, *pair, labels) for pair in pairwise(starts))]
    names: dict[int, Cells] = {}  # a card without names has those of the card above
    for head_start, start, end in zip(heads, starts, [*heads[1:], len(rows)], strict=True):
        head, body = rows[head_start:start], rows[start : min(end, start + _MOST_ROWS)]
        width = max(len(cells) for _, cells in body)
        columns = [
            tuple(cell(cells, column) for _, cells in body) for column in range(max(width, labels + 1))
        ]
        lefts = [
            at for at, texts in enumerate(columns) if at == labels or (at > labels and _is_labels(texts))
        ]
        for left, right in zip(lefts, [*lefts[1:], width + 1], strict=True):
            scored = [at for at in range(left) if left == labels and _is_upper_section(columns[at][:6])]
            scored += [at for at in range(left + 1, min(right, width)) if _is_scores(columns[at])]
            if not scored:
                continue
            leading = _leading_rows(head, scored, number, notes)
            name_row, date_row, game_row = (leading.get(role, (0, ()))[1] for role in _LEADING)
            name_row = names[left] = name_row or names.get(left, ())
            if name_row and not game_row:  # a column without a name may count the dice, or keep a running sum
                scored = [at for at in scored if cell(name_row, at) or _is_upper_section(columns[at][:6])]
            edge = left if left > labels else 0
            titles = [*body[0][1][edge:left], *(t for _, cells in head[::-1] for t in cells[edge:right])]
            part = Part([*filter(None, titles), sheet_name], Spot(number, "row", body[0][0]))
            lines, name = [], ""
            for column in scored:
                # Over numbered games, one name can head several columns.
                name = cell(name_row, column) or (name if game_row else "")
                cells = (name, cell(date_row, column), cell(game_row, column), *columns[column])
                lines.append(Line(Spot(number, "column", column + 1), cells, part, column - 1 not in scored))
            spots = [[Spot(number, "row", leading[role][0])] if role in leading else [] for role in _LEADING]
            spots += [[Spot(number, "row", row)] for row, _ in body]
            notes.taken[Spot(number, "column", left + 1)] = "heading"
            yield Table("cards", (*_LEADING, *columns[left]), ("",) * len(spots), spots, lines)


def _is_scores(texts: Cells) -> bool:
    return sum(map(bool, map(whole, texts))) > sum(map(is_text, texts)) - 3 and any(map(whole, texts))


def _is_labels(texts: Cells) -> bool:
    """Whether a column begins another card. One that says how to score repeats itself."""
    return box_in(texts[0]) is Box.ONES or (len({*filter(is_text, texts)}) > 10 and " " not in texts[0])


def _head_start(rows: list[Row], above: int, start: int, labels: int) -> int:
    """Where the card above ends, and the names and the title of the next begin."""
    at = start
    while at > max(above + 6, start - 5):
        cells = rows[at - 1][1]
        label = hint(cell(cells, labels))
        has_figures = any(whole(text) is not None and not is_date(text) for text in cells[labels + 1 :])
        if label in (*Box, "total", "score", "sum", "winner") and not any(map(is_text, cells[labels + 1 :])):
            break
        if has_figures and label not in _LEADING:
            break
        at -= 1
    return at


def _leading_rows(head: list[Row], scored: list[int], number: int, notes: Notes) -> dict[str, Row]:
    """The rows above a card that give each column's name, date and game."""
    best: dict[str, tuple[float, Row]] = {}
    for row in head:
        texts = [text for column in scored if (text := cell(row[1], column))]
        label = hint(next(filter(None, row[1])))
        role, merit = notes.told(Spot(number, "row", row[0])), float(len(texts))
        if role:
            merit = float("inf")
        elif not texts or label == "winner":
            continue
        elif all(map(is_date, texts)):
            role = "date" if len({*texts}) > 1 else None  # one date is the whole card's, as a title
        elif all(hint(text) == "game" or is_number(text) for text in texts):
            role = "game"
        elif not all(is_summary(text) or hint(text) == "note" for text in texts):
            role = "name"
        if role in _LEADING and merit >= best.get(role, (0,))[0]:
            best[role] = merit, row
    return {role: row for role, (_, row) in best.items()}


def _from_list(rows: list[Row], start: int, labels: int, part: Part, number: int, notes: Notes) -> Table:
    while start and box_in(cell(rows[start - 1][1], labels)):
        start -= 1
    headings, body = rows[start - 1][1] if start else (), rows[start:]
    if start:
        notes.taken[Spot(number, "row", rows[start - 1][0])] = "heading"
    roles = _list_roles(headings, body, labels, number, notes)
    where = {role: column for column, role in reversed(roles.items())}
    scored = [column for column, role in roles.items() if role in ("points", "player")]
    spots: dict[str, list[Spot]] = {}
    cards: dict[object, tuple[Spot, Cells, dict[str, str]]] = {}
    times, latest = Counter[object](), dict[object, int]()
    above = dict.fromkeys(_LEADING, "")
    for row, cells in body:
        if cells == headings or not (label := cell(cells, where.get("box", labels))):
            continue
        above |= {role: text for role in _LEADING if role in where and (text := cell(cells, where[role]))}
        spots.setdefault(label, []).append(spot := Spot(number, "row", row))
        day = [
            moment.date() for moment in readings(above["date"]).values()
        ]  # each turn may have its own time
        for column in scored:
            name = cell(headings, column) if roles[column] == "player" else above["name"]
            key = (person(name), *day, above["game"])
            if not is_summary(label):  # a box that comes again begins that player's next card
                latest[key] = times[key, label]
                times[key, label] += 1
            new = (
                spot,
                (name, re.sub(r"\s\d\d?:\d\d.*", "", above["date"]), above["game"]),
                dict[str, str](),
            )
            cards.setdefault((key, latest.get(key, 0)), new)[2][label] = cell(cells, column)
    lines = [
        Line(spot, (*leading, *(points.get(label, "") for label in spots)), part)
        for spot, leading, points in cards.values()
        if any(points.values())
    ]
    return Table("boxes", (*_LEADING, *spots), ("",) * (3 + len(spots)), [[], [], [], *spots.values()], lines)


def _list_roles(headings: Cells, body: list[Row], labels: int, number: int, notes: Notes) -> dict[int, str]:
    roles, figures = {labels: "box"}, []
    width = max(len(cells) for _, cells in body)
    for column in sorted(
        {*range(width)} - {labels}, key=lambda at: (hint(cell(headings, at)) not in _LEADING, at)
    ):
        texts = [text for _, cells in body[:500] if (text := cell(cells, column))]
        heading = hint(cell(headings, column))
        lasts = len([*groupby(texts)]) <= max(1, min(len(body), 500) // 10)  # a round's number does not
        if not texts or heading in ("note", "winner"):
            continue
        if is_date(texts[0]):
            role = "date"
        elif heading == "game" or (lasts and is_number(texts[0]) and column < labels):
            role = "game" if lasts else ""
        elif is_text(texts[0]):
            role = "name" if heading == "name" or not hint(texts[0]) else ""
        else:
            role = ""
            figures += [column] * (not counts_up(map(whole, texts)) and heading != "summary")
        if role not in roles.values():
            roles[column] = role
    if "name" not in roles.values():
        roles |= dict.fromkeys(figures, "player")
    elif figures:
        roles[min(figures, key=lambda at: (hint(cell(headings, at)) != "score", at < labels, at))] = "points"
    for column in range(width):
        spot = Spot(number, "column", column + 1)
        roles[column] = notes.taken[spot] = notes.told(spot) or roles.get(column) or "ignored"
    return roles

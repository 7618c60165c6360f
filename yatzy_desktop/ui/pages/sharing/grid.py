"""A scorecard drawn as a table, in colour for the picture or in black and white for paper."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF

from ....core import Rules
from ...board.card_rows import CardRow
from ...text.box_help import box_help
from ...text.words import number
from .canvas import CENTRE, Canvas
from .summary import Column, Summary

_HEADER_ROWS = 2
_PAD = 12
_GAME_LABEL_WIDTH = 170
_TALLEST_ROW, _TALLEST_HEADER = 72, 88
_ENTRIES = ("box", "game")  # the kinds of row that are no sums


@dataclass(frozen=True)
class GridStyle:
    ink: str
    muted: str
    line: str
    band: str  # behind the sums
    size: int
    label_width: float
    for_paper: bool  # ruled into boxes, each with its rule


def grid_height(summary: Summary) -> float:
    """The most that it can use."""
    return len(summary.rows) * _TALLEST_ROW + _TALLEST_HEADER


def draw_grid(canvas: Canvas, area: QRectF, summary: Summary, style: GridStyle) -> None:
    rules, rows, columns = summary.rules, summary.rows, summary.columns
    area = QRectF(area.left(), area.top(), area.width(), min(area.height(), grid_height(summary)))
    if not any(row.box for row in rows):
        style = replace(style, label_width=_GAME_LABEL_WIDTH)
    header = min(_TALLEST_HEADER, area.height() * _HEADER_ROWS / (len(rows) + _HEADER_ROWS))
    height = (area.height() - header) / len(rows)
    width = (area.width() - style.label_width) / len(columns)
    lefts = [area.left() + style.label_width + index * width for index in range(len(columns))]
    top = area.top() + header
    strips = [QRectF(area.left(), top + index * height, area.width(), height) for index in range(len(rows))]

    for row, strip in zip(rows, strips, strict=True):
        if row.kind not in _ENTRIES:
            canvas.box(strip, style.band)
        _label(canvas, QRectF(strip.left(), strip.top(), style.label_width, height), row, rules, style)
    for left, column in zip(lefts, columns, strict=True):
        _name(canvas, QRectF(left + 4, area.top() + 4, width - 8, top - area.top() - 8), column, style)
        for index, figure in enumerate(column.figures):
            cell = QRectF(left, strips[index].top(), width, height)
            if index in column.ringed:
                ring = QRectF(0, 0, min(width - 4, style.size * 3.4), min(height - 4, style.size * 1.8))
                ring.moveCenter(cell.center())
                canvas.box(ring, edge=style.ink, radius=ring.height() / 2, stroke=1.6)
            if figure is not None:
                _figure(canvas, cell, rows[index], figure, style)

    for above, row, strip in zip([None, *rows], rows, strips, strict=False):
        heavy = above is None or (above.kind in _ENTRIES) != (row.kind in _ENTRIES)
        canvas.line(
            strip.topLeft(), strip.topRight(), style.muted if heavy else style.line, 1.6 if heavy else 1
        )
    if style.for_paper:
        for left in lefts:
            canvas.line(QPointF(left, area.top()), QPointF(left, area.bottom()), style.line)
        canvas.box(area, edge=style.ink, radius=3, stroke=2.4)


def _name(canvas: Canvas, cell: QRectF, column: Column, style: GridStyle) -> None:
    if style.for_paper and column.note:
        note = cell.adjusted(0, cell.height() * 0.72, 0, 0)
        canvas.text(note, column.note, 12, style.muted, CENTRE)
        cell = cell.adjusted(0, 0, 0, -note.height())
    elif column.look and not style.for_paper:
        size = min(30, cell.height() * 0.5)
        canvas.token(QPointF(cell.center().x(), cell.top() + size / 2), size, column.look, "#FFFFFF")
        cell = cell.adjusted(0, size, 0, 2)
    canvas.text(cell, column.name, style.size, style.ink, CENTRE, strong=True)


def _label(canvas: Canvas, cell: QRectF, row: CardRow, rules: Rules, style: GridStyle) -> None:
    cell = cell.adjusted(_PAD, 0, -_PAD / 2, 0)
    if row.box and row.box.face:
        size = cell.height() * 0.62
        centre = QPointF(cell.left() + size / 2, cell.center().y())
        canvas.die(centre, size, row.box.face, "#FFFFFF", style.ink, style.muted)
        cell.setLeft(cell.left() + size + _PAD * 0.8)
    if style.for_paper and row.box:
        rule = cell.adjusted(0, cell.height() * 0.52, 0, -1)
        canvas.text(rule, box_help(row.box, rules).text, 13, style.muted)
        cell.adjust(0, 3, 0, 3 - rule.height())
    strong = style.for_paper or row.kind not in _ENTRIES
    canvas.text(cell, row.label, _size(row, style), style.ink, strong=strong)


def _figure(canvas: Canvas, cell: QRectF, row: CardRow, figure: int, style: GridStyle) -> None:
    if row.box and not figure:
        reach = QPointF(style.size * 0.5, -style.size * 0.18)
        canvas.line(cell.center() - reach, cell.center() + reach, style.muted, style.size / 8)
    else:
        size = _size(row, style) + (3 if style.for_paper else 0)
        canvas.text(
            cell.adjusted(4, 0, -4, 0),
            number(figure),
            size,
            style.ink,
            CENTRE,
            strong=row.kind not in _ENTRIES,
        )


def _size(row: CardRow, style: GridStyle) -> int:
    return round(style.size * 1.25) if row.kind == "total" else style.size

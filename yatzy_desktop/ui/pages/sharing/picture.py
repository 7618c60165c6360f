"""The result as a picture: the ranking on the felt, beside the card. It looks the same in every theme."""

import re
from base64 import b64encode

from PySide6.QtCore import QBuffer, QIODevice, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QRadialGradient

from ....core.counting import is_contested
from ....core.dice import FACES
from ...text.words import number, rules_name
from .canvas import CENTRE, RIGHT, Canvas, drawing, square
from .grid import GridStyle, draw_grid, grid_height
from .summary import Column, Summary

_WIDTH, _HEIGHT, _MARGIN = 1200, 900, 44
_PIXELS_PER_UNIT = 1.5
_FELT, _FELT_DEEP, _FELT_MUTED, _PANEL = "#1B6B5A", "#0A2F2A", "#C8E3DA", "#66041A17"
_PAPER, _INK, _GOLD = "#FBF7EE", "#1F2A2E", "#F2B84B"
_CARD = GridStyle(_INK, "#66706F", "#E6E0D1", "#F1EBDC", size=21, label_width=222, for_paper=False)
_CARD_WIDTHS = (430, 500, 570, 630, 680, 720, 750, 780)  # by the number of players
_CODE_HEIGHT = 104
_FAST_PNG = 80
_TILTS = (-14, 8, -5, 13, -9, 6)


def result_picture(summary: Summary) -> QImage:
    image = blank_image(_WIDTH * _PIXELS_PER_UNIT, _HEIGHT * _PIXELS_PER_UNIT)
    with drawing(image, _WIDTH) as canvas:
        felt = QRadialGradient(QPointF(_WIDTH * 0.28, _HEIGHT * 0.42), _WIDTH * 0.85)
        felt.setColorAt(0, QColor(_FELT))
        felt.setColorAt(1, QColor(_FELT_DEEP))
        canvas.painter.fillRect(canvas.area, felt)

        inside = canvas.area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        if len(summary.rows) > 1:
            width = _CARD_WIDTHS[: len(summary.columns)][-1]
            _card(canvas, inside.adjusted(inside.width() - width, 0, 0, 0), summary)
            _story(canvas, inside.adjusted(0, 0, -width - _MARGIN, 0), summary)
        else:  # only the totals are known, and the ranking has those
            _story(canvas, inside.adjusted(_WIDTH / 5, 0, -_WIDTH / 5, 0), summary)
    return image


def blank_image(width: float, height: float) -> QImage:
    image = QImage(round(width), round(height), QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    return image


def png(image: QImage, quality: int = -1) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", quality)  # type: ignore[call-overload]  # the stubs want bytes, which fail
    return bytes(buffer.data().data())


def data_url(image: QImage) -> str:
    """The image as a source for QML."""
    return "data:image/png;base64," + b64encode(png(image, _FAST_PNG)).decode()


def _card(canvas: Canvas, area: QRectF, summary: Summary) -> None:
    spare = max(0, area.height() - 28 - grid_height(summary))
    card = area.adjusted(0, spare / 2, 0, -spare / 2)
    for spread in range(2, 20, 2):
        canvas.box(card.adjusted(-spread, 8 - spread, spread, 8 + spread), "#08000000", radius=22 + spread)
    canvas.box(card, _PAPER, radius=22)
    draw_grid(canvas, card.adjusted(16, 8, -16, -20), summary, _CARD)


def _story(canvas: Canvas, area: QRectF, summary: Summary) -> None:
    def strip(top: float, height: float, indent: float = 0) -> QRectF:
        return QRectF(area.left() + indent, area.top() + top, area.width() - indent, height)

    _tilted_die(canvas, area.topLeft() + QPointF(27, 30), 48, 5, -12, _GOLD)
    canvas.text(strip(0, 62, indent=68), "Yatzy", 44, _PAPER, strong=True)
    canvas.text(strip(70, 32), summary.occasion, 21, _FELT_MUTED)
    canvas.text(strip(100, 36), rules_name(summary.rules), 21, _FELT_MUTED)
    headline = re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", summary.headline)
    canvas.text(strip(144, 132), headline, 46, _PAPER, strong=True)

    body = strip(292, area.height() - 292 - (_CODE_HEIGHT + 20 if summary.code else 0))
    if len(summary.columns) == 1:
        _medal(canvas, body, summary.columns[0], summary.rules.dice_count)
    else:
        step = min(96, body.height() / len(summary.columns))
        contested = is_contested([column.place or None for column in summary.columns])
        for index, column in enumerate(summary.ranking):
            _standing(canvas, strip(292 + index * step, step - 10), column, contested and column.place == 1)
        if body.height() - step * len(summary.columns) > 100:
            spare = body.adjusted(0, step * len(summary.columns), 0, 0)
            _dice(canvas, spare.center(), area.width(), summary.rules.dice_count)
    if summary.code:
        panel = strip(area.height() - _CODE_HEIGHT, _CODE_HEIGHT)
        canvas.box(panel, _PANEL, radius=18)
        canvas.text(panel.adjusted(16, 10, -16, -54), summary.invitation, 20, _FELT_MUTED, CENTRE)
        canvas.text(panel.adjusted(16, 52, -16, -16), summary.code, 26, _GOLD, CENTRE, strong=True)


def _tilted_die(canvas: Canvas, centre: QPointF, size: float, face: int, angle: float, fill: str) -> None:
    canvas.painter.save()
    canvas.painter.translate(centre)
    canvas.painter.rotate(angle)
    canvas.box(square(QPointF(0, size * 0.08), size), "#40000000", radius=size * 0.22)
    canvas.die(QPointF(), size, face, fill, _INK)
    canvas.painter.restore()


def _dice(canvas: Canvas, centre: QPointF, width: float, count: int) -> None:
    size = min(68, width / count / 1.5)
    for place, face in enumerate(FACES[-count:]):
        angle = _TILTS[place]
        offset = QPointF((place - (count - 1) / 2) * size * 1.42, -angle / 2)
        _tilted_die(canvas, centre + offset, size, face, angle, _PAPER)


def _medal(canvas: Canvas, area: QRectF, column: Column, dice: int) -> None:
    if column.total is None:
        _dice(canvas, area.center(), area.width(), dice)
        return
    centre = QPointF(area.center().x(), area.top() + 136)
    canvas.box(square(centre, 264), _PANEL, _GOLD, radius=132, stroke=6)
    canvas.text(
        QRectF(centre.x() - 110, centre.y() - 76, 220, 152),
        number(column.total),
        104,
        _GOLD,
        CENTRE,
        strong=True,
    )
    canvas.text(QRectF(centre.x() - 90, centre.y() + 54, 180, 44), column.note, 19, _FELT_MUTED, CENTRE)
    _dice(canvas, centre + QPointF(0, 200), area.width(), dice)


def _standing(canvas: Canvas, area: QRectF, column: Column, won: bool) -> None:
    canvas.box(area, _PANEL, _GOLD if won else "", radius=16, stroke=3)
    name = area.adjusted(62 if column.place else 20, 3, -92, -3)
    if column.place:
        badge = square(QPointF(area.left() + 32, area.center().y()), 38)
        canvas.box(badge, _GOLD if won else "#26FFFFFF", radius=19)
        canvas.text(badge, number(column.place), 21, _INK if won else _PAPER, CENTRE, strong=True)
    if column.look:
        canvas.token(QPointF(name.left() + 17, area.center().y()), 34, column.look, _PAPER)
        name.setLeft(name.left() + 44)
    if column.note:
        note = name.adjusted(0, name.height() * 0.58, 0, 0)
        canvas.text(note, column.note, 16, _FELT_MUTED)
        name.setBottom(note.top() + 4)
    canvas.text(name, column.name, 27, _PAPER, strong=won)
    if column.total is not None:
        total = area.adjusted(area.width() - 90, 0, -16, 0)
        canvas.text(total, number(column.total), 32, _GOLD if won else _PAPER, RIGHT, strong=True)

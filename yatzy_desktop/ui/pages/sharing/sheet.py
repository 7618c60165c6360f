"""A card on paper, filled in or blank, in black and white."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF
from PySide6.QtGui import QImage, QPageSize, QPaintDevice, QPdfWriter

from ....core import Rules
from ....core.players import MAX_PLAYERS
from ....core.rules import CLASHING_RULES
from ...board.card_rows import card_rows
from ...board.race.words import joined
from ...board.rules.form import switches
from ...text.box_help import extra_bonus_help, joker_help
from ...text.words import rules_name, translate
from .canvas import RIGHT, Canvas, drawing
from .grid import GridStyle, draw_grid
from .picture import blank_image
from .summary import Column, Summary

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_LETTER_COUNTRIES = ("US", "CA", "MX", "PR", "PH", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE")
_WIDTH, _MARGIN = 1000, 62  # the margin is about 13 mm, which any printer can reach
_PREVIEW_PIXELS = 1300
_BLACK, _GREY = "#000000", "#444444"
_CARD = GridStyle(_BLACK, _GREY, "#777777", "#EEEEEE", size=19, label_width=348, for_paper=True)


def usual_paper(locale: QLocale) -> str:
    return "letter" if QLocale.territoryToCode(locale.territory()) in _LETTER_COUNTRIES else "a4"


def blank_sheet(rules: Rules, names: Sequence[str] = ("",) * MAX_PLAYERS) -> Summary:
    """It has a column for each name, and an empty name leaves room to write one."""
    columns = tuple(Column(name, None, "", 0, ()) for name in names)
    return Summary(rules, "", "", tuple(card_rows(rules)), columns)


def sheet_pdf(summary: Summary, paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(_SIZES[paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(joined("Yatzy", rules_name(summary.rules), summary.occasion))
    writer.setCreator("Yatzy Desktop")
    _draw(writer, summary)
    return bytes(buffer.data().data())


def sheet_picture(summary: Summary, paper: str) -> QImage:
    size = QPageSize(_SIZES[paper]).sizePoints()
    image = blank_image(_PREVIEW_PIXELS, _PREVIEW_PIXELS * size.height() / size.width())
    _draw(image, summary)
    return image


def _draw(device: QPaintDevice, summary: Summary) -> None:
    with drawing(device, _WIDTH) as canvas:
        page = canvas.area.adjusted(_MARGIN, _MARGIN - 6, -_MARGIN, -_MARGIN + 6)
        _heading(canvas, page, summary)
        footnote = _footnote(summary)
        foot = page.adjusted(0, page.height() - 20 * (footnote.count("\n") + 2), 0, 0)
        draw_grid(canvas, page.adjusted(0, 104, 0, -foot.height() - 4), summary, _CARD)
        canvas.text(foot.adjusted(0, 0, -130, 0), footnote, 14, _GREY)
        canvas.text(
            foot.adjusted(foot.width() - 120, 0, 0, 0), "Yatzy Desktop", 14, _GREY, RIGHT, strong=True
        )


def _heading(canvas: Canvas, page: QRectF, summary: Summary) -> None:
    left, top = page.left(), page.top()
    canvas.die(QPointF(left + 24, top + 32), 46, 5, "#FFFFFF", _BLACK, _BLACK)
    canvas.text(QRectF(left + 62, top, 170, 66), "Yatzy", 46, _BLACK, strong=True)
    canvas.text(QRectF(left, top + 64, page.width() - 310, 32), rules_name(summary.rules), 18, _GREY)
    when = QRectF(page.right() - 300, top + 64, 300, 32)
    if summary.headline:
        headline = QRectF(left + 240, top, page.width() - 240, 64)
        canvas.text(headline, summary.headline, 28, _BLACK, RIGHT, strong=True)
        canvas.text(when, summary.occasion, 18, _GREY, RIGHT)
    else:
        canvas.text(when.adjusted(0, 0, -186, 0), translate("Share", "Date"), 18, _GREY, RIGHT)
        canvas.line(when.bottomRight() - QPointF(176, 8), when.bottomRight() - QPointF(0, 8), _GREY)


def _footnote(summary: Summary) -> str:
    """The code of a finished game, or else the rules that no box explains."""
    rules = summary.rules
    if summary.code:
        return f"{summary.invitation} {summary.code}"
    limits = (switch for switch in switches(rules) if switch.value in CLASHING_RULES)
    notes = [(limit.text, limit.explanation) for limit in limits if getattr(rules, limit.value)]
    if rules.extra_bonus:
        notes.append((extra_bonus_help(rules).title, extra_bonus_help(rules).text))
    if rules.joker != "none":
        notes.append((translate("Share", "Joker"), joker_help(rules.joker, rules).text))
    return "\n".join(f"{name}: {rule}" for name, rule in notes)

"""Drawing on a picture or a page, with text that always stays inside its box."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintDevice, QPainter, QPen, QTextOption

from .... import assets
from ...shell.looks import Look

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight

_SMALLEST = 9
_UNBROKEN_SHARE = 0.5  # how far text shrinks before words may be broken
# The spots of each face on a three by three grid, counted along its rows.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


class Canvas:
    def __init__(self, painter: QPainter, width: float, height: float) -> None:
        self.painter = painter
        self.area = QRectF(0, 0, width, height)

    def box(self, area: QRectF, fill: str = "", edge: str = "", radius: float = 0, stroke: float = 1) -> None:
        self.painter.setPen(QPen(QColor(edge), stroke) if edge else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(area, radius, radius)

    def line(self, start: QPointF, end: QPointF, ink: str, stroke: float = 1) -> None:
        self.painter.setPen(QPen(QColor(ink), stroke, c=Qt.PenCapStyle.RoundCap))
        self.painter.drawLine(QLineF(start, end))

    def die(self, centre: QPointF, size: float, face: int, fill: str, ink: str, edge: str = "") -> None:
        self.box(square(centre, size), fill, edge, size * 0.22, size / 22)
        for place in _PIPS[face]:
            offset = QPointF(place % 3 - 1, place // 3 - 1) * (size * 0.25)
            self.box(square(centre + offset, size * 0.19), ink, radius=size)

    def token(self, centre: QPointF, size: float, look: Look, ink: str) -> None:
        self.box(square(centre, size), look.ink, ink, radius=size / 2, stroke=size / 20)
        font = QFont("lucide")
        font.setPixelSize(round(size * 0.62))
        self.painter.setFont(font)
        self.painter.drawText(square(centre, size), Qt.AlignmentFlag.AlignCenter, look.glyph)

    def text(
        self,
        area: QRectF,
        text: str,
        size: int,
        ink: str,
        align: Qt.AlignmentFlag = LEFT,
        *,
        strong: bool = False,
    ) -> None:
        """Plain text that wraps, then shrinks, then breaks words, and as a last resort is cut short."""
        painter, option = self.painter, QTextOption(align | Qt.AlignmentFlag.AlignVCenter)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)

        def fits(words: str) -> bool:
            needed = painter.boundingRect(area, words, option)
            return needed.width() <= area.width() and needed.height() <= area.height()

        painter.save()
        for pixels, wrapping in _ways_to_fit(size):
            painter.setFont(_font(pixels, strong))
            option.setWrapMode(wrapping)
            if fits(text):
                break
        else:
            shortened = (f"{text[:length]}…" for length in reversed(range(len(text))))
            text = next(filter(fits, shortened), "")
        painter.setClipRect(area.adjusted(-2, -2, 2, 2))  # stacked accents rise above any line
        painter.setPen(QColor(ink))
        painter.drawText(area, text, option)
        painter.restore()


@contextmanager
def drawing(device: QPaintDevice, width: float) -> Iterator[Canvas]:
    """A canvas that is `width` units wide, whatever the device's resolution."""
    painter = QPainter(device)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        scale = device.width() / width
        painter.scale(scale, scale)
        yield Canvas(painter, width, device.height() / scale)
    finally:
        painter.end()


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def _ways_to_fit(size: int) -> Iterator[tuple[int, QTextOption.WrapMode]]:
    unbroken = max(_SMALLEST, round(size * _UNBROKEN_SHARE))
    for pixels in range(size, unbroken - 1, -1):
        yield pixels, QTextOption.WrapMode.WordWrap
    for pixels in range(unbroken, _SMALLEST - 1, -1):
        yield pixels, QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere


def _font(pixels: int, strong: bool) -> QFont:
    font = QFont(assets.FONT_FAMILY)
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.ExtraBold if strong else QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font

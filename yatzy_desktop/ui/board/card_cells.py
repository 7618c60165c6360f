"""What each cell in a player's column shows and says."""

from collections.abc import Mapping
from typing import NamedTuple

from ...core import Box, Scorecard
from ..text.words import points_text, signed, translate
from .card_rows import CardRow

_STROKE = "—"


class Cell(NamedTuple):
    text: str
    look: str  # a box: open, preview, zero, filled, struck; a figure: figure, won, lost, hidden
    content: str  # in words
    spoken: str = ""  # the same with its player and row


def column_cells(
    rows: tuple[CardRow, ...], name: str, card: Scorecard, offers: Mapping[Box, int], hide_total: bool
) -> list[Cell]:
    sentence, cells = translate("Card", "{player}, {row}: {content}"), []
    for row in rows:
        cell = _box(card, row.box, offers) if row.box else _figure(card, row, hide_total)
        cells.append(cell._replace(spoken=sentence.format(player=name, row=row.label, content=cell.content)))
    return cells


def par_note(card: Scorecard) -> str:
    """How far the upper boxes are from par, while that matters."""
    return signed(card.over_par) if chasing_bonus(card) and any(box.face for box in card.scores) else ""


def chasing_bonus(card: Scorecard) -> bool:
    return bool(card.rules.bonus_points) and not card.bonus and card.bonus_reachable


def _box(card: Scorecard, box: Box, offered: Mapping[Box, int]) -> Cell:
    if card.stated_total is not None:
        return _unknown()
    if (points := card.scores.get(box)) is not None:
        last = card.fills[-1].box is box
        said = translate("Card", "filled last, {points}") if last else translate("Card", "filled, {points}")
        said = said.format(points=points_text(points))
        return Cell(str(points), "filled", said) if points else Cell(_STROKE, "struck", said)
    if (points := offered.get(box)) is not None:
        said = translate("Card", "open, would score {points}").format(points=points_text(points))
        return Cell(f"+{points}", "preview", said) if points else Cell("0", "zero", said)
    return Cell("", "open", translate("Card", "open"))


def _figure(card: Scorecard, row: CardRow, hide_total: bool) -> Cell:
    value = row.value(card) or 0
    if card.stated_total is not None and row.kind != "total":
        return _unknown()
    if row.kind == "bonus":
        return _bonus(card)
    if hide_total and row.kind in ("lower", "total"):
        return Cell("· · ·", "hidden", translate("Card", "hidden until the end"))
    said = "{points}"
    if row.kind == "sum" and par_note(card):
        if card.over_par > 0:
            said = translate("Card", "{points}, {count} ahead of par")
        elif card.over_par < 0:
            said = translate("Card", "{points}, {count} behind par")
        else:
            said = translate("Card", "{points}, on par")
        said = said.replace("{count}", str(abs(card.over_par)))
    text = str(value) if value or row.kind != "extra" else ""
    return Cell(text, "figure", said.format(points=points_text(value)))


def _unknown() -> Cell:
    """On a card from a score book that gives only the total."""
    return Cell("", "hidden", translate("Card", "not recorded"))


def _bonus(card: Scorecard) -> Cell:
    if card.bonus:
        said = translate("Card", "won, {points}").format(points=points_text(card.bonus))
        return Cell(str(card.bonus), "won", said)
    if not card.bonus_reachable:
        return Cell(translate("Card", "missed"), "lost", translate("Card", "out of reach"))
    needed = card.rules.bonus_threshold - card.upper_sum
    return Cell("", "figure", translate("Card", "%n more points needed", "", needed))

"""The rows of a scorecard, for the screen and for paper."""

from typing import NamedTuple

from ...core import Box, Rules, Scorecard
from ...core.boxes import UPPER_BOXES
from ..text.words import box_name, points_text, translate

_ROOM_FOR_LOWER_TOTAL = 13  # boxes; a longer card needs the row for them


class CardRow(NamedTuple):
    kind: str  # box, sum, bonus, extra, lower or total
    label: str
    box: Box | None = None

    def value(self, card: Scorecard) -> int | None:
        """The figure in this row; None for an open box, or where only the total is known."""
        if self.box:
            return card.scores.get(self.box)
        if card.stated_total is not None and self.kind != "total":
            return None
        figure = {"sum": "upper_sum", "extra": "extra_bonus", "lower": "lower_sum"}.get(self.kind, self.kind)
        return int(getattr(card, figure))


def card_rows(rules: Rules) -> list[CardRow]:
    def boxes(section: tuple[Box, ...]) -> list[CardRow]:
        return [CardRow("box", box_name(box, rules), box) for box in section]

    rows = boxes(UPPER_BOXES)
    if rules.bonus_points:
        aim = translate("Card", "Sum (aim for {threshold})").format(threshold=rules.bonus_threshold)
        bonus = translate("Card", "Bonus ({points})").format(points=points_text(rules.bonus_points))
        rows += [CardRow("sum", aim), CardRow("bonus", bonus)]
    rows += boxes(rules.lower_boxes)
    if rules.bonus_points and len(rules.boxes) <= _ROOM_FOR_LOWER_TOTAL:
        rows.append(CardRow("lower", translate("Card", "Lower total")))
    if rules.extra_bonus:
        rows.append(CardRow("extra", translate("Card", "Extra bonus")))
    return [*rows, CardRow("total", translate("Card", "Total"))]

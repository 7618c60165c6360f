"""The rows of a scorecard, for the screen and for paper."""

from typing import NamedTuple

from ...core import Box, Rules, Scorecard
from ...core.boxes import UPPER_BOXES
from ..text.words import box_name, translate


class CardRow(NamedTuple):
    kind: str  # box, sum, bonus, extra, lower or total
    label: str
    box: Box | None = None

    def value(self, card: Scorecard) -> int | None:
        """The figure in this row; None for an open box."""
        if self.box:
            return card.scores.get(self.box)
        figure = {"sum": "upper_sum", "extra": "extra_bonus", "lower": "lower_sum"}.get(self.kind, self.kind)
        return int(getattr(card, figure))


def card_rows(rules: Rules) -> list[CardRow]:
    def boxes(section: tuple[Box, ...]) -> list[CardRow]:
        return [CardRow("box", box_name(box, rules), box) for box in section]

    bonus = translate("Card", "Bonus, {points} at {threshold}")
    rows = [
        *boxes(UPPER_BOXES),
        CardRow("sum", translate("Card", "Sum")),
        CardRow("bonus", bonus.format(points=rules.bonus_points, threshold=rules.bonus_threshold)),
        *boxes(rules.lower_boxes),
    ]
    if rules.card == "hasbro":
        rows.append(CardRow("lower", translate("Card", "Lower total")))
    if rules.extra_bonus:
        rows.append(CardRow("extra", translate("Card", "Extra bonus")))
    return [*rows, CardRow("total", translate("Card", "Total"))]

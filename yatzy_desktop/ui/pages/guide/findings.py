"""What the solver makes of a card that nobody has sayings about."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ....core import Scorecard
from ....core.dice import Dice
from ...text.words import box_name, number, translate
from .lessons import Position
from .strategy import Exhibit, Saying, exhibit

if TYPE_CHECKING:
    from ....solver import Strategy

_CHOICES = 3
_FIRST_ROLLS = ((2, 3, 4, 4, 6, 1), (2, 2, 5, 5, 6, 3))
_POOR_ROLLS = ((1, 2, 4, 5, 6, 1), (2, 2, 3, 4, 6, 1))


def findings(strategy: Strategy) -> list[Saying]:
    rules = strategy.rules
    empty = Scorecard(rules)

    def ranked(roll: Dice, rolls_left: int) -> Exhibit:
        dice = tuple(sorted(roll[: rules.dice_count]))
        best = strategy.rank(empty, dice, rolls_left)[:_CHOICES]
        position = Position(dice, rolls_left, tuple(choice.box or choice.keep or () for choice in best))
        shown = exhibit(position, [choice.expected_total for choice in best], rules)
        about = translate("Guide", "Expected final total, about")
        return shown if strategy.is_exact else replace(shown, measure=about)

    average = (
        translate("Guide", "Perfect play averages {points} points on this card.")
        if strategy.is_exact
        else translate("Guide", "Perfect play averages about {points} points on this card.")
    ).format(points=number(strategy.expected_total(empty), int(strategy.is_exact)))
    opening = translate("Guide", "Here are two first rolls, and the best moves for each.")
    found = [
        Saying(
            translate("Guide", "How to open"),
            f"{average} {opening}",
            "",
            "",
            [ranked(roll, rules.rolls - 1) for roll in _FIRST_ROLLS],
        )
    ]
    zeroed = {
        box: strategy.expected_total(empty.fill(box, scores[0]))
        for box in rules.boxes
        if 0 in (scores := empty.possible_scores(box))
    }
    cheapest = translate("Guide", "An early zero costs least in {box}, and most in {dearest}.").format(
        box=box_name(max(zeroed, key=zeroed.__getitem__), rules),
        dearest=box_name(min(zeroed, key=zeroed.__getitem__), rules),
    )
    title = translate("Guide", "After a poor roll")
    return [*found, Saying(title, cheapest, "", "", [ranked(roll, 0) for roll in _POOR_ROLLS])]

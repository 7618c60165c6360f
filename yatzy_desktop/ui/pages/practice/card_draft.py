"""A card that is written box by box, in any order, without the dice that would have filled it."""

from collections.abc import Mapping

from ....core import Box, Rules, Scorecard
from ....core.dice import hands
from ....core.scorecard import Fill


def scores_for(rules: Rules, box: Box) -> list[int]:
    """Every score that a box can hold at some point of a game."""
    return sorted({rules.points(box, hand) for hand in hands(rules.dice_count)})


def writable_boxes(card: Scorecard) -> list[Box]:
    boxes = card.rules.boxes
    return list(boxes[: len(card.fills) + 1] if card.rules.forced_order else boxes)


def drafted(rules: Rules, scores: Mapping[Box, int]) -> Scorecard:
    """A card with as many of the scores as the rules can hold."""
    card = Scorecard(rules)
    for box in rules.boxes:
        if box in writable_boxes(card) and scores.get(box) in scores_for(rules, box):
            card = Scorecard(rules, (*card.fills, Fill(box, scores[box])))
    return card

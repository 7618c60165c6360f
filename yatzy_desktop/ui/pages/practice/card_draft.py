"""A card that is written box by box, in any order, without the dice that would have filled it."""

from collections.abc import Mapping
from dataclasses import replace

from ....core import Box, Game, Player, Rules, Scorecard
from ....core.dice import Dice, hands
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


def position(name: str, card: Scorecard, dice: Dice, rolls_left: int) -> Game:
    """A card and its dice as a game, which is what a Board shows."""
    game = Game.new(card.rules, [Player(name)], seed=0)
    return replace(game, cards=(card,), dice=dice, rolls_left=rolls_left)

"""Positions where a habit's tempting move is right. Without them a drill would only teach "never do that"."""

from collections.abc import Iterator
from itertools import product
from random import Random

from ..core import Box, Scorecard
from ..core.dice import Dice, hands
from .comparison import compare
from .mistakes import kind_by_looks
from .strategy import Strategy, move_of
from .turn import Move

#: A smaller slip is too fine a point to make a fair puzzle. In points, or in per cent of the goal's chance.
LEAST_COST = 0.5
_MOST_COST = 8.0  # nobody hesitates over a move that is worse than this
_ALTERNATIVES = 4


def tempting_and_right(
    strategy: Strategy, card: Scorecard, kind: str, chooser: Random
) -> Iterator[tuple[Dice, int, Move]]:
    """Dice and rolls left for this card, in random order, where the best move looks like that mistake."""
    deals = list(product(hands(card.rules.dice_count), range(card.rules.rolls)))
    chooser.shuffle(deals)
    for hand, rolls_left in deals:
        first, *rest = strategy.rank(card, hand, rolls_left)
        others = (
            move_of(other)
            for other in rest[:_ALTERNATIVES]
            if LEAST_COST <= first.expected_total - other.expected_total <= _MOST_COST
        )
        best = move_of(first)
        if any(_looks_like(kind, strategy, card, hand, rolls_left, best, other) for other in others):
            yield tuple(chooser.sample(hand, len(hand))), rolls_left, best


def _looks_like(
    kind: str, strategy: Strategy, card: Scorecard, hand: Dice, rolls_left: int, best: Move, other: Move
) -> bool:
    """Whether `best` would be that kind of mistake, had `other` been the better move."""
    if kind == "standings":
        return True  # what tempts is the best move for points
    slights_bonus = kind == "bonus" and compare(strategy, card, hand, rolls_left, best, other).bonus < -1
    if kind_by_looks(card, hand, best, other, about_bonus=slights_bonus) != kind:
        return False
    # The two kinds that take in every other mistake have the plainest temptations.
    if isinstance(best, Box):
        options = card.options(hand)
        return kind != "box" or options[best] == max(options.values())
    return kind != "hold" or len(best) > len(set(best)) == 1

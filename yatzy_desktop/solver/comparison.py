"""How much better one move is than another, in three parts."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core import Scorecard
from . import errors
from .checks import rolled_hand
from .contrast import Contrast, Pair, Why
from .prospect import Prospect, is_pattern
from .strategy import Strategy
from .turn import Move

__all__ = ["AS_GOOD", "Comparison", "Contrast", "Why", "compare", "is_pattern"]

#: Less than this reads as 0.0 points.
AS_GOOD = 0.05


@dataclass(frozen=True, slots=True)
class Comparison:
    """The three parts are what `better` gains on `worse` in expected total. Each may be negative."""

    better: Move
    worse: Move
    now: float  # what this turn scores, with any extra bonus
    bonus: float  # what the upper bonus adds to the rest of the game
    later: float  # the rest of the game without a bonus: the boxes left, and any rolls saved
    contrast: Contrast  # about the largest part


def compare(
    strategy: Strategy, card: Scorecard, dice: Iterable[int], rolls_left: int, one: Move, other: Move
) -> Comparison:
    """Two legal moves, each a box or the sorted faces to keep, in either order."""
    tables, hand = strategy.tables, rolled_hand(strategy.rules, dice, rolls_left)
    values = tables.turn(card, rolls_left).values(hand, rolls_left)
    if one not in values or other not in values:
        raise errors.NoSuchChoice
    moves = sorted([one, other], key=values.__getitem__, reverse=True)
    better, worse = (Prospect(tables, card, hand, rolls_left, move) for move in moves)
    parts = better.now - worse.now, better.bonus - worse.bonus, better.later - worse.later
    pair = Pair(tables, card, rolls_left, better, worse)
    reason = (pair.about_now, pair.about_bonus, pair.about_later)[parts.index(max(parts))]
    contrast = reason() if sum(parts) >= AS_GOOD and max(parts) > 2 * AS_GOOD else Contrast(Why.AS_GOOD)
    return Comparison(better.move, worse.move, *parts, contrast)

"""What follows from one move, which is what two moves are compared by."""

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import Dice
from .chances import as_chance
from .lattice import tally
from .tables import Tables
from .turn import Move


class Prospect:
    """What follows from a move, with perfect play for points. Arrays are by box."""

    def __init__(self, tables: Tables, card: Scorecard, hand: Dice, rolls_left: int, move: Move) -> None:
        self.move, self.is_box, self._boxes = move, isinstance(move, Box), card.rules.boxes
        endings = tables.turn(card, rolls_left).outcome_chances(hand, rolls_left, move)
        self._possible = endings > 0
        self._chances, self._outlook = endings[self._possible], tables.outlooks(card, rolls_left)
        *saved, outcomes = np.nonzero(self._possible)
        box, gain = tables.outcomes.box[outcomes], tables.outcomes.gain[outcomes]
        self.ends, self.made, self.gains = (
            tally(box, self._chances * each, len(self._boxes)) for each in (1, gain > 0, gain)
        )
        self.now = float(self.gains.sum())
        self.later = float((self._chances * self._outlook.plain[self._possible]).sum())
        self.bonus = float((self._chances * self._outlook.points[self._possible]).sum()) - self.later
        self.saved = float((self._chances * saved[0]).sum()) if saved else 0.0

    @property
    def bonus_chance(self) -> float:
        return as_chance((self._chances * self._outlook.bonus_chance[self._possible]).sum())

    def mean_in(self, box: int) -> float:
        """The mean score, where the turn ends with points in that box."""
        return float(self.gains[box] / self.made[box]) if self.made[box] else 0.0


def is_pattern(card: Scorecard, box: Box) -> bool:
    """Whether it is a lower box that some dice do not fit."""
    return any(rule.box is box and rule.size > 0 for rule in card.rules.scoring.lower)

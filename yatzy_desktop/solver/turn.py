"""One turn of one card, played for whatever its outcomes are worth."""

import numpy as np

from ..core import Box
from ..core.dice import ROLLS_PER_TURN, Dice
from . import lattice
from .lattice import HAND_INDEX, HANDS, HOLDS, KEEPS, Floats, Ints, tally

#: A box to fill, or the faces to keep.
Move = Box | Dice

# Values are rounded, so that choices which are equally good come out equal and keep their order.
_DECIMALS = 9
_EVERY_HAND = np.arange(len(HANDS))


class Turn:
    def __init__(self, boxes: tuple[Box, ...], legal: Ints, worth: Floats) -> None:
        """`legal` is [box, hand] -> outcome. `worth` values each outcome, the illegal one at -inf."""
        self.boxes, self.legal, self.worth = boxes, legal, worth
        self._stop = worth[legal].max(axis=0)
        self._keeps = lattice.keep_values(self._stop, ROLLS_PER_TURN - 1)

    def played_for(self, worth: Floats) -> "Turn":
        """The same turn with other values on the outcomes."""
        worth = worth.copy()
        worth[-1] = -np.inf
        return Turn(self.boxes, self.legal, worth)

    def possible_outcomes(self) -> Ints:
        return np.flatnonzero(np.bincount(self.legal.ravel(), minlength=len(self.worth))[:-1])

    def outcome(self, hand: Dice, box: Box) -> int:
        return int(self.legal[self.boxes.index(box), HAND_INDEX[hand]])

    def values(self, hand: Dice, rolls_left: int) -> dict[Move, float]:
        """Every legal move: the boxes in the card's order, then the holds from the largest down."""
        index = HAND_INDEX[hand]
        by_box = self.worth[self.legal[:, index]].round(_DECIMALS).tolist()
        values: dict[Move, float] = {
            box: value for box, value in zip(self.boxes, by_box, strict=True) if value > -np.inf
        }
        if rolls_left:
            by_hold = self._keeps[rolls_left - 1][HOLDS[index]].round(_DECIMALS).tolist()
            values.update(zip([KEEPS[hold] for hold in HOLDS[index]], by_hold, strict=True))
        return values

    def best(self, hand: Dice, rolls_left: int) -> Move:
        values = self.values(hand, rolls_left)
        return max(values, key=values.__getitem__)

    def final_hands(self, keep: Dice, rolls_left: int) -> Floats:
        """The chance of ending on each hand, keeping `keep` now and playing on for the most."""
        rolling = lattice.after_roll(lattice.surely(keep))
        stopped = np.zeros(len(HANDS))
        for keeps in reversed(self._keeps[: rolls_left - 1]):
            hold = lattice.best_hold(keeps.round(_DECIMALS))
            stops = self._stop > keeps[hold] - 10**-_DECIMALS
            stopped += rolling * stops
            rolling = lattice.after_roll(tally(hold, rolling * ~stops, len(KEEPS)))
        return stopped + rolling

    def final_outcomes(self) -> Ints:
        """The outcome chosen with each hand."""
        chosen: Ints = self.legal[self.worth[self.legal].argmax(axis=0), _EVERY_HAND]
        return chosen

    def outcome_chances(self, hand: Dice, rolls_left: int) -> Floats:
        """How the turn ends if played for the most from here. Before the first roll, `hand` is empty."""
        move = self.best(hand, rolls_left) if hand else ()
        if isinstance(move, Box):
            return tally(np.array(self.outcome(hand, move)), np.ones(1), len(self.worth))
        return tally(self.final_outcomes(), self.final_hands(move, rolls_left), len(self.worth))

"""One turn of one card, played for whatever its outcomes are worth."""

import numpy as np

from ..core import Box, Rules
from ..core.dice import Dice
from .lattice import Floats, Ints, lattice_of, tally

#: A box to fill, or the faces to keep.
Move = Box | Dice

# Values are rounded, so that choices which are equally good come out equal and keep their order.
_DECIMALS = 9


class Turn:
    """`legal` is [box, hand] -> outcome, and `worth` values each outcome, the illegal one at -inf.

    On a card that saves rolls it matters when the turn ends. There `worth`, and everything that says how
    the turn ends, has a first axis for the rolls saved. Its last row stands for all greater numbers too.
    """

    def __init__(self, rules: Rules, legal: Ints, worth: Floats) -> None:
        self.rules, self.legal, self.worth = rules, legal, worth
        self.boxes, self.lattice = rules.boxes, lattice_of(rules.dice_count)
        self._worth = np.atleast_2d(worth)
        self._stop = self._worth.take(legal, axis=1).max(axis=1)
        self._keeps: list[Floats] = []  # with 1, 2, ... rolls to come
        for left in range(max(rules.rolls, len(self._worth)) - 1):
            hands = self._stop[self._row(left)]
            if left:
                hands = np.maximum(hands, self.lattice.best_hold_value(self._keeps[-1]))
            self._keeps.append(self.lattice.before_roll(hands))

    def _row(self, rolls_left: int) -> int:
        return min(rolls_left, len(self._worth) - 1)

    def played_for(self, worth: Floats) -> "Turn":
        """The same turn with other values on the outcomes."""
        worth = np.broadcast_to(worth, self.worth.shape).copy()
        worth[..., -1] = -np.inf
        return Turn(self.rules, self.legal, worth)

    def possible_outcomes(self) -> Ints:
        return np.flatnonzero(np.bincount(self.legal.ravel(), minlength=self.worth.shape[-1])[:-1])

    def outcome(self, hand: Dice, box: Box) -> int:
        return int(self.legal[self.boxes.index(box), self.lattice.hand_index[hand]])

    def values(self, hand: Dice, rolls_left: int) -> dict[Move, float]:
        """Every legal move: the boxes in the card's order, then the holds from the largest down."""
        index = self.lattice.hand_index[hand]
        by_box = self._worth[self._row(rolls_left), self.legal[:, index]].round(_DECIMALS).tolist()
        values: dict[Move, float] = {
            box: value for box, value in zip(self.boxes, by_box, strict=True) if value > -np.inf
        }
        if rolls_left:
            holds = self.lattice.holds[index]
            by_hold = self._keeps[:rolls_left][-1][holds].round(_DECIMALS).tolist()
            values.update(zip([self.lattice.keeps[hold] for hold in holds], by_hold, strict=True))
        return values

    def best(self, hand: Dice, rolls_left: int) -> Move:
        values = self.values(hand, rolls_left)
        return max(values, key=values.__getitem__)

    def final_hands(self, keep: Dice, rolls_left: int) -> Floats:
        """The chance of ending on each hand, keeping `keep` now and playing on for the most."""
        lattice, stopped = self.lattice, np.zeros(self._stop.shape)
        rolling = lattice.after_roll(lattice.surely(keep))
        for left in range(min(rolls_left - 1, len(self._keeps)), 0, -1):
            keeps = self._keeps[left - 1]
            hold = lattice.best_hold(keeps.round(_DECIMALS))
            stops = self._stop[self._row(left)] > keeps[hold] - 10**-_DECIMALS
            stopped[self._row(left)] += rolling * stops
            rolling = lattice.after_roll(tally(hold, rolling * ~stops, len(lattice.keeps)))
        stopped[0] += rolling
        return stopped.reshape(*self.worth.shape[:-1], -1)

    def final_outcomes(self) -> Ints:
        """The outcome chosen with each hand."""
        boxes = self.worth[..., self.legal].argmax(axis=-2)
        chosen: Ints = self.legal[boxes, np.arange(len(self.lattice.hands))]
        return chosen

    def outcome_chances(self, hand: Dice, rolls_left: int, move: Move | None = None) -> Floats:
        """How the turn ends after `move`, or else the best one. Before the first roll, `hand` is empty."""
        if move is None:
            move = self.best(hand, rolls_left) if hand else ()
        if isinstance(move, Box):
            chances: Floats = np.zeros(self._worth.shape)
            chances[self._row(rolls_left), self.outcome(hand, move)] = 1
        else:
            cells = self.final_outcomes() + np.arange(0, self.worth.size, self.worth.shape[-1])[:, None]
            chances = tally(cells, self.final_hands(move, rolls_left), self.worth.size)
        return chances.reshape(self.worth.shape)

"""The states of the upper section: which boxes are filled, and what the bonus still needs."""

import numpy as np

from ..core.boxes import UPPER_BOXES
from .lattice import Ints

UPPER_BITS = len(UPPER_BOXES)
ALL_UPPER = (1 << UPPER_BITS) - 1


class UpperStates:
    """Numbered by their filled boxes and then by need. Number 0 is no state: illegal moves lead there.

    Needs that take the same dice to meet are one state: with only Sixes open, 7 is as far off as 12.
    A need of `threshold + 1` stands for all that are out of reach. A threshold of 0 means no bonus.
    With `every_need` there are also the states that only a lower threshold leads to.
    """

    def __init__(self, dice_count: int, threshold: int, *, every_need: bool = False) -> None:
        self._threshold = threshold
        sums = [np.zeros(1, np.intp)]  # what each set of upper boxes can add up to
        for box in UPPER_BOXES:
            scores = box.face * np.arange(dice_count + 1)
            sums += [np.flatnonzero(np.bincount(np.add.outer(before, scores).ravel())) for before in sums]
        boxes, needs = [0], [0]
        self._numbers = np.zeros((len(sums), threshold + 2), np.intp)
        for filled, scored in enumerate(sums):
            to_come = sums[ALL_UPPER ^ filled]
            step = np.searchsorted(to_come, np.arange(threshold + 2))
            same_as = np.append(to_come.clip(max=threshold), threshold + 1)[step]
            same_as[-1] = threshold + 1
            if not threshold:
                same_as[0] = same_as[-1]
            left = threshold - (np.arange(threshold + 1) if every_need else scored)
            occurring = sorted({*same_as[[0, -1]].tolist(), *same_as[left.clip(0)].tolist()})
            number_of = np.zeros(threshold + 2, np.intp)
            number_of[occurring] = len(boxes) + np.arange(len(occurring))
            self._numbers[filled] = number_of[same_as]
            boxes += [filled] * len(occurring)
            needs += occurring
        self.boxes: Ints = np.array(boxes)
        self.needs: Ints = np.array(needs)
        self.count = len(boxes)
        self.needs[0] = threshold + 1
        #: For each set of upper boxes, the state with the bonus won, and with it out of reach.
        self.won, self.lost = self._numbers[:, 0], self._numbers[:, -1]

    def of(self, filled: int, upper_sum: int) -> int:
        need = min(max(self._threshold - upper_sum, 0), self._threshold)
        return int(self._numbers[filled & ALL_UPPER, need])

    def numbers_in(self, other: "UpperStates") -> Ints:
        """The same states as `other` numbers them, which has every need up to a threshold no lower."""
        needs = np.where(self.needs > self._threshold, -1, self.needs)
        return np.where(np.arange(self.count), other._numbers[self.boxes, needs], 0)

    def after(self, box: int, points: int) -> Ints:
        """What follows each state when the card's box of that index gets these points."""
        if box >= UPPER_BITS:
            return np.arange(self.count)
        needs = (self.needs - points * (self.needs <= self._threshold)).clip(0)
        return np.where(self.boxes >> box & 1, 0, self._numbers[self.boxes | 1 << box, needs])

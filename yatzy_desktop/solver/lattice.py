"""The sets of dice that can be kept, and how a roll leads from them to whole hands.

Nothing in the solver is a matrix product: BLAS would bring spinning threads of its own, and sums that
differ between machines.
"""

from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.dice import FACES, Dice

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]


class Lattice:
    """Five dice have 462 keeps, of which 252 are whole hands. Six have 924 and 462."""

    def __init__(self, dice_count: int) -> None:
        self.dice_count = dice_count
        #: By size, and within a size those with the most different faces first.
        self.keeps: list[Dice] = [
            keep
            for size in range(dice_count + 1)
            for keep in sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
        ]
        self.keep_index = {keep: index for index, keep in enumerate(self.keeps)}
        starts = (sum(len(keep) < size for keep in self.keeps) for size in range(dice_count + 2))
        #: The rows of `keeps` for each size.
        self.sizes = [slice(start, stop) for start, stop in pairwise(starts)]
        self.hand_rows = self.sizes[-1]
        self.hands = self.keeps[self.hand_rows]
        self.hand_index = {hand: index for index, hand in enumerate(self.hands)}
        #: [face, keep]: how many of that face the keep has. Face 0 stands for the lower boxes, and has none.
        self.counts: Ints = np.array([[keep.count(face) for keep in self.keeps] for face in (0, *FACES)])
        self.within = cache(self._within)
        #: For each hand, the smaller keeps within it, the largest first.
        self.holds = [
            [index for size in reversed(range(dice_count)) for index in self.within(hand, size)]
            for hand in self.hands
        ]
        longest = max(map(len, self.holds))
        #: [n, hand]: the same, with the last repeated to fill the array.
        self.padded_holds = np.array(
            [holds + holds[-1:] * (longest - len(holds)) for holds in self.holds]
        ).T.copy()

        # Every keep and hand that one roll connects, by keep, with the chance of that roll.
        counts = self.counts.astype(np.int8)
        added = counts[:, None, self.hand_rows] - counts[:, :, None]
        self._from_keep, self._to_hand = np.nonzero((added >= 0).all(axis=0))
        rolled = added[:, self._from_keep, self._to_hand]
        factorial, thrown = np.cumprod([1, *range(1, dice_count + 1)]), rolled.sum(axis=0)
        self._chance = factorial[thrown] / factorial[rolled].prod(axis=0) / len(FACES) ** thrown
        self._first_of_keep = np.searchsorted(self._from_keep, np.arange(len(self.keeps)))

    def _within(self, keep: Dice, size: int) -> list[int]:
        """The keeps of that size within this one."""
        return [self.keep_index[fewer] for fewer in sorted(set(combinations(keep, size)), reverse=True)]

    @cached_property
    def one_more(self) -> list[list[Ints]]:
        """[size][face][keep of that size]: the keep with a die of that face added."""
        return [
            _columns([[self.keep_index[tuple(sorted((*keep, face)))] for face in FACES] for keep in keeps])
            for keeps in (self.keeps[rows] for rows in self.sizes[:-1])
        ]

    @cached_property
    def one_fewer(self) -> list[list[Ints]]:
        """[size - 1][n][keep of that size]: the keep without its nth different face, where it has one."""
        return [
            _columns([self.within(keep, len(keep) - 1) for keep in self.keeps[rows]])
            for rows in self.sizes[1:]
        ]

    def before_roll(self, hand_values: Floats) -> Floats:
        """The mean value of each keep, if the other dice are rolled. Hands are on the last axis."""
        weighted = hand_values.take(self._to_hand, axis=-1) * self._chance
        return np.add.reduceat(weighted, self._first_of_keep, axis=-1)

    def best_hold_value(self, keep_values: Floats) -> Floats:
        """For each hand, the value of its best hold."""
        values: Floats = keep_values.take(self.padded_holds, axis=-1).max(axis=-2)
        return values

    def best_hold(self, keep_values: Floats) -> Ints:
        """For each hand, its best hold."""
        holds: Ints = self.padded_holds[
            keep_values[self.padded_holds].argmax(axis=0), np.arange(len(self.hands))
        ]
        return holds

    def keep_values(self, stop_values: Floats, rolls: int) -> list[Floats]:
        """The value of each keep with 1, 2, ... `rolls` rolls to come, given that of stopping on a hand."""
        values = [self.before_roll(stop_values)]
        while len(values) < rolls:
            values.append(self.before_roll(np.maximum(stop_values, self.best_hold_value(values[-1]))))
        return values

    def after_roll(self, keep_chances: Floats) -> Floats:
        """The chance of each hand after a roll, given the chance of each keep before it."""
        return tally(self._to_hand, keep_chances[self._from_keep] * self._chance, len(self.hands))

    def surely(self, keep: Dice) -> Floats:
        """Chances for the keeps, with all of it on one."""
        chances = np.zeros(len(self.keeps))
        chances[self.keep_index[keep]] = 1
        return chances


@cache
def lattice_of(dice_count: int) -> Lattice:
    return Lattice(dice_count)


def tally(bins: Ints, chances: Floats, length: int = 0) -> Floats:
    """The sum of the chances that fall in each bin."""
    return np.asarray(np.bincount(bins.ravel(), chances.ravel(), length), float)


def _columns(rows: list[list[int]]) -> list[Ints]:
    """The first entry of every row, then the second of those that have one, and so on."""
    return [np.array([row[n] for row in rows if len(row) > n]) for n in range(len(rows[0]))]

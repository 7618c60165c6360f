"""The 462 sets of dice that can be kept, and how a roll leads from them to the 252 hands.

Nothing in the solver is a matrix product: BLAS would bring spinning threads of its own, and sums that
differ between machines.
"""

from itertools import combinations, combinations_with_replacement, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.dice import DICE_COUNT, FACES, Dice

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

#: By size, and within a size those with the most different faces first.
KEEPS: list[Dice] = [
    keep
    for size in range(DICE_COUNT + 1)
    for keep in sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
]
KEEP_INDEX = {keep: index for index, keep in enumerate(KEEPS)}

#: The rows of `KEEPS` for each size.
SIZES = [
    slice(start, stop)
    for start, stop in pairwise(sum(len(keep) < size for keep in KEEPS) for size in range(DICE_COUNT + 2))
]
HAND_ROWS = SIZES[DICE_COUNT]
HANDS = KEEPS[HAND_ROWS]
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}

#: [face, keep]: how many of that face the keep has. Face 0 stands for the lower boxes, and has none.
COUNTS: Ints = np.array([[keep.count(face) for keep in KEEPS] for face in (0, *FACES)])

#: For each hand, the keeps of 0 to 4 dice within it, the largest first.
HOLDS = [
    [
        KEEP_INDEX[keep]
        for size in reversed(range(DICE_COUNT))
        for keep in sorted(set(combinations(hand, size)), reverse=True)
    ]
    for hand in HANDS
]
_PADDED_HOLDS = np.array([holds + holds[-1:] * (2**DICE_COUNT - 1 - len(holds)) for holds in HOLDS]).T.copy()


def _rolls() -> tuple[Ints, Ints, Floats]:
    """Every keep and hand that one roll connects, by keep, with the chance of that roll."""
    added = COUNTS[:, None, HAND_ROWS] - COUNTS[:, :, None]
    keeps, hands = np.nonzero((added >= 0).all(axis=0))
    rolled = added[:, keeps, hands]
    factorial = np.cumprod([1, *range(1, DICE_COUNT + 1)])
    count = rolled.sum(axis=0)
    return keeps, hands, factorial[count] / factorial[rolled].prod(axis=0) / len(FACES) ** count


_FROM_KEEP, _TO_HAND, _CHANCE = _rolls()
_FIRST_OF_KEEP = np.searchsorted(_FROM_KEEP, np.arange(len(KEEPS)))


def before_roll(hand_values: Floats) -> Floats:
    """The mean value of each keep, if the other dice are rolled. Hands are on the last axis."""
    return np.add.reduceat(hand_values.take(_TO_HAND, axis=-1) * _CHANCE, _FIRST_OF_KEEP, axis=-1)


def best_hold_value(keep_values: Floats) -> Floats:
    """For each hand, the value of its best hold."""
    values: Floats = keep_values.take(_PADDED_HOLDS, axis=-1).max(axis=-2)
    return values


def best_hold(keep_values: Floats) -> Ints:
    """For each hand, its best hold."""
    holds: Ints = _PADDED_HOLDS[keep_values[_PADDED_HOLDS].argmax(axis=0), np.arange(len(HANDS))]
    return holds


def keep_values(stop_values: Floats, rolls: int) -> list[Floats]:
    """The value of each keep with 1, 2, ... `rolls` rolls to come, given that of stopping on each hand."""
    values = [before_roll(stop_values)]
    while len(values) < rolls:
        values.append(before_roll(np.maximum(stop_values, best_hold_value(values[-1]))))
    return values


def tally(bins: Ints, chances: Floats, length: int = 0) -> Floats:
    """The sum of the chances that fall in each bin."""
    return np.asarray(np.bincount(bins.ravel(), chances.ravel(), length), float)


def after_roll(keep_chances: Floats) -> Floats:
    """The chance of each hand after a roll, given the chance of each keep before it."""
    return tally(_TO_HAND, keep_chances[_FROM_KEEP] * _CHANCE, len(HANDS))


def surely(keep: Dice) -> Floats:
    """Chances for the keeps, with all of it on one."""
    chances = np.zeros(len(KEEPS))
    chances[KEEP_INDEX[keep]] = 1
    return chances

"""The last few turns, searched exactly for something other than the mean total.

A position is two sides' states and the first side's lead. The first side plays for the highest worth of
the final lead, and the second for the lowest. Each turn to come is one step over all its positions at once.
"""

from collections.abc import Callable, Sequence

import numpy as np

from .exact import ExactTables
from .lattice import Floats, Ints, Lattice

_AT_ONCE = 256  # columns that stay in the processor's cache


def worth_of(
    tables: ExactTables, positions: Ints, movers: Sequence[int], by_lead: Callable[[Ints], Floats]
) -> Floats:
    """`positions` has three rows: both states and the lead. `movers` is the side of each turn to come."""
    if not movers:
        bonuses = tables.points[positions[:2]].astype(int)
        return by_lead(positions[2] + bonuses[0] - bonuses[1])
    side, sign = movers[0], 1 - 2 * movers[0]
    positions, places = _distinct(positions, side)
    states, counts = np.unique(positions[side], return_counts=True)
    following = tables.states.after_outcomes(states)
    choices, later, offers = [], [], tables.states.legal_from(states)
    for n, group in enumerate(np.split(positions, counts.cumsum()[:-1], axis=1)):
        outcomes, legal = _choices(offers[n].T, tables.outcomes.illegal)
        after = np.repeat(group[:, None], len(outcomes), axis=1)
        after[side] = following[outcomes, n, None]
        after[2] += sign * tables.outcomes.gain[outcomes, None]
        choices.append(legal)
        later.append(after.reshape(3, -1))
    worth = sign * worth_of(tables, np.concatenate(later, axis=1), movers[1:], by_lead)
    parts = np.split(worth, np.cumsum([after.shape[1] for after in later])[:-1])
    stops = [
        np.vstack([part.reshape(-1, count), np.full(count, -np.inf)])[legal].max(axis=0)
        for part, count, legal in zip(parts, counts, choices, strict=True)
    ]
    stop = np.concatenate(stops, axis=1)
    means = [
        _turn_means(tables.lattice, stop[:, start : start + _AT_ONCE], tables.rules.rolls)
        for start in range(0, stop.shape[1], _AT_ONCE)
    ]
    found: Floats = sign * np.concatenate(means)[places]
    return found


def _distinct(positions: Ints, side: int) -> tuple[Ints, Ints]:
    """Each position once, in the order of that side's state, and where each of those given went."""
    rows = positions[[side, 1 - side, 2]]
    rows -= rows.min(axis=1, keepdims=True)
    keys = np.ravel_multi_index(tuple(rows), tuple(rows.max(axis=1) + 1))
    _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
    return positions[:, firsts], places


def _choices(legal: Ints, illegal: int) -> tuple[Ints, Ints]:
    """The outcomes in `legal`, and `legal` by their places among those. The illegal one comes after them."""
    legal = legal[(legal != illegal).any(axis=1)]
    occurs = np.bincount(legal.ravel(), minlength=illegal + 1) > 0
    occurs[-1] = True
    return np.flatnonzero(occurs)[:-1], (occurs.cumsum() - 1)[legal]


def _turn_means(lattice: Lattice, stop: Floats, rolls: int) -> Floats:
    """The worth of a whole turn for each column of `stop`, which is [hand, column]."""
    keeps = np.empty((len(lattice.keeps), stop.shape[1]))
    keeps[lattice.hand_rows] = stop
    for rolls_left in reversed(range(rolls)):
        for rows, faces in zip(lattice.sizes[-2::-1], lattice.one_more[::-1], strict=True):
            keeps[rows] = keeps[np.array(faces)].mean(axis=0)
        for rows, columns in zip(lattice.sizes[1:], lattice.one_fewer if rolls_left else (), strict=False):
            for fewer in columns:
                best = keeps[rows.start : rows.start + len(fewer)]
                np.maximum(best, keeps[fewer], out=best)
    means: Floats = keeps[0]
    return means

"""Backward induction: from the full card to the empty one, a level of open boxes at a time."""

from functools import partial

import numpy as np

from .batch import Batch
from .lattice import Floats, Ints
from .states import States
from .workers import Progress, Workers

_BATCH_CELLS = 1024


def induce(states: States, progress: Progress | None, *, bonus_chances: bool) -> Floats:
    """[state, lane]: the chance of the upper bonus, if asked for, and then the points to come.

    The points count the upper bonus even where it is already won. States that cannot occur hold -inf.
    """
    bonus = np.array([1] * bonus_chances + [states.rules.bonus_points], np.float32)
    table = np.full((states.count, len(bonus)), -np.inf, np.float32)
    by_upper_state = table.reshape(-1, states.width, len(bonus))
    workers = Workers(states, table, states.count, progress)

    def solve(level: Ints, batch: Batch, part: slice) -> None:
        table[level[part]] = batch.means(level[part])

    for open_boxes in range(len(states.rules.boxes) + 1):
        level = states.with_open(open_boxes)
        level = level[~states.has_bonus(level)]
        if open_boxes:
            workers.run(partial(solve, level), len(level), _BATCH_CELLS // len(bonus))
        else:
            table[level] = 0
        if states.rules.bonus_points:  # with the bonus won, play goes just as with it lost
            by_upper_state[states.upper.won] = by_upper_state[states.upper.lost] + bonus
    return table

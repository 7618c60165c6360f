"""The whole distribution of the points to come under perfect play, where it is small enough to keep.

That is every state near the end of the game, and every state whose bonus is out of reach.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from .batch import Batch
from .lattice import Floats, Ints
from .states import States
from .workers import Progress, Workers

#: With this many open boxes or fewer, every state has a spread of its own.
ENDGAME = 3

_CERTAIN = np.iinfo(np.uint16).max
_NEGLIGIBLE_TAIL = 1e-4
_BATCH = 256
# To save memory the larger levels count in steps of several points, which keeps the mean.
# By open boxes, the most cells that a level may have:
_MOST_CELLS = (np.inf, np.inf, np.inf, 6e6, 0.7e6)


class Spreads(NamedTuple):
    """For one number of open boxes."""

    states: Ints  # rising
    at_most: Ints  # [row, steps]: the chance of that many steps of points or fewer, in 16 bits
    step: Ints  # the points in a step, as an array of one

    def chances(self, states: Ints) -> Floats:
        """[state, points]: the chance of exactly that many."""
        at_most, step = self.at_most[np.searchsorted(self.states, states)], int(self.step[0])
        chances = np.zeros((len(states), (at_most.shape[1] - 1) * step + 1))
        chances[:, ::step] = np.diff(at_most, axis=1, prepend=0) / _CERTAIN
        return chances


def find_spreads(states: States, table: Floats, progress: Progress | None) -> list[Spreads]:
    """The spreads for 0, 1, 2... open boxes."""
    levels = [
        level if count <= ENDGAME else level[level == states.with_bonus_lost(level)]
        for count, level in enumerate(map(states.with_open, range(len(states.rules.boxes) + 1)))
    ]
    workers = Workers(states, table, sum(map(len, levels)), progress)
    gains = states.outcomes.gain

    def step_back(
        open_boxes: int, step: int, later: Floats, chances: Floats, batch: Batch, part: slice
    ) -> None:
        level, into = levels[open_boxes][part], chances[part]
        endings = batch.outcome_chances(level).astype(np.float32)
        rows = np.searchsorted(levels[open_boxes - 1], states.after_outcomes(level))
        for outcome in np.flatnonzero(endings.any(axis=1)):
            some, (gain, rest) = np.flatnonzero(endings[outcome]), divmod(int(gains[outcome]), step)
            moved = later[rows[outcome, some]]
            moved *= endings[outcome, some, None]
            if rest:  # the points fall between two steps, and each gets its share
                further = moved * (rest / step)
                into[some, gain + 1 : gain + 1 + later.shape[1]] += further
                moved -= further
            into[some, gain : gain + later.shape[1]] += moved

    bonus = states.rules.bonus_points
    chances = (np.arange(bonus + 1) == bonus * states.has_bonus(levels[0])[:, None]).astype(np.float32)
    spreads, step = [], 1
    for open_boxes, level in enumerate(levels):
        if open_boxes:
            most_cells = _MOST_CELLS[: open_boxes + 1][-1]
            while len(level) * (chances.shape[1] + gains.max() // step) > most_cells:
                chances, step = _halved(chances), 2 * step
            width = chances.shape[1] + (gains.max() + step - 1) // step
            later, chances = chances, np.zeros((len(level), width), np.float32)
            workers.run(partial(step_back, open_boxes, step, later, chances), len(level), _BATCH)
        last = int(np.argmax(chances.cumsum(axis=1).min(axis=0) > 1 - _NEGLIGIBLE_TAIL))
        chances = chances[:, : last + 1]
        chances[:, last] += (1 - chances.sum(axis=1)).clip(0)
        stored = np.empty(chances.shape, np.uint16)
        for start in range(0, len(level), _BATCH):
            at_most = chances[start : start + _BATCH].cumsum(axis=1)
            stored[start : start + _BATCH] = (at_most.clip(0, 1) * _CERTAIN).round()
        stored[:, last] = _CERTAIN
        spreads.append(Spreads(level, stored, np.array([step])))
    return spreads


def _halved(chances: Floats) -> Floats:
    """In steps twice as long. What lay between two of them goes half to each."""
    between = chances[:, 1::2] / 2
    halved = np.zeros((len(chances), between.shape[1] + 1), np.float32)
    halved[:, : chances.shape[1] - between.shape[1]] = chances[:, ::2]
    halved[:, :-1] += between
    halved[:, 1:] += between
    return halved

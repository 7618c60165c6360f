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
_BATCH = 512


class Spreads(NamedTuple):
    """For one number of open boxes."""

    states: Ints  # rising
    at_most: Ints  # [row, points]: the chance of that many points or fewer, in 16 bits

    def chances(self, states: Ints) -> Floats:
        """[state, points]: the chance of exactly that many."""
        chances = self.at_most[np.searchsorted(self.states, states)]
        chances[:, 1:] = chances[:, 1:] - chances[:, :-1]
        return chances / _CERTAIN


def find_spreads(states: States, table: Floats, progress: Progress | None) -> list[Spreads]:
    """The spreads for 0, 1, 2... open boxes."""
    levels = [states.with_open(count) for count in range(len(states.rules.boxes) + 1)]
    levels[ENDGAME + 1 :] = [level[level == states.with_bonus_lost(level)] for level in levels[ENDGAME + 1 :]]
    workers = Workers(states, table, sum(map(len, levels)), progress)
    gains = states.outcomes.gain

    def step_back(open_boxes: int, later: Floats, chances: Floats, batch: Batch, part: slice) -> None:
        level, into = levels[open_boxes][part], chances[part]
        endings = batch.outcome_chances(level).astype(np.float32)
        rows = np.searchsorted(levels[open_boxes - 1], states.after_outcomes(level))
        for outcome in np.flatnonzero(endings.any(axis=1)):
            some, gain = np.flatnonzero(endings[outcome]), gains[outcome]
            into[some, gain : gain + later.shape[1]] += (
                later[rows[outcome, some]] * endings[outcome, some, None]
            )

    bonus = states.rules.bonus_points
    chances = (np.arange(bonus + 1) == bonus * states.has_bonus(levels[0])[:, None]).astype(np.float32)
    spreads = []
    for open_boxes, level in enumerate(levels):
        if open_boxes:
            later, chances = chances, np.zeros((len(level), chances.shape[1] + gains.max()), np.float32)
            workers.run(partial(step_back, open_boxes, later, chances), len(level), _BATCH)
        at_most = chances.cumsum(axis=1)
        last = int(np.argmax(at_most.min(axis=0) > 1 - _NEGLIGIBLE_TAIL))
        chances[:, last] += (1 - at_most[:, last]).clip(0)
        at_most[:, last] = 1
        chances = chances[:, : last + 1]
        spreads.append(
            Spreads(level, (at_most[:, : last + 1].clip(0, 1) * _CERTAIN).round().astype(np.uint16))
        )
    return spreads

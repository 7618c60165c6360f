"""What perfect play scores in each box, by following the chance of every state from the empty card on."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ..core import Box, Scorecard
from .batch import Batch
from .cache import worked_out
from .estimates import EstimatedTables
from .exact import ExactTables
from .lattice import Floats, Ints, tally
from .simulation import sample_of
from .strategy import Strategy
from .workers import Progress, Workers

_BATCH = 256
_BATCHES_AT_ONCE = 32  # their results wait to be added up in a fixed order


class Rates(NamedTuple):
    """Shares of games, from 0 to 1."""

    bonus: float  # with the upper bonus
    yatzy: float  # with points in the Yatzy box


def box_means(strategy: Strategy, *, progress: Progress | None = None) -> dict[Box, float]:
    """Perfect play's mean in each box, without bonuses. It is exact if the strategy is.

    The first call may take a few seconds; `progress` is as for `solve`.
    """
    return _averages(strategy, progress)[0]


def perfect_rates(strategy: Strategy) -> Rates:
    """How often perfect play gets the bonus and a Yatzy. It shares its work with `box_means`."""
    return _averages(strategy)[1]


def _averages(strategy: Strategy, progress: Progress | None = None) -> tuple[dict[Box, float], Rates]:
    tables, boxes, outcomes = strategy.tables, strategy.rules.boxes, strategy.tables.outcomes
    if isinstance(tables, EstimatedTables):
        often, bonus_rate, _ = sample_of(tables, progress)
    else:
        assert isinstance(tables, ExactTables)
        often, bonus_rate = worked_out(tables, "means", partial(_follow, tables, progress), progress)
    means = tally(outcomes.box, often * outcomes.points)
    yatzy_rate = often[(1 << outcomes.box == outcomes.yatzy_bit) & (outcomes.points > 0)].sum()
    return dict(zip(boxes, means.tolist(), strict=True)), Rates(float(bonus_rate), float(yatzy_rate))


def _follow(tables: ExactTables, progress: Progress | None) -> list[Floats]:
    """How often each outcome occurs in a game, and the chance of the bonus."""
    states = tables.states
    workers = Workers(states, tables.table, states.count, progress)
    level, chances = np.array([tables.state(Scorecard(tables.rules))]), np.ones(1)
    often, bonus_rate = np.zeros(len(states.move_of)), 0.0

    def play(
        level: Ints, chances: Floats, results: dict[int, tuple[Floats, ...]], batch: Batch, part: slice
    ) -> None:
        endings = batch.outcome_chances(level[part]) * chances[part]
        width = endings.shape[1]
        by_move = tally(states.move_of[:, None] * width + np.arange(width), endings)
        results[part.start] = endings.sum(axis=1), by_move

    for _ in tables.rules.boxes:
        arriving = np.zeros(states.count)
        for first in range(0, len(level), _BATCH * _BATCHES_AT_ONCE):
            some = slice(first, first + _BATCH * _BATCHES_AT_ONCE)
            results: dict[int, tuple[Floats, ...]] = {}
            workers.run(partial(play, level[some], chances[some], results), len(level[some]), _BATCH)
            for start, (by_outcome, by_move) in sorted(results.items()):
                often += by_outcome
                following = states.after_moves(level[some][start : start + _BATCH])
                np.add.at(arriving, following.clip(0).ravel(), by_move)
        reached = np.flatnonzero(arriving)
        won = reached[states.has_bonus(reached)]
        bonus_rate += float(arriving[won].sum())
        # Play goes on alike, and the bonus counts once.
        arriving[states.with_bonus_lost(won)] += arriving[won]
        arriving[won] = 0
        level = np.flatnonzero(arriving)
        chances = arriving[level]
        del arriving  # before the next is made
    if progress:
        progress(1.0)
    return [often, np.array(bonus_rate)]

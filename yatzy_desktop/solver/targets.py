"""Exact play for a total: the induction of `batch` with one more axis, the points still needed.

A cell is a state with a need. Only the cells that one card can lead to are solved, and only those that are
still in doubt. A bonus that is won comes off the need, and play goes on as if it were out of reach.
"""

from contextlib import nullcontext
from functools import partial
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..core import Scorecard
from .batch import Batch
from .exact import ExactTables
from .lattice import Flags, Floats, Ints
from .states import NOWHERE, States
from .workers import Progress, Workers, one_at_a_time

#: With this many open boxes or fewer, a total is played for exactly.
EXACT_BOXES = 9
#: Up to this many, that takes no time worth waiting in line for.
QUICK_BOXES = 5

_BATCH = 1024
_TABLES_KEPT, _CELLS_KEPT = 8, 2_000_000  # for other seats and earlier games; a cell takes eight bytes


class Target(NamedTuple):
    """More than `total` is worth 1, less is worth 0, and just that much is worth `tie`."""

    total: int
    tie: float = 1.0


class _Level:
    """The cells with one number of open boxes. The first row stands for illegal moves."""

    def __init__(self, states: Ints) -> None:
        self.states = states  # rising, from NOWHERE
        #: The most points that can still come from each state.
        self.most: Ints = np.where(states == NOWHERE, -1, 0)
        #: row × width + need, rising, and the chance from each.
        self.cells: Ints = np.zeros(0, np.int32)
        self.chances: Floats = np.zeros(0, np.float32)


class _Step(NamedTuple):
    """To the next level. `rows` and `gains` are [n, row], for the nth of the `outcomes` that occur."""

    outcomes: Ints
    rows: Ints
    gains: Ints


class TargetTable:
    """For every card that `card` can lead to."""

    def __init__(
        self, tables: ExactTables, card: Scorecard, target: Target, progress: Progress | None
    ) -> None:
        self._states, self._tie = tables.states, target.tie
        state, need = _cell_of(tables, card, target)
        levels, steps = [_Level(np.array([NOWHERE, state]))], []
        for _ in card.open_boxes:
            following, gains = _endings(self._states, levels[-1].states)
            levels.append(_Level(np.union1d(following, [NOWHERE])))
            occur = np.flatnonzero(following.any(axis=1))
            rows: Ints = np.searchsorted(levels[-1].states, following[occur]).astype(np.int32)
            steps.append(_Step(occur, rows, gains[occur]))
        stages = list(zip(pairwise(levels), steps, strict=True))
        for (level, later), step in reversed(stages):
            level.most = np.where(step.rows, step.gains + later.most[step.rows], -1).max(axis=0)
        self._width = int(levels[0].most[1]) + 1
        if 0 <= need < self._width:
            levels[0].cells = np.array([self._width + need], np.int32)

        for (level, later), step in stages:
            reached = np.zeros(len(later.states) * self._width, bool)
            for start in range(0, len(level.cells), _BATCH):
                rows, needs = self._after(level.cells[start : start + _BATCH], step)
                reached[(rows * self._width + needs)[self._in_doubt(later, rows, needs)]] = True
                if progress:
                    progress(0.0)
            later.cells = np.flatnonzero(reached).astype(np.int32)
        self.size = sum(len(level.cells) for level in levels)

        workers = Workers(self._states, tables.table, self.size, progress)
        levels[-1].chances = np.full(len(levels[-1].cells), self._tie, np.float32)
        for (level, later), step in reversed(stages[1:]):
            level.chances = np.empty(len(level.cells), np.float32)
            workers.run(partial(self._solve, level, step, later), len(level.cells), _BATCH)
        self._levels = levels[:0:-1]  # by open boxes

    def after(self, tables: ExactTables, card: Scorecard, target: Target) -> Floats | None:
        """The chance after each outcome of the card's next turn, or None if the table does not cover it."""
        if target.tie != self._tie or len(card.open_boxes) > len(self._levels):
            return None
        level, (state, need) = self._levels[len(card.open_boxes) - 1], _cell_of(tables, card, target)
        following, gains = _endings(self._states, np.array([state]))
        if not np.isin(following, level.states).all():
            return None
        rows, needs = np.searchsorted(level.states, following[:, 0]), need - gains[:, 0].astype(int)
        cells = (rows * self._width + needs)[self._in_doubt(level, rows, needs)]
        if not (np.searchsorted(level.cells, cells) < np.searchsorted(level.cells, cells + 1)).all():
            return None
        return self._chances(level, rows, needs)

    def _solve(self, level: _Level, step: _Step, later: _Level, batch: Batch, part: slice) -> None:
        cells = level.cells[part]
        worth = self._chances(later, *self._after(cells, step))
        level.chances[part] = batch.means_of(level.states[cells // self._width], step.outcomes, worth)

    def _after(self, cells: Ints, step: _Step) -> tuple[Ints, Ints]:
        """[outcome, cell]: the row and the need that follow."""
        rows, needs = np.divmod(cells, self._width)
        return step.rows.take(rows, axis=1), needs - step.gains.take(rows, axis=1)

    def _in_doubt(self, level: _Level, rows: Ints, needs: Ints) -> Flags:
        return (needs >= int(self._tie == 1)) & (needs <= level.most.take(rows))

    def _chances(self, level: _Level, rows: Ints, needs: Ints) -> Floats:
        chances = (needs <= 0).astype(np.float32)
        chances[rows == 0] = -np.inf
        doubt = self._in_doubt(level, rows, needs)
        chances[doubt] = level.chances[np.searchsorted(level.cells, (rows * self._width + needs)[doubt])]
        return chances


def _cell_of(tables: ExactTables, card: Scorecard, target: Target) -> tuple[int, int]:
    state = tables.state(card)
    return int(
        tables.states.with_bonus_lost(np.array(state))
    ) if card.bonus else state, target.total - card.total


def _endings(states: States, level: Ints) -> tuple[Ints, Ints]:
    """[outcome, state]: the state that follows, or NOWHERE, and the points with any bonus won."""
    # What is legal depends on the boxes alone, not on what the bonus needs.
    twins, twin_of = np.unique(states.with_bonus_lost(level), return_inverse=True)
    possible = np.zeros((len(states.move_of), len(twins)), bool)
    for n in np.flatnonzero(twins != NOWHERE):
        possible[states.legal_from(twins[n : n + 1]), n] = True
    following = states.after_outcomes(level).astype(np.int32) * possible[:, twin_of]
    won = states.has_bonus(following)
    following[won] = states.with_bonus_lost(following[won])
    return following, (states.outcomes.gain[:, None] + states.rules.bonus_points * won).astype(np.int16)


_kept: WeakKeyDictionary[ExactTables, list[TargetTable]] = WeakKeyDictionary()


def known_chances(tables: ExactTables, card: Scorecard, target: Target) -> Floats | None:
    """The chance after each outcome of the card's next turn, if that has been worked out."""
    found = (table.after(tables, card, target) for table in _kept.get(tables, []))
    return next((chances for chances in found if chances is not None), None)


def exact_chances(tables: ExactTables, card: Scorecard, target: Target, progress: Progress | None) -> Floats:
    """The same, worked out now if need be. The table is kept for the rest of the game."""
    if (chances := known_chances(tables, card, target)) is None:
        with one_at_a_time(progress) if len(card.open_boxes) > QUICK_BOXES else nullcontext():
            if (chances := known_chances(tables, card, target)) is None:  # nor made while we waited
                table, others = TargetTable(tables, card, target, progress), _kept.get(tables, [])
                sizes = np.cumsum([other.size for other in others])
                _kept[tables] = [table, *others[: (table.size + sizes <= _CELLS_KEPT).sum()][:_TABLES_KEPT]]
                chances = table.after(tables, card, target)
    assert chances is not None
    return chances

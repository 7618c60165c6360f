"""The chance of each final total, if a card is played out for points.

Arrays by total begin `lead_in` below zero, so that no estimate falls off their start.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..core import Scorecard
from .exact import ExactTables
from .lattice import Floats, Ints, tally
from .spreads import ENDGAME
from .tables import Tables, banked

# Those who win the bonus also score more in the boxes themselves than those who miss it.
_BONUS_COMPANY = 6
_DEVIATIONS = np.linspace(-6, 6, 1201)
_NORMAL = np.array([NormalDist().cdf(deviations) for deviations in _DEVIATIONS])


class Totals(NamedTuple):
    """Final totals from several states. Each is a mix of shifted copies of one spread."""

    spread: Floats  # [state, points]
    starts: Ints  # [copy, state]
    weights: Floats  # [copy, state]

    def mixed(self, state_chances: Floats) -> Floats:
        """The chance of each total."""
        totals = self.starts[..., None] + np.arange(self.spread.shape[1])
        return tally(totals, (self.weights * state_chances)[..., None] * self.spread)

    def mean_of(self, by_total: Floats) -> Floats:
        """For each state, the mean of something that depends on the total, and stays at its last value."""
        width = self.spread.shape[1]
        by_total = by_total.take(np.arange(self.starts.max() + width), mode="clip")
        windows = sliding_window_view(by_total, width)[self.starts]
        means: Floats = (np.einsum("csp,sp->cs", windows, self.spread) * self.weights).sum(axis=0)
        return means


def lead_in(tables: Tables) -> int:
    return tables.rules.bonus_points + _BONUS_COMPANY


def normal_below(margin: Floats, variance: Floats | float) -> Floats:
    """The chance that a normal figure lies less than `margin` above its mean."""
    chances: Floats = np.interp(margin / np.sqrt(np.maximum(variance, 1e-9)), _DEVIATIONS, _NORMAL)
    return chances


def totals_after(tables: ExactTables, card: Scorecard, outcomes: Ints) -> Totals:
    scored = banked(card) + tables.outcomes.gain[outcomes]
    return _totals(tables, scored, tables.following(card)[outcomes], len(card.open_boxes) - 1)


def forecast(tables: Tables, card: Scorecard, saved: int = 0) -> Floats:
    """Between turns."""
    tables.check(card)
    if card.is_full:
        return tally(np.array(card.total + lead_in(tables)), np.ones(1))
    if len(card.open_boxes) == 1:  # exact, and needs no further table
        rolls = card.rules.rolls + saved
        return forecast_after(tables, card, rolls, tables.turn(card, rolls).outcome_chances((), rolls))
    if isinstance(tables, ExactTables):
        state = np.array([tables.state(card)])
        return _totals(tables, np.array([banked(card)]), state, len(card.open_boxes)).mixed(np.ones(1))
    outlook = tables.outlook(card, saved)
    return _normal(lead_in(tables) + banked(card) + float(outlook.points), float(outlook.variance))


def forecast_after(tables: Tables, card: Scorecard, rolls_left: int, endings: Floats) -> Floats:
    """Given how the turn in hand ends."""
    possible = endings > 0
    chances, means = endings[possible], lead_in(tables) + tables.turn(card, rolls_left).worth[possible]
    if len(card.open_boxes) == 1:
        return tally(means.round().astype(int), chances)
    if isinstance(tables, ExactTables):
        return totals_after(tables, card, np.flatnonzero(possible)).mixed(chances)
    mean = float((chances * means).sum())
    variances = tables.outlooks(card, rolls_left).variance[possible] + (means - mean) ** 2
    return _normal(mean, float((chances * variances).sum()))


def _normal(mean: float, variance: float) -> Floats:
    totals = np.arange(int(mean + _DEVIATIONS[-1] * variance**0.5) + 2)
    return np.diff(normal_below(totals + 0.5 - mean, variance), prepend=0)


def _totals(tables: ExactTables, scored: Ints, states: Ints, open_boxes: int) -> Totals:
    gap = lead_in(tables)
    scored = scored + gap
    spreads = tables.spreads()[open_boxes]
    if open_boxes <= ENDGAME:
        return Totals(spreads.chances(states), scored[None], np.ones((1, len(states))))
    # Earlier, borrow the spread of the same boxes without a bonus to play for. One copy stands for missing
    # the bonus and one for winning it, placed so that the mean is exact.
    twins = tables.states.with_bonus_lost(states)
    chance = tables.bonus_chances()[states].astype(float).clip(0, 1)
    start = scored + (tables.points[states] - tables.points[twins]).clip(0) - gap * chance
    whole, part = start.astype(int), start % 1
    return Totals(
        spreads.chances(twins),
        whole + np.array([[0], [1], [gap], [gap + 1]]),
        np.array([side * share for side in (1 - chance, chance) for share in (1 - part, part)]),
    )

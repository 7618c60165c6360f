"""The chance of each final total of a card, and what such chances are worth to a rival."""

from statistics import NormalDist

import numpy as np

from ..core import Scorecard
from .exact import ExactTables
from .lattice import Floats, Ints, tally
from .reach import estimated_chances
from .spreads import ENDGAME
from .tables import Tables, banked

_DEVIATIONS = np.linspace(-6, 6, 1201)
_NORMAL = np.array([NormalDist().cdf(deviations) for deviations in _DEVIATIONS])
# At how many totals the estimate is read: for a card's own chances, and for the total that it has to beat.
_OWN_TOTALS, _RIVAL_TOTALS = 160, 32


def forecast(tables: Tables, card: Scorecard, saved: int = 0, *, adapts: bool = False) -> Floats:
    """By total, between turns.

    Near the end that is the exact spread of play for points. Earlier, and with `adapts` until the last
    turn, each total is taken to be reached as often as by playing for it.
    """
    tables.check(card)
    boxes = len(card.open_boxes)
    if card.is_full:
        return tally(np.array(card.total), np.ones(1))
    if boxes == 1:
        rolls = card.rules.rolls + saved
        return last_turn(tables, card, rolls, tables.turn(card, rolls).outcome_chances((), rolls))
    if not isinstance(tables, ExactTables):
        outlook = tables.outlook(card, saved)
        mean, variance = banked(card) + float(outlook.points), float(outlook.variance)
        totals = np.arange(int(mean + _DEVIATIONS[-1] * variance**0.5) + 2)
        return np.diff(_normal_below(totals + 0.5 - mean, variance), prepend=0)
    state, spreads = np.array([tables.state(card)]), tables.spreads()[boxes]
    if boxes <= ENDGAME and not adapts:
        return np.append(np.zeros(banked(card)), spreads.chances(state))
    most = spreads.at_most.shape[1] * int(spreads.step[0]) + card.rules.bonus_points
    needs = np.linspace(0, most, min(most + 1, _OWN_TOTALS))
    reached = np.minimum.accumulate(estimated_chances(tables, boxes, state, needs[None])[0])
    return np.append(np.zeros(banked(card)), -np.diff(np.interp(np.arange(most), needs, reached), append=0))


def last_turn(tables: Tables, card: Scorecard, rolls_left: int, endings: Floats) -> Floats:
    """By total, given how the card's last turn ends."""
    possible = endings > 0
    return tally(tables.turn(card, rolls_left).worth[possible].round().astype(int), endings[possible])


def estimated_worth(
    tables: Tables, card: Scorecard, rolls_left: int, outcomes: Ints, by_total: Floats
) -> Floats:
    """After each outcome, the mean of something that rises with the final total from 0 to 1.

    Its steps can be read as the chances of the total that is needed.
    """
    steps, totals = np.diff(by_total, prepend=0).clip(0), np.arange(len(by_total))
    if not isinstance(tables, ExactTables):  # that total is taken to be normal, as the card's own is
        needed = (steps * totals).sum()
        variance = (
            tables.outlooks(card, rolls_left).variance[..., outcomes] + (steps * (totals - needed) ** 2).sum()
        )
        return _normal_below(tables.turn(card, rolls_left).worth[..., outcomes] + 0.5 - needed, variance)
    # Bands of totals that are wider where they are unlikely, each stood for by its mean.
    widths = np.cbrt(steps).cumsum()
    bands = (widths / widths[-1] * (_RIVAL_TOTALS - 1)).astype(int)
    chances = tally(bands, steps)
    needed = tally(bands, steps * totals)[chances > 0] / chances[chances > 0]
    needs = needed - banked(card) - tables.outcomes.gain[outcomes, None]
    reached = estimated_chances(tables, len(card.open_boxes) - 1, tables.following(card)[outcomes], needs)
    worth: Floats = (reached * chances[chances > 0]).sum(axis=1)
    return worth


def _normal_below(margin: Floats, variance: Floats | float) -> Floats:
    """The chance that a normal figure lies less than `margin` above its mean."""
    chances: Floats = np.interp(margin / np.sqrt(np.maximum(variance, 1e-9)), _DEVIATIONS, _NORMAL)
    return chances

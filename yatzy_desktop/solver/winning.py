"""The chance of finishing first, from the distribution of each player's final total.

A shared first place counts as its share: a half for two players, a third for three.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..core import Scorecard
from .checks import hand_if_rolled, seated_cards
from .exact import ExactTables
from .lattice import Floats, Ints, tally
from .spreads import ENDGAME
from .strategy import Strategy
from .tables import Tables, banked
from .turn import Turn

#: A turn played for winning is valued in per cent, which keeps its rounding far below any real difference.
PER_CENT = 100

# Those who win the bonus also score more in the boxes themselves than those who miss it.
_BONUS_COMPANY = 6
# Where winning is an estimate, its flat stretches must not excuse throwing points away.
_PER_CENT_FOR_A_POINT = 1e-3

# With ties broken by lot, a player whose lot is x beats each rival with chance P(less) + x P(equal).
# Three Gauss points integrate the product over x exactly for up to five rivals.
_LOTS = (1 + np.sqrt(3 / 5) * np.array([[-1], [0], [1]])) / 2
_LOT_WEIGHTS = np.array([[5], [8], [5]]) / 18


class _Totals(NamedTuple):
    """Final totals, plus a constant, from several states. Each is a mix of shifted copies of one spread."""

    spread: Floats  # [state, points]
    starts: Ints  # [copy, state]
    weights: Floats  # [copy, state]

    @property
    def end(self) -> int:
        return int(self.starts.max() + self.spread.shape[1])

    def mixed(self, state_chances: Floats) -> Floats:
        """The chance of each total."""
        totals = self.starts[..., None] + np.arange(self.spread.shape[1])
        return tally(totals, (self.weights * state_chances)[..., None] * self.spread)

    def mean_of(self, by_total: Floats) -> Floats:
        """For each state, the mean of something that depends on the total."""
        windows = sliding_window_view(by_total, self.spread.shape[1])[self.starts]
        means: Floats = (np.einsum("csp,sp->cs", windows, self.spread) * self.weights).sum(axis=0)
        return means


def _totals(tables: Tables, scored: Ints, states: Ints, open_boxes: int) -> _Totals:
    assert isinstance(tables, ExactTables)
    gap = tables.rules.bonus_points + _BONUS_COMPANY
    scored = scored + gap  # for every player alike, so that no copy starts below zero
    once = np.ones((1, len(states)))
    if not open_boxes:
        return _Totals(once.T, (scored + tables.points[states].astype(int))[None], once)
    spreads = tables.spreads()[open_boxes]
    if open_boxes <= ENDGAME:
        return _Totals(spreads.chances(states), scored[None], once)
    # Earlier, borrow the spread of the same boxes without a bonus to play for. One copy stands for missing
    # the bonus and one for winning it, placed so that the mean is exact.
    twins = tables.states.with_bonus_lost(states)
    chance = tables.bonus_chances()[states].astype(float).clip(0, 1)
    start = scored + (tables.points[states] - tables.points[twins]).clip(0) - gap * chance
    whole, part = start.astype(int), start % 1
    return _Totals(
        spreads.chances(twins),
        whole + np.array([[0], [1], [gap], [gap + 1]]),
        np.array([side * share for side in (1 - chance, chance) for share in (1 - part, part)]),
    )


def _totals_after(tables: Tables, card: Scorecard, outcomes: Ints) -> _Totals:
    assert isinstance(tables, ExactTables)
    scored = banked(card) + tables.states.outcomes.gain[outcomes]
    return _totals(tables, scored, tables.following(card)[outcomes], len(card.open_boxes) - 1)


def _total_chances(tables: Tables, card: Scorecard, outcome_chances: Floats | None = None) -> Floats:
    """The chance of each final total, given how the turn in hand ends if there is one."""
    if outcome_chances is None and len(card.open_boxes) == 1:  # exact, and needs no further table
        outcome_chances = tables.turn(card).outcome_chances((), card.rules.rolls)
    if outcome_chances is None:
        assert isinstance(tables, ExactTables)
        state = np.array([tables.state(card)])
        return _totals(tables, np.array([banked(card)]), state, len(card.open_boxes)).mixed(np.ones(1))
    outcomes = np.flatnonzero(outcome_chances)
    return _totals_after(tables, card, outcomes).mixed(outcome_chances[outcomes])


def _share_by_total(rivals: list[Floats], end: int) -> Floats:
    """The share of first place that each total below `end` can expect."""
    beats_all = np.ones((len(_LOTS), end))
    for chances in rivals:
        equal = chances[:end]
        beats_all[:, : len(equal)] *= equal.cumsum() - (1 - _LOTS) * equal
    share: Floats = (beats_all * _LOT_WEIGHTS).sum(axis=0)
    return share


def is_last_round(cards: Sequence[Scorecard]) -> bool:
    """Whether there are rivals, and nobody has more than one turn left."""
    return len(cards) > 1 and all(len(card.open_boxes) <= 1 for card in cards)


def turn_for_winning(tables: Tables, cards: Sequence[Scorecard], seat: int) -> Turn:
    """The seat's turn, valued by the chance of winning if everyone plays for points after it."""
    card = cards[seat]
    for_points = tables.turn(card)
    outcomes = for_points.possible_outcomes()
    mine = _totals_after(tables, card, outcomes)
    rivals = [_total_chances(tables, rival) for other, rival in enumerate(cards) if other != seat]
    worth = np.zeros(len(for_points.worth))
    worth[outcomes] = PER_CENT * mine.mean_of(_share_by_total(rivals, mine.end))
    if not is_last_round(cards):
        worth[outcomes] += _PER_CENT_FOR_A_POINT * for_points.worth[outcomes]
    return for_points.played_for(worth)


def win_chances(
    strategy: Strategy,
    cards: Sequence[Scorecard],
    turn: int,
    dice: Iterable[int] = (),
    rolls_left: int | None = None,
) -> list[float]:
    """An estimate of each seat's chance of winning, if all play perfectly from here. They add up to 1.

    In the last round the seat to play is taken to play for the win, as the coach advises.
    """
    tables, cards, hand = (
        strategy.tables,
        seated_cards(cards, turn),
        hand_if_rolled(strategy.rules, dice, rolls_left),
    )
    rolls_left = strategy.rules.rolls if rolls_left is None else rolls_left
    ending = None
    if is_last_round(cards) and not cards[turn].is_full:
        ending = turn_for_winning(tables, cards, turn).outcome_chances(hand, rolls_left)
    elif hand:
        ending = tables.turn(cards[turn]).outcome_chances(hand, rolls_left)
    totals = [
        _total_chances(tables, card, ending if seat == turn else None) for seat, card in enumerate(cards)
    ]
    shares = [
        float((mine * _share_by_total([*totals[:seat], *totals[seat + 1 :]], len(mine))).sum().clip(0))
        for seat, mine in enumerate(totals)
    ]
    return [share / sum(shares) for share in shares]

"""The chance of finishing first, or of reaching a total, and a turn played for it.

A shared first place counts as its share: a half for two players, a third for three.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from ..core import Scorecard
from ..core.turns import next_seat
from . import endgame
from .checks import hand_if_rolled
from .contest import Contest
from .exact import ExactTables
from .forecast import estimated_worth, forecast, last_turn
from .lattice import Floats, Ints, tally
from .strategy import Strategy
from .tables import Tables, banked
from .targets import EXACT_BOXES, Target, exact_chances, known_chances
from .turn import Turn
from .workers import Progress

#: A turn played for a goal is valued in per cent, which keeps its rounding far below any real difference.
PER_CENT = 100

# The most open boxes for which every later turn is searched: of each of two players, and of one.
_DUEL, _OWN_TURNS = 2, 3
_BEYOND_ANY_TOTAL = 50_000
_PLANS_KEPT = 12

# With ties broken by lot, a player whose lot is x beats each rival with chance P(less) + x P(equal).
# Four Gauss points integrate the product over x exactly for up to seven rivals.
_SIDES = np.array([[1], [-1], [-1], [1]])
_LOTS = (1 + np.array([[-1], [-1], [1], [1]]) * np.sqrt(3 / 7 + _SIDES * 2 / 7 * np.sqrt(6 / 5))) / 2
_LOT_WEIGHTS = (18 - _SIDES * np.sqrt(30)) / 72


class Plan(NamedTuple):
    turn: Turn  # valued by the chance of meeting the goal
    is_exact: bool
    is_rough: bool  # the card's own later turns are estimated, and not only the rivals'


_plans: WeakKeyDictionary[Tables, dict[object, Plan]] = WeakKeyDictionary()


class Patience(NamedTuple):
    """How far a caller goes for an exact answer."""

    boxes: int = EXACT_BOXES  # the most open boxes at which it is sought
    waits: bool = True  # or else only a table that is already there will do
    progress: Progress | None = None


_PATIENT = Patience()


def plan(
    tables: Tables,
    contest: Contest,
    rolls_left: int,
    total: int | None = None,
    *,
    rivals_adapt: bool = True,
    patience: Patience = _PATIENT,
) -> Plan:
    """The turn in hand, played to reach `total` or else to win."""
    key = contest, rolls_left * tables.rules.saved_rolls, total, rivals_adapt, patience[:2]
    known = _plans.setdefault(tables, {})
    if (found := known.get(key)) and (found.is_exact or patience.waits):
        return found
    for_points, target = tables.turn(contest.card, rolls_left), target_of(contest, total)
    outcomes = for_points.possible_outcomes()
    worth, exact, searched = np.zeros(for_points.worth.shape), True, True
    if (solved := solved_chances(tables, contest.card, target, patience)) is not None:
        worth[outcomes] = solved[outcomes]
    elif total is None and rivals_adapt and isinstance(tables, ExactTables) and is_duel(contest):
        worth[outcomes] = _duel(tables, contest, outcomes)
    else:
        if target:
            by_total = np.append(np.zeros(target.total), [target.tie, 1.0])
        else:
            by_total = _share_by_total(_forecasts(tables, contest, contest.rivals))
        worth[..., outcomes], searched = _against(tables, contest.card, rolls_left, outcomes, by_total)
        exact = searched and target is not None
    if len(known) >= _PLANS_KEPT:
        known.clear()
    known[key] = found = Plan(for_points.played_for(PER_CENT * worth), exact, not searched)
    return found


def target_of(contest: Contest, total: int | None = None) -> Target | None:
    """The total to play for. To win against rivals who have all finished is to beat the best of them."""
    if total is not None:
        return Target(min(total, _BEYOND_ANY_TOTAL))
    if not contest.rivals or not all(contest.cards[seat].is_full for seat in contest.rivals):
        return None
    totals = [contest.cards[seat].total for seat in contest.rivals]
    return Target(max(totals), 1 / (1 + totals.count(max(totals))))


def solved_chances(
    tables: Tables, card: Scorecard, target: Target | None, patience: Patience
) -> Floats | None:
    """The exact chance after each outcome, where a `TargetTable` is the way to it."""
    if not (
        target and isinstance(tables, ExactTables) and _OWN_TURNS < len(card.open_boxes) <= patience.boxes
    ):
        return None
    if patience.waits:
        return exact_chances(tables, card, target, patience.progress)
    return known_chances(tables, card, target)


def win_chances(
    strategy: Strategy,
    cards: Sequence[Scorecard],
    turn: int,
    dice: Iterable[int] = (),
    rolls_left: int | None = None,
    *,
    saved_rolls: Sequence[int] = (),
    progress: Progress | None = None,
    wait: bool = True,
) -> list[float]:
    """Each seat's chance of winning, if all play perfectly from here. They add up to 1.

    `chances_are_exact` says when they are more than estimates. `progress` and `wait` are as for `advise`.
    """
    tables, contest = strategy.tables, Contest.checked(cards, turn, saved_rolls)
    card, hand = contest.card, hand_if_rolled(strategy.rules, dice, rolls_left)
    rolls = card.rules.rolls + contest.saved(turn) if rolls_left is None else rolls_left
    totals = _forecasts(tables, contest, range(len(cards)))
    if len(cards) == 1:
        return [1.0]
    own = None
    if not card.is_full and (hand or contest.is_last_round or is_duel(contest) or target_of(contest)):
        played = plan(tables, contest, rolls, patience=Patience(waits=wait, progress=progress)).turn
        endings = played.outcome_chances(hand, rolls)
        own = float((endings[endings > 0] * played.worth[endings > 0]).sum().clip(0, PER_CENT)) / PER_CENT
        totals[turn] = _moved_on(tables, card, rolls, endings, totals[turn])
    shares = np.zeros(len(cards))
    for seat, mine in enumerate(totals):
        by_total = _share_by_total([*totals[:seat], *totals[seat + 1 :]])
        shares[seat] = max((mine * by_total.take(np.arange(len(mine)), mode="clip")).sum(), 0)
    if own is None:
        return [float(share) for share in shares / shares.sum()]
    rest = shares[contest.rivals] if shares[contest.rivals].any() else np.ones(len(contest.rivals))
    return [float(share) for share in np.insert(rest * (1 - own) / rest.sum(), turn, own)]


def _forecasts(tables: Tables, contest: Contest, seats: Iterable[int]) -> list[Floats]:
    """While the seat to play is reckoned to play for whatever total it needs, so are its rivals."""
    adapts = len(contest.card.open_boxes) > _OWN_TURNS
    return [forecast(tables, contest.cards[seat], contest.saved(seat), adapts=adapts) for seat in seats]


def _moved_on(tables: Tables, card: Scorecard, rolls_left: int, endings: Floats, before: Floats) -> Floats:
    """The forecast, given how the turn in hand ends. It only shares out the chances of the other seats."""
    if len(card.open_boxes) == 1:
        return last_turn(tables, card, rolls_left, endings)
    totals, means = np.arange(len(before)), tables.turn(card, rolls_left).worth[endings > 0]
    change = round((endings[endings > 0] * means).sum() - (before * totals).sum())
    return tally((totals + change).clip(0), before)


def chances_are_exact(strategy: Strategy, contest: Contest) -> bool:
    """For two players with two boxes each, and for the last player with nine."""
    boxes = len(contest.card.open_boxes)
    if target_of(contest):
        return boxes <= (EXACT_BOXES if strategy.is_exact else 1)
    return strategy.is_exact and is_duel(contest)


def is_duel(contest: Contest) -> bool:
    return len(contest.rivals) == 1 and all(len(card.open_boxes) <= _DUEL for card in contest.cards)


def _duel(tables: ExactTables, contest: Contest, outcomes: Ints) -> Floats:
    """The chance after each outcome, with both playing to win."""
    card, rival = contest.card, contest.cards[contest.rivals[0]]
    filled = {seat: len(each.fills) + (seat == contest.turn) for seat, each in enumerate(contest.cards)}
    movers = []
    while min(filled.values()) < len(card.rules.boxes):
        seat = next_seat(filled)
        filled[seat] += 1
        movers.append(int(seat != contest.turn))
    positions = _positions(tables, card, outcomes, tables.state(rival), -banked(rival))
    return endgame.worth_of(tables, positions, movers, lambda lead: (np.sign(lead) + 1) / 2)


def _against(
    tables: Tables, card: Scorecard, rolls_left: int, outcomes: Ints, by_total: Floats
) -> tuple[Floats, bool]:
    """The mean of `by_total` after each outcome, and whether that is exact."""
    turns_after = len(card.open_boxes) - 1
    if not turns_after:
        totals = tables.turn(card, rolls_left).worth[..., outcomes].round().astype(int)
        return by_total.take(totals, mode="clip"), True
    if turns_after >= _OWN_TURNS or not isinstance(tables, ExactTables):
        return estimated_worth(tables, card, rolls_left, outcomes, by_total), False
    # The other side is a full card, whose bonus is given back to the lead.
    full = tables.states.with_open(0)[0]
    positions = _positions(tables, card, outcomes, full, int(tables.points[full]))
    worth = endgame.worth_of(tables, positions, [0] * turns_after, lambda n: by_total.take(n, mode="clip"))
    return worth, True


def _positions(tables: ExactTables, card: Scorecard, outcomes: Ints, other: int, lead: int) -> Ints:
    leads = lead + banked(card) + tables.outcomes.gain[outcomes]
    return np.array([tables.following(card)[outcomes], np.full(len(outcomes), other), leads])


def _share_by_total(rivals: list[Floats]) -> Floats:
    """The share of first place that each total can expect, up to one that beats them all."""
    beats_all = np.ones((len(_LOTS), max(map(len, rivals)) + 1))
    for equal in rivals:
        beats_all[:, : len(equal)] *= equal.cumsum() - (1 - _LOTS) * equal
    share: Floats = (beats_all * _LOT_WEIGHTS).sum(axis=0)
    return share

"""The whole distribution of the final total, by carrying that of the points so far from state to state."""

import numpy as np

from ..core import Scorecard
from .batch import Batch
from .cache import worked_out
from .checks import check_saved_rolls
from .estimates import EstimatedTables
from .exact import ExactTables
from .lattice import Flags, Floats, Ints, tally
from .simulation import SIMULATED_GAMES, sample_of, simulate
from .strategy import Strategy
from .tables import banked
from .upper import UPPER_BITS
from .workers import Progress, Workers, one_at_a_time, part_of, return_freed_memory

_BATCH = 256
_MOST_STATES, _MOST_CELLS = 15_000, 6_000_000  # carried from one round to the next
_NEGLIGIBLE = 1e-7  # the chance of a total at either end that is left out


def final_totals(
    strategy: Strategy, card: Scorecard, saved_rolls: int = 0, *, progress: Progress | None = None
) -> dict[int, float]:
    """The chance of each final total, rising, under perfect play for points from between two turns.

    Early in a game this takes several seconds; `progress` is as for `solve`. The answer for an empty card
    is kept, also on disk if the strategy is from a `TableCache`. Where the strategy is not exact, the
    chances before the last turn come from simulated games.
    """
    tables = strategy.tables
    tables.check(card)
    check_saved_rolls(card.rules, saved_rolls)
    if len(card.open_boxes) <= 1:
        chances = _last_turn(strategy, card, saved_rolls)
    elif not card.fills and not saved_rolls:
        chances = _whole_game(strategy, card, progress)
    else:
        with one_at_a_time(progress):
            chances = _from_here(strategy, card, saved_rolls, progress)
    if progress:
        progress(1.0)
    totals = np.flatnonzero(chances)
    return dict(zip(totals.tolist(), (chances[totals] / chances.sum()).tolist(), strict=True))


def _last_turn(strategy: Strategy, card: Scorecard, saved: int) -> Floats:
    if card.is_full:
        return tally(np.array(card.total), np.ones(1))
    rules, outcomes, rolls = card.rules, strategy.tables.outcomes, card.rules.rolls + saved
    endings = np.atleast_2d(strategy.tables.turn(card, rolls).outcome_chances((), rolls)).sum(axis=0)
    won = card.upper_sum + outcomes.points * (outcomes.box < UPPER_BITS) >= rules.bonus_threshold
    return tally(banked(card) + outcomes.gain + rules.bonus_points * won, endings)


def _whole_game(strategy: Strategy, empty: Scorecard, progress: Progress | None) -> Floats:
    tables = strategy.tables
    if isinstance(tables, EstimatedTables):
        return sample_of(tables, progress).totals
    return worked_out(tables, "totals", lambda: [_from_here(strategy, empty, 0, progress)], progress)[0]


def _from_here(strategy: Strategy, card: Scorecard, saved: int, progress: Progress | None) -> Floats:
    tables = strategy.tables
    if isinstance(tables, ExactTables):
        return _follow(tables, card, progress)
    assert isinstance(tables, EstimatedTables)
    return np.bincount(simulate(tables, card, saved, SIMULATED_GAMES, progress).totals).astype(float)


def _follow(tables: ExactTables, card: Scorecard, progress: Progress | None) -> Floats:
    """The bonus is counted when it is won, and play goes on as if it were lost."""
    level, rounds = np.array([tables.state(card)]), len(card.open_boxes)
    level = tables.states.with_bonus_lost(level) if card.bonus else level
    least = card.total
    chances: Floats = np.ones((1, 1), np.float32)  # [state, total - least]
    for done in range(rounds):
        level, chances = _play_round(
            tables, level, chances, part_of(progress, done / rounds, (done + 1) / rounds)
        )
        first, last = np.flatnonzero(chances.sum(axis=0) > _NEGLIGIBLE)[[0, -1]]
        least, chances = least + first, chances[:, first : last + 1]
    return np.concatenate([np.zeros(least), chances.sum(axis=0, dtype=float)])


def _play_round(
    tables: ExactTables, level: Ints, before: Floats, progress: Progress | None
) -> tuple[Ints, Floats]:
    """The states after one more turn, and the chance of each with each number of points so far."""
    source, target, gain, chance = _endings(tables, level, part_of(progress, 0, 0.5))
    masses = before.sum(axis=1)[source]
    points = np.einsum("sp,p->s", before, np.arange(before.shape[1], dtype=np.float32))[source]
    level, target = np.unique(target, return_inverse=True)
    arriving, width = tally(target, chance * masses), before.shape[1] + int(gain.max())

    # In the order of their expected totals, so that a sample has its share of good and poor games.
    so_far = tally(target, chance * (points + masses * gain)) / arriving.clip(np.finfo(float).tiny)
    order = np.argsort(so_far + tables.points[level])
    order = order[arriving[order] > 0]
    chosen, weights = _thinned(arriving[order], min(_MOST_STATES, _MOST_CELLS // width))
    row_of = np.full(len(level), -1, np.int32)
    row_of[order[chosen]] = np.arange(len(weights))

    kept = row_of[target] >= 0
    source, target, gain, chance = source[kept], row_of[target[kept]], gain[kept], chance[kept]
    groups = _without_clashes(gain, target)
    del masses, points, kept  # which would otherwise add to the peak of memory
    return_freed_memory()
    after = np.zeros((len(weights), width), np.float32)
    for done, group in enumerate(groups):
        moved, shift = before[source[group]], gain[group[0]]
        moved *= chance[group, None]
        after[target[group], shift : shift + before.shape[1]] += moved
        if progress:
            progress(0.5 + 0.5 * done / len(groups))
    after *= weights[:, None]
    return level[order[chosen]], after


def _endings(tables: ExactTables, level: Ints, progress: Progress | None) -> tuple[Ints, Ints, Ints, Floats]:
    """Every way that these states' turns end: from which row, to which state, the gain and the chance."""
    states, found = tables.states, {}

    def play(batch: Batch, part: slice) -> None:
        chances = batch.outcome_chances(level[part])
        outcome, row = np.nonzero(chances)
        target = states.after_outcomes(level[part])[outcome, row]
        won = states.has_bonus(target)
        gain = states.outcomes.gain[outcome] + states.rules.bonus_points * won
        target[won] = states.with_bonus_lost(target[won])
        numbers = np.array([row + part.start, target, gain], np.int32)
        found[part.start] = *numbers, chances[outcome, row].astype(np.float32)

    Workers(states, tables.table, len(level), progress).run(play, len(level), _BATCH)
    source, target, gain, chance = map(np.concatenate, zip(*map(found.get, sorted(found)), strict=True))
    return source, target, gain, chance


def _thinned(chances: Floats, most: int) -> tuple[Flags, Floats]:
    """Which states to go on with, about `most` of them, and the weight of each.

    Likely states all stay. Of the unlikely ones an evenly spaced sample stands for the rest.
    """
    stays = np.ones(len(chances))
    if len(chances) > most:
        falling = np.sort(chances)[::-1]
        limits = falling[::-1].cumsum()[::-1][:most] / (most - np.arange(most))
        stays = (chances / limits[np.argmax(falling[:most] <= limits)]).clip(max=1)
    chosen = np.diff(np.floor(stays.cumsum() + 0.5), prepend=0) > 0
    return chosen, (1 / stays[chosen]).astype(np.float32)


def _without_clashes(gains: Ints, targets: Ints) -> list[Ints]:
    """Small groups of equal gain in which no target occurs twice, since `+=` would count only one of them."""
    keys = gains.astype(int) * (targets.max() + 1) + targets
    order = np.argsort(keys, kind="stable")
    repeat = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    groups = gains[order] * (repeat.max() + 1) + repeat
    regrouped = np.argsort(groups, kind="stable")
    starts = np.diff(groups[regrouped], prepend=-1) > 0
    starts[::_BATCH] = True
    return np.split(order[regrouped], np.flatnonzero(starts)[1:])

"""One perfectly played turn from each of many states at once.

Arrays are [row, state, lane] in float32. The last lane is the expected points. If there is a lane before
it, that one rides along: sums treat both alike, and maxima compare the two as one 64-bit integer, which
the points decide. So the rider follows the best choice at no more cost than its bytes.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np

from ..core.dice import DICE_COUNT, FACES, ROLLS_PER_TURN, Dice
from .lattice import HAND_ROWS, HANDS, KEEP_INDEX, KEEPS, SIZES, Floats, Ints, after_roll, surely, tally
from .outcomes import Outcomes
from .states import States

_FIRST_ROLL = after_roll(surely(()))
_FIRST_ROLL_32 = _FIRST_ROLL.astype(np.float32)


def _one_fewer(keep: Dice) -> list[int]:
    return [KEEP_INDEX[fewer] for fewer in set(combinations(keep, len(keep) - 1))]


def _columns(rows: list[list[int]]) -> list[Ints]:
    """The first entry of every row, then the second of those that have one, and so on."""
    return [np.array([row[n] for row in rows if len(row) > n]) for n in range(len(rows[0]))]


_ONE_MORE = [
    _columns([[KEEP_INDEX[tuple(sorted((*keep, face)))] for face in FACES] for keep in KEEPS[rows]])
    for rows in SIZES[:DICE_COUNT]
]
_ONE_FEWER = [_columns([_one_fewer(keep) for keep in KEEPS[rows]]) for rows in SIZES[1:]]


def _ordered(values: Floats) -> Ints:
    """The same memory as [row, state] integers, which sort as the points do unless both are negative."""
    return values.view(f"i{values.itemsize * values.shape[-1]}")[..., 0]


@lru_cache(maxsize=4)
def _knockout(outcomes: Outcomes) -> list[tuple[Ints, Ints]]:
    """Rounds that find each hand's best outcome, as pairs of rows; winners are numbered on from the outcomes.

    Boxes meet two at a time. Many hands hold the same pair of candidates and so share a row, and the
    boxes that give the fewest rows meet first.
    """
    entrants = list(outcomes.numbers[0].T)
    rounds, rows = [], outcomes.illegal + 1
    while len(entrants) > 1:
        pairings = {
            (a, b): entrants[a] * rows + entrants[b] for a, b in combinations(range(len(entrants)), 2)
        }
        meeting = min(pairings, key=lambda pair: len(set(pairings[pair].tolist())))
        pairs, winners = np.unique(pairings[meeting], return_inverse=True)
        entrants = [entrant for n, entrant in enumerate(entrants) if n not in meeting]
        rounds.append(np.divmod(pairs if entrants else pairings[meeting], rows))
        entrants.append(rows + winners)
        rows += len(pairs)
    return rounds


class Batch:
    """Working memory for one thread. Rows are kept and reused, so that they stay in the cache."""

    def __init__(self, states: States, table: Floats) -> None:
        self._states, self._table, self._outcomes = states, table, states.outcomes
        self._rounds = _knockout(self._outcomes)
        self._ranks = np.zeros(self._outcomes.illegal + 1, np.intp)
        self._ranks[self._outcomes.numbers[0]] = self._outcomes.ranks[0]
        self._tiers = sorted(set(self._ranks.tolist()))
        self._gain = self._outcomes.gain.astype(np.float32)[:, None]
        self._shape = (0, 0)

    def means(self, states: Ints) -> Floats:
        """[state, lane]: the value at the start of a turn, from the table's values for the next one."""
        self._score(self._outcome_values(states, self._table.shape[1]), states)
        for _ in range(ROLLS_PER_TURN - 1):
            self._roll()
            self._hold()
        means: Floats = np.einsum("h,hsl->sl", _FIRST_ROLL_32, self._keeps[HAND_ROWS])
        return means

    def outcome_chances(self, states: Ints) -> Floats:
        """[outcome, state]: how the turn ends. Here the rider is the number of the best choice."""
        values = self._outcome_values(states, lanes=2)
        values[..., 0] = np.arange(len(values))[:, None]
        self._score(values, states)
        keeps = self._keeps
        outcome, stop = keeps[HAND_ROWS, :, 0].astype(np.intp), keeps[HAND_ROWS].copy()
        holds = []
        for _ in range(ROLLS_PER_TURN - 1):
            self._roll()
            keeps[HAND_ROWS] = stop
            keeps[..., 0] = np.arange(len(KEEPS))[:, None]
            self._hold()
            holds.append(keeps[HAND_ROWS, :, 0].astype(np.intp))

        rolling = np.repeat(_FIRST_ROLL[:, None], len(states), axis=1)
        stopped = np.zeros_like(rolling)
        for hold in reversed(holds):
            kept = _collect(rolling, hold, len(KEEPS))
            stopped += kept[HAND_ROWS]
            kept[HAND_ROWS] = 0
            rolling = _scatter_dice(kept)
        return _collect(stopped + rolling, outcome, len(values))

    def _outcome_values(self, states: Ints, lanes: int) -> Floats:
        if self._shape != (len(states), lanes):
            self._shape = (len(states), lanes)
            contest = len(self._gain) + sum(len(left) for left, _ in self._rounds)
            self._contest, self._keeps, self._spare = (
                np.empty((rows, *self._shape), np.float32) for rows in (contest, len(KEEPS), len(HANDS))
            )
        following = self._table.take(self._states.after_moves(states), axis=0, mode="clip")
        if following.shape[-1] < lanes:
            following = following.repeat(lanes, axis=-1)
        values = self._contest[: len(self._gain)]
        following.take(self._states.move_of, axis=0, out=values, mode="clip")
        values[..., -1] += self._gain
        return values

    def _score(self, values: Floats, states: Ints) -> None:
        """Give each hand the value of its best legal box."""
        hands, ordered = _ordered(self._keeps[HAND_ROWS]), _ordered(values)
        if len(self._tiers) == 1:
            self._best_outcomes(hands)
        else:
            offered, best = ordered.copy(), np.empty_like(hands)
            hands[:] = -1
            for tier in self._tiers:
                ordered[:] = np.where(self._ranks[:, None] == tier, offered, -1)
                self._best_outcomes(best)
                np.copyto(hands, best, where=hands < 0)
                if hands.min() >= 0:
                    break
            ordered[:] = offered
        if len(self._outcomes.special_hands):
            cells = self._states.special_outcomes(states).astype(np.intp, order="C")
            cells *= len(states)
            cells += np.arange(len(states))
            hands[self._outcomes.special_hands] = ordered.take(cells, mode="clip").max(axis=0)

    def _best_outcomes(self, hands: Ints) -> None:
        contest, spare = _ordered(self._contest), _ordered(self._spare)
        done = len(self._gain)
        for number, (left, right) in enumerate(self._rounds, 1):
            winners = hands if number == len(self._rounds) else contest[done : done + len(left)]
            contest[:done].take(left, axis=0, out=winners, mode="clip")
            np.maximum(winners, contest.take(right, axis=0, out=spare[: len(left)], mode="clip"), out=winners)
            done += len(left)

    def _roll(self) -> None:
        """Give each keep the mean of the six keeps with one more die."""
        keeps = self._keeps
        for size in reversed(range(DICE_COUNT)):
            rows, (first, *others) = SIZES[size], _ONE_MORE[size]
            total, spare = keeps[rows], self._spare[: len(first)]
            total[:] = keeps.take(first, axis=0, out=spare, mode="clip")
            for more in others:
                total += keeps.take(more, axis=0, out=spare, mode="clip")
            total /= len(FACES)

    def _hold(self) -> None:
        """Give each keep the best value of itself and all the keeps within it."""
        keeps, spare = _ordered(self._keeps), _ordered(self._spare)
        for rows, columns in zip(SIZES[1:], _ONE_FEWER, strict=True):
            for fewer in columns:
                best = keeps[rows.start : rows.start + len(fewer)]
                np.maximum(best, keeps.take(fewer, axis=0, out=spare[: len(fewer)], mode="clip"), out=best)


def _collect(chances: Floats, into: Ints, rows: int) -> Floats:
    """Add up each state's chances by the row that `into` names."""
    width = chances.shape[1]
    cells = into * width + np.arange(width)
    return tally(cells, chances, rows * width).reshape(rows, width)


def _scatter_dice(kept: Floats) -> Floats:
    """The chance of each hand from that of each keep, by rolling one die at a time."""
    for size, columns in enumerate(_ONE_FEWER):
        kept[SIZES[size]] /= len(FACES)
        for fewer in columns:
            kept[SIZES[size].stop : SIZES[size].stop + len(fewer)] += kept[fewer]
    return kept[HAND_ROWS]

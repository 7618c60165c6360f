"""One perfectly played turn from each of many states at once.

Arrays are [row, state, lane] in float32, and the last lane is the expected points. A second figure, such as
the chance of the bonus, can be put in a lane before it. Sums treat both lanes alike. Maxima read the two
as one 64-bit integer whose high half is the points, so the second figure follows the best choice for free.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np

from ..core.dice import FACES
from .lattice import Floats, Ints, Lattice, tally
from .outcomes import Outcomes
from .states import States

_CACHE_LINE = 64


def _ordered(values: Floats) -> Ints:
    """The same memory as [row, state] integers, which sort as the points do unless both are negative."""
    return values.view(f"i{values.itemsize * values.shape[-1]}")[..., 0]


class Knockout:
    """A plan for finding each hand's best outcome with few comparisons.

    A round merges two boxes into one, by comparing what they offer. Many hands get the same two offers
    (0 in both straights, say) and share one comparison, so the two boxes with the fewest different pairs
    are merged first. The results get new rows, numbered on from the outcomes.
    """

    def __init__(self, outcomes: Outcomes) -> None:
        entrants = list(outcomes.numbers[0].T)
        self._first = self.rows = outcomes.illegal + 1
        self._rounds = []
        while len(entrants) > 1:
            pairings = {
                (a, b): entrants[a] * self.rows + entrants[b]
                for a, b in combinations(range(len(entrants)), 2)
            }
            meeting = min(pairings, key=lambda pair: len(set(pairings[pair].tolist())))
            pairs, winners = np.unique(pairings[meeting], return_inverse=True)
            entrants = [entrant for n, entrant in enumerate(entrants) if n not in meeting]
            self._rounds.append(np.divmod(pairs if entrants else pairings[meeting], self.rows))
            entrants.append(self.rows + winners)
            self.rows += len(pairs)

    def run(self, contest: Floats, hands: Floats, spare: Floats) -> None:
        """Fill in `hands`. `contest` has `rows` rows, and begins with the value of each outcome."""
        rows, part, done = _ordered(contest), _ordered(spare), self._first
        for number, (left, right) in enumerate(self._rounds, 1):
            winners = _ordered(hands) if number == len(self._rounds) else rows[done : done + len(left)]
            rows[:done].take(left, axis=0, out=winners, mode="clip")
            np.maximum(winners, rows.take(right, axis=0, out=part[: len(left)], mode="clip"), out=winners)
            done += len(left)


knockout_of = lru_cache(maxsize=4)(Knockout)


class Batch:
    """Working memory for one thread. Rows are kept and reused, so that they stay in the cache."""

    def __init__(self, states: States, table: Floats) -> None:
        self._states, self._table, self._outcomes = states, table, states.outcomes
        self._lattice = lattice = states.lattice
        self._first_roll = lattice.after_roll(lattice.surely(()))
        self._knockout = knockout_of(self._outcomes)
        self._ranks = np.zeros(self._outcomes.illegal + 1, np.intp)
        self._ranks[self._outcomes.numbers[0]] = self._outcomes.ranks[0]
        self._tiers = sorted(set(self._ranks.tolist()))
        self._gain = self._outcomes.gain.astype(np.float32)[:, None]
        self._shape = (0, 0)

    def means(self, states: Ints) -> Floats:
        """[state, lane]: the value at the start of a turn, from the table's values for the next one."""
        self._score(self._outcome_values(states, self._table.shape[1]), states)
        for _ in range(self._states.rules.rolls - 1):
            roll(self._lattice, self._keeps, self._spare)
            hold(self._lattice, self._keeps, self._spare)
        means: Floats = np.einsum(
            "h,hsl->sl", self._first_roll.astype(np.float32), self._keeps[self._lattice.hand_rows]
        )
        return means

    def means_of(self, states: Ints, outcomes: Ints, worth: Floats) -> Floats:
        """The value at the start of a turn that ends in one of `outcomes`. `worth` is [n, state]."""
        values = self._outcome_rows(len(states), lanes=1)
        values[:] = -np.inf
        values[outcomes, :, 0] = worth
        self._score(values, states)
        # The first roll is taken die by die too, which keeps a certainty at exactly 1.
        for rolls_left in reversed(range(self._states.rules.rolls)):
            roll(self._lattice, self._keeps, self._spare)
            if rolls_left:
                hold(self._lattice, self._keeps, self._spare)
        return self._keeps[0, :, 0]

    def outcome_chances(self, states: Ints) -> Floats:
        """[outcome, state]: how the turn ends. Here the second lane is the number of the best choice."""
        values = self._outcome_values(states, lanes=2)
        values[..., 0] = np.arange(len(values))[:, None]
        self._score(values, states)
        keeps, hands = self._keeps, self._lattice.hand_rows
        outcome, stop = keeps[hands, :, 0].astype(np.intp), keeps[hands].copy()
        holds = []
        for _ in range(self._states.rules.rolls - 1):
            roll(self._lattice, self._keeps, self._spare)
            keeps[hands] = stop
            keeps[..., 0] = np.arange(len(keeps))[:, None]
            hold(self._lattice, self._keeps, self._spare)
            holds.append(keeps[hands, :, 0].astype(np.intp))

        rolling = np.repeat(self._first_roll[:, None], len(states), axis=1)
        stopped = np.zeros_like(rolling)
        for held in reversed(holds):
            kept = _collect(rolling, held, len(keeps))
            stopped += kept[hands]
            kept[hands] = 0
            rolling = _scatter_dice(self._lattice, kept)
        return _collect(stopped + rolling, outcome, len(values))

    def _outcome_rows(self, count: int, lanes: int) -> Floats:
        if self._shape != (count, lanes):
            self._shape = (count, lanes)
            self._contest, self._keeps, self._spare = working_rows(self._knockout, self._lattice, self._shape)
        return self._contest[: len(self._gain)]

    def _outcome_values(self, states: Ints, lanes: int) -> Floats:
        following = self._table.take(self._states.after_moves(states), axis=0, mode="clip")
        if following.shape[-1] < lanes:
            following = following.repeat(lanes, axis=-1)
        values = self._outcome_rows(len(states), lanes)
        following.take(self._states.move_of, axis=0, out=values, mode="clip")
        values[..., -1] += self._gain
        return values

    def _score(self, values: Floats, states: Ints) -> None:
        """Give each hand the value of its best legal box."""
        scored = self._keeps[self._lattice.hand_rows]
        hands, ordered = _ordered(scored), _ordered(values)
        if len(self._tiers) == 1:
            self._knockout.run(self._contest, scored, self._spare)
        else:
            offered, best = ordered.copy(), np.empty_like(scored)
            hands[:] = -1
            for tier in self._tiers:
                ordered[:] = np.where(self._ranks[:, None] == tier, offered, -1)
                self._knockout.run(self._contest, best, self._spare)
                np.copyto(hands, _ordered(best), where=hands < 0)
                if hands.min() >= 0:
                    break
            ordered[:] = offered
        if len(self._outcomes.special_hands):
            cells = self._states.special_outcomes(states).astype(np.intp, order="C")
            cells *= len(states)
            cells += np.arange(len(states))
            hands[self._outcomes.special_hands] = ordered.take(cells, mode="clip").max(axis=0)


def working_rows(knockout: Knockout, lattice: Lattice, shape: tuple[int, int]) -> list[Floats]:
    """The `contest`, `keeps` and `spare` arrays, in one block that starts on a cache line.

    Separate arrays can lie a few bytes apart within their pages, and AMD processors copy rows between
    such arrays six times more slowly.
    """
    ends = np.cumsum([knockout.rows, len(lattice.keeps), len(lattice.hands)])
    size = 4 * int(ends[-1]) * shape[0] * shape[1]
    block = np.empty(size + _CACHE_LINE, np.uint8)
    rows = block[-block.ctypes.data % _CACHE_LINE :][:size].view(np.float32).reshape(-1, *shape)
    return np.split(rows, ends[:-1])


def roll(lattice: Lattice, keeps: Floats, spare: Floats) -> None:
    """Give each keep the mean of the six keeps with one more die. `spare` has a row for each hand."""
    for rows, (first, *others) in zip(lattice.sizes[-2::-1], lattice.one_more[::-1], strict=True):
        total, part = keeps[rows], spare[: len(first)]
        larger = keeps[rows.stop :]  # NumPy copies the source of a `take` that overlaps its result
        larger.take(first - rows.stop, axis=0, out=total, mode="clip")
        for more in others:
            total += keeps.take(more, axis=0, out=part, mode="clip")
        total /= len(FACES)


def hold(lattice: Lattice, keeps: Floats, spare: Floats) -> None:
    """Give each keep the best value of itself and all the keeps within it."""
    values, part = _ordered(keeps), _ordered(spare)
    for rows, columns in zip(lattice.sizes[1:], lattice.one_fewer, strict=True):
        for fewer in columns:
            best = values[rows.start : rows.start + len(fewer)]
            np.maximum(best, values.take(fewer, axis=0, out=part[: len(fewer)], mode="clip"), out=best)


def _collect(chances: Floats, into: Ints, rows: int) -> Floats:
    """Add up each state's chances by the row that `into` names."""
    width = chances.shape[1]
    cells = into * width + np.arange(width)
    return tally(cells, chances, rows * width).reshape(rows, width)


def _scatter_dice(lattice: Lattice, kept: Floats) -> Floats:
    """The chance of each hand from that of each keep, by rolling one die at a time."""
    for rows, columns in zip(lattice.sizes[:-1], lattice.one_fewer, strict=True):
        kept[rows] /= len(FACES)
        for fewer in columns:
            kept[rows.stop : rows.stop + len(fewer)] += kept[fewer]
    return kept[lattice.hand_rows]

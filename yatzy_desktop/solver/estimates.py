"""The values between turns of a card too large to solve here, from the compact data that is shipped."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..core import Rules, Scorecard
from ..core.own_card import MAXI_BOXES
from .factors import read_factors
from .lattice import Floats, Ints
from .outcomes import filled_boxes
from .tables import MOST_ROLLS, Outlook, Tables
from .upper import ALL_UPPER, UPPER_BITS, UpperStates

_MOST_EXACT_DICE = 5
_LAST_ROWS = 4  # over which the slope is taken that carries on beyond the data
_DWINDLING = 0.93  # what each further saved roll is worth there, beside the one before


def is_estimated(rules: Rules) -> bool:
    return rules.dice_count > _MOST_EXACT_DICE


class EstimatedTables(Tables):
    """A state is a set of filled lower boxes, an upper state and the rolls saved."""

    is_exact = False

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.upper = UpperStates(rules.dice_count, rules.bonus_threshold)
        #: [figure][filled lower boxes]: the terms that add up to it. `corrections` may add a second.
        self.factors = {
            figure: [[term] for term in levels] for figure, levels in read_factors(rules, self.upper).items()
        }
        self._lower_count = len(rules.lower_boxes)
        sets = np.arange(1 << self._lower_count)
        in_maxi_order = sum(
            (sets >> n & 1) << MAXI_BOXES.index(box) for n, box in enumerate(rules.lower_boxes)
        )
        self._sets = np.argsort(in_maxi_order)
        self._place = np.zeros(len(sets), np.intp)  # of each lower set in the data, among those of its size
        for size in range(self._lower_count + 1):
            self._place[self.lower_sets(size)] = np.arange(len(self.lower_sets(size)))

        boxes, points = self.outcomes.box, self.outcomes.points
        #: [upper state, outcome]: the upper state that follows.
        self.upper_after: Ints = np.stack(list(map(self.upper.after, boxes, points)), axis=1).astype(np.int16)
        self.upper_after[:, -1] = self.upper_after[0] = 0
        #: The lower box that each outcome fills, as a bit, or 0.
        self.lower_bit: Ints = 1 << boxes >> UPPER_BITS

    def lower_sets(self, size: int) -> Ints:
        """In the order of the data."""
        sets: Ints = self._sets[np.bitwise_count(self._sets) == size]
        return sets

    def state(self, card: Scorecard) -> tuple[Ints, Ints]:
        """The lower set and the upper state, each as an array of one."""
        self.check(card)
        filled = filled_boxes(card)
        return np.array([filled >> UPPER_BITS]), np.array([self.upper.of(filled, card.upper_sum)])

    def outlook(self, card: Scorecard, saved: int = 0) -> Outlook:
        lower, upper = self.state(card)
        row = min(saved, MOST_ROLLS)

        def figure(name: str, upper: Ints) -> Floats:
            value: Floats = self.at(name, lower, upper, row + 1)[0, row]
            return value

        return self._outlook(figure, upper)

    def outlooks(self, card: Scorecard, rolls_left: int = 0) -> Outlook:
        lower, upper = self.state(card)

        def figure(name: str, upper: Ints) -> Floats:
            values: Floats = self.after(name, lower, upper, self.saved_rows(rolls_left))[0].T.astype(float)
            return values if self.rules.saved_rolls else values.ravel()

        return self._outlook(figure, upper)

    def _outlook(self, figure: Callable[[str, Ints], Floats], upper: Ints) -> Outlook:
        plain = partial(figure, "points", self.upper.lost[self.upper.boxes[upper]])
        return Outlook(plain=plain, **{name: partial(figure, name, upper) for name in self.factors})

    def at(self, figure: str, lower: Ints, upper: Ints, rows: int) -> Floats:
        """[card, rolls saved]: the figure before these cards' next turn."""
        values = self._by_upper(figure, lower, upper[:, None], rows)
        return self._settled(figure, values, lower[:, None], upper[:, None])[:, 0]

    def after(self, figure: str, lower: Ints, upper: Ints, rows: int) -> Floats:
        """[card, outcome, rolls saved]: the figure after each outcome of these cards' next turn."""
        uppers, lowers = self.upper_after[upper], lower[:, None] | self.lower_bit
        in_upper = self.lower_bit == 0
        values = np.zeros((*uppers.shape, rows), np.float32)
        values[:, in_upper] = self._by_upper(figure, lower, uppers[:, in_upper], rows)
        values[:, ~in_upper] = self._by_lower(figure, lower, upper, rows)[
            :, self.outcomes.box[~in_upper] - UPPER_BITS
        ]
        values = self._settled(figure, values, lowers, uppers)
        values[(uppers == 0) | (lower[:, None] & self.lower_bit > 0)] = -np.inf if figure == "points" else 0
        return values

    def _by_upper(self, figure: str, lower: Ints, uppers: Ints, rows: int) -> Floats:
        values, levels = np.zeros((*uppers.shape, rows), np.float32), np.bitwise_count(lower)
        for level in set(levels.tolist()):
            some = levels == level
            terms = [
                term.by_upper(self._place[lower[some]], uppers[some], rows)
                for term in self.factors[figure][level]
            ]
            values[some] = _extended(sum(terms[1:], terms[0]), rows, rising=figure == "points")
        return values

    def _by_lower(self, figure: str, lower: Ints, upper: Ints, rows: int) -> Floats:
        """After each lower box. Where that box is already filled, the value means nothing."""
        sets, levels = lower[:, None] | 1 << np.arange(self._lower_count), np.bitwise_count(lower)
        places = self._place[sets] * (sets != lower[:, None])
        values = np.zeros((*sets.shape, rows), np.float32)
        for level in set(levels.tolist()) - {self._lower_count}:
            some = levels == level
            terms = [
                term.by_lower(places[some], upper[some], rows) for term in self.factors[figure][level + 1]
            ]
            values[some] = _extended(sum(terms[1:], terms[0]), rows, rising=figure == "points")
        return values

    def _settled(self, figure: str, values: Floats, lowers: Ints, uppers: Ints) -> Floats:
        """With what is certain in place of its estimate: a full card, and a bonus won or out of reach."""
        needs = self.upper.needs[uppers][..., None]
        if figure == "bonus_chance":
            decided = (needs == 0) | (needs > self.rules.bonus_threshold)
            return np.where(decided, needs == 0, values.clip(0, 1))
        full = (self.upper.boxes[uppers] == ALL_UPPER) & (np.bitwise_count(lowers) == self._lower_count)
        certain = np.float32(self.rules.bonus_points * (figure == "points")) * (needs == 0)
        return np.where(full[..., None], certain, values.clip(certain))


def _extended(known: Floats, rows: int, *, rising: bool) -> Floats:
    """With `rows` numbers of saved rolls. The data has all that a game can reach."""
    missing = rows - known.shape[-1]
    if missing <= 0:
        return known
    last = known[..., -1:]
    slope = rising * (last - known[..., -1 - _LAST_ROWS :][..., :1]).clip(0) / _LAST_ROWS
    return np.concatenate([known, last + slope * (_DWINDLING ** np.arange(1, missing + 1)).cumsum()], axis=-1)

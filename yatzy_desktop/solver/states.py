"""Everything about a card that matters between turns, numbered.

A state is an upper state (which upper boxes are filled, and what the bonus still needs) with a lower
state (which lower boxes are filled, and whether five alike earn an extra bonus).
"""

from functools import cached_property, lru_cache

import numpy as np

from ..core import Box, Rules, Scorecard
from ..core.boxes import UPPER_BOXES
from ..core.dice import DICE_COUNT
from .lattice import Flags, Ints
from .outcomes import filled_boxes, outcomes_of

_UPPER_BITS = len(UPPER_BOXES)
_ALL_UPPER = (1 << _UPPER_BITS) - 1

#: Where an illegal move leads. Negative numbers mean the same, since tables are read with clipping.
NOWHERE = 0
_FAR_BELOW = -(1 << 40)


def _upper_states(threshold: int) -> tuple[Ints, Ints, Ints]:
    """The boxes and need of each upper state, and [boxes, need] -> its number.

    Needs that take the same dice to meet are one state: with only Sixes open, 7 is as far off as 12.
    A need of `threshold + 1` stands for all that are out of reach. State 0 holds `NOWHERE`.
    """
    sums = [np.zeros(1, np.intp)]  # what each set of upper boxes can add up to
    for box in UPPER_BOXES:
        scores = box.face * np.arange(DICE_COUNT + 1)
        sums += [np.flatnonzero(np.bincount(np.add.outer(before, scores).ravel())) for before in sums]
    boxes, needs = [0], [0]
    numbers = np.zeros((len(sums), threshold + 2), np.intp)
    for filled, scored in enumerate(sums):
        to_come = sums[_ALL_UPPER ^ filled]
        step = np.searchsorted(to_come, np.arange(threshold + 2))
        same_as = np.append(to_come.clip(max=threshold), threshold + 1)[step]
        same_as[-1] = threshold + 1
        occurring = sorted({0, threshold + 1, *same_as[(threshold - scored).clip(0)].tolist()})
        number_of = np.zeros(threshold + 2, np.intp)
        number_of[occurring] = len(boxes) + np.arange(len(occurring))
        numbers[filled] = number_of[same_as]
        boxes += [filled] * len(occurring)
        needs += occurring
    return np.array(boxes), np.array(needs), numbers


class States:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.outcomes = outcomes_of(rules)
        self._upper_boxes, self._needs, self._upper_numbers = _upper_states(rules.bonus_threshold)
        #: For each set of upper boxes, the upper state with the bonus won, and with it out of reach.
        self.won, self.lost = self._upper_numbers[:, 0], self._upper_numbers[:, -1]

        sets = np.arange(1 << len(rules.lower_boxes))
        armable = sets[sets >> rules.lower_boxes.index(Box.YATZY) & rules.extra_bonus == 1]
        self._lower_boxes = np.concatenate([sets, armable])
        self._armed = np.arange(len(self._lower_boxes)) >= len(sets)
        self._lower_numbers = np.stack([sets, sets], axis=1)
        self._lower_numbers[armable, 1] = np.flatnonzero(self._armed)

        self.width = len(self._lower_boxes)
        self.count = len(self._upper_boxes) * self.width

        # Outcomes that lead to the same state are one move: most lower boxes have just one.
        outcomes = self.outcomes
        described = zip(
            outcomes.box, outcomes.points * (outcomes.box < _UPPER_BITS), outcomes.arms, strict=True
        )
        moves: dict[tuple[int, int, bool], int] = {}
        self.move_of: Ints = np.array([moves.setdefault(move, len(moves)) for move in described])
        self.move_of[outcomes.illegal] = len(moves)
        self._next_upper = np.full((len(moves) + 1, len(self._upper_boxes)), _FAR_BELOW)
        self._next_lower = np.zeros((len(moves) + 1, self.width), np.intp)
        for number, move in enumerate(moves):
            self._next_upper[number], self._next_lower[number] = self._after(*move)

    def _after(self, box: int, upper_points: int, arms: bool) -> tuple[Ints, Ints]:
        upper_bit, lower_bit = 1 << box & _ALL_UPPER, 1 << box >> _UPPER_BITS
        in_reach = self._needs <= self.rules.bonus_threshold
        needs = (self._needs - upper_points * in_reach).clip(0)
        upper = self._upper_numbers[self._upper_boxes | upper_bit, needs] * self.width
        lower = self._lower_numbers[self._lower_boxes | lower_bit, (self._armed | arms).astype(int)]
        return (
            np.where(self._upper_boxes & upper_bit, _FAR_BELOW, upper),
            np.where(self._lower_boxes & lower_bit, _FAR_BELOW, lower),
        )

    def of(self, card: Scorecard) -> int:
        filled, threshold = filled_boxes(card), self.rules.bonus_threshold
        upper = self._upper_numbers[filled & _ALL_UPPER, min(max(threshold - card.upper_sum, 0), threshold)]
        return int(
            upper * self.width + self._lower_numbers[filled >> _UPPER_BITS, int(card.extra_bonus_armed)]
        )

    def after_moves(self, states: Ints) -> Ints:
        """[move, state]: the state that follows, or a negative number where the box is filled."""
        upper, lower = np.divmod(states, self.width)
        following: Ints = self._next_upper.take(upper, axis=1)
        following += self._next_lower.take(lower, axis=1)
        return following

    def after_outcomes(self, states: Ints) -> Ints:
        """[outcome, state]: the state that follows."""
        return np.maximum(self.after_moves(states), NOWHERE)[self.move_of]

    def with_bonus_lost(self, states: Ints) -> Ints:
        upper, lower = np.divmod(states, self.width)
        twins: Ints = self.lost[self._upper_boxes[upper]] * self.width + lower
        return twins

    def has_bonus(self, states: Ints) -> Flags:
        won: Flags = self._needs[states // self.width] == 0
        return won

    def with_open(self, count: int) -> Ints:
        """The states, rising, that have this many open boxes and can occur."""
        lower_sizes = np.bitwise_count(self._lower_boxes)
        upper_sizes = np.bitwise_count(self._upper_boxes[1:])
        upper, lower = np.nonzero(upper_sizes[:, None] + lower_sizes == len(self.rules.boxes) - count)
        filled = self._upper_boxes[upper + 1] | self._lower_boxes[lower] << _UPPER_BITS
        states: Ints = ((upper + 1) * self.width + lower)[self.outcomes.can_be_filled(filled)]
        return states

    def special_outcomes(self, states: Ints) -> Ints:
        """[box, special hand, state]: the legal outcomes of the hands whose offers depend on the card."""
        upper, lower = np.divmod(states, self.width)
        return self._special_outcomes.take(self._upper_boxes[upper] * self.width + lower, axis=0).T

    @cached_property
    def _special_outcomes(self) -> Ints:
        filled = np.arange(_ALL_UPPER + 1)[:, None] | self._lower_boxes << _UPPER_BITS
        armed = np.tile(self._armed, _ALL_UPPER + 1)
        return self.outcomes.legal(filled.ravel(), armed, self.outcomes.special_hands).astype(np.int16)


@lru_cache(maxsize=4)
def states_of(rules: Rules) -> States:
    return States(rules)

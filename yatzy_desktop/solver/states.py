"""Everything about a card that matters between turns, numbered.

A state is an upper state (which upper boxes are filled, and what the bonus still needs) with a lower
state (which lower boxes are filled, and whether the card is armed: see `Outcomes`).
"""

from functools import cached_property, lru_cache

import numpy as np

from ..core import Rules, Scorecard
from .lattice import Flags, Ints, lattice_of
from .outcomes import filled_boxes, outcomes_of
from .upper import ALL_UPPER, UPPER_BITS, UpperStates

#: Where an illegal move leads. Negative numbers mean the same, since tables are read with clipping.
NOWHERE = 0
_FAR_BELOW = -(1 << 40)


class States:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.outcomes = outcomes_of(rules)
        self.lattice = lattice_of(rules.dice_count)
        self.upper = UpperStates(rules.dice_count, rules.bonus_threshold)

        sets = np.arange(1 << len(rules.lower_boxes))
        armable = sets[sets << UPPER_BITS & self.outcomes.yatzy_bit * self.outcomes.armable > 0]
        self._lower_boxes = np.concatenate([sets, armable])
        self._armed = np.arange(len(self._lower_boxes)) >= len(sets)
        self._lower_numbers = np.stack([sets, sets], axis=1)
        self._lower_numbers[armable, 1] = np.flatnonzero(self._armed)

        self.width = len(self._lower_boxes)
        self.count = self.upper.count * self.width

        # Outcomes that lead to the same state are one move: most lower boxes have just one.
        outcomes = self.outcomes
        described = zip(
            outcomes.box, outcomes.points * (outcomes.box < UPPER_BITS), outcomes.arms, strict=True
        )
        moves: dict[tuple[int, int, bool], int] = {}
        self.move_of: Ints = np.array([moves.setdefault(move, len(moves)) for move in described])
        self.move_of[outcomes.illegal] = len(moves)
        self._next_upper = np.full((len(moves) + 1, self.upper.count), _FAR_BELOW)
        self._next_lower = np.zeros((len(moves) + 1, self.width), np.intp)
        for number, move in enumerate(moves):
            self._next_upper[number], self._next_lower[number] = self._after(*move)

    def _after(self, box: int, upper_points: int, arms: bool) -> tuple[Ints, Ints]:
        upper, lower_bit = self.upper.after(box, upper_points), 1 << box >> UPPER_BITS
        lower = self._lower_numbers[self._lower_boxes | lower_bit, (self._armed | arms).astype(int)]
        return (
            np.where(upper, upper * self.width, _FAR_BELOW),
            np.where(self._lower_boxes & lower_bit, _FAR_BELOW, lower),
        )

    def of(self, card: Scorecard) -> int:
        filled = filled_boxes(card)
        lower = self._lower_numbers[filled >> UPPER_BITS, int(self.outcomes.is_armed(card))]
        return self.upper.of(filled, card.upper_sum) * self.width + int(lower)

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
        return np.where(upper, self.upper.lost[self.upper.boxes[upper]] * self.width + lower, NOWHERE)

    def has_bonus(self, states: Ints) -> Flags:
        won: Flags = self.upper.needs[states // self.width] == 0
        return won

    def with_open(self, count: int) -> Ints:
        """The states, rising, that have this many open boxes and can occur."""
        lower_sizes = np.bitwise_count(self._lower_boxes)
        upper_sizes = np.bitwise_count(self.upper.boxes[1:])
        upper, lower = np.nonzero(upper_sizes[:, None] + lower_sizes == len(self.rules.boxes) - count)
        filled = self.upper.boxes[upper + 1] | self._lower_boxes[lower] << UPPER_BITS
        states: Ints = ((upper + 1) * self.width + lower)[self.outcomes.can_be_filled(filled)]
        return states

    def legal_from(self, states: Ints) -> Ints:
        """[state, hand, box]: the outcome of putting that hand in that box."""
        upper, lower = np.divmod(states, self.width)
        filled = self.upper.boxes[upper] | self._lower_boxes[lower] << UPPER_BITS
        return self.outcomes.legal(filled, self._armed[lower], np.arange(len(self.lattice.hands)))

    def special_outcomes(self, states: Ints) -> Ints:
        """[n, special hand, state]: the legal outcomes of the hands whose offers depend on the card."""
        upper, lower = np.divmod(states, self.width)
        upper_boxes = self.upper.boxes[upper]
        filled = np.bitwise_count(upper_boxes) + np.bitwise_count(self._lower_boxes[lower])
        most_open = len(self.rules.boxes) - int(filled.min())
        return self._special_outcomes.take(upper_boxes * self.width + lower, axis=0).T[:most_open]

    @cached_property
    def _special_outcomes(self) -> Ints:
        legal, hands = self.outcomes.legal, self.outcomes.special_hands
        by_upper_boxes = (
            legal(upper | self._lower_boxes << UPPER_BITS, self._armed, hands).astype(np.int16)
            for upper in range(ALL_UPPER + 1)
        )
        return np.sort(np.concatenate(list(by_upper_boxes)))  # which puts the illegal outcome last


@lru_cache(maxsize=4)
def states_of(rules: Rules) -> States:
    return States(rules)

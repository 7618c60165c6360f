"""The ways in which a turn can end, as arrays made from `core`'s offers."""

from functools import lru_cache

import numpy as np

from ..core import Box, Rules, Scorecard
from ..core.boxes import EXTRA_BONUS_POINTS, UPPER_BOXES
from ..core.dice import five_alike
from ..core.placement import offers
from ..core.scorecard import Fill
from .lattice import HANDS, Flags, Ints

# What can matter about a card when five alike are scored: (Yatzy filled, their face filled, extra bonus).
_SITUATIONS = [
    (False, False, False),
    (True, False, False),
    (True, True, False),
    (True, False, True),
    (True, True, True),
]
_FIVE_ALIKE = [index for index, hand in enumerate(HANDS) if five_alike(hand)]
_FACE_BIT = np.array([hand[0] - 1 for hand in HANDS])
_ALL_HANDS = np.arange(len(HANDS))


class Outcomes:
    """An outcome is a `Fill`, known by its number. The last number, `illegal`, stands for none.

    A set of boxes is a bit mask, in the card's order.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        numbers: dict[tuple[Box, int, bool], int] = {}
        shape = (len(_SITUATIONS), len(HANDS), len(rules.boxes))
        #: [situation, hand, box]
        self.numbers, self.ranks = np.zeros(shape, np.intp), np.zeros(shape, np.int8)
        for situation, (yatzy_filled, face_filled, armed) in enumerate(_SITUATIONS):
            self.numbers[situation], self.ranks[situation] = self.numbers[0], self.ranks[0]
            extra = armed and rules.extra_bonus
            for hand in _FIVE_ALIKE if situation else range(len(HANDS)):
                offered = offers(rules, HANDS[hand], yatzy_filled, face_filled)
                self.ranks[situation, hand] = [offer.rank for offer in offered]
                self.numbers[situation, hand] = [
                    numbers.setdefault((box, points, extra), len(numbers)) for box, points, _ in offered
                ]
        self.fills = [Fill(*fill) for fill in numbers]
        self.illegal = len(self.fills)

        fills = [*self.fills, Fill(rules.boxes[0], 0)]
        self.box: Ints = np.array([rules.boxes.index(fill.box) for fill in fills])
        self.points: Ints = np.array([fill.points for fill in fills])
        #: The points with any extra bonus.
        self.gain: Ints = np.array([fill.points + EXTRA_BONUS_POINTS * fill.extra_bonus for fill in fills])
        self.arms: Flags = np.array([Scorecard(rules, (fill,)).extra_bonus_armed for fill in fills])

        differs = (self.numbers != self.numbers[0]) | (self.ranks != self.ranks[0])
        #: The hands whose offers depend on the card.
        self.special_hands: Ints = np.flatnonzero(differs.any(axis=(0, 2)))

    def legal(self, filled: Ints, armed: Flags, hands: Ints = _ALL_HANDS) -> Ints:
        """[card, hand, box]: the outcome of putting that hand in that box of that card."""
        closed = (filled[:, None] >> np.arange(len(self.rules.boxes)) & 1).astype(bool)
        yatzy_filled = closed[:, self.rules.boxes.index(Box.YATZY), None]
        face_filled = closed[:, : len(UPPER_BOXES)][:, _FACE_BIT[hands]]
        situation = yatzy_filled * (1 + face_filled + 2 * armed[:, None])
        ranks = np.where(closed[:, None], np.iinfo(np.int8).max, self.ranks[situation, hands])
        allowed = (ranks == ranks.min(axis=2, keepdims=True)) & ~closed[:, None]
        return np.where(allowed, self.numbers[situation, hands], self.illegal)

    def legal_on(self, card: Scorecard) -> Ints:
        """[box, hand]: the outcome of putting that hand in that box."""
        legal = self.legal(np.array([filled_boxes(card)]), np.array([card.extra_bonus_armed]))
        return np.ascontiguousarray(legal[0].T)

    def can_be_filled(self, filled: Ints) -> Flags:
        """False for the sets of boxes that skip one which always outranks them, as in forced order."""
        best, worst = self.ranks.min(axis=(0, 1)), self.ranks.max(axis=(0, 1))
        possible = np.ones(filled.shape, bool)
        for box, rank in enumerate(best):
            if earlier := sum(1 << int(other) for other in np.flatnonzero(worst < rank)):
                possible &= (filled >> box & 1 == 0) | (filled & earlier == earlier)
        return possible


@lru_cache(maxsize=8)
def outcomes_of(rules: Rules) -> Outcomes:
    return Outcomes(rules)


def filled_boxes(card: Scorecard) -> int:
    return sum(1 << index for index, box in enumerate(card.rules.boxes) if box in card.scores)

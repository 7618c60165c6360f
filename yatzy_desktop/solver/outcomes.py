"""The ways in which a turn can end, as arrays made from `core`'s offers."""

from functools import lru_cache

import numpy as np

from ..core import Box, Rules, Scorecard
from ..core.boxes import UPPER_BOXES
from ..core.dice import all_alike
from ..core.placement import offers
from ..core.scorecard import Fill
from .lattice import Flags, Ints, lattice_of

# What can matter about a card when the dice are all alike: (Yatzy filled, their face filled, armed).
_SITUATIONS = [
    (False, False, False),
    (True, False, False),
    (True, True, False),
    (True, False, True),
    (True, True, True),
]


class Outcomes:
    """An outcome is a `Fill`, known by its number. The last number, `illegal`, stands for none.

    A set of boxes is a bit mask, in the card's order. A card is armed when its Yatzy box holds points and
    that matters: for an extra bonus, or for the `highest` joker.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        hands = lattice_of(rules.dice_count).hands
        alike = [index for index, hand in enumerate(hands) if all_alike(hand)]
        self._face_bit = np.array([hand[0] - 1 for hand in hands])
        #: The Yatzy box as a set of boxes, which is empty on a card without one.
        self.yatzy_bit = sum(1 << index for index, box in enumerate(rules.boxes) if box is Box.YATZY)
        self.armable = rules.extra_bonus or rules.joker == "highest"
        numbers: dict[tuple[Box, int, bool], int] = {}
        shape = (len(_SITUATIONS), len(hands), len(rules.boxes))
        #: [situation, hand, box]
        self.numbers, self.ranks = np.zeros(shape, np.intp), np.zeros(shape, np.int8)
        for situation, (yatzy_filled, face_filled, armed) in enumerate(_SITUATIONS):
            self.numbers[situation], self.ranks[situation] = self.numbers[0], self.ranks[0]
            extra = armed and rules.extra_bonus
            for hand in alike if situation else range(len(hands)):
                offered = offers(rules, hands[hand], yatzy_filled, face_filled, armed)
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
        self.gain: Ints = np.array(
            [fill.points + rules.extra_bonus_points * fill.extra_bonus for fill in fills]
        )
        self.arms: Flags = np.array([self.is_armed(Scorecard(rules, (fill,))) for fill in fills])

        differs = (self.numbers != self.numbers[0]) | (self.ranks != self.ranks[0])
        #: The hands whose offers depend on the card.
        self.special_hands: Ints = np.flatnonzero(differs.any(axis=(0, 2)))

    def is_armed(self, card: Scorecard) -> bool:
        return self.armable and card.yatzy_scored

    def legal(self, filled: Ints, armed: Flags, hands: Ints) -> Ints:
        """[card, hand, box]: the outcome of putting that hand in that box of that card."""
        closed = (filled[:, None] >> np.arange(len(self.rules.boxes)) & 1).astype(bool)
        yatzy_filled = filled[:, None] & self.yatzy_bit > 0
        face_filled = closed[:, : len(UPPER_BOXES)][:, self._face_bit[hands]]
        situation = yatzy_filled * (1 + face_filled + 2 * armed[:, None])
        ranks = np.where(closed[:, None], np.iinfo(np.int8).max, self.ranks[situation, hands])
        allowed = (ranks == ranks.min(axis=2, keepdims=True)) & ~closed[:, None]
        return np.where(allowed, self.numbers[situation, hands], self.illegal)

    def legal_on(self, card: Scorecard) -> Ints:
        """[box, hand]: the outcome of putting that hand in that box."""
        every_hand = np.arange(len(self._face_bit))
        legal = self.legal(np.array([filled_boxes(card)]), np.array([self.is_armed(card)]), every_hand)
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

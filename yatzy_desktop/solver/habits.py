"""How the three weaker levels think.

They never pick a move at random. Each plays its turn well for a mistaken idea of what the boxes are
worth, so its holds always aim at something and its mistakes are the ones that people make.
"""

from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import Dice, five_alike
from .tables import Tables, banked
from .turn import Move, Turn

_FULL_FANCY_POINTS = 12


class Habits(NamedTuple):
    foresight: float  # the weight of later turns, beside 1 for the points written now
    whim: float  # the most, in points, by which it fancies or overlooks a box for one turn
    rolls_seen: int  # how many rolls it thinks ahead
    worst_slip: float  # it notices a choice that would give away more points than this


HABITS = {
    "beginner": Habits(foresight=0.05, whim=4, rolls_seen=1, worst_slip=30),
    "casual": Habits(foresight=0.35, whim=4, rolls_seen=1, worst_slip=15),
    "strong": Habits(foresight=0.7, whim=3, rolls_seen=2, worst_slip=5),
}


class Amateur:
    def __init__(self, tables: Tables, habits: Habits, seed: int | None) -> None:
        self._habits = habits
        self._turn = lru_cache(maxsize=8)(partial(_turn_as_seen, tables, habits, seed))

    def choose(self, card: Scorecard, hand: Dice, rolls_left: int, truth: dict[Move, float]) -> Move:
        """`truth` is the expected total after each legal move."""
        options = card.options(hand)
        if five_alike(hand) and (options.get(Box.YATZY) or card.extra_bonus_armed):
            return max(options, key=truth.__getitem__)
        least = max(truth.values()) - self._habits.worst_slip
        best_with_points = max((truth[box] for box, points in options.items() if points), default=least)

        def sensible(move: Move) -> bool:
            if isinstance(move, Box) and not options[move] and truth[move] < best_with_points:
                return False
            return truth[move] >= least

        liking = self._turn(card).values(hand, min(rolls_left, self._habits.rolls_seen))
        return max(filter(sensible, truth), key=liking.__getitem__)


def _turn_as_seen(tables: Tables, habits: Habits, seed: int | None, card: Scorecard) -> Turn:
    perfect, outcomes = tables.turn(card), tables.states.outcomes
    bonus = tables.rules.bonus_points * tables.states.has_bonus(tables.following(card))
    total_now = banked(card) + outcomes.gain + bonus
    position = f"{seed}:{[card.scores.get(box) for box in card.rules.boxes]}"
    digest = blake2b(position.encode(), digest_size=len(card.rules.boxes)).digest()
    whims = habits.whim * (np.frombuffer(digest, np.uint8) / 127.5 - 1)
    # A fancy grows with the points, so that it never makes a poor score in the box look like a good one.
    fancy = whims[outcomes.box] * np.minimum(outcomes.points / _FULL_FANCY_POINTS, 1)
    return perfect.played_for(total_now + habits.foresight * (perfect.worth - total_now) + fancy)

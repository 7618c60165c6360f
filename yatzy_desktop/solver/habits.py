"""How the three weaker levels think.

They never pick a move at random. Each plays its turn with a mistaken idea of what the boxes are worth,
among the moves that make sense, so its mistakes are the ones that people make.
"""

from functools import cache
from hashlib import blake2b
from typing import NamedTuple

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import Dice, all_alike
from .tables import Tables, banked
from .turn import Move
from .upper import UPPER_BITS

_FULL_FANCY_POINTS = 12
_FAIR_SCORE, _GOOD_SCORE = 11, 15
_GOOD_DIE = 4.2  # on average, for Chance to tempt
_WORTH_BUILDING_ON = 3
_ROUNDING = 1e-6
_LONG_SHOTS = (Box.LARGE_STRAIGHT, Box.YATZY, Box.FULL_STRAIGHT, Box.FIVE_OF_A_KIND)
_UNMISTAKABLE = (
    Box.SMALL_STRAIGHT,
    Box.LARGE_STRAIGHT,
    Box.FULL_STRAIGHT,
    Box.FULL_HOUSE,
    Box.VILLA,
    Box.TOWER,
)


class Habits(NamedTuple):
    foresight: float  # the weight of later turns, beside 1 for the points written now
    rolls_seen: int  # how many rolls it thinks ahead
    whim: float  # the most, in points, by which it fancies or overlooks a box for one turn
    attachment: float  # the points it will pay, for each die, to hold on to matching dice
    impatience: float  # the points it will pay to write a good score down at once
    pessimism: float  # the points it will pass up to be rid of a long shot by crossing it out
    worst_slip: float  # it notices a choice that would give away more points than this


HABITS = {
    "beginner": Habits(0.02, rolls_seen=1, whim=8, attachment=10, impatience=15, pessimism=12, worst_slip=30),
    "casual": Habits(0.25, rolls_seen=1, whim=5, attachment=2, impatience=2, pessimism=3, worst_slip=18),
    "strong": Habits(0.5, rolls_seen=2, whim=4, attachment=0.6, impatience=0, pessimism=0, worst_slip=8),
}


class AmateurTurn:
    """One turn, as a player with these habits sees it."""

    def __init__(
        self, tables: Tables, habits: Habits, seed: int | None, card: Scorecard, rolls_left: int = 0
    ) -> None:
        self._habits, self._card, self._lattice = habits, card, tables.lattice
        perfect, outcomes = tables.turn(card, rolls_left), tables.outcomes
        upper_sum = card.upper_sum + outcomes.points * (outcomes.box < UPPER_BITS)
        bonus = tables.rules.bonus_points * (upper_sum >= tables.rules.bonus_threshold)
        total_now = banked(card) + outcomes.gain + bonus

        position = f"{seed}:{[card.scores.get(box) for box in card.rules.boxes]}"
        digest = blake2b(position.encode(), digest_size=len(card.rules.boxes)).digest()
        whims = habits.whim * (np.frombuffer(digest, np.uint8) / 127.5 - 1)
        # A fancy grows with the points, so that it does not make a poor score look like a good one.
        fancy = whims[outcomes.box] * (outcomes.points / _FULL_FANCY_POINTS).clip(0.25, 1)
        later = habits.foresight * (perfect.worth - total_now)
        self._seen = perfect.played_for(total_now + later + fancy)

        points = outcomes.points[perfect.legal]
        self._box_means = tables.lattice.before_roll(
            points[points.any(axis=1)].astype(float)
        )  # [usable box, keep]

    def choose(self, hand: Dice, rolls_left: int, truth: dict[Move, float]) -> Move:
        """`truth` is the expected total after each legal move."""
        habits, options = self._habits, self._card.options(hand)
        if all_alike(hand) and (options.get(Box.YATZY) or self._card.extra_bonus_armed):
            return max(options, key=truth.__getitem__)
        best = max(truth, key=truth.__getitem__)
        if _is_obvious(best, options, hand):
            return best

        def makes_sense(move: Move) -> bool:
            if truth[move] < truth[best] - habits.worst_slip:
                return False
            if not isinstance(move, Box):
                return self._serves_a_box(move)
            return not _is_waste(move, options, truth) and (
                not rolls_left or _is_tempting(move, options, hand)
            )

        moves = [move for move in truth if move == best or makes_sense(move)]
        whole = max((_matching(move) for move in moves if not isinstance(move, Box)), default=0)
        seen = self._seen.values(hand, min(rolls_left, habits.rolls_seen))

        def liking(move: Move) -> float:
            if isinstance(move, Box):  # scoring breaks nothing up
                riddance = habits.pessimism * (move in _LONG_SHOTS and not options[move])
                return seen[move] + habits.attachment * whole + habits.impatience + riddance
            return seen[move] + habits.attachment * _matching(move)

        return max(moves, key=liking)

    def _serves_a_box(self, keep: Dice) -> bool:
        """Whether, for some open box, releasing any of these dice would be worse."""
        within = [fewer for size in range(len(keep)) for fewer in self._lattice.within(keep, size)]
        fewer = self._box_means[:, within].max(axis=1, initial=0)
        return not keep or bool(
            (self._box_means[:, self._lattice.keep_index[keep]] > fewer + _ROUNDING).any()
        )


def _is_obvious(best: Move, options: dict[Box, int], hand: Dice) -> bool:
    """Nobody misses a finished straight or full house, or all dice but one alike to roll on with."""
    if isinstance(best, Box):
        return best in _UNMISTAKABLE and options[best] > 0
    return len(best) == len(hand) - 1 and len(set(best)) == 1


def _is_waste(box: Box, options: dict[Box, int], truth: dict[Move, float]) -> bool:
    """A zero where points would be better; Chance, or an upper box, where a better one pays as much.

    People do cross out a long shot sooner than write a poor score, so that is no waste.
    """
    points = options[box]
    enough = points or (_FAIR_SCORE if box in _LONG_SHOTS else 1)
    better = [other for other in options if truth[other] > truth[box] and options[other] >= enough]
    if not points or box is Box.CHANCE:
        return bool(better)
    return box.face > 0 and any(other.face for other in better)


def _is_tempting(box: Box, options: dict[Box, int], hand: Dice) -> bool:
    """Whether somebody might stop for it with rolls left: a good score, which wastes no three alike."""
    three_alike = any(hand.count(face) >= _WORTH_BUILDING_ON for face in hand)
    if three_alike and (box is Box.CHANCE or options[box] < sum(hand)):
        return False
    return options[box] >= (round(_GOOD_DIE * len(hand)) if box is Box.CHANCE else _GOOD_SCORE)


@cache
def _matching(faces: Dice) -> int:
    return sum(faces.count(face) > 1 for face in faces)

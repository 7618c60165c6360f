"""How the three weaker levels think.

They never pick a move at random. Each plays its turn with a mistaken idea of what the boxes are worth,
among the moves that make sense, so its mistakes are the ones that people make.
"""

from functools import cache
from hashlib import blake2b
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import DICE_COUNT, Dice, five_alike
from .lattice import KEEP_INDEX, before_roll
from .tables import Tables, banked
from .turn import Move

_FULL_FANCY_POINTS = 12
_FAIR_SCORE, _GOOD_SCORE, _GOOD_CHANCE = 11, 15, 21
_WORTH_BUILDING_ON = 3
_ROUNDING = 1e-6
_LONG_SHOTS = (Box.LARGE_STRAIGHT, Box.YATZY)
_UNMISTAKABLE = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.FULL_HOUSE)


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

    def __init__(self, tables: Tables, habits: Habits, seed: int | None, card: Scorecard) -> None:
        self._habits, self._card = habits, card
        perfect, outcomes = tables.turn(card), tables.states.outcomes
        bonus = tables.rules.bonus_points * tables.states.has_bonus(tables.following(card))
        total_now = banked(card) + outcomes.gain + bonus

        position = f"{seed}:{[card.scores.get(box) for box in card.rules.boxes]}"
        digest = blake2b(position.encode(), digest_size=len(card.rules.boxes)).digest()
        whims = habits.whim * (np.frombuffer(digest, np.uint8) / 127.5 - 1)
        # A fancy grows with the points, so that it does not make a poor score look like a good one.
        fancy = whims[outcomes.box] * (outcomes.points / _FULL_FANCY_POINTS).clip(0.25, 1)
        later = habits.foresight * (perfect.worth - total_now)
        self._seen = perfect.played_for(total_now + later + fancy)

        points = outcomes.points[perfect.legal]
        self._box_means = before_roll(points[points.any(axis=1)].astype(float))  # [usable box, keep]

    def choose(self, hand: Dice, rolls_left: int, truth: dict[Move, float]) -> Move:
        """`truth` is the expected total after each legal move."""
        habits, options = self._habits, self._card.options(hand)
        if five_alike(hand) and (options.get(Box.YATZY) or self._card.extra_bonus_armed):
            return max(options, key=truth.__getitem__)
        best = max(truth, key=truth.__getitem__)
        if _is_obvious(best, options):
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
        fewer = self._box_means[:, _keeps_within(keep)].max(axis=1, initial=0)
        return not keep or bool((self._box_means[:, KEEP_INDEX[keep]] > fewer + _ROUNDING).any())


def _is_obvious(best: Move, options: dict[Box, int]) -> bool:
    """Nobody misses a finished straight or full house, or four alike to roll on with."""
    if isinstance(best, Box):
        return best in _UNMISTAKABLE and options[best] > 0
    return len(best) == DICE_COUNT - 1 and len(set(best)) == 1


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
    return options[box] >= (_GOOD_CHANCE if box is Box.CHANCE else _GOOD_SCORE)


@cache
def _keeps_within(keep: Dice) -> list[int]:
    return [KEEP_INDEX[fewer] for size in range(len(keep)) for fewer in set(combinations(keep, size))]


@cache
def _matching(faces: Dice) -> int:
    return sum(faces.count(face) > 1 for face in faces)

"""Exact chances of making a box this turn, and the chance of the upper bonus."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import FACES, Dice
from . import errors
from .checks import check_rolls_left, hand_if_rolled, is_among
from .lattice import Floats, Ints, Lattice, lattice_of
from .outcomes import outcomes_of
from .strategy import Strategy
from .tables import MOST_ROLLS

# An upper box counts as made with all but this many dice showing its face.
_SPARE_DICE = 2


class BoxOdds:
    """What each box can bring from some held dice, when the rolls that are left are played for it alone."""

    def __init__(self, card: Scorecard, rolls: int) -> None:
        self._rules, self._lattice = card.rules, lattice_of(card.rules.dice_count)
        self._rolls, outcomes = min(rolls, MOST_ROLLS), outcomes_of(card.rules)
        self._row = {box: row for row, box in enumerate(card.rules.boxes)}
        # These are by [box, hand], and `_chances` and `_means` by [box, keep].
        self._points = outcomes.points[outcomes.legal_on(card)]
        self._made = self._points >= np.array([[self.enough(box)] for box in card.rules.boxes])

    @cached_property
    def _chances(self) -> Floats:
        return self._lattice.keep_values(self._made.astype(float), self._rolls)[-1]

    @cached_property
    def _means(self) -> Floats:
        return self._lattice.keep_values(self._points.astype(float), self._rolls)[-1]

    def enough(self, box: Box) -> int:
        """The fewest points that make a box."""
        return (self._rules.dice_count - _SPARE_DICE) * box.face or 1

    def takes_any(self, box: Box) -> bool:
        """Whether it is a box like Chance, which all dice fit."""
        return any(rule.box is box and not rule.size for rule in self._rules.scoring.lower)

    def points(self, hand: Dice, box: Box) -> int:
        return int(self._points[self._row[box], self._lattice.hand_index[hand]])

    def chance(self, keep: Dice, box: Box) -> float:
        """The held dice stay for the next roll, and may be released after it."""
        return as_chance(self._chances[self._row[box], self._lattice.keep_index[keep]])

    def mean(self, keep: Dice, box: Box) -> float:
        return float(self._means[self._row[box], self._lattice.keep_index[keep]])

    def best_hold(self, hand: Dice, box: Box) -> Dice:
        holds = self._lattice.holds[self._lattice.hand_index[hand]]
        return self._lattice.keeps[holds[self._chances[self._row[box], holds].round(12).argmax()]]

    def best_chance(self, hand: Dice, box: Box) -> float:
        """The chance that the card shows for the dice on the table."""
        if self.is_made_by(hand, box):
            return 1.0
        return self.chance(self.best_hold(hand, box), box) if self._rolls else 0.0

    def is_made_by(self, keep: Dice, box: Box) -> bool:
        """Whether these dice make the box, whatever the others show."""
        return bool(self._made[self._row[box], _next_roll(self._lattice, keep)[0]].all())

    def least(self, keep: Dice, box: Box) -> int:
        return int(self._points[self._row[box], _next_roll(self._lattice, keep)[0]].min())

    def most(self, keep: Dice, box: Box) -> int:
        return int(self._points[self._row[box], _next_roll(self._lattice, keep)[0]].max())

    def mean_if_made(self, keep: Dice, box: Box) -> float:
        """The mean points where the next roll makes the box, or 0 if it cannot."""
        hands, chances = _next_roll(self._lattice, keep)
        chances = chances * self._made[self._row[box], hands]
        return float((chances * self._points[self._row[box], hands]).sum() / (chances.sum() or 1))


odds_of = lru_cache(maxsize=16)(BoxOdds)


@cache
def _next_roll(lattice: Lattice, keep: Dice) -> tuple[Ints, Floats]:
    """The hands that a roll can lead to, and the chance of each."""
    chances = lattice.after_roll(lattice.surely(keep))
    return np.flatnonzero(chances), chances[chances > 0]


def box_chances(card: Scorecard, held_faces: Iterable[int], rolls_left: int) -> dict[Box, float]:
    """The chance of making each open box this turn, playing for that box alone.

    To make a box is to be allowed to score in it; an upper box takes three or more of its face, or four of
    six dice. The held dice stay for the next roll, and may be released after it. A
    whole hand is the dice on the table, of which any may be rolled again. With no rolls left, give them all.
    """
    rules, faces = card.rules, tuple(held_faces)
    if len(faces) > rules.dice_count or not all(is_among(face, FACES) for face in faces):
        raise errors.BadHeldFaces(faces=faces)
    held, whole = tuple(sorted(faces)), len(faces) == rules.dice_count
    check_rolls_left(rolls_left, int(not whole), None if rules.saved_rolls else rules.rolls - bool(held))
    odds = odds_of(card, rolls_left)
    return {box: (odds.best_chance if whole else odds.chance)(held, box) for box in card.open_boxes}


def bonus_chance(
    strategy: Strategy, card: Scorecard, dice: Iterable[int] = (), rolls_left: int | None = None
) -> float:
    """The chance of the upper bonus under perfect play, between turns or with dice on the table."""
    tables, rules, hand = strategy.tables, strategy.rules, hand_if_rolled(strategy.rules, dice, rolls_left)
    tables.check(card)
    if card.bonus or not card.bonus_reachable or not rules.bonus_points:
        return float(bool(card.bonus))
    rolls = rules.rolls if rolls_left is None else rolls_left
    if not hand:
        return as_chance(float(tables.outlook(card, rolls - rules.rolls).bonus_chance))
    endings = tables.turn(card, rolls).outcome_chances(hand, rolls)
    return as_chance((endings * tables.outlooks(card, rolls).bonus_chance)[endings > 0].sum())


def as_chance(value: float) -> float:
    """Without the rounding errors that would make a certainty a little more or less than 1."""
    return min(round(float(value), 12), 1.0)

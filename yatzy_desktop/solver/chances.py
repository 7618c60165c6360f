"""Exact chances of making a box this turn, and the chance of the upper bonus."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import FACES, Dice
from . import errors
from .checks import check_rolls_left, hand_if_rolled, is_among
from .lattice import Floats, lattice_of
from .outcomes import outcomes_of
from .strategy import Strategy
from .tables import MOST_ROLLS

# An upper box counts as made with all but this many dice showing its face.
_SPARE_DICE = 2


@lru_cache(maxsize=16)
def _making(card: Scorecard, rolls: int) -> tuple[Floats, Floats]:
    """[box, hand]: whether the hand makes the box. [box, keep]: the chance with that many rolls."""
    rules, outcomes = card.rules, outcomes_of(card.rules)
    enough = np.array([[(rules.dice_count - _SPARE_DICE) * box.face or 1] for box in rules.boxes])
    made = (outcomes.points[outcomes.legal_on(card)] >= enough).astype(float)
    return made, lattice_of(rules.dice_count).keep_values(made, min(rolls, MOST_ROLLS))[-1]


def box_chances(card: Scorecard, held_faces: Iterable[int], rolls_left: int) -> dict[Box, float]:
    """The chance of making each open box this turn, playing for that box alone.

    To make a box is to be allowed to score in it; an upper box takes three or more of its face, or four of
    six dice. The held dice stay for the next roll, and may be released after it. A
    whole hand is the dice on the table, of which any may be rolled again. With no rolls left, give them all.
    """
    rules, faces, lattice = card.rules, tuple(held_faces), lattice_of(card.rules.dice_count)
    if len(faces) > rules.dice_count or not all(is_among(face, FACES) for face in faces):
        raise errors.BadHeldFaces(faces=faces)
    held, whole = tuple(sorted(faces)), len(faces) == rules.dice_count
    check_rolls_left(rolls_left, int(not whole), None if rules.saved_rolls else rules.rolls - bool(held))
    made, by_keep = _making(card, rolls_left)
    if whole:
        hand = lattice.hand_index[held]
        chances = np.maximum(made[:, hand], by_keep[:, lattice.holds[hand]].max(axis=1) * bool(rolls_left))
    else:
        chances = by_keep[:, lattice.keep_index[held]]
    by_box = dict(zip(rules.boxes, map(as_chance, chances), strict=True))
    return {box: by_box[box] for box in card.open_boxes}


def hold_for(card: Scorecard, dice: Dice, rolls_left: int, box: Box) -> Dice:
    """The hold behind `box_chances` for these dice: the likeliest to make that box."""
    lattice = lattice_of(card.rules.dice_count)
    holds = lattice.holds[lattice.hand_index[tuple(sorted(dice))]]
    chances = _making(card, rolls_left)[1][card.rules.boxes.index(box), holds]
    return lattice.keeps[holds[chances.round(12).argmax()]]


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

"""Exact chances: of making a box this turn, and of the upper bonus."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import FACES
from . import errors
from .checks import check_rolls_left, hand_if_rolled, is_among
from .lattice import Floats, lattice_of
from .outcomes import outcomes_of
from .strategy import Strategy
from .tables import MOST_ROLLS

_UPPER_BOX_MADE_WITH = 3


@lru_cache(maxsize=16)
def _making(card: Scorecard, rolls: int) -> list[Floats]:
    """[box, hand]: whether the hand makes the box. Then [box, keep]: the chance with 1, 2, ... rolls."""
    outcomes = outcomes_of(card.rules)
    enough = np.array([[_UPPER_BOX_MADE_WITH * box.face or 1] for box in card.rules.boxes])
    made = (outcomes.points[outcomes.legal_on(card)] >= enough).astype(float)
    return [made, *lattice_of(card.rules.dice_count).keep_values(made, rolls)]


def box_chances(card: Scorecard, held_faces: Iterable[int], rolls_left: int) -> dict[Box, float]:
    """The chance of making each open box this turn, playing for that box alone.

    To make a box is to be allowed to score in it; an upper box takes three or more of its face. The held
    dice stay for the next roll, and may be released after it. Five faces are the dice on the table, of
    which any may be rolled again. With no rolls left, give all five.
    """
    faces, rules = tuple(held_faces), card.rules
    lattice = lattice_of(rules.dice_count)
    if len(faces) > rules.dice_count or not all(is_among(face, FACES) for face in faces):
        raise errors.BadHeldFaces(faces=faces)
    held = tuple(sorted(faces))
    check_rolls_left(
        rolls_left, int(len(held) < rules.dice_count), None if rules.saved_rolls else rules.rolls - bool(held)
    )
    rolls_left = min(rolls_left, MOST_ROLLS)
    making = _making(card, max(rules.rolls, rolls_left))
    if len(held) < rules.dice_count:
        chances = making[rolls_left][:, lattice.keep_index[held]]
    else:
        best = np.maximum(making[0], lattice.best_hold_value(making[rolls_left])) if rolls_left else making[0]
        chances = best[:, lattice.hand_index[held]]
    by_box = dict(zip(card.rules.boxes, map(as_chance, chances), strict=True))
    return {box: by_box[box] for box in card.open_boxes}


def bonus_chance(
    strategy: Strategy, card: Scorecard, dice: Iterable[int] = (), rolls_left: int | None = None
) -> float:
    """The chance of the upper bonus under perfect play, between turns or with dice on the table."""
    tables, hand = strategy.tables, hand_if_rolled(strategy.rules, dice, rolls_left)
    tables.check(card)
    rolls = card.rules.rolls if rolls_left is None else rolls_left
    if card.bonus or not card.bonus_reachable:
        return float(bool(card.bonus))
    if not hand:
        return as_chance(float(tables.outlook(card, rolls - card.rules.rolls).bonus_chance))
    endings = tables.turn(card, rolls).outcome_chances(hand, rolls)
    return as_chance((endings * tables.outlooks(card, rolls).bonus_chance).sum())


def as_chance(value: float) -> float:
    """Without the rounding errors that would make a certainty a little more or less than 1."""
    return min(round(float(value), 12), 1.0)

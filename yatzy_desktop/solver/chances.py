"""Exact chances: of making a box this turn, and of the upper bonus."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import DICE_COUNT, FACES, ROLLS_PER_TURN
from . import errors
from .arguments import check_rolls_left, hand_if_rolled, is_among
from .lattice import HAND_INDEX, KEEP_INDEX, Floats, best_hold_value, keep_values
from .outcomes import outcomes_of
from .strategy import Strategy

_UPPER_BOX_MADE_WITH = 3


@lru_cache(maxsize=16)
def _making(card: Scorecard) -> list[Floats]:
    """[box, hand]: whether the hand makes the box. Then [box, keep]: the chance with 1, 2 and 3 rolls."""
    outcomes = outcomes_of(card.rules)
    enough = np.array([[_UPPER_BOX_MADE_WITH * box.face or 1] for box in card.rules.boxes])
    made = (outcomes.points[outcomes.legal_on(card)] >= enough).astype(float)
    return [made, *keep_values(made, ROLLS_PER_TURN)]


def box_chances(card: Scorecard, held_faces: Iterable[int], rolls_left: int) -> dict[Box, float]:
    """The chance of making each open box this turn, playing for that box alone.

    To make a box is to be allowed to score in it; an upper box takes three or more of its face. The held
    dice stay for the next roll, and may be released after it. Five faces are the dice on the table, of
    which any may be rolled again. With no rolls left, give all five.
    """
    faces = tuple(held_faces)
    if len(faces) > DICE_COUNT or not all(is_among(face, FACES) for face in faces):
        raise errors.BadHeldFaces(faces=faces)
    held = tuple(sorted(faces))
    check_rolls_left(rolls_left, int(len(held) < DICE_COUNT), ROLLS_PER_TURN - bool(held))
    making = _making(card)
    if len(held) < DICE_COUNT:
        chances = making[rolls_left][:, KEEP_INDEX[held]]
    else:
        best = np.maximum(making[0], best_hold_value(making[rolls_left])) if rolls_left else making[0]
        chances = best[:, HAND_INDEX[held]]
    by_box = dict(zip(card.rules.boxes, map(as_chance, chances), strict=True))
    return {box: by_box[box] for box in card.open_boxes}


def bonus_chance(
    strategy: Strategy, card: Scorecard, dice: Iterable[int] = (), rolls_left: int = ROLLS_PER_TURN
) -> float:
    """The chance of the upper bonus under perfect play, between turns or with dice on the table."""
    tables, hand = strategy.tables, hand_if_rolled(dice, rolls_left)
    state = tables.state(card)
    if card.bonus or not card.bonus_reachable:
        return float(bool(card.bonus))
    if not hand:
        return as_chance(tables.bonus_chances()[state])
    endings = tables.turn(card).outcome_chances(hand, rolls_left)
    possible = np.flatnonzero(endings)
    return as_chance((endings[possible] * tables.bonus_chances()[tables.following(card)[possible]]).sum())


def as_chance(value: float) -> float:
    """Without the rounding errors that would make a certainty a little more or less than 1."""
    return min(round(float(value), 12), 1.0)

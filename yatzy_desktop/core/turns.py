"""Whose turn it is, and what is remembered of a turn."""

from collections.abc import Mapping
from typing import NamedTuple

from .boxes import Box
from .dice import Dice


class Turn(NamedTuple):
    """A finished turn."""

    seat: int
    event: int  # where its score is in `Game.events`
    box: Box
    points: int
    dice: Dice  # () for a score written on a pad without them
    by_computer: bool


class PausedTurn(NamedTuple):
    """A turn that a seat had begun when it left."""

    seat: int
    dice: Dice
    held: frozenset[int]
    rolls_left: int
    rolls_made: int


def next_seat(filled: Mapping[int, int]) -> int:
    """The seat to play, given how many boxes each seat in play has filled: the first with the fewest."""
    return min(zip(filled.values(), filled, strict=False))[1]

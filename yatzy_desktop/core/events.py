"""What can happen in a game. A game's history is a list of these."""

from dataclasses import dataclass

from .boxes import Box
from .dice import Dice


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Dice  # all five faces after the roll
    held: frozenset[int] = frozenset()  # the positions that were not rolled


@dataclass(frozen=True, slots=True)
class Score:
    box: Box


@dataclass(frozen=True, slots=True)
class Entry:
    """A line on a score pad: the dice, or else the points and perhaps the face of five alike."""

    box: Box
    dice: Dice | None = None
    points: int | None = None
    five_alike: int | None = None


Event = Roll | Score | Entry

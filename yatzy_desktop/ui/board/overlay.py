"""What is drawn on top of a position without being part of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...core import Box, Player, Scorecard
from ...core.dice import Dice


@dataclass(frozen=True)
class Advice:
    """The coach's marks on the table."""

    box: Box | None = None
    dice: frozenset[int] = frozenset()  # positions to hold
    box_chances: Mapping[Box, float] = field(default_factory=dict)
    bonus_chance: float | None = None
    about: bool = False  # the chance of the bonus is an estimate
    win_chances: Sequence[float | None] = ()  # None for a seat that has left
    exact: bool = False  # the chances of winning are no estimate


class Spot(NamedTuple):
    seat: int
    box: Box


class Mending(NamedTuple):
    """A score that has been picked up, to be put in another box."""

    seat: int
    box: Box
    dice: Dice
    offers: Mapping[Box, int]
    assists: bool  # moving it marks its player as assisted


class Guest(NamedTuple):
    """A card that stands after the seats, only to be read."""

    name: str
    card: Scorecard
    note: str
    player: Player | None = None  # whose look it has


@dataclass(frozen=True)
class Overlay:
    tumbling: bool = False  # previews wait until the dice have landed
    entered: Dice = ()  # on a score pad, as many as have been typed
    typed: str = ""  # the same as digits, which may be a score instead
    marked: Box | None = None  # a legal box of the seat to play
    cursor: Spot | None = None  # any box, in place of that
    mending: Mending | None = None
    guests: tuple[Guest, ...] = ()
    remark: str = ""  # what was just done, or why it could not be
    asking: str = ""  # the open dialog
    armed: bool = False  # the marked box is about to be given up for zero
    sort_dice: bool = False
    hide_totals: bool = False
    advice: Advice = field(default_factory=Advice)


def moved_mark(boxes: list[Box], marked: Box | None, step: int) -> Box:
    """Where Up (−1) or Down (1) takes the mark."""
    index = boxes.index(marked) + step if marked in boxes else min(step, 0)
    return boxes[index % len(boxes)]

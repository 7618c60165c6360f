"""What is drawn on top of a game without being part of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ...core import Box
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


@dataclass(frozen=True)
class Overlay:
    tumbling: bool = False  # previews wait until the dice have landed
    entered: Dice = ()  # on a score pad, as many as have been typed
    marked: Box | None = None
    armed: bool = False  # the marked box is about to be given up for zero
    sort_dice: bool = False
    hide_totals: bool = False
    advice: Advice = field(default_factory=Advice)


def moved_mark(boxes: list[Box], marked: Box | None, step: int) -> Box:
    """Where Up (−1) or Down (1) takes the mark."""
    index = boxes.index(marked) + step if marked in boxes else min(step, 0)
    return boxes[index % len(boxes)]

"""The positions that put each piece of common advice to the test. Their numbers are in figures.py."""

from dataclasses import dataclass
from enum import StrEnum

from ....core import Box, Rules, Scorecard
from ....core.dice import Dice
from ....core.scorecard import Fill

Move = Box | Dice  # a box to fill, or faces to hold


class Verdict(StrEnum):
    """Whether the saying's move is the best in all of a lesson's positions, in some or in none."""

    RIGHT = "right"
    HALF = "half"
    WRONG = "wrong"


@dataclass(frozen=True)
class Position:
    dice: Dice
    rolls_left: int
    moves: tuple[Move, ...]  # the saying's move, then its rivals
    filled: tuple[Fill, ...] = ()

    def card(self, rules: Rules) -> Scorecard:
        return Scorecard(rules, self.filled)


@dataclass(frozen=True)
class Ladder:
    """One upper box filled in the first round, with more and more dice of its face."""

    box: Box
    counts: tuple[int, ...]


@dataclass(frozen=True)
class Lesson:
    card: str
    verdict: Verdict
    positions: tuple[Position, ...] = ()
    ladder: Ladder | None = None


_CHEAP_BOXES_GONE = (Fill(Box.ONES, 3), Fill(Box.SMALL_STRAIGHT, 0), Fill(Box.LARGE_STRAIGHT, 20))
_NO_WAY_OUT = (Fill(Box.TWOS, 6), Fill(Box.FOURS, 12), Fill(Box.CHANCE, 22))

LESSONS = {
    "bonus": Lesson(
        "nordic",
        Verdict.RIGHT,
        (
            Position((5, 5, 5, 5, 2), 0, (Box.FIVES, Box.FOUR_OF_A_KIND)),
            Position((4, 4, 4, 1, 2), 0, (Box.FOURS, Box.THREE_OF_A_KIND)),
        ),
    ),
    "poor_chance": Lesson(
        "nordic",
        Verdict.HALF,
        (
            Position((1, 2, 4, 5, 6), 0, (Box.CHANCE, Box.SMALL_STRAIGHT, Box.ONES)),
            Position((1, 2, 4, 5, 6), 0, (Box.CHANCE, Box.FOUR_OF_A_KIND, Box.YATZY), _CHEAP_BOXES_GONE),
        ),
    ),
    "yatzy": Lesson(
        "nordic",
        Verdict.RIGHT,
        (
            Position((4, 4, 4, 4, 2), 1, ((4, 4, 4, 4), Box.FOURS)),
            Position((5, 5, 5, 6, 6), 1, (Box.FULL_HOUSE, (5, 5, 5))),
        ),
    ),
    "pairs": Lesson(
        "nordic",
        Verdict.HALF,
        (
            Position((5, 5, 6, 6, 1), 2, ((5, 5, 6, 6), (6, 6))),
            Position((2, 2, 6, 6, 1), 2, ((2, 2, 6, 6), (6, 6))),
        ),
    ),
    "straights": Lesson(
        "nordic",
        Verdict.RIGHT,
        (
            Position((2, 3, 4, 4, 6), 2, ((4, 4), (2, 3, 4, 6))),
            Position((1, 2, 3, 4, 6), 2, ((6,), (1, 2, 3, 4))),
        ),
    ),
    "par": Lesson("hasbro", Verdict.RIGHT, ladder=Ladder(Box.FOURS, (2, 3, 4))),
    "sixes": Lesson("hasbro", Verdict.RIGHT, ladder=Ladder(Box.SIXES, (1, 2, 3))),
    "zero": Lesson(
        "hasbro",
        Verdict.RIGHT,
        (Position((2, 3, 4, 4, 6), 0, (Box.ONES, Box.FOUR_OF_A_KIND, Box.YATZY), _NO_WAY_OUT),),
    ),
    "high_chance": Lesson(
        "hasbro", Verdict.RIGHT, (Position((4, 5, 5, 6, 6), 0, (Box.CHANCE, Box.ONES, Box.SIXES)),)
    ),
    "small_straight": Lesson(
        "hasbro",
        Verdict.WRONG,
        (
            Position((2, 3, 4, 5, 5), 1, (Box.SMALL_STRAIGHT, (2, 3, 4, 5))),
            Position((1, 2, 3, 4, 6), 1, (Box.SMALL_STRAIGHT, (1, 2, 3, 4))),
        ),
    ),
}

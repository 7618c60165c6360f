"""The boxes, and the two cards as lists of boxes with a scoring function each."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from .dice import FACES, Dice, five_alike


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    ONE_PAIR = "one_pair"
    TWO_PAIRS = "two_pairs"
    THREE_OF_A_KIND = "three_of_a_kind"
    FOUR_OF_A_KIND = "four_of_a_kind"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    FULL_HOUSE = "full_house"
    CHANCE = "chance"
    YATZY = "yatzy"

    @property
    def face(self) -> int:
        """The face that an upper box counts; 0 for a lower box."""
        return _FACE_OF.get(self, 0)


UPPER_BOXES = tuple(Box)[:6]
_FACE_OF = dict(zip(UPPER_BOXES, FACES, strict=True))

YATZY_POINTS = 50
EXTRA_BONUS_POINTS = 100

Scorer = Callable[[Dice], int]


def _faces_with(count: int, dice: Dice) -> list[int]:
    return sorted({face for face in dice if dice.count(face) >= count}, reverse=True)


def _counting(face: int) -> Scorer:
    return lambda dice: face * dice.count(face)


def matching_dice(count: int, groups: int = 1) -> Scorer:
    """The dice in the highest `groups` sets of `count` alike, each of a different face."""

    def score(dice: Dice) -> int:
        faces = _faces_with(count, dice)
        return count * sum(faces[:groups]) if len(faces) >= groups else 0

    return score


def _all_dice_with(count: int) -> Scorer:
    return lambda dice: sum(dice) if _faces_with(count, dice) else 0


def _run(length: int, starts: tuple[int, ...], points: int) -> Scorer:
    runs = [set(range(start, start + length)) for start in starts]
    return lambda dice: points if any(run.issubset(dice) for run in runs) else 0


def _is_full_house(dice: Dice) -> bool:
    return {dice.count(face) for face in dice} == {2, 3}


def _yatzy(dice: Dice) -> int:
    return YATZY_POINTS if five_alike(dice) else 0


class CardDefinition(NamedTuple):
    scorers: Mapping[Box, Scorer]  # in the card's order
    bonus: int
    house_rules: Mapping[str, bool | str]  # with their defaults
    joker_points: Mapping[Box, int]


_UPPER = {box: _counting(box.face) for box in UPPER_BOXES}

CARDS = {
    "nordic": CardDefinition(
        scorers={
            **_UPPER,
            Box.ONE_PAIR: matching_dice(2),
            Box.TWO_PAIRS: matching_dice(2, groups=2),
            Box.THREE_OF_A_KIND: matching_dice(3),
            Box.FOUR_OF_A_KIND: matching_dice(4),
            Box.SMALL_STRAIGHT: _run(5, starts=(1,), points=15),
            Box.LARGE_STRAIGHT: _run(5, starts=(2,), points=20),
            Box.FULL_HOUSE: lambda dice: sum(dice) if _is_full_house(dice) else 0,
            Box.CHANCE: sum,
            Box.YATZY: _yatzy,
        },
        bonus=50,
        house_rules={"chance": True, "zero_only_upper": False, "forced_order": False},
        joker_points={},
    ),
    "hasbro": CardDefinition(
        scorers={
            **_UPPER,
            Box.THREE_OF_A_KIND: _all_dice_with(3),
            Box.FOUR_OF_A_KIND: _all_dice_with(4),
            Box.FULL_HOUSE: lambda dice: 25 if _is_full_house(dice) else 0,
            Box.SMALL_STRAIGHT: _run(4, starts=(1, 2, 3), points=30),
            Box.LARGE_STRAIGHT: _run(5, starts=(1, 2), points=40),
            Box.YATZY: _yatzy,
            Box.CHANCE: sum,
        },
        bonus=35,
        house_rules={
            "chance": True,
            "zero_only_upper": False,
            "matching_dice_only": False,
            "extra_bonus": True,
            "joker": "forced",
        },
        joker_points={Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40},
    ),
}

"""The identifiers of the boxes. What a box pays is up to the card's definition."""

from enum import StrEnum

from .dice import FACES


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
    THREE_PAIRS = "three_pairs"
    FIVE_OF_A_KIND = "five_of_a_kind"
    FULL_STRAIGHT = "full_straight"
    VILLA = "villa"
    TOWER = "tower"

    @property
    def face(self) -> int:
        """The face that an upper box counts; 0 for a lower box."""
        return _FACE_OF.get(self, 0)


UPPER_BOXES = tuple(Box)[:6]
_FACE_OF = dict(zip(UPPER_BOXES, FACES, strict=True))

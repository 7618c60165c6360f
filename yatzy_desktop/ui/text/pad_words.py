"""The words of each built-in card. A card that has none here goes by the name in its definition."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QT_TRANSLATE_NOOP

from ...core import Box


class PadWords(NamedTuple):
    name: object
    line: object
    boxes: Mapping[Box, object]  # those that its pad prints in words of its own


MAXI_DICE = 6

_YACHT = {Box.CHANCE: QT_TRANSLATE_NOOP("Pad", "Choice"), Box.YATZY: QT_TRANSLATE_NOOP("Pad", "Yacht")}
_MAXI = {
    # Norwegian Maxi pads give the usual word for a full house to the villa.
    Box.FULL_HOUSE: QT_TRANSLATE_NOOP("Pad", "Full house"),
    Box.YATZY: QT_TRANSLATE_NOOP("Pad", "Maxi Yatzy"),
}

PAD_WORDS = {
    "nordic": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Nordic"),
        QT_TRANSLATE_NOOP("Rules", "Yatzy: 15 boxes, with pairs, and a bonus of 50."),
        {},
    ),
    "hasbro": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Hasbro"),
        QT_TRANSLATE_NOOP("Rules", "Yahtzee: 13 boxes, with jokers, and a bonus of 35."),
        {Box.YATZY: QT_TRANSLATE_NOOP("Pad", "Yahtzee")},
    ),
    "kniffel": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Kniffel"),
        QT_TRANSLATE_NOOP(
            "Rules", "The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box."
        ),
        {Box.YATZY: QT_TRANSLATE_NOOP("Pad", "Kniffel")},
    ),
    "yacht": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Yacht"),
        QT_TRANSLATE_NOOP("Rules", "The ancestor of them all: 12 boxes, straights of 30, and no bonus."),
        {
            **_YACHT,
            Box.SMALL_STRAIGHT: QT_TRANSLATE_NOOP("Pad", "Little straight"),
            Box.LARGE_STRAIGHT: QT_TRANSLATE_NOOP("Pad", "Big straight"),
        },
    ),
    "yacht_dice": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Yacht Dice"),
        QT_TRANSLATE_NOOP("Rules", "As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35."),
        _YACHT,
    ),
    "maxi": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Maxi Yatzy"),
        QT_TRANSLATE_NOOP("Rules", "Six dice and 20 boxes. Rolls that you do not use are saved for later."),
        _MAXI,
    ),
    "maxi_finnish": PadWords(
        QT_TRANSLATE_NOOP("Rules", "Maxi Yatzy, Finnish"),
        QT_TRANSLATE_NOOP("Rules", "Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75."),
        _MAXI,
    ),
}

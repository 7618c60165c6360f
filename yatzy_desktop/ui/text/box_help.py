"""What each box asks for and pays under the rules in force, with example dice."""

from dataclasses import dataclass

from ...core import Box, Rules
from ...core.boxes import EXTRA_BONUS_POINTS
from ...core.dice import Dice
from .words import box_name, points_text, translate

_EXAMPLES = {
    Box.ONES: (1, 1, 4, 5, 6),
    Box.TWOS: (2, 2, 2, 3, 6),
    Box.THREES: (3, 3, 3, 3, 1),
    Box.FOURS: (4, 4, 4, 2, 5),
    Box.FIVES: (5, 5, 5, 5, 2),
    Box.SIXES: (6, 6, 6, 1, 3),
    Box.ONE_PAIR: (5, 5, 2, 3, 4),
    Box.TWO_PAIRS: (5, 5, 3, 3, 1),
    Box.THREE_OF_A_KIND: (4, 4, 4, 2, 5),
    Box.FOUR_OF_A_KIND: (6, 6, 6, 6, 2),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 5),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.FULL_HOUSE: (5, 5, 5, 2, 2),
    Box.CHANCE: (1, 3, 4, 5, 6),
    Box.YATZY: (6, 6, 6, 6, 6),
}
_FOUR_IN_A_ROW = (1, 2, 3, 4, 6)


@dataclass(frozen=True)
class Help:
    title: str
    text: str
    dice: Dice = ()
    score: int = 0  # of the example dice
    points: str = ""  # the same in words


def box_help(box: Box, rules: Rules) -> Help:
    dice = _FOUR_IN_A_ROW if box is Box.SMALL_STRAIGHT and rules.card == "hasbro" else _EXAMPLES[box]
    points = rules.points(box, dice)
    text = _rule(box, rules).format(face=box.face, points=points)
    return Help(box_name(box, rules), text, dice, points, points_text(points))


def bonus_help(rules: Rules) -> Help:
    text = translate(
        "BoxHelp",
        "An upper sum of {threshold} or more earns {points} points. Par is {count} dice of each face: "
        "the small figure beside the sum shows how far ahead of it or behind it you are.",
    )
    return Help(
        translate("BoxHelp", "Bonus"),
        text.format(threshold=rules.bonus_threshold, points=rules.bonus_points, count=rules.par_count),
    )


def extra_bonus_help() -> Help:
    text = translate(
        "BoxHelp",
        "{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.",
    )
    return Help(translate("BoxHelp", "Extra bonus"), text.format(points=EXTRA_BONUS_POINTS))


def _rule(box: Box, rules: Rules) -> str:
    if box.face:
        return translate("BoxHelp", "The sum of the dice that show {face}.")
    texts = {
        Box.ONE_PAIR: translate("BoxHelp", "Two alike. Scores the two dice of the highest pair."),
        Box.TWO_PAIRS: translate("BoxHelp", "Two pairs of different faces. Scores those four dice."),
        Box.THREE_OF_A_KIND: translate("BoxHelp", "Three alike. Scores those three dice."),
        Box.FOUR_OF_A_KIND: translate("BoxHelp", "Four alike. Scores those four dice."),
        Box.SMALL_STRAIGHT: translate("BoxHelp", "Exactly 1-2-3-4-5. Scores {points}."),
        Box.LARGE_STRAIGHT: translate("BoxHelp", "Exactly 2-3-4-5-6. Scores {points}."),
        Box.FULL_HOUSE: translate("BoxHelp", "Three of one face and two of another. Scores all five dice."),
        Box.CHANCE: translate("BoxHelp", "Any dice. Scores all five."),
        Box.YATZY: translate("BoxHelp", "Five alike. Scores {points}."),
    }
    if rules.card == "hasbro":
        texts |= {
            Box.SMALL_STRAIGHT: translate("BoxHelp", "Any four in a row. Scores {points}."),
            Box.LARGE_STRAIGHT: translate("BoxHelp", "Any five in a row. Scores {points}."),
            Box.FULL_HOUSE: translate("BoxHelp", "Three of one face and two of another. Scores {points}."),
        }
        if not rules.matching_dice_only:
            texts |= {
                Box.THREE_OF_A_KIND: translate("BoxHelp", "Three alike. Scores all five dice."),
                Box.FOUR_OF_A_KIND: translate("BoxHelp", "Four alike. Scores all five dice."),
            }
    return texts[box]

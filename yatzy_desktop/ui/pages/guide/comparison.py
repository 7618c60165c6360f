"""Where the two cards differ, row by row."""

from collections.abc import Callable
from dataclasses import dataclass

from ....core import Box, Rules
from ....core.boxes import CARDS, EXTRA_BONUS_POINTS
from ....core.dice import ALL_HANDS, Dice
from ...text.box_help import box_help
from ...text.words import box_name, number, points_text, translate
from . import figures

_ABSENT = "–"


@dataclass(frozen=True)
class Cell:
    value: str
    note: str = ""


@dataclass(frozen=True)
class Difference:
    title: str
    cells: list[Cell]  # one for each card
    dice: Dice = ()


def differences() -> list[Difference]:
    cards = [Rules(card) for card in CARDS]

    def row(title: str, value: Callable[[Rules], str]) -> Difference:
        return Difference(title, [Cell(value(rules)) for rules in cards])

    def scoring(box: Box, rules: Rules) -> tuple[int, ...]:
        return tuple(rules.points(box, hand) for hand in ALL_HANDS) if box in rules.boxes else ()

    return [
        row(translate("Guide", "Rounds"), lambda rules: number(len(rules.boxes))),
        row(translate("BoxHelp", "Bonus"), lambda rules: points_text(rules.bonus_points)),
        *(_box(box, cards) for box in Box if len({scoring(box, rules) for rules in cards}) > 1),
        row(
            translate("BoxHelp", "Extra bonus"),
            lambda rules: points_text(EXTRA_BONUS_POINTS) if rules.extra_bonus else _ABSENT,
        ),
        row(translate("Guide", "Highest possible total"), lambda rules: number(figures.HIGHEST[rules.card])),
        row(
            translate("Guide", "Average with perfect play"),
            lambda rules: number(figures.AVERAGE[rules.card], 1),
        ),
    ]


def _box(box: Box, cards: list[Rules]) -> Difference:
    dice = next(box_help(box, rules).dice for rules in cards if box in rules.boxes)
    cells = [
        Cell(points_text(rules.points(box, dice)), box_help(box, rules).text)
        if box in rules.boxes
        else Cell(_ABSENT, translate("Guide", "No such box."))
        for rules in cards
    ]
    return Difference(box_name(box), cells, dice)

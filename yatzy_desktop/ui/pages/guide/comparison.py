"""Where two cards differ, row by row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....core import Box, Rules
from ....core.dice import Dice, hands
from ...text.box_help import box_help, joker_help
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


def differences(cards: Sequence[Rules]) -> list[Difference]:
    def row(title: str, cell: Callable[[Rules], Cell]) -> Difference:
        return Difference(title, [cell(rules) for rules in cards])

    def rolls(rules: Rules) -> Cell:
        saved = translate("Guide", "Unused rolls are saved.") if rules.saved_rolls else ""
        return Cell(number(rules.rolls), saved)

    def bonus(rules: Rules) -> Cell:
        note = translate("Guide", "For an upper sum of {sum} or more.").format(sum=rules.bonus_threshold)
        return Cell(points_text(rules.bonus_points), note) if rules.bonus_points else Cell(_ABSENT)

    def extra_bonus(rules: Rules) -> Cell:
        return Cell(points_text(rules.extra_bonus_points) if rules.extra_bonus else _ABSENT)

    def joker(rules: Rules) -> Cell:
        about = joker_help(rules.joker, rules)
        return Cell(_ABSENT) if rules.joker == "none" else Cell(about.title, about.text)

    def highest(rules: Rules) -> Cell:
        return Cell(number(figures.HIGHEST[rules.key]))

    def average(rules: Rules) -> Cell:
        mean, about = figures.AVERAGE[rules.key], translate("Guide", "about {number}")
        return Cell(about.format(number=number(mean)) if rules.key in figures.ESTIMATED else number(mean, 1))

    rows = [
        row(translate("Guide", "Dice"), lambda rules: Cell(number(rules.dice_count))),
        row(translate("Guide", "Rolls in a turn"), rolls),
        row(translate("Guide", "Rounds"), lambda rules: Cell(number(len(rules.boxes)))),
        row(translate("BoxHelp", "Bonus"), bonus),
        *(_box(box, cards) for box in Box if not box.face and _differs(box, cards)),
        row(translate("BoxHelp", "Extra bonus"), extra_bonus),
        row(translate("Guide", "The joker"), joker),
    ]
    if all(rules.key in figures.AVERAGE for rules in cards):
        rows.append(row(translate("Guide", "Highest possible total"), highest))
        rows.append(row(translate("Guide", "Average with perfect play"), average))
    return [row for row in rows if row.dice or len(set(row.cells)) > 1]


def _differs(box: Box, cards: Sequence[Rules]) -> bool:
    rules = {next((rule for rule in card.scoring.lower if rule.box is box), None) for card in cards}
    if len(rules) == 1 or None in rules:
        return len(rules) > 1
    return len({tuple(card.points(box, hand) for hand in hands(card.dice_count)) for card in cards}) > 1


def _box(box: Box, cards: Sequence[Rules]) -> Difference:
    """One hand is scored on both cards if it fits both, and else each has its own example."""
    having = [rules for rules in cards if box in rules.boxes]
    examples = [box_help(box, rules).dice for rules in having]
    shared = (
        dice for dice in examples if all(len(dice) == r.dice_count and r.points(box, dice) for r in having)
    )
    dice = next(shared, ())

    def cell(rules: Rules) -> Cell:
        about = box_help(box, rules)
        if rules not in having:
            return Cell(_ABSENT, about.text)
        most = translate("Guide", "At most {points}").format(points=rules.most(box))
        return Cell(points_text(rules.points(box, dice)) if dice else most, about.text)

    names = dict.fromkeys(box_name(box, rules) for rules in having)
    return Difference(" / ".join(names), [cell(rules) for rules in cards], dice)

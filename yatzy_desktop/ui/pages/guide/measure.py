"""Asks the solver for every number in the guide, so that reading the guide never has to.

`python -m yatzy_desktop.ui.guide.measure && ruff format yatzy_desktop/ui/guide` rewrites figures.py.
"""

from collections.abc import Callable
from pathlib import Path

from ....core import Box, Rules, Scorecard
from ....core.boxes import CARDS
from ....core.dice import ALL_HANDS
from ....core.scorecard import Fill
from ....solver import Strategy, bonus_chance, box_chances, box_means, solve
from ....solver.strategy import move_of
from .lessons import LESSONS, Ladder, Position

_DECIMALS = 4


def measure(strategy_for: Callable[[Rules], Strategy]) -> dict[str, dict[str, object]]:
    """What figures.py holds, by name."""
    solved = {card: strategy_for(Rules(card)) for card in CARDS}
    empty = {card: Scorecard(Rules(card)) for card in CARDS}
    lessons = LESSONS.items()
    return {
        "HIGHEST": {card: _highest_total(empty[card]) for card in CARDS},
        "AVERAGE": {card: _tidy(solved[card].expected_total(empty[card])) for card in CARDS},
        "BONUS_CHANCE": {card: _tidy(bonus_chance(solved[card], empty[card])) for card in CARDS},
        "FACTS": {name: _tidy(fact) for name, fact in _facts(solved["nordic"], solved["hasbro"]).items()},
        "TOTALS": {
            name: [_totals(solved[lesson.card], position) for position in lesson.positions]
            for name, lesson in lessons
            if lesson.positions
        },
        "LADDERS": {
            name: _rungs(solved[lesson.card], lesson.ladder) for name, lesson in lessons if lesson.ladder
        },
    }


def _tidy(value: float) -> float:
    return round(float(value), _DECIMALS)


def _highest_total(card: Scorecard) -> int:
    """Yatzy comes first, for the extra bonuses, and the upper section next, for the jokers."""
    for box in (Box.YATZY, *(box for box in card.rules.boxes if box is not Box.YATZY)):
        cards = [card.fill(box, hand) for hand in ALL_HANDS if box in card.options(hand)]
        card = max(cards, key=lambda filled: filled.total)
    return card.total


def _totals(strategy: Strategy, position: Position) -> list[float]:
    choices = strategy.rank(position.card(strategy.rules), position.dice, position.rolls_left)
    totals = {move_of(choice): choice.expected_total for choice in choices}
    return [_tidy(totals[move]) for move in position.moves]


def _rungs(strategy: Strategy, ladder: Ladder) -> list[float]:
    fills = (Fill(ladder.box, count * ladder.box.face) for count in ladder.counts)
    return [_tidy(bonus_chance(strategy, Scorecard(strategy.rules, (fill,)))) for fill in fills]


def _facts(nordic: Strategy, hasbro: Strategy) -> dict[str, float]:
    nordic_card, hasbro_card = Scorecard(nordic.rules), Scorecard(hasbro.rules)
    only_chance = tuple(Fill(box, 0) for box in hasbro.rules.boxes if box is not Box.CHANCE)
    straight = max(nordic_card.possible_scores(Box.SMALL_STRAIGHT))
    return {
        "yatzy_from_four": box_chances(nordic_card, (4, 4, 4, 4), 1)[Box.YATZY],
        "yatzy_from_three": box_chances(nordic_card, (5, 5, 5), 1)[Box.YATZY],
        "straight_missed": 1 - box_means(nordic)[Box.SMALL_STRAIGHT] / straight,
        "last_chance": hasbro.expected_total(Scorecard(hasbro.rules, only_chance)),
        "two_ends": box_chances(hasbro_card, (2, 3, 4, 5), 1)[Box.LARGE_STRAIGHT],
        "one_end": box_chances(hasbro_card, (1, 2, 3, 4), 1)[Box.LARGE_STRAIGHT],
    }


if __name__ == "__main__":
    lines = ['"""The solver\'s numbers for the guide. Written by measure.py: do not edit."""', ""]
    lines += [f"{name} = {value!r}" for name, value in measure(solve).items()]
    Path(__file__).with_name("figures.py").write_text("\n".join(lines) + "\n", encoding="utf-8")

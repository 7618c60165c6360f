"""What the coach advises. `reasons` says why, and `chances` gives the odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..core import Scorecard
from .checks import rolled_hand, seated_cards
from .strategy import Choice, Strategy, move_of
from .winning import PER_CENT, is_last_round, turn_for_winning


@dataclass(frozen=True, slots=True)
class Option:
    choice: Choice
    given_away: float  # points below the best expected total
    win_chance: float | None = None  # 0 to 1, in advice that goes by winning


@dataclass(frozen=True, slots=True)
class Advice:
    by_winning: bool  # the last round of a game with rivals: the order is by `win_chance`, then by points
    options: list[Option]  # every legal choice, best first


def advise(
    strategy: Strategy, cards: Sequence[Scorecard], turn: int, dice: Iterable[int], rolls_left: int
) -> Advice:
    """Advice for the seat `turn`. Rivals with their last turn to come are taken to play for points."""
    cards, hand = seated_cards(cards, turn), rolled_hand(strategy.rules, dice, rolls_left)
    ranked = strategy.rank(cards[turn], hand, rolls_left)
    best = ranked[0].expected_total
    if not is_last_round(cards):
        return Advice(False, [Option(choice, best - choice.expected_total) for choice in ranked])
    winning = turn_for_winning(strategy.tables, cards, turn).values(hand, rolls_left)
    ranked.sort(key=lambda choice: -winning[move_of(choice)])
    return Advice(
        True,
        [
            Option(choice, best - choice.expected_total, winning[move_of(choice)] / PER_CENT)
            for choice in ranked
        ],
    )

"""The few kinds into which mistakes fall, so that a habit shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..core import Box, Game, Scorecard
from ..core.dice import Dice
from .analysis import SeatReview
from .comparison import AS_GOOD, Comparison, compare, is_pattern
from .strategy import Strategy, move_of
from .turn import Move

_SHORTEST_CHASE = 3


@dataclass(frozen=True)
class Finding:
    event: int  # the index in `game.events`
    cost: float  # in points
    win_chance_lost: float
    kind: str


def mistakes_in(
    game: Game, strategy: Strategy, reviews: Sequence[SeatReview], progress: Callable[[float], object]
) -> list[list[Finding]]:
    """Each seat's, without those that a computer made. `progress` is as for `review`."""
    steps = {step.index: step for seat in reviews for step in seat.steps}
    found: list[list[Finding]] = [[] for _ in reviews]
    for index, (before, _, _) in enumerate(game.steps()):
        step = steps.get(index)
        if not (step and step.advice and step.played and step.best) or before.player.computer:
            continue
        played, best = move_of(step.played), move_of(step.best)
        if step.advice.weight(step.advice.option(played)) >= AS_GOOD:
            progress(index / len(game.events))
            kind = kind_of(strategy, before.card, before.dice, before.rolls_left, played, best)
            found[before.turn].append(Finding(index, step.points_lost, step.win_chance_lost, kind))
    return found


def kind_of(
    strategy: Strategy, card: Scorecard, dice: Dice, rolls_left: int, played: Move, best: Move
) -> str:
    """The first kind that fits. The names are stored with a game's analysis."""
    comparison = compare(strategy, card, dice, rolls_left, best, played)
    if comparison.better != best:
        return "standings"  # right for points, and wrong for winning
    if isinstance(played, Box):
        return _box_kind(card, dice, played, comparison)
    if isinstance(best, Box):
        return "rolling_on"
    if _is_run(card, played) and not _is_run(card, best):
        return "straights"
    if _is_about_bonus(comparison):
        return "bonus"
    if _is_run(card, best) and not _is_run(card, played):
        return "straights_missed"
    return "low_dice" if played and best and sum(played) / len(played) < sum(best) / len(best) else "hold"


def _box_kind(card: Scorecard, dice: Dice, played: Box, comparison: Comparison) -> str:
    if not played.face and not is_pattern(card, played):
        return "chance"
    if not isinstance(comparison.better, Box):
        return "stopping"
    if _is_about_bonus(comparison):
        return "bonus"
    return "box" if card.options(dice)[played] else "zero"


def _is_about_bonus(comparison: Comparison) -> bool:
    return comparison.bonus > max(comparison.now, comparison.later)


def _is_run(card: Scorecard, keep: Dice) -> bool:
    """Whether the dice are all different, with a straight still to be filled."""
    straights = (rule.box for rule in card.rules.scoring.lower if rule.run or rule.faces)
    return len(set(keep)) == len(keep) >= _SHORTEST_CHASE and any(box in card.open_boxes for box in straights)

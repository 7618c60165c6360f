"""The few kinds into which mistakes fall, so that a habit shows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mean

from ..core import Box, Game, Scorecard
from ..core.dice import Dice
from .analysis import SeatReview
from .comparison import AS_GOOD, compare, is_pattern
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
        if not (step and step.played and step.best) or before.player.computer:
            continue
        played, best = move_of(step.played), move_of(step.best)
        if step.weight >= AS_GOOD:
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
    about_bonus = comparison.bonus > max(comparison.now, comparison.later)
    return kind_by_looks(card, dice, played, best, about_bonus=about_bonus)


def kind_by_looks(card: Scorecard, dice: Dice, played: Move, instead_of: Move, *, about_bonus: bool) -> str:
    """The kind of mistake that `played` would be, if the other move were the better one."""
    if isinstance(played, Box):
        return _box_kind(card, dice, played, instead_of, about_bonus)
    if _is_after_yatzy(card, played) and not _is_after_yatzy(card, instead_of):
        return "yatzy"
    if isinstance(instead_of, Box):
        return "rolling_on"
    if _is_run(card, played) and not _is_run(card, instead_of):
        return "straights"
    if about_bonus:
        return "bonus"
    if _is_run(card, instead_of) and not _is_run(card, played):
        return "straights_missed"
    return "low_dice" if played and instead_of and mean(played) < mean(instead_of) else "hold"


def _box_kind(card: Scorecard, dice: Dice, played: Box, instead_of: Move, about_bonus: bool) -> str:
    options = card.options(dice)
    if not played.face and not is_pattern(card, played):
        return "chance"
    if not isinstance(instead_of, Box):
        return "stopping"
    if instead_of is Box.YATZY and not options[Box.YATZY]:
        return "yatzy"  # another box was spent to keep it open
    if about_bonus:
        return "bonus"
    return "box" if options[played] else "zero"


def _is_after_yatzy(card: Scorecard, move: Move) -> bool:
    """Whether it holds most of the dice, all alike, while a Yatzy would still pay."""
    pays = Box.YATZY in card.open_boxes or card.extra_bonus_armed
    return (
        pays and not isinstance(move, Box) and len(set(move)) == 1 and 2 * len(move) > card.rules.dice_count
    )


def _is_run(card: Scorecard, keep: Dice) -> bool:
    """Whether the dice are all different, with a straight still to be filled."""
    straights = (rule.box for rule in card.rules.scoring.lower if rule.run or rule.faces)
    return len(set(keep)) == len(keep) >= _SHORTEST_CHASE and any(box in card.open_boxes for box in straights)

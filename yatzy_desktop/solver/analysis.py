"""A game's luck and skill, told apart: total = start + luck − given away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..core import Game, Position, Roll, Score, Scorecard
from . import errors
from .coach import Advice, advise
from .contest import Contest, Goal, check_goal
from .strategy import Choice, Strategy, move_of
from .turn import Move

# The tables' accuracy: a choice this close to the best may be its equal.
_LEAST_MISTAKE = 0.005


@dataclass(frozen=True, slots=True)
class Step:
    """A roll or a score. A later roll has a choice (the dice kept) and then luck; a first only luck."""

    index: int  # in `game.events`
    expected_total: float  # after the event
    luck: float = 0.0
    played: Choice | None = None
    best: Choice | None = None  # for the goal, or else by expected total; `played` if nothing is better
    given_away: float = 0.0  # points below the best expected total
    deliberate: bool = False  # points given away for a better chance of meeting the goal
    win_chance_lost: float = 0.0  # 0 to 1, in a review with a goal
    advice: Advice | None = field(default=None, repr=False, compare=False)  # what the choice was judged by

    @property
    def points_lost(self) -> float:
        """The points that it gave away to no purpose."""
        if self.deliberate or not (self.best and self.played):
            return 0.0
        return max(self.best.expected_total - self.played.expected_total, 0.0)

    @property
    def weight(self) -> float:
        """How grave the choice was, in points or in what `Advice.weight` makes of the chance that it lost."""
        if self.advice and self.played and self.win_chance_lost:
            return self.advice.weight(self.advice.option(move_of(self.played)))
        return self.points_lost


@dataclass(frozen=True)
class SeatReview:
    start: float  # the expected total of an empty card
    total: int  # on the card; in an unfinished game the sum comes to the last step's `expected_total` instead
    steps: list[Step]
    share_played: float  # of the card's boxes

    @property
    def luck(self) -> float:
        return sum((step.luck for step in self.steps), 0.0)

    @property
    def given_away(self) -> float:
        """In points, deliberate risks included."""
        return sum((step.given_away for step in self.steps), 0.0)

    @property
    def mistakes(self) -> list[Step]:
        """The choices that lowered the chance of the goal, or with none lost points; costliest first."""
        costly = (
            step
            for step in self.steps
            if step.advice
            and (step.win_chance_lost if step.advice.by_winning else step.points_lost >= _LEAST_MISTAKE)
        )
        return sorted(costly, key=lambda step: (-step.win_chance_lost, -step.given_away))

    @property
    def accuracy(self) -> float:
        """0 to 100: how much of perfect play's expected total the mistakes left, for the turns played."""
        lost = sum(
            step.weight for step in self.steps if step.win_chance_lost or step.weight >= _LEAST_MISTAKE
        )
        return 100 * max(1 - lost / (self.start * self.share_played), 0.0) if lost else 100.0


def review(
    game: Game,
    strategy: Strategy,
    goal: Goal | None = None,
    *,
    progress: Callable[[float], object] | None = None,
) -> list[SeatReview]:
    """One result for each seat. The game need not be over, and `goal` is as for `advise`.

    `progress` is called before each step with the share done, and an exception from it ends the work.
    """
    check_goal(goal)
    return review_seats(game, strategy, [goal] * len(game.players), progress)


def review_seats(
    game: Game,
    strategy: Strategy,
    goals: Sequence[Goal | None],
    progress: Callable[[float], object] | None = None,
) -> list[SeatReview]:
    """`review` with a goal for each seat, as in a race, where only the chaser knew the score to beat."""
    if game.is_pad:
        raise errors.PadNotReviewable
    start = strategy.expected_total(Scorecard(game.rules))
    steps: list[list[Step]] = [[] for _ in game.players]
    begun = [0] * len(steps)
    for index, (before, event, after) in enumerate(game.steps()):
        if not isinstance(event, Roll | Score):
            continue
        report = partial(_report, progress, index / len(game.events))
        report()
        own = steps[before.turn]
        if before.dice:
            own.append(_choice(strategy, index, before, event, after, goals[before.turn], report))
        else:
            expected, rolled = own[-1].expected_total if own else start, _expected(strategy, after)
            own.append(Step(index, rolled, rolled - expected))
            begun[before.turn] += 1
    return [
        SeatReview(start, card.total, own, turns / len(game.rules.boxes))
        for card, own, turns in zip(game.cards, steps, begun, strict=True)
    ]


def goal_played_for(game: Game) -> Goal:
    """The goal that judges a game. If none was recorded, rivals play to win and a lone player for points."""
    goal: Goal = game.goal or "win"
    return "points" if goal == "win" and len(game.players) == 1 else goal


def advise_on(strategy: Strategy, position: Position, goal: Goal | None, **options: Any) -> Advice:
    """`advise` for the dice on the table, with any of its `options`."""
    cards, turn, saved = Contest.of(position)
    return advise(
        strategy, cards, turn, position.dice, position.rolls_left, goal, saved_rolls=saved, **options
    )


def move_made(position: Position, event: Roll | Score) -> Move:
    return tuple(sorted(position.dice[n] for n in event.held)) if isinstance(event, Roll) else event.box


def _report(progress: Callable[[float], object] | None, share: float, _share_of_step: float = 0.0) -> None:
    """One step may wait seconds for a goal's table. It reports meanwhile, so that it can be stopped."""
    if progress:
        progress(share)


def _expected(strategy: Strategy, game: Game) -> float:
    turn = strategy.tables.turn(game.card, game.rolls_left)
    return max(turn.values(tuple(sorted(game.dice)), game.rolls_left).values())


def _choice(
    strategy: Strategy,
    index: int,
    before: Game,
    event: Roll | Score,
    after: Game,
    goal: Goal | None,
    report: Callable[[float], object],
) -> Step:
    advice = advise_on(strategy, before, "points" if goal is None else goal, progress=report)
    played = advice.option(move_made(before, event))
    chance_lost, points_lost = advice.loss(played)
    best = advice.options[0] if chance_lost or points_lost else played
    if goal is None:
        deliberate = played.given_away > 0 and _is_for_winning(strategy, before, move_made(before, event))
    else:
        deliberate = played.given_away > 0 and best is played
    expected = played.choice.expected_total
    reached = _expected(strategy, after) if isinstance(event, Roll) else expected
    judged = played.choice, best.choice, played.given_away, deliberate, chance_lost, advice
    return Step(index, reached, reached - expected, *judged)


def _is_for_winning(strategy: Strategy, game: Game, played: Move) -> bool:
    contest = Contest.of(game)
    if game.player.computer:
        return game.player.computer == "champion" and bool(contest.rivals)
    if not contest.is_last_round:
        return False
    advice = advise_on(strategy, game, None)
    by_points = min(advice.options, key=lambda option: option.given_away)
    return (advice.option(played).win_chance or 0) > (by_points.win_chance or 0)

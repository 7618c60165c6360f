"""The Review page. Its `stage` is unavailable, waiting, summary or replay."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core import Game
from ....solver import Goal, SeatReview, Strategy, review
from ...board.coaching.goals import best_score, goal_of
from ...board.coaching.timeline import Moment, moments_of
from ...shell.context import Context
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.words import date_text, rules_name, translate
from .chart import Chart, chance_chart, chances_by_turn, points_chart
from .replay import Replay
from .summary import CostlyChoice, Sum, costliest, sum_of


@dataclass(frozen=True)
class _Findings:
    game: Game
    strategy: Strategy
    goal: Goal
    reviews: list[SeatReview]
    moments: list[Moment]
    chances: dict[int, Sequence[float | None]]


def _examine(game: Game, strategy: Strategy, goal: Goal, job: Job) -> _Findings:
    reviews = review(game, strategy, goal, progress=job.report)
    moments = moments_of(game, reviews)
    chances = {} if goal == "points" else chances_by_turn(strategy, moments, goal)
    return _Findings(game, strategy, goal, reviews, moments, chances)


class ReviewPage(ViewModel):
    stage = shown(str)
    obstacle = shown(str)
    facts = shown(str)
    goal_name = shown(str)  # what the game can be judged by besides points, if anything
    by_points = shown(bool)
    sums = shown(list[Sum])
    chart = shown(Chart)
    seat = shown(int)
    sum = shown(Sum)  # that seat's
    costliest = shown(list[CostlyChoice])
    can_practise = shown(bool)
    replay = shown(Replay)

    def __init__(self, context: Context, game_id: str = "") -> None:
        super().__init__()
        self._context = context
        in_hand = context.play.game
        self._game = game = in_hand if game_id in ("", in_hand.id) else context.play.get(game_id)
        self._findings: _Findings | None = None
        self._job: Job | None = None
        self._seat = 0
        self._goal: Goal = "points"
        self.show(stage="unavailable" if _obstacle(game) else "waiting")
        self.refresh()
        if game and not _obstacle(game):
            self._seat = next((seat for seat in game.in_play if not game.people[seat].computer), 0)
            rivals = len(game.players) > 1
            preferred = goal_of(context, rivals, None if rivals else best_score(context, game))
            self._goal = "win" if rivals else preferred
            self.goByPoints(preferred == "points")

    def refresh(self) -> None:
        self.show(obstacle=_obstacle(self._game))
        if not (found := self._findings):
            return
        game, seats = found.game, len(found.game.players)
        self.replay.refresh()
        facts = [rules_name(game.rules), *([date_text(game.finished)] if game.finished else [])]
        looks = self._context.looks.of(player.name for player in game.players)
        if found.chances:
            chart = chance_chart(seats, found.moments, found.chances, found.goal)
        else:
            chart = points_chart(found.reviews[0].start, seats, found.moments)
        names = {"points": "", "win": translate("Review", "By the chance of winning")}
        self._sums = [
            sum_of(game, seat, found.reviews[seat], found.moments, looks[seat], exact=found.strategy.is_exact)
            for seat in range(seats)
        ]
        goal_name = names.get(
            str(self._goal), translate("Review", "By the chance of {total}").format(total=self._goal)
        )
        self.show(facts=" · ".join(facts), goal_name=goal_name, sums=self._sums, chart=chart)
        self.select(self._seat)

    @Slot(bool)
    def goByPoints(self, by_points: bool) -> None:
        self._by_points = by_points
        self.show(by_points=by_points)
        self._start()

    @Slot(int)
    def select(self, seat: int) -> None:
        if found := self._findings:
            self._seat = seat
            choices = costliest(found.strategy, found.goal, found.moments, seat)
            can_practise = bool(choices) and not found.game.people[seat].computer
            self.show(seat=seat, sum=self._sums[seat], costliest=choices, can_practise=can_practise)

    @Slot(int)
    def openMoment(self, place: int) -> None:
        if self._findings:
            self.replay.goTo(place)
            self.show(stage="replay")

    @Slot()
    def openSummary(self) -> None:
        self.show(stage="summary")

    @Slot()
    def practise(self) -> None:
        if self._game:
            self._context.navigator.push("practice", self._game.players[self._seat].name)

    def _start(self) -> None:
        if (game := self._game) and (strategy := self._context.strategies.get(game.rules, self._start)):
            goal: Goal = "points" if self._by_points else self._goal
            if self._job:
                self._job.cancel()
            self._job = self._context.jobs.run(
                lambda job: _examine(game, strategy, goal, job), self._present, self
            )

    def _present(self, found: _Findings) -> None:
        first, self._findings = self._findings is None, found
        if first:
            self.show(replay=Replay(self._context, found.game, found.strategy, self))
        self.replay.judge_by(found.goal, found.moments)
        self.refresh()
        if first:
            self.openSummary()


def _obstacle(game: Game | None) -> str:
    """Why a game cannot be reviewed; "" if it can."""
    if game is None:
        return translate("Review", "This game is no longer in Games.")
    if game.is_pad:
        return translate(
            "Review", "A score pad keeps the scores but not the rolls, so there is nothing to review."
        )
    if not game.is_over:
        return translate(
            "Review", "This game is not over yet. Play it to the end, and its review will be here."
        )
    return ""

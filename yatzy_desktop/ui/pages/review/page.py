"""The Review page. Its argument is a game's id and, for a race, after a space the id of the rival's game."""

from dataclasses import dataclass, replace

from PySide6.QtCore import Slot

from ....core.counting import is_contested
from ....solver import Goal, SeatReview, Strategy
from ....solver.analysis import review_seats
from ...board.coaching.timeline import Moment, moments_of
from ...board.race.words import joined, occasion, seat_note
from ...shell.context import Context
from ...shell.jobs import Job
from ...shell.view_model import ViewModel, shown
from ...text.words import rules_name, translate
from .chart import Chart, Swing, chance_chart, goal_swings, points_chart, winning_swings
from .partings import Parting, partings
from .replay import Replay
from .subject import Subject, obstacle, subject_of
from .summary import CostlyChoice, Sum, costliest, sum_of


@dataclass(frozen=True)
class _Findings:
    subject: Subject
    strategy: Strategy
    reviews: list[SeatReview]
    moments: list[Moment]
    swings: list[Swing]  # none where the chart shows points


def _examine(subject: Subject, strategy: Strategy, by_points: bool, job: Job) -> _Findings:
    game = subject.game
    goals: list[Goal] = ["points" if by_points else goal for goal in subject.goals]
    reviews = review_seats(game, strategy, goals, job.report)
    moments, swings = moments_of(game, reviews, goals), []
    if goals[0] == "win" and is_contested(game.places):
        swings = winning_swings(strategy, game, moments, job.report)
    elif isinstance(goals[0], int) and len(goals) == 1:
        swings = goal_swings(moments)
    return _Findings(subject, strategy, reviews, moments, swings)


class ReviewPage(ViewModel):
    stage = shown(str)  # unavailable, waiting, summary or replay
    obstacle = shown(str)
    facts = shown(str)
    goal_name = shown(str)  # what the game can be judged by besides points, if anything
    by_points = shown(bool)
    sums = shown(list[Sum])
    chart = shown(Chart)
    seat = shown(int)
    sum = shown(Sum)  # that seat's
    costliest = shown(list[CostlyChoice])
    race_title = shown(str)  # "" unless it is a race
    partings = shown(list[Parting])
    can_practise = shown(bool)
    can_share = shown(bool)
    replay = shown(Replay)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        in_hand = context.play.game
        games = [in_hand if each == in_hand.id else context.play.get(each) for each in argument.split()]
        self._game = game = games[0] if games else in_hand
        self._subject: Subject | None = None
        self._findings: _Findings | None = None
        self._job: Job | None = None
        self._seat, self._rival, self._by_points = 0, 1, False
        self.show(stage="unavailable" if obstacle(game) else "waiting", can_share=bool(game and game.is_over))
        self.refresh()
        if game and not obstacle(game):
            self._subject = subject_of(context, game, games[1] if len(games) > 1 else None)
            table = self._subject.game
            people = (seat for seat in table.in_play if not table.people[seat].computer)
            self._seat = next(people, table.in_play[0])
            self._start()

    def refresh(self) -> None:
        self.show(obstacle=obstacle(self._game))
        if not (found := self._findings):
            return
        subject, game = found.subject, found.subject.game
        self.replay.refresh()
        if found.swings:
            chart = chance_chart(game, found.moments, found.swings)
        else:
            chart = points_chart(found.reviews[0].start, len(game.players), found.moments)
        looks = self._context.looks.of(game.people)
        self._sums = [
            sum_of(game, seat, review, found.moments, look, exact=found.strategy.is_exact)
            for seat, (review, look) in enumerate(zip(found.reviews, looks, strict=True))
        ]
        if subject.is_race:
            notes = (seat_note(*seat) for seat in subject.seats)
            self._sums = [replace(each, name=joined(each.name, next(notes))) for each in self._sums]
        facts = joined(rules_name(game.rules), occasion(subject.source))
        self.show(facts=facts, goal_name=_goal_name(subject.goals), sums=self._sums, chart=chart)
        self.select(self._seat)

    @Slot(bool)
    def goByPoints(self, by_points: bool) -> None:
        self._by_points = by_points
        self.show(by_points=by_points)
        self._start()

    @Slot(int)
    def select(self, seat: int) -> None:
        """Show a seat's sum and choices. In a race it also becomes the first seat's rival."""
        if not (found := self._findings):
            return
        self._seat, self._rival = seat, seat or self._rival
        game, choices = found.subject.game, costliest(found.strategy, found.moments, seat)
        can_practise = bool(choices) and found.subject.is_practised(seat)
        self.show(seat=seat, sum=self._sums[seat], costliest=choices, can_practise=can_practise)
        if found.subject.is_race:
            title = found.subject.race_title(self._rival)
            self.show(race_title=title, partings=partings(game, found.moments, self._rival))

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
        if self._subject:
            game, seat = self._subject.seats[self._seat]
            (person,) = self._context.library.people.find([game.people[seat]])
            self._context.navigator.push("practice", person.id if person else "")

    @Slot()
    def share(self) -> None:
        if self._game:
            self._context.navigator.push("share", self._game.id or "")

    def _start(self) -> None:
        subject, by_points = self._subject, self._by_points
        if subject and (strategy := self._context.strategies.get(subject.game.rules, self._start)):
            if self._job:
                self._job.cancel()
            self._job = self._context.jobs.run(
                lambda job: _examine(subject, strategy, by_points, job), self._present, self
            )

    def _present(self, found: _Findings) -> None:
        first, self._findings = self._findings is None, found
        if first:
            self.show(replay=Replay(self._context, found.subject, found.strategy, self))
        self.replay.go_through(found.moments)
        self.refresh()
        if first:
            self.openSummary()


def _goal_name(goals: tuple[Goal, ...]) -> str:
    aims = set(goals) - {"points"}
    if len(aims) > 1:
        return translate("Review", "By each player’s goal")
    if "win" in aims:
        return translate("Review", "By the chance of winning")
    return translate("Review", "By the chance of {total}").format(total=aims.pop()) if aims else ""

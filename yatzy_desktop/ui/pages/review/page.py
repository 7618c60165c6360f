"""The Review page. Its `stage` is unavailable, waiting, summary or replay."""

from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core import Game
from ....solver import SeatReview, Strategy, review
from ...board.coaching.timeline import Moment, moments_of
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import date_text, rules_name, translate
from .replay import Replay
from .summary import CostlyChoice, Sum, chart_of, costliest, sum_of


@dataclass(frozen=True)
class _Findings:
    game: Game
    strategy: Strategy
    reviews: list[SeatReview]
    moments: list[Moment]


def _examine(game: Game, strategy: Strategy) -> _Findings:
    reviews = review(game, strategy)
    return _Findings(game, strategy, reviews, moments_of(game, reviews))


class ReviewPage(ViewModel):
    stage = shown(str)
    obstacle = shown(str)
    facts = shown(str)
    sums = shown(list[Sum])
    chart = shown(dict)
    seat = shown(int)
    costliest = shown(list[CostlyChoice])
    can_practise = shown(bool)
    replay = shown(Replay)

    def __init__(self, context: Context, game_id: str = "") -> None:
        super().__init__()
        self._context = context
        in_hand = context.play.game
        self._game = game = in_hand if game_id in ("", in_hand.id) else context.play.get(game_id)
        self._findings: _Findings | None = None
        self._replay: Replay | None = None
        self._seat = 0
        self.show(stage="unavailable" if _obstacle(game) else "waiting")
        self.refresh()
        if game and not _obstacle(game):
            self._seat = next((seat for seat, player in enumerate(game.players) if not player.computer), 0)
            self._start()

    def refresh(self) -> None:
        self.show(obstacle=_obstacle(self._game))
        if (found := self._findings) and self._replay:
            game = found.game
            self._replay.refresh()
            facts = [rules_name(game.rules), *([date_text(game.finished)] if game.finished else [])]
            sums = [
                sum_of(player, found.reviews[seat], [each for each in found.moments if each.seat == seat])
                for seat, player in enumerate(game.players)
            ]
            self.show(
                facts=" · ".join(facts),
                sums=sums,
                chart=chart_of(found.reviews, found.moments),
            )
            self.select(self._seat)

    @Slot(int)
    def select(self, seat: int) -> None:
        if found := self._findings:
            self._seat = seat
            choices = costliest(found.strategy, found.moments, seat)
            self.show(
                seat=seat,
                costliest=choices,
                can_practise=bool(choices) and not found.game.players[seat].computer,
            )

    @Slot(int)
    def openMoment(self, place: int) -> None:
        if self._replay:
            self._replay.goTo(place)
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
            self._context.jobs.run(lambda _: _examine(game, strategy), self._present, self)

    def _present(self, found: _Findings) -> None:
        self._findings = found
        self._replay = Replay(self._context, found.game, found.strategy, found.moments, self)
        self.show(replay=self._replay)
        self.refresh()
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

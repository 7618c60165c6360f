"""Two finished games with the same dice: who won, by luck or by skill, and where they parted."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QGuiApplication

from ....core import Game, Origin
from ....core.challenge import BadChallenge
from ....store import StoreError
from ....store.library.challenges import meetings, running_score
from ...shell.context import Context
from ...shell.jobs import Job, load
from ...shell.view_model import ViewModel, shown
from ...text.words import number, points_text, signed, translate
from .turns import TurnPair, turn_pairs
from .words import joined, margin_text, reply, score_text, seat_note, told_apart

if TYPE_CHECKING:
    from ....solver.analysis import SeatReview


@dataclass(frozen=True)
class Side:
    name: str
    note: str
    total: str
    luck: str
    given_away: str
    leads: bool
    spoken: str
    colour: int
    token: str


class Duel(ViewModel):
    """Both games have one seat."""

    ready = shown(bool)
    verdict = shown(str)
    score = shown(str)
    sides = shown(list[Side])
    parted = shown(list[TurnPair])  # those that made most difference first
    parted_text = shown(str)
    decisive = shown(str)
    can_reply = shown(bool)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._games: tuple[Game, ...] = ()
        self._reviews: list[SeatReview] = []
        self._exact = True
        self._job: Job | None = None
        self.spoken = ""

    def compare(self, *games: Game) -> None:
        """Mine and theirs, or none."""
        if games != self._games:
            self._games, self._reviews = games, []
            self._review()
        self.refresh()

    def refresh(self) -> None:
        if not self._games:
            self.show(ready=False, sides=[], parted=[], can_reply=False)
            return
        mine, theirs = games = self._games[0], told_apart(*self._games[::-1])
        sides = [self._side(games, index) for index in range(2)]
        verdict = margin_text(sides[0].name, mine.cards[0].total, sides[1].name, theirs.cards[0].total)
        parted = [pair for pair in turn_pairs(mine, theirs) if pair.parted]
        parted.sort(key=lambda pair: -abs(pair.swing))
        parted_text = (
            translate("Race", "You parted in %n turns", "", len(parted))
            if parted
            else translate("Race", "You played every turn alike")
        )
        self.spoken = verdict
        self.show(
            ready=True,
            verdict=verdict,
            score=self._score(),
            sides=sides,
            parted=parted,
            parted_text=parted_text,
            decisive=_decisive(parted[0]) if parted and parted[0].swing else "",
            can_reply=theirs.origin is Origin.FRIEND,
        )

    @Slot()
    def copyReply(self) -> None:
        try:
            QGuiApplication.clipboard().setText(reply(*self._games))
        except BadChallenge as refusal:
            self._context.notices.complain(refusal)
        else:
            text = translate("Race", "The reply is copied. Send it to {name}.")
            self._context.notices.tell(text.format(name=self._games[1].players[0].name))

    def _review(self) -> None:
        if self._job:
            self._job.cancel()
        games = self._games
        if games and (strategy := self._context.strategies.get(games[0].rules, self._review)):
            self._exact = strategy.is_exact
            self._job = self._context.jobs.run(
                lambda _: [load("solver").review(game, strategy)[0] for game in games], self._reviewed, self
            )

    def _reviewed(self, reviews: list[SeatReview]) -> None:
        self._reviews = reviews
        self.refresh()

    def _side(self, games: tuple[Game, Game], index: int) -> Side:
        game = games[index]
        name, total, note = game.players[0].name, game.cards[0].total, seat_note(game, 0)
        luck = given_away = "…"
        figures = ""
        if self._reviews:
            review = self._reviews[index]
            figure = "{figure}" if self._exact else translate("Race", "about {figure}")
            luck, given_away = (
                figure.format(figure=f) for f in (signed(review.luck), number(review.given_away))
            )
            figures = translate("Race", "luck {luck}, points given away {lost}")
            figures = figures.format(luck=luck, lost=given_away)
        leads = total > games[1 - index].cards[0].total
        spoken = joined(name, points_text(total), note, figures)
        look = self._context.looks.of(each.players[0].name for each in games)[index]
        return Side(name, note, number(total), luck, given_away, leads, spoken, look.colour, look.token)

    def _score(self) -> str:
        mine, theirs = self._games
        if theirs.origin is not Origin.FRIEND:
            return ""
        person, friend, score = mine.players[0].name, theirs.players[0].name, ""
        with suppress(StoreError):  # an unreadable library has its own warning
            met = meetings(self._context.library, self._context.play.unsaved)
            score = score_text(person, friend, running_score(met, person, friend))
        lines = [translate("Race", "Races won: {score}").format(score=score)] if score else []
        if mine.origin is Origin.REPLAYED or mine.players[0].assisted or theirs.players[0].assisted:
            lines.append(translate("Race", "A race with help or known dice does not count as a win."))
        return "\n".join(lines)


def _decisive(pair: TurnPair) -> str:
    ways = (f"{way.name}: {way.outcome}." for way in (pair.mine, pair.theirs))
    return " ".join([translate("Race", "{round} made most difference.").format(round=pair.title), *ways])

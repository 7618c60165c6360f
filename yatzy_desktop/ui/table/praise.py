"""Where a fine total stands among the games of a perfect player. Of a lesser one nothing is said."""

from PySide6.QtCore import QObject

from ...core import Game, Rules, Scorecard, counting
from ..shell.context import Context
from ..shell.jobs import Job, importing
from ..shell.view_model import ViewModel, shown
from ..text.words import percent, translate

_PRAISE = 0.5  # the share of perfect games that a total must beat


class Praise(ViewModel):
    """It speaks of the best person at the table, once the spread of perfect play's totals is known."""

    text = shown(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._game: Game | None = None
        self._known: dict[Rules, dict[int, float]] = {}
        self._job: tuple[Rules, Job] | None = None

    def follow(self, game: Game) -> None:
        self._game = game if game.is_over else None
        self.refresh()

    def refresh(self) -> None:
        game = self._game
        if self._job and not (game and game.rules == self._job[0]):  # so that it never slows the next game
            self._job[1].cancel()
            self._job = None
        self.show(text=self._text(game) if game else "")

    def _text(self, game: Game) -> str:
        people = (seat for seat in game.in_play if not game.people[seat].computer)
        own_work = [seat for seat in people if counting.counts(counting.marks(game, seat)).averages]
        if not own_work or not (strategy := self._context.strategies.get(game.rules, self.refresh)):
            return ""
        seat = max(own_work, key=lambda seat: game.cards[seat].total)
        rules, total = game.rules, game.cards[seat].total
        if total < strategy.expected_total(Scorecard(rules)):
            return ""

        def spread(job: Job) -> dict[Rules, dict[int, float]]:
            with importing:
                from ...solver import final_totals
            return {rules: final_totals(strategy, Scorecard(rules), progress=job.report)}

        if rules not in self._known:
            self._job = self._job or (rules, self._context.jobs.run(spread, self._receive, self))
            return ""
        beaten = min(sum(chance for other, chance in self._known[rules].items() if other < total), 1.0)
        share = percent(beaten)
        if not strategy.is_exact:
            share = translate("Coach", "about {figure}").format(figure=percent(min(beaten, 0.98)))
        text = translate("Coach", "{name} did better than {share} of perfect games.")
        return text.format(name=game.people[seat].name, share=share) if beaten >= _PRAISE else ""

    def _receive(self, known: dict[Rules, dict[int, float]]) -> None:
        self._known, self._job = known, None
        self.refresh()

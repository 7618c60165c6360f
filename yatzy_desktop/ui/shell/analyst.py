"""Reviews finished games in the background, until the library has the analysis of them all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ...store import StoreError
from ...store.library.analysis import SeatAnalysis
from .context import Context
from .jobs import Job, load

if TYPE_CHECKING:
    from ...solver import Strategy

_BATCH = 20


class Analyst(QObject):
    """It works for as long as its parent lives. `left` is the number of games still to do."""

    progressed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.left = 0

    def start(self) -> None:
        if not self.left:
            self._next_rules()

    def _next_rules(self) -> None:
        library = self._context.library
        try:
            waiting, self.left = library.unanalysed(1), library.unanalysed_count()
        except StoreError:
            waiting = []
        if not waiting:
            self.left = 0
        elif strategy := self._context.strategies.get(waiting[0].rules, self._next_rules):
            self._next_batch(strategy)
        self.progressed.emit()

    def _next_batch(self, strategy: Strategy) -> None:
        library = self._context.library.for_thread()

        def work(job: Job) -> int | None:
            with library:
                try:
                    games = library.unanalysed(_BATCH, strategy.rules)
                    for game in games:
                        job.report()
                        seats = [
                            SeatAnalysis(
                                seat.luck,
                                seat.given_away,
                                seat.accuracy,
                                [(step.index, step.given_away) for step in seat.mistakes],
                            )
                            for seat in load("solver").review(game, strategy)
                        ]
                        library.store_analysis(game, seats)
                except StoreError:
                    return None  # nothing is lost: these games wait for the next start
            return len(games)

        def then(done: int | None) -> None:
            if done is None:
                self.left = 0
            elif done < _BATCH:
                self._next_rules()
                return
            else:
                self.left = max(1, self.left - done)
                self._next_batch(strategy)
            self.progressed.emit()

        self._context.jobs.run(work, then, self)

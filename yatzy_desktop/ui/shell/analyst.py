"""Reviews finished games in the background, until the library has the analysis of them all."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from ...core import Game
from ...store import StoreError
from .context import Context
from .jobs import Job, importing

if TYPE_CHECKING:
    from ...solver import Strategy

_BATCH = 10
_IDLE_AFTER_MS = 4000
# Between two steps of a review, so that a key seldom finds the interpreter busy.
_BREATH_SECONDS = 0.01


class Analyst(QObject):
    """It works for as long as its parent lives. `left` is the number of games still to do."""

    progressed = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._job: Job | None = None
        self._breath = 0.0
        self.left = 0

    @Slot()
    def start(self) -> None:
        if self._job:
            return
        try:
            waiting, self.left = self._waiting(), self._context.library.unanalysed_count()
        except StoreError:
            waiting = []
        if not waiting:
            self.left = 0
        elif strategy := self._context.strategies.get(waiting[0].rules, self.start):
            self._analyse(strategy)
        self.progressed.emit()

    def _waiting(self) -> list[Game]:
        return self._context.library.unanalysed(1)

    def _analyse(self, strategy: Strategy) -> None:
        library = self._context.library.for_thread()

        def work(job: Job) -> bool:
            def breathe(_share: float) -> None:
                job.report()
                time.sleep(self._breath)

            with importing:
                from ...solver.analysis import goal_played_for, review
                from ...solver.mistakes import mistakes_in
                from ...solver.workers import return_freed_memory
                from ...store.library.analysis import SeatAnalysis, Slip
            with library:
                try:
                    for game in library.unanalysed(_BATCH, strategy.rules):
                        reviews = review(game, strategy, goal_played_for(game), progress=breathe)
                        found = mistakes_in(game, strategy, reviews, breathe)
                        seats = [
                            SeatAnalysis(
                                seat.luck,
                                seat.given_away,
                                seat.accuracy,
                                [Slip(**vars(each)) for each in own],
                            )
                            for seat, own in zip(reviews, found, strict=True)
                        ]
                        library.store_analysis(game, seats)
                        return_freed_memory()
                except StoreError:
                    return False  # nothing is lost: these games wait for the next time
            return True

        self._job = self._context.jobs.run(work, self._go_on, self)

    def _go_on(self, stored: bool) -> None:
        self._job = None
        if stored:
            self.start()
        else:
            self.left = 0
            self.progressed.emit()


class IdleAnalyst(Analyst):
    """Catches up while the table is left alone, from the first game that is finished on it."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(context, parent)
        self._breath, self._has_reason = _BREATH_SECONDS, False
        self._quiet = QTimer(self, singleShot=True, interval=_IDLE_AFTER_MS)
        self._quiet.timeout.connect(self.start)
        context.navigator.changed.connect(self.postpone)

    @Slot()
    def postpone(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
        self._has_reason |= self._context.play.game.is_over
        if self._has_reason:
            self._quiet.start()

    def _waiting(self) -> list[Game]:
        """Solving another card takes every core, so that waits until no game is being played."""
        game = self._context.play.game
        if self._quiet.isActive() or self._context.navigator.view:
            return []
        waiting = self._context.library.unanalysed(1, None if game.is_over else game.rules)
        self._has_reason = bool(waiting)
        return waiting

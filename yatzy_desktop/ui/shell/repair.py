"""Brings back a damaged library's games in the background, while play goes on."""

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from .context import Context
from .jobs import Job
from .view_model import ViewModel, shown


class Repair(ViewModel):
    running = shown(bool)
    progress = shown(float)

    _damaged = Signal()

    def __init__(self, context: Context, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._job: Job | None = None
        # Damage is met in any thread, and in the middle of other work.
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._begin)
        self._damaged.connect(self._soon.start)
        context.library.on_damage = self._damaged.emit
        self._soon.start()

    @Slot()
    def _begin(self) -> None:
        context = self._context
        if self._job or not context.library.needs_repair:
            return

        def work(job: Job) -> str | None:
            with context.library.for_thread() as library:
                return library.repair(job.report)

        self.show(running=True, progress=0.0)
        self._job = context.jobs.run(work, self._end, self, progress=lambda share: self.show(progress=share))

    def _end(self, latest: str | None) -> None:
        context, self._job = self._context, None
        self.show(running=False)
        if notice := context.library.take_notice():
            context.notices.complain(notice)
        if latest and not context.play.game.events:
            context.play.resume(latest)
        context.navigator.refresh()
        self._soon.start()

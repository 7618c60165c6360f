"""Slow work off the window's thread, with progress, cancelling and failure built in."""

import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal, Slot
from shiboken6 import isValid

from ...core import YatzyError

Result = TypeVar("Result")

_FIRST_RETRY_MS, _LONGEST_RETRY_MS = 1000, 60_000

# What the start leaves out is imported where it is needed, inside `with importing:`. Without the lock, two
# threads that enter one package by different modules can each be handed the other's half-made module.
importing = threading.RLock()


class _Cancelled(BaseException):
    """Not an Exception, so that no work mistakes it for a failure of its own."""


class Job(QObject):
    _posted = Signal(object)

    def __init__(
        self,
        jobs: "Jobs",
        work: Callable[["Job"], Any],
        then: Callable[[Any], object],
        owner: QObject,
        progress: Callable[[float], object] | None,
        ended: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        self._jobs, self._work, self._then, self._owner = jobs, work, then, owner
        self._progress, self._ended = progress, ended
        self._cancelled = False
        self._share = -1.0
        self._retry_ms = 0
        self._posted.connect(self._call)
        self._start()

    def cancel(self) -> None:
        """End the work at its next `report`."""
        self._cancelled = True

    def report(self, done: float = 0, total: float = 1) -> None:
        """From the work: say how far it has come. This is where cancelled work ends."""
        if not self._wanted:
            raise _Cancelled
        share = round(done / total, 2) if total else 0.0
        if share != self._share and (progress := self._progress):
            self._share = share
            self._posted.emit(lambda: self._wanted and progress(share))

    @property
    def _wanted(self) -> bool:
        return not self._cancelled and not self._jobs.closing and isValid(self._owner)

    def _start(self) -> None:
        if self._wanted:
            self._jobs.threads[self] = thread = threading.Thread(target=self._attempt, daemon=True)
            thread.start()

    def _attempt(self) -> None:
        try:
            result = self._work(self)
        except _Cancelled:
            self._posted.emit(self._end)
        except Exception as error:
            self._posted.emit(lambda error=error: self._fail(error))
        else:
            self._posted.emit(lambda: self._succeed(result))

    @Slot(object)
    def _call(self, posted: Callable[[], object]) -> None:
        if not self._jobs.closing:
            posted()

    def _end(self) -> None:
        self._jobs.threads.pop(
            self
        ).join()  # so that the worker never holds the last reference to this QObject
        if self._ended and isValid(self._owner):
            self._ended()

    def _succeed(self, result: object) -> None:
        self._end()
        if self._wanted or self._ended:
            self._then(result)

    def _fail(self, error: Exception) -> None:
        self._end()
        first = not self._retry_ms
        if not self._ended:
            self._retry_ms = min(2 * self._retry_ms or _FIRST_RETRY_MS, _LONGEST_RETRY_MS)
            QTimer.singleShot(self._retry_ms, self._jobs, lambda: self._start())
        if first and isinstance(error, YatzyError):
            self._jobs.complain(error)
        elif first:
            sys.excepthook(type(error), error, error.__traceback__)


class Jobs(QObject):
    """`work(job)` runs in a thread. `then(result)` and `progress(share)` run on the window's.

    A job is cancelled when its `owner` is deleted, and a failure is always shown to the player.
    """

    def __init__(self, complain: Callable[[Exception], object], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.complain = complain
        self.threads: dict[Job, threading.Thread] = {}
        self.closing = False

    def run(
        self,
        work: Callable[[Job], Result],
        then: Callable[[Result], object],
        owner: QObject,
        *,
        progress: Callable[[float], object] | None = None,
        ended: Callable[[], object] | None = None,
    ) -> Job:
        """Work that fails is tried again until it is cancelled, and a cancelled job's result is dropped.

        With `ended` it is a chore that changes something, such as a restore. That is tried once, `ended`
        follows however it went, and `then` hears of work that got done even if it was cancelled too late.
        """
        return Job(self, work, then, owner, progress, ended)

    def close(self, patience: float) -> None:
        """Cancel all work, and wait up to `patience` seconds for each to notice."""
        self.closing = True
        for thread in self.threads.values():
            thread.join(patience)

"""Slow work off the window's thread."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import QObject, Signal, Slot
from shiboken6 import isValid

Result = TypeVar("Result")


class Cancelled(Exception):
    """Raised inside background work to end it early."""


class Background(QObject):
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []
        self._posted.connect(self._call)

    def run(self, work: Callable[[], Result], then: Callable[[Result], object], owner: QObject) -> None:
        """Do `work` in a thread, and hand its result to `then` here, if `owner` is still alive.

        An exception in `work` is raised here too, so that it is logged and shown.
        """

        def attempt() -> None:
            with suppress(Cancelled):
                try:
                    result = work()
                except Cancelled:
                    raise
                except Exception as error:
                    self.post(_raising(error), self)
                else:
                    self.post(lambda: then(result), owner)

        thread = threading.Thread(target=attempt, daemon=True)
        self._threads = [*(running for running in self._threads if running.is_alive()), thread]
        thread.start()

    def post(self, call: Callable[[], object], owner: QObject) -> None:
        """From background work: run `call` on the window's thread. Raises `Cancelled` once closing."""
        if self._stopping.is_set():
            raise Cancelled
        self._posted.emit((call, owner))

    def stop(self, patience: float) -> None:
        """Cancel all work at its next `post`, and wait up to `patience` seconds for each to notice."""
        self._stopping.set()
        for thread in self._threads:
            thread.join(patience)

    @Slot(object)
    def _call(self, posted: tuple[Callable[[], object], QObject]) -> None:
        call, owner = posted
        if isValid(owner) and not self._stopping.is_set():
            call()


def _raising(error: Exception) -> Callable[[], None]:
    def fail() -> None:
        raise error

    return fail

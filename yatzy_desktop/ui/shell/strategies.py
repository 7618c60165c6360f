"""Solver tables, fetched in the background when something first needs them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

from ...core import Rules
from .jobs import Job, Jobs, importing
from .view_model import ViewModel, shown

if TYPE_CHECKING:
    from ...solver import Strategy

_HEAD_START_MS = 60  # the solver's thread competes for the interpreter, so whoever asks is drawn first
# The GNU C library's M_TRIM_THRESHOLD and M_MMAP_THRESHOLD, and the bytes that they are set to.
_MALLOC_OPTIONS = {-1: 4 << 20, -3: 2 << 20}


def _keep_little_freed_memory() -> None:
    """Left to itself, the GNU C library keeps up to 64 MB for each thread that has freed a large array."""
    import ctypes

    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option in _MALLOC_OPTIONS.items():
            set_option(*option)


class Strategies(ViewModel):
    busy = shown(bool)
    progress = shown(float)

    def __init__(self, folder: Path, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._jobs = jobs
        # Tables are large, so only the last asked for is kept, and any others for as long as they are in use.
        self._ready: WeakValueDictionary[Rules, Strategy] = WeakValueDictionary()
        self._last: Strategy | None = None
        self._waiting: dict[Rules, list[Callable[[], object]]] = {}
        self.show(busy=False, progress=0.0)

    def get(self, rules: Rules, again: Callable[[], object] | None = None) -> Strategy | None:
        """The strategy if it is at hand. If not it is sent for, and `again` is called once when it is.

        `again` is a method of a QObject, and is forgotten if that is deleted first.
        """
        if strategy := self._ready.get(rules):
            self._last = strategy
            return strategy
        if rules not in self._waiting:
            self._waiting[rules] = []
            self.show(busy=True)
            QTimer.singleShot(_HEAD_START_MS, self, lambda: self._fetch(rules))
        if again and again not in self._waiting[rules]:
            self._waiting[rules].append(again)
        return None

    def _fetch(self, rules: Rules) -> None:
        self._last = None  # room is made first, since building needs the most memory

        def fetch(job: Job) -> Strategy:
            with importing:
                from ...solver import TableCache
            _keep_little_freed_memory()
            return TableCache(self.folder).get(rules, job.report)

        def deliver(strategy: Strategy) -> None:
            self._ready[rules] = self._last = strategy
            # Through the event loop, so that one who fails leaves no other waiting.
            for again in self._waiting.pop(rules):
                if isValid(owner := getattr(again, "__self__", self)):
                    # Holding the strategy here keeps it at hand even if another arrives first.
                    QTimer.singleShot(0, owner, lambda again=again, _held=strategy: again())
            self.show(busy=bool(self._waiting), progress=0.0)

        self._jobs.run(fetch, deliver, self, progress=lambda share: self.show(progress=share))

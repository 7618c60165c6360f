"""Solver tables, fetched in the background when something first needs them."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from ...core import Rules
from .background import Background
from .view_model import ViewModel

if TYPE_CHECKING:
    from ...solver import Strategy

_KEPT_IN_MEMORY = 2


class Strategies(ViewModel):
    """Shows `busy`, and `progress` from 0 to 1."""

    arrived = Signal()

    def __init__(self, folder: Path, background: Background, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = folder
        self._background = background
        self._ready: dict[Rules, Strategy] = {}
        self._waiting: dict[Rules, list[tuple[Callable[[Strategy], object], QObject]]] = {}
        self.show(busy=False, progress=0.0)

    def get(self, rules: Rules) -> Strategy | None:
        """The strategy if it is at hand. If not it is sent for, and `arrived` follows."""
        if rules not in self._ready and rules not in self._waiting:
            self._waiting[rules] = []
            if len(self._waiting) == 1:
                self._fetch(rules)
        return self._ready.get(rules)

    def request(self, rules: Rules, then: Callable[[Strategy], object], owner: QObject) -> None:
        """Call `then` with the strategy: at once, or when it arrives if `owner` is still alive."""
        if strategy := self.get(rules):
            then(strategy)
        else:
            self._waiting[rules].append((then, owner))

    def _fetch(self, rules: Rules) -> None:
        def report(progress: float) -> None:
            self._background.post(lambda: self.show(progress=round(progress, 2)), self)

        def fetch() -> Strategy:
            from ...solver.cache import TableCache

            try:
                return TableCache(self.folder).get(rules, report)
            except Exception:
                self._background.post(lambda: self._move_on(rules), self)
                raise

        self.show(busy=True, progress=0.0)
        self._background.run(fetch, self._deliver, self)

    def _move_on(self, rules: Rules) -> None:
        del self._waiting[rules]
        if self._waiting:
            self._fetch(next(iter(self._waiting)))
        else:
            self.show(busy=False)

    def _deliver(self, strategy: Strategy) -> None:
        kept = [*self._ready.values(), strategy][-_KEPT_IN_MEMORY:]
        self._ready = {each.rules: each for each in kept}
        waiting = self._waiting[strategy.rules]
        self._move_on(strategy.rules)
        for then, owner in waiting:
            if isValid(owner):
                then(strategy)
        self.arrived.emit()

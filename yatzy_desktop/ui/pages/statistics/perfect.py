"""What perfect play averages under some rules. It takes seconds to work out, so it is kept in the cache."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QObject, Signal, Slot

from .... import __version__
from ....core import Box, Rules, Scorecard
from ....store import StoreError
from ....store.files import write_atomically
from ...shell.context import Context
from ...shell.jobs import Job, importing

if TYPE_CHECKING:
    from ....solver import Strategy


class Perfect(msgspec.Struct, frozen=True):
    mean: float
    bonus_rate: float
    yatzy_rate: float
    box_means: dict[Box, float]
    is_exact: bool
    totals: dict[int, float] = {}  # the chance of each; it takes longest, and so comes later


class PerfectPlay(QObject):
    arrived = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._known: dict[Rules, Perfect | None] = {}
        self._working: tuple[Rules, Job] | None = None

    def get(self, rules: Rules) -> Perfect | None:
        """The figures if they are at hand. If not they are sent for, and `arrived` follows.

        Work on any other rules is dropped, along with the tables that it keeps in memory.
        """
        if self._working and self._working[0] != rules:
            self._working[1].cancel()
            del self._known[self._working[0]]
            self._working = None
        if rules not in self._known:
            perfect = _cached(self._file(rules), rules)
            if perfect and perfect.totals:
                self._known[rules] = perfect
            elif strategy := self._context.strategies.get(rules, self._announce):
                self._known[rules] = perfect
                self._work_out(strategy)
            else:
                return perfect
        return self._known.get(rules)

    @Slot()
    def _announce(self) -> None:
        self.arrived.emit()

    def _file(self, rules: Rules) -> Path:
        return self._context.paths.cache / "perfect-play" / f"{rules.counts_as} {__version__}.json"

    def _work_out(self, strategy: Strategy) -> None:
        rules, file = strategy.rules, self._file(strategy.rules)
        empty, known = Scorecard(rules), self._known[rules]

        def work(job: Job) -> Perfect:
            with importing:
                from ....solver import box_means, final_totals, perfect_rates
            if known:
                perfect = msgspec.structs.replace(
                    known, totals=final_totals(strategy, empty, progress=job.report)
                )
            else:
                means = box_means(strategy, progress=job.report)
                mean, rates = strategy.expected_total(empty), perfect_rates(strategy)
                perfect = Perfect(
                    float(mean), float(rates.bonus), float(rates.yatzy), means, strategy.is_exact
                )
            with suppress(StoreError):
                write_atomically(file, msgspec.json.encode(perfect))
            return perfect

        def then(perfect: Perfect) -> None:
            self._known[rules], self._working = perfect, None
            if not known:
                self._work_out(strategy)
            self._announce()

        self._working = rules, self._context.jobs.run(work, then, self)


def _cached(file: Path, rules: Rules) -> Perfect | None:
    with suppress(OSError, ValueError):
        perfect = msgspec.json.decode(file.read_bytes(), type=Perfect)
        if set(perfect.box_means) == set(rules.boxes):
            return perfect
    return None

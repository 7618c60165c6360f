"""What perfect play averages under some rules. It takes seconds to work out, so it is kept in the cache."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from PySide6.QtCore import QObject, Signal

from .... import __version__
from ....core import Box, Rules, Scorecard
from ....store import StoreError
from ....store.files import write_atomically
from ...shell.context import Context
from ...shell.later import request_later

if TYPE_CHECKING:
    from ....solver import Strategy


class Perfect(msgspec.Struct, frozen=True):
    mean: float
    bonus_rate: float
    yatzy_rate: float
    box_means: dict[Box, float]


class PerfectPlay(QObject):
    arrived = Signal()

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._known: dict[Rules, Perfect | None] = {}

    def get(self, rules: Rules) -> Perfect | None:
        """The figures if they are at hand. If not they are sent for, and `arrived` follows."""
        if rules not in self._known:
            self._known[rules] = _cached(self._file(rules), rules)
            if not self._known[rules]:
                request_later(self._context, rules, self._work_out, self)
        return self._known[rules]

    def _file(self, rules: Rules) -> Path:
        return self._context.paths.cache / "perfect-play" / f"{rules.key} {__version__}.json"

    def _work_out(self, strategy: Strategy) -> None:
        rules, file = strategy.rules, self._file(strategy.rules)

        def work() -> Perfect:
            from ....solver import box_means, perfect_rates

            mean, rates = strategy.expected_total(Scorecard(rules)), perfect_rates(strategy)
            perfect = Perfect(float(mean), float(rates.bonus), float(rates.yatzy), box_means(strategy))
            with suppress(StoreError):
                write_atomically(file, msgspec.json.encode(perfect))
            return perfect

        def then(perfect: Perfect) -> None:
            self._known[rules] = perfect
            self.arrived.emit()

        self._context.background.run(work, then, self)


def _cached(file: Path, rules: Rules) -> Perfect | None:
    with suppress(OSError, ValueError):
        perfect = msgspec.json.decode(file.read_bytes(), type=Perfect)
        if tuple(perfect.box_means) == rules.boxes:
            return perfect
    return None

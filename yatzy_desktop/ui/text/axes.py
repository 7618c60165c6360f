"""A chart's axis with round ticks, for `controls/Plot.qml`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from .words import number, translate


@dataclass(frozen=True)
class Tick:
    at: float  # a share of the axis, from the left or the bottom
    text: str


def per_cent(value: int) -> str:
    return translate("Number", "{number}%").format(number=value)


class Axis:
    """From `low` to `high` in about `gaps` steps. It reaches out to round numbers, unless `within`."""

    def __init__(
        self,
        low: float,
        high: float,
        gaps: int = 4,
        text: Callable[[int], str] = number,
        within: bool = False,
    ) -> None:
        steps = (first * 10**power for power in count() for first in (1, 2, 5))
        step = next(step for step in steps if step * gaps >= high - low)
        first = floor(low / step) * step
        last = max(ceil(high / step) * step, first + step)
        self.low: float
        self.high: float
        self.low, self.high = (low, high) if within else (first, last)
        values = (value for value in range(first, last + 1, step) if self.low <= value <= self.high)
        self.ticks = [Tick(self.at(value), text(value)) for value in values]

    def at(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low)

"""The charts, with every position as a share of the plot, from 0 at the left or the bottom to 1."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor
from statistics import fmean

from ....store.statistics import AccuracyPoint, Figures, histogram
from ...text.words import date_text, number, percent, signed, translate
from .perfect import Perfect

Shown = dict[str, object]

_MOST_GAPS = 4
_TREND = 5  # points in the moving mean


def _step(span: float) -> int:
    """The smallest round step that covers `span` in a few gaps."""
    steps = (first * 10**power for power in count() for first in (1, 2, 5))
    return int(next(step for step in steps if step * _MOST_GAPS >= span))


def count_axis(highest: float) -> tuple[int, list[Shown]]:
    """The top of an axis that starts at zero, and its ticks."""
    step = _step(highest)
    top = max(1, ceil(highest / step)) * step
    return top, [{"at": value / top, "text": number(value)} for value in range(0, top + 1, step)]


def games_text(games: int) -> str:
    return translate("Statistics", "%n games", "", games)


def totals_chart(figures: Figures, perfect: Perfect | None) -> Shown:
    lines = [(translate("Statistics", "Mean {mean}"), figures.mean)]
    if perfect:
        lines.append((translate("Statistics", "Perfect play {mean}"), perfect.mean))
    # The plot reaches a little to each side of both means, so that a first game is not one huge bar.
    reach = {max(0, round(mean) + side): 0 for _, mean in lines for side in (-30, 30)}
    width, bars = histogram(reach | figures.totals)
    low, span = min(bars), width * len(bars)
    top, ticks = count_axis(max(bars.values()))
    label_step = next(step for step in (20, 50, 100, 200, 500) if step % width == 0 and span / step <= 7)
    readings = {
        start: translate("Statistics", "{low}–{high} points: {games}").format(
            low=start, high=start + width - 1, games=games_text(games)
        )
        for start, games in bars.items()
    }
    return {
        "bars": [{"height": games / top, "reading": readings[start]} for start, games in bars.items()],
        "lines": [
            {"at": (mean - low) / span, "text": text.format(mean=number(mean, 1))} for text, mean in lines
        ],
        "up": ticks,
        "across": [
            {"at": (total - low) / span, "text": str(total)}
            for total in range(low, low + span + 1, width)
            if total % label_step == 0
        ],
        "spoken": "; ".join(readings[start] for start, games in bars.items() if games),
    }


def accuracy_chart(points: Sequence[AccuracyPoint]) -> Shown:
    if not points:
        return {"points": [], "up": [], "across": [], "summary": "", "spoken": "", "each": ""}
    values = [point.accuracy for point in points]
    step = 25 if min(values) < 20 else _step(max(4, 100 - min(values)))
    bottom = min(floor(min(values) / step) * step, 100 - 2 * step)
    games = sum(point.games for point in points)

    def mean_of(figure: str) -> float:
        return fmean([getattr(point, figure) for point in points], [point.games for point in points])

    def across(index: int) -> float:
        return (index + 0.5) / len(points)

    shown = [
        {
            "x": across(index),
            "y": (point.accuracy - bottom) / (100 - bottom),
            "trend": (fmean(values[max(0, index - _TREND // 2) : index + _TREND // 2 + 1]) - bottom)
            / (100 - bottom),
            "reading": f"{date_text(point.date)}: {percent(point.accuracy / 100, 1)}",
        }
        for index, point in enumerate(points)
    ]
    dates = {date_text(points[index].date): index for index in (len(points) // 2, 0, len(points) - 1)}
    summary = translate("Statistics", "Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.")
    return {
        "points": shown,
        "up": [
            {
                "at": (value - bottom) / (100 - bottom),
                "text": translate("Number", "{number}%").format(number=value),
            }
            for value in range(bottom, 101, step)
        ],
        "across": [{"at": across(index), "text": text} for text, index in dates.items()],
        "summary": summary.format(
            accuracy=percent(mean_of("accuracy") / 100, 1),
            luck=signed(mean_of("luck"), 1),
            given=number(mean_of("given_away"), 1),
        ),
        "each": games_text(round(games / len(points))),
        "spoken": "; ".join(str(point["reading"]) for point in shown[-10:]),
    }

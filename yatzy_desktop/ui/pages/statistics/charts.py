"""The charts, with every position as a share of the plot, from 0 at the left or the bottom to 1."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean

from ....store.library.statistics import AccuracyPoint, Figures, histogram
from ...text.axes import Axis, Tick, per_cent
from ...text.words import date_text, number, percent, signed, translate
from .perfect import Perfect

_TREND = 5  # points in the moving mean
_TAIL = 0.02  # of perfect play's totals, which the plot need not reach


@dataclass(frozen=True)
class TotalsChart:
    bars: list[float]
    readings: list[str]
    lines: list[Tick]
    curve: list[float]  # for each bar, how many of so many games perfect play would put there
    standing: str
    up: list[Tick]
    across: list[Tick]
    spoken: str


@dataclass(frozen=True)
class Dot:
    across: float
    up: float
    trend: float


@dataclass(frozen=True)
class AccuracyChart:
    points: list[Dot] = field(default_factory=list)
    readings: list[str] = field(default_factory=list)
    up: list[Tick] = field(default_factory=list)
    across: list[Tick] = field(default_factory=list)
    summary: str = ""
    each: str = ""
    spoken: str = ""


def games_text(games: int) -> str:
    return translate("Statistics", "%n games", "", games)


def totals_chart(figures: Figures, perfect: Perfect | None) -> TotalsChart:
    lines = [(translate("Statistics", "Mean {mean}"), figures.mean or 0.0)]
    exact = translate("Statistics", "Perfect play {mean}")
    estimate = translate("Statistics", "Perfect play about {mean}")
    chances = perfect.totals if perfect else {}
    if perfect:
        lines.append((exact if perfect.is_exact else estimate, perfect.mean))
    # The plot reaches a little to each side of both means, so that a first game is not one huge bar.
    reach = {max(0, round(mean) + side): 0 for _, mean in lines for side in (-30, 30)}
    so_far = zip(chances, accumulate(chances.values()), strict=True)
    reach |= {total: 0 for total, share in so_far if _TAIL < share < 1 - _TAIL}
    width, bars = histogram(reach | figures.totals)
    low, span = min(bars), width * len(bars)
    curve = [
        sum(figures.totals.values()) * sum(chances.get(total, 0) for total in range(start, start + width))
        for start in bars
        if chances
    ]
    up, across = Axis(0, max(*bars.values(), *curve)), Axis(low, low + span, gaps=7, text=str, within=True)
    readings = {
        start: translate("Statistics", "{low}–{high} points: {games}").format(
            low=start, high=start + width - 1, games=games_text(games)
        )
        for start, games in bars.items()
    }
    return TotalsChart(
        bars=[up.at(games) for games in bars.values()],
        readings=list(readings.values()),
        lines=[Tick(across.at(mean), text.format(mean=number(mean, 1))) for text, mean in lines],
        curve=[up.at(games) for games in curve],
        standing=_standing(figures.best or 0, perfect) if perfect and chances else "",
        up=up.ticks,
        across=across.ticks,
        spoken="; ".join(readings[start] for start, games in bars.items() if games),
    )


def _standing(best: int, perfect: Perfect) -> str:
    """Said only when it is praise."""
    share = sum(chance for total, chance in perfect.totals.items() if total < best)
    if share < 0.5:
        return ""
    if perfect.is_exact:
        text = translate("Statistics", "The best total, {total}, is better than {share} of perfect games.")
    else:
        text = translate(
            "Statistics", "The best total, {total}, is better than about {share} of perfect games."
        )
    return text.format(total=best, share=percent(share))


def accuracy_chart(points: Sequence[AccuracyPoint]) -> AccuracyChart:
    if not points:
        return AccuracyChart()
    values = [point.accuracy for point in points]
    up = Axis(min(*values, 98), 100, gaps=5, text=per_cent)

    def mean_of(figure: str) -> float:
        return fmean([getattr(point, figure) for point in points], [point.games for point in points])

    def dot(index: int) -> Dot:
        around = values[max(0, index - _TREND // 2) : index + _TREND // 2 + 1]
        return Dot((index + 0.5) / len(points), up.at(values[index]), up.at(fmean(around)))

    readings = [f"{date_text(point.date)}: {percent(point.accuracy / 100, 1)}" for point in points]
    dates = {date_text(points[index].date): index for index in (len(points) // 2, 0, len(points) - 1)}
    summary = translate("Statistics", "Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.")
    return AccuracyChart(
        points=[dot(index) for index in range(len(points))],
        readings=readings,
        up=up.ticks,
        across=[Tick(dot(index).across, text) for text, index in dates.items()],
        summary=summary.format(
            accuracy=percent(mean_of("accuracy") / 100, 1),
            luck=signed(mean_of("luck"), 1),
            given=number(mean_of("given_away"), 1),
        ),
        each=games_text(round(fmean(point.games for point in points))),
        spoken="; ".join(readings[-10:]),
    )

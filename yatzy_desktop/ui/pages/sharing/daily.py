"""The daily challenge as the page shows it."""

from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QLocale

from ....core.challenge import streak
from ...text.words import number, points_text, translate
from .summary import day_text, joined
from .tries import Tries

_DAYS_SHOWN = 7


@dataclass(frozen=True)
class Day:
    name: str
    total: str  # "" if it was not played
    today: bool
    spoken: str


@dataclass(frozen=True)
class Daily:
    date: str
    status: str
    action: str
    done: bool
    streak: int
    streak_text: str
    record: str
    days: tuple[Day, ...]


def daily(today: date, totals: dict[date, int], tries: Tries) -> Daily:
    if today in totals:
        status = translate("Challenge", "You scored {points} today. New dice come tomorrow.")
        status = status.format(points=points_text(totals[today]))
    else:
        status = try_status(tries) or translate(
            "Challenge", "Everyone gets the same dice today. Your first try counts."
        )
    current = streak(totals, today)
    last_days = (day for day in totals if day + timedelta(1) not in totals)
    longest = max((streak(totals, day) for day in last_days), default=0)
    record = translate("Challenge", "Longest streak: {longest} · Days played: {days}")
    return Daily(
        day_text(today),
        status,
        try_action(tries),
        today in totals,
        current,
        translate("Challenge", "%n days in a row", "", current)
        if current
        else translate("Challenge", "No streak yet"),
        record.format(longest=number(longest), days=number(len(totals))) if totals else "",
        tuple(_day(today - timedelta(ago), today, totals) for ago in reversed(range(_DAYS_SHOWN))),
    )


def try_status(tries: Tries) -> str:
    if tries.begun:
        return translate("Challenge", "You have begun this game.")
    if tries.met:
        return translate(
            "Challenge", "You have met these dice before, so a new try counts for no best score or streak."
        )
    return ""


def try_action(tries: Tries) -> str:
    if tries.begun:
        return translate("Challenge", "Continue")
    return translate("Challenge", "Replay") if tries.met else translate("Challenge", "Play")


def _day(day: date, today: date, totals: dict[date, int]) -> Day:
    played = day in totals
    outcome = points_text(totals[day]) if played else translate("Challenge", "not played")
    name = QLocale().standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
    return Day(name, number(totals[day]) if played else "", day == today, joined(day_text(day), outcome))

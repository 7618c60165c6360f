"""The daily challenge as the page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QLocale

from ....core.challenge import Challenge, streak
from ....store.library.challenges import Meeting, Result
from ....store.library.players import folded
from ...board.race.words import day_text, joined
from ...shell.looks import Looks
from ...text.words import number, points_text, translate
from .entrant import Entrant, try_action
from .standings import Placing, placings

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


def daily(today: date, results: Mapping[date, Result], entrant: Entrant) -> Daily:
    totals = {day: result.total for day, result in results.items()}
    tries = entrant.tries(Challenge.daily(today))
    if today in totals:
        status = translate("Challenge", "You scored {points} today. New dice come tomorrow.")
        status = f"{status.format(points=points_text(totals[today]))} {entrant.not_you()}"
    else:
        status = entrant.status(tries) or translate(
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
        _streak_text(current),
        record.format(longest=number(longest), days=number(len(totals))) if totals else "",
        tuple(_day(today - timedelta(ago), today, totals) for ago in reversed(range(_DAYS_SHOWN))),
    )


def day_table(
    today: date, days: Mapping[str, Mapping[date, Result]], met: list[Meeting], looks: Looks
) -> list[Placing]:
    """Everyone here who has played today's dice, and the friends who have sent theirs."""
    challenge, assisted = Challenge.daily(today), translate("Result", "assisted")
    ours = [(own[today], _streak_text(streak(own, today))) for own in days.values() if today in own]
    theirs = {
        folded(result.name): (result, translate("Race", "friend"))
        for result, _ in met
        if result.dice == (challenge.rules.key, challenge.seed, 0)
        and not any((result.name, result.total) == (own.name, own.total) for own, _ in ours)
    }
    results = [
        (result.name, result.total, joined(note, assisted if result.assisted else ""))
        for result, note in (*ours, *theirs.values())
    ]
    return placings(results, looks)


def _streak_text(days: int) -> str:
    return (
        translate("Challenge", "%n days in a row", "", days)
        if days
        else translate("Challenge", "No streak yet")
    )


def _day(day: date, today: date, totals: dict[date, int]) -> Day:
    played = day in totals
    outcome = points_text(totals[day]) if played else translate("Challenge", "not played")
    name = QLocale().standaloneDayName(day.isoweekday(), QLocale.FormatType.ShortFormat)
    return Day(name, number(totals[day]) if played else "", day == today, joined(day_text(day), outcome))

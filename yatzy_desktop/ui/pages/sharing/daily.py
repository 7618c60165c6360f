"""The daily challenge as the page shows it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QLocale

from ....core import Player, counting
from ....core.challenge import Challenge, streak
from ....core.counting import Racing
from ....store.library.races import Meeting, Result
from ...board.race.words import day_text, joined, marks_text
from ...shell.looks import Looks
from ...text.words import number, points_text, translate
from .entrant import Entrant, try_action
from .standings import Entry, Placing, placings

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
    elif tries.finished:
        status = translate("Challenge", "You have played today’s dice, in a game that counts for no streak.")
        status = f"{status} {entrant.not_you()}"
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
        tries.finished is not None,
        current,
        _streak_text(current),
        record.format(longest=number(longest), days=number(len(totals))) if totals else "",
        tuple(_day(today - timedelta(ago), today, totals) for ago in reversed(range(_DAYS_SHOWN))),
    )


def day_table(
    today: date, days: Mapping[str, Mapping[date, Result]], met: list[Meeting], looks: Looks
) -> list[Placing]:
    """The first tries at today's dice that count: everyone's here, and those that friends have sent."""
    challenge = Challenge.daily(today)
    firsts = {
        own[today].person: (own[today], _streak_text(streak(own, today)))
        for own in days.values()
        if today in own
    }
    for result, _ in reversed(met):
        if result.dice == (challenge.rules.key, challenge.seed, 0):
            firsts.setdefault(result.person, (result, marks_text(result.marks)))
    entries = [
        Entry(Player(result.name, id=result.person), result.total, note, result.game_id)
        for result, note in firsts.values()
        if counting.counts(result.marks).racing is Racing.YES
    ]
    return placings(entries, looks)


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

"""Dates as people and spreadsheets write them.

dateparser knows the months' names. The figures are put in order here, since it would settle on one order
in silence where we must ask.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import Any

from .questions import Notes

LANGUAGES = ("en", "sv", "da", "nb", "fi", "de")

_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_CLOCK = re.compile(
    r"(?:(?<=\d)t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[+-]\d\d:?\d\d)?"
    r"|(?:(?<=\d{4} )|(?<=[./-]\d\d )|\bklo?\.? ?)(\d\d?)\.(\d\d)(?:\.(\d\d))?$"  # Finnish and Danish clocks
)
_FIGURES = re.compile(r"(?<![\d.])(\d{4}|\d\d?) ?([-./_ ]) ?(\d\d?)[-./_, ]+'?(\d{4}|\d\d?)(?!\d)")
_PACKED = re.compile(r"(\d\d|\d{4})()(\d\d)(\d\d)")
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
_NOON = time(12)  # for a date without a time, so that it stays that day in most other time zones


@lru_cache(maxsize=2**16)
def readings(text: str) -> dict[str, datetime]:
    """The moments that a text can mean, by the order of its figures, or under "" if that is not open."""
    text, found = text.casefold().lstrip("'"), {}
    if len(text) > 80 or not re.search(r"\d\D+\d|\d{5}", text):
        return {}
    with suppress(ValueError, OverflowError):
        if _SERIAL.fullmatch(text):
            days = float(text.replace(",", "."))
            found[""] = _SERIAL_ZERO + timedelta(seconds=round((days if days % 1 else days + 0.5) * 86400))
        elif re.fullmatch(r"1\d{9}(\d{3})?", text):
            found[""] = datetime.fromtimestamp(int(text[:10]))
        else:
            days_by_order = _days(_CLOCK.sub(" ", text))
            found = {order: datetime.combine(day, _clock(text)) for order, day in days_by_order.items()}
    latest = date.today() + timedelta(1)
    return {order: moment for order, moment in found.items() if date(1971, 1, 1) <= moment.date() <= latest}


def is_date(text: str) -> bool:
    return bool(readings(text))


def other_words(text: str) -> list[str]:
    """The words beside a date that are not its month or weekday."""
    return [
        word
        for word in re.findall(r"[^\W\d_]{3,}", text.casefold())
        if word not in _names(f"{_MONTHS} {_WEEKDAYS}")
    ]


def settle(texts: Iterable[str], notes: Notes) -> dict[str, datetime]:
    """The moment of each text that has one. One date such as 25/12/2024 settles the order for all."""
    read = {text: found for text in dict.fromkeys(texts) if (found := readings(text))}
    unsettled = [found for found in read.values() if "" not in found]
    orders = list(dict.fromkeys(order for found in unsettled for order in found))
    orders = [order for order in orders if all(order in found for found in unsettled)] or orders
    order = orders[0] if orders else ""
    if len(orders) > 1:
        days = {
            text: {order: str(found[order].date()) for order in orders if order in found}
            for text, found in read.items()
        }
        text = max(days, key=lambda text: len({*days[text].values()}))
        if len({*days[text].values()}) > 1:
            order = notes.ask("date_order", days[text], text)
    return {text: found.get(order) or next(iter(found.values())) for text, found in read.items()}


def _days(text: str) -> dict[str, date]:
    if day := _with_month_name(text):
        return {"": day}
    if not (figures := _PACKED.fullmatch(text.strip()) or _FIGURES.search(text)):
        return {}
    first, mark, second, third = figures.groups()
    if len(first) == 4:
        return {"": date(int(first), int(second), int(third))}
    orders = ["DMY", "MDY"]
    if len(first) == len(second) == len(third) == 2:
        orders.insert(0 if mark in ("-", "") else 2, "YMD")  # Sweden's short form
    found = {}
    for order in orders:
        parts = dict(zip(order, (first, second, third), strict=True))
        with suppress(ValueError):
            if len(parts["Y"]) > 1:
                found[order] = date(_year(int(parts["Y"])), int(parts["M"]), int(parts["D"]))
    if mark == "." and "DMY" in found:  # with full stops the day comes first in all our languages
        return {"DMY": found["DMY"]}
    return found


def _year(written: int) -> int:
    return written if written > 99 else written + (2000 if 2000 + written <= date.today().year else 1900)


def _with_month_name(text: str) -> date | None:
    """Other words, such as a weekday or a title, are passed over."""
    parts = re.findall(r"\d+|[^\W\d_]{3,}", text)
    numbers = [part for part in parts if part.isdecimal()]
    if len(numbers) != 2 or not (
        names := [part for part in parts if part.isalpha() and part in _names(_MONTHS)]
    ):
        return None
    day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
    return date(_year(int(year)), _month(names[-1]), int(day)) if len(year) in (2, 4) else None


@cache
def _month(name: str) -> int:
    """The library takes milliseconds for each date, so it is asked once for each name."""
    import dateparser

    settings: Any = {"DATE_ORDER": "DMY", "PARSERS": ["absolute-time"], "TIMEZONE": "UTC"}
    moment = dateparser.parse(f"15 {name} 2000", languages=[_names(_MONTHS)[name]], settings=settings)
    return moment.month if moment else 0


@cache
def _names(english: str) -> dict[str, str]:
    """Our languages' names for these months or weekdays, each with the first language that has it."""
    from dateparser.languages.loader import default_loader

    return {
        name.casefold(): language
        for language in reversed(LANGUAGES)
        for word in english.split()
        for name in default_loader.get_locale(language).info[word]
    }


def _clock(text: str) -> time:
    if not (found := _CLOCK.search(text)):
        return _NOON
    hour, minute, second = (
        int(part or 0) for part in (found.groups()[:3] if found[1] else found.groups()[5:])
    )
    if found[4]:
        hour = hour % 12 + 12 * (found[4] == "p")
    zone = (found[5] or "").replace("utc", "z").upper()
    return time.fromisoformat(f"{hour:02}:{minute:02}:{second:02}{zone}")

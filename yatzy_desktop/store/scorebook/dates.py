"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta

from .errors import AmbiguousDate, NotADate

_TIME = re.compile(
    r"(?:(?<=\d)t|\b)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[+-]\d\d:?\d\d)?"
    r"|(?<=\d{4} )(\d\d?)\.(\d\d)(?:\.(\d\d))?$"  # Finnish and Danish clocks
)
_SERIAL = re.compile(r"\d{5}([.,]\d+)?")
_SERIAL_ZERO = datetime(1899, 12, 30)
_NOON = time(12)  # for a date without a time, so that it stays that day in most other time zones


class DateReader:
    """Reads one column. `months` has each month's number by its names, in lower case."""

    def __init__(self, texts: Iterable[str], months: Mapping[str, int], day_first: bool | None) -> None:
        self._months = months
        # One date such as 25/12/2024 settles the order for the whole column.
        pairs = {pair for text in set(texts) if (pair := self._open_pair(text))}
        orders = {first > 12 for first, second in pairs if (first > 12) != (second > 12)}
        self.is_ambiguous = len(orders) != 1 and any(a != b and max(a, b) <= 12 for a, b in pairs)
        self._day_first = orders.pop() if len(orders) == 1 else day_first

    def read(self, text: str) -> datetime:
        """The moment, in local time unless the text has an offset."""
        try:
            if _SERIAL.fullmatch(text):
                days = float(text.replace(",", "."))
                moment = _SERIAL_ZERO + timedelta(seconds=round((days if days % 1 else days + 0.5) * 86400))
            else:
                moment = datetime.combine(self._day(text), _clock(text))
        except AmbiguousDate:
            raise
        except (ValueError, OverflowError):
            raise NotADate(text=text[:60]) from None
        if not date(1971, 1, 1) <= moment.date() <= date.today() + timedelta(1):
            raise NotADate(text=text[:60])
        return moment

    def _parts(self, text: str) -> tuple[list[str], int | None]:
        """The numbers, and the month if it is spelt out. Weekdays and other words are passed over."""
        bare = _TIME.sub(" ", text.casefold())
        months = [self._months[word] for word in re.findall(r"[^\W\d_]+", bare) if word in self._months]
        return re.findall(r"\d{1,9}", bare), months[-1] if months else None

    def _open_pair(self, text: str) -> tuple[int, int] | None:
        """The first two numbers, if either could be the day. With full stops the day always comes first."""
        numbers, month = self._parts(text)
        if month or len(numbers) != 3 or len(numbers[0]) > 2 or re.search(r"\d\. ?\d+\. ?\d", text):
            return None
        return int(numbers[0]), int(numbers[1])

    def _day(self, text: str) -> date:
        numbers, month = self._parts(text)
        if len(numbers) == 1 and len(numbers[0]) == 8:
            return date.fromisoformat(numbers[0])
        if month:
            numbers.insert(1, str(month))
        first, second, third = numbers
        if len(first) == 4:
            return date(int(first), int(second), int(third))
        if (pair := self._open_pair(text)) and pair[0] != pair[1]:
            day_first = self._day_first if max(pair) <= 12 else pair[0] > 12
            if day_first is None:
                raise AmbiguousDate(text=text[:60])
            first, second = (first, second) if day_first else (second, first)
        year = int(third)
        if len(third) == 2:
            year += 2000 if 2000 + year <= date.today().year else 1900
        return date(year, int(second), int(first))


def _clock(text: str) -> time:
    if not (found := _TIME.search(text.casefold())):
        return _NOON
    hour, minute, second = (
        int(part or 0) for part in (found.groups()[:3] if found[1] else found.groups()[5:])
    )
    if found[4]:
        hour = hour % 12 + 12 * (found[4] == "p")
    return time.fromisoformat(
        f"{hour:02}:{minute:02}:{second:02}{(found[5] or '').replace('utc', 'z').upper()}"
    )

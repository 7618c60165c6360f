"""Numbers as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

TOTALS = range(30, 1576)  # what a whole game can plausibly come to, on any built-in card

_STRUCK = re.compile(r"[-–—−x×/\\_.]+|n/?a", re.IGNORECASE)
_WHOLE = re.compile(
    r"""['=]?"?\+?(\d{1,9}|\d[.,'’\s]\d{3})(?:[.,]0*)?"?\s?(?:p|pts?|points|poäng|pkt)?\.?[*!]*""",
    re.IGNORECASE,
)
_FRACTION = re.compile(r"[-−+]?\d*[.,]?\d+(e[-+]?\d\d?)?\s?%?", re.IGNORECASE)


@lru_cache(maxsize=8192)
def whole(text: str) -> int | None:
    """The whole number in a cell. A dash or a cross is 0."""
    if _STRUCK.fullmatch(text):
        return 0
    if found := _WHOLE.fullmatch(text):
        return int(re.sub(r"\D", "", found[1]))
    if re.fullmatch(r"\d([.,]\d{1,9})?e\+?0?[0-3]", text, re.IGNORECASE):
        value = round(float(text.replace(",", ".")), 6)
        return int(value) if value.is_integer() else None
    return None


@lru_cache(maxsize=8192)
def is_number(text: str) -> bool:
    return whole(text) is not None or bool(_FRACTION.fullmatch(text))


def is_text(text: str) -> bool:
    return bool(text) and not is_number(text)


def counts_up(numbers: Iterable[int | None]) -> bool:
    """Whether these number something, as 7, 7, 8, 9 do."""
    steps = [after - before for before, after in pairwise(filter(None, numbers))]
    return steps.count(1) >= 2 and steps.count(0) + steps.count(1) >= 0.8 * len(steps)

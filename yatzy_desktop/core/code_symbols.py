"""Numbers as text that survives chat programs and copying by hand. Promised for ever (docs/sharing.md)."""

import hashlib
from collections.abc import Iterator

HEAD_LENGTH = 20

_PREFIX = "YATZY-"
_ALPHABET = "0123456789ACDEFHJKMNPRTVWXY"
_BASE = len(_ALPHABET)
_HEAD_CHECK, _TAIL_CHECK = 4, 8
_PRIME = 531_383  # the largest that a head's check symbols can hold
_PAYLOADS: int = _BASE ** (HEAD_LENGTH - _HEAD_CHECK)
_SPREAD = 7**27  # keeps a code from opening with a run of zeros, which is easy to miscount

_LOOK_ALIKES = (
    str.maketrans("OQØIL|ZSGBU", "0001112568V")
    | str.maketrans("АВСЕНІЈКМОРЅТХУЗ", "A8CEH1JKM0P5TXY3")  # Cyrillic
    | str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "A8E2H1KMN0PTYX")  # Greek
)


def written(symbols: str, group: int) -> str:
    return _PREFIX + "-".join(symbols[start : start + group] for start in range(0, len(symbols), group))


def symbols_in(text: str) -> str:
    """The symbols of a text in upper case. Whatever is no symbol is skipped."""
    return "".join(filter(_ALPHABET.__contains__, text.translate(_LOOK_ALIKES)))


def head(payload: int) -> str:
    number = payload * _SPREAD % _PAYLOADS * _BASE**_HEAD_CHECK
    return _spelt(number + (1 - number) % _PRIME, HEAD_LENGTH)


def heads(symbols: str) -> Iterator[tuple[int, int]]:
    """The payload of each run of symbols that passes a head's check, and where the run ends."""
    number, span = 0, _BASE**HEAD_LENGTH
    for end, digit in enumerate(map(_ALPHABET.index, symbols), 1):
        number = (number * _BASE + digit) % span
        if number % _PRIME == 1 and end >= HEAD_LENGTH:
            spread, check = divmod(number, _BASE**_HEAD_CHECK)
            if check < _PRIME:
                yield spread * pow(_SPREAD, -1, _PAYLOADS) % _PAYLOADS, end


def tail(content: int, seed: int) -> str:
    """A number of any size, and a check that also ties it to its head's seed."""
    length = 0
    while content >= _BASE**length:
        length += 1
    body = _spelt(content, length)
    return body + _check(body, seed)


def tail_content(symbols: str, seed: int) -> int | None:
    body, check = symbols[:-_TAIL_CHECK], symbols[-_TAIL_CHECK:]
    return _number(body) if check == _check(body, seed) else None


def _check(body: str, seed: int) -> str:
    return _spelt(int.from_bytes(hashlib.sha256(f"{seed}:{body}".encode()).digest()), _TAIL_CHECK)


def _spelt(number: int, length: int) -> str:
    return "".join(_ALPHABET[number // _BASE**place % _BASE] for place in reversed(range(length)))


def _number(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * _BASE + _ALPHABET.index(symbol)
    return number

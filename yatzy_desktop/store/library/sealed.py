"""A game as the library keeps it: its record and what the library knows of it, sealed in one value.

A sealed game has a mark in front and a checksum behind, and fits in one database page. So damage to it
is always noticed, and it can be found in the bytes of a file that SQLite can no longer open.
"""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from ..record import GameRecord

_MARK = b"\xf0yatzy\x01"
_MAX_SEALED = 2**16


class Damage(Exception):
    """What was read from the library cannot be what was written."""


@contextmanager
def garbled_is_damage() -> Iterator[None]:
    """For code that turns the library's own columns into values, which only damage can make it fail at."""
    try:
        yield
    except (ValueError, TypeError, ArithmeticError, OSError) as error:
        raise Damage from error


class Stored(msgspec.Struct, omit_defaults=True, kw_only=True):
    record: GameRecord
    recency: int  # rises with every game taken up; the clock has no say in the order
    date: int  # of the last move, in seconds since 1970
    revision: int = 0  # rises with every write of this game
    seated: tuple[str, ...] = ()  # each seat's player id in the library, which the record may lack
    imported: bool = False
    deleted: int | None = None  # when
    solved: tuple[int, ...] = ()  # the events whose mistakes have been put right in practice


def seal(stored: Stored) -> bytes:
    return _MARK + zlib.compress(msgspec.json.encode(stored), 3)


def unseal(sealed: object) -> Stored:
    if not isinstance(sealed, bytes) or not sealed.startswith(_MARK):
        raise Damage
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(sealed[len(_MARK) :])
        if not stream.eof:
            raise Damage
        return msgspec.json.decode(text, type=Stored)
    except (zlib.error, ValueError) as error:
        raise Damage from error


def carve(data: bytes) -> Iterator[Stored]:
    """Every whole sealed game in some bytes."""
    start = -1
    while (start := data.find(_MARK, start + 1)) >= 0:
        with suppress(Damage):
            yield unseal(data[start : start + _MAX_SEALED])

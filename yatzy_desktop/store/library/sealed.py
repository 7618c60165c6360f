"""A game, an own card or a player as it is kept: sealed in one value, with a mark in front and a checksum.

So damage to it is always noticed, and it can be found in the bytes of a file that SQLite can no longer open.
For that it must lie whole in one database page, and a longer one is kept in pieces that each do.
"""

import hashlib
import re
import sqlite3
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle, pairwise
from typing import TypeVar

import msgspec

from ...core import Game, Origin
from ...core.counting import Mark, marks
from ...core.dice import FACES
from ...core.turns import next_seat
from ..record import GameRecord, rules_of, to_game

T = TypeVar("T")

GAME, PIECE, CARD, PERSON = (b"\xf0yatzy" + bytes([kind]) for kind in (1, 2, 3, 4))
MOST_IN_A_PAGE = 4000  # bytes, of a page's 4,096

_ANY_MARK = re.compile(b"\xf0yatzy[\x01-\x04]")
# A piece begins with its mark, a digest of the whole, its own number, and the number of pieces.
_PIECE_HEAD = struct.Struct(">7s8sHH")
_PIECE_SIZE = 3900


class Damage(Exception):
    """What was read from the library cannot be what was written."""


FAILURES = (sqlite3.DatabaseError, UnicodeDecodeError, Damage)  # how reading a library can go wrong


@contextmanager
def garbled_is_damage() -> Iterator[None]:
    """For code that turns the library's own columns into values, which only damage can make it fail at."""
    try:
        yield
    except (ValueError, TypeError, LookupError, ArithmeticError, OSError) as error:
        raise Damage from error


class SeatResult(msgspec.Struct, array_like=True, gc=False):
    total: int
    place: int | None
    is_own_work: bool  # it has not left, and no computer has stood in
    bonus: bool
    scores: dict[str, int] | None  # None until the game is over, and where only the total is known


class Result(msgspec.Struct, array_like=True, gc=False):
    """What only a replay can tell of a record. With it, a sealed game is put back without one."""

    round: int
    over: bool
    faces: tuple[int, ...]  # how many of each were rolled
    seats: list[SeatResult]

    @classmethod
    def of_version_1(cls, record: GameRecord) -> "Result":
        """For a sealed record without a result. Its rolls were checked when it was sealed.

        Version 1 had no changes of seats, so each turn's last dice are enough, at a third of the time.
        """
        if record.origin is Origin.PAD:
            return cls.of(to_game(record), record)
        start = Game.new(rules_of(record), [player.name for player in record.players], seed=0)
        cards = list(start.cards)
        turns = [
            (event.score, last.roll) for last, event in pairwise(record.events) if event.score and last.roll
        ]
        for seat, (box, dice) in zip(cycle(start.in_play), turns):
            cards[seat] = cards[seat].with_hand(box, tuple(sorted(dice)))
        turn = next_seat({seat: len(card.fills) for seat, card in enumerate(cards)})
        return cls.of(replace(start, cards=tuple(cards), turn=turn), record)

    @classmethod
    def of(cls, game: Game, record: GameRecord) -> "Result":
        rolls = [(event.roll, event.held) for event in record.events if event.roll]
        shown = b"".join([bytes(dice) for dice, _ in rolls])
        held = bytes([dice[at] for dice, positions in rolls if positions for at in {*positions}])
        over, seats = game.is_over, []
        for seat, (card, place) in enumerate(zip(game.cards, game.places, strict=True)):
            scores = (
                {str(box): n for box, n in card.scores.items()}
                if over and card.stated_total is None
                else None
            )
            is_own_work = not marks(game, seat) & {Mark.LEFT, Mark.STAND_IN}
            seats.append(SeatResult(card.total, place, is_own_work, card.bonus > 0, scores))
        return cls(game.round, over, tuple(shown.count(face) - held.count(face) for face in FACES), seats)


class Book(msgspec.Struct, frozen=True):
    """One import of a score book."""

    id: str
    name: str


class Stored(msgspec.Struct, omit_defaults=True, kw_only=True):
    record: GameRecord
    recency: int  # rises with every game taken up; the clock has no say in the order
    date: int | None  # of the last move, in seconds since 1970
    revision: int = 0  # rises with every write of this game
    seated: tuple[str, ...] = ()  # each seat's player id in the library, which the record may lack
    imported: bool = False
    from_file: bool | None = None  # of an imported score pad: whether it came in a game file or a score book
    book: Book | None = None
    deleted: int | None = None  # when
    solved: tuple[int, ...] = ()  # the events whose mistakes have been put right in practice
    result: Result | None = None  # version 1 sealed none, and a backup has none

    @property
    def is_pad_from_file(self) -> bool:
        """Versions 1 and 2 did not record it, but gave every game of a score book the seed 0."""
        is_imported_pad = self.imported and self.record.origin is Origin.PAD
        return is_imported_pad and (bool(self.record.seed) if self.from_file is None else self.from_file)


def seal(value: object, mark: bytes = GAME) -> bytes:
    return mark + zlib.compress(msgspec.json.encode(value), 1)


def opened(sealed: object, kind: type[T], mark: bytes = GAME) -> T:
    try:
        if isinstance(sealed, bytes) and sealed.startswith(mark):
            return msgspec.json.decode(zlib.decompress(sealed[len(mark) :]), type=kind)
    except (zlib.error, ValueError) as error:
        raise Damage from error
    raise Damage


def unseal(sealed: object) -> Stored:
    return opened(sealed, Stored)


def in_pieces(sealed: bytes) -> list[bytes]:
    whole, starts = hashlib.sha256(sealed).digest(), range(0, len(sealed), _PIECE_SIZE)
    return [
        _PIECE_HEAD.pack(PIECE, whole, number, len(starts))
        + zlib.compress(sealed[start : start + _PIECE_SIZE], 0)
        for number, start in enumerate(starts)
    ]


def carve(blocks: Iterable[bytes]) -> Iterator[bytes]:
    """Every whole sealed value in some bytes, with those in pieces put together."""
    pieces: dict[bytes, dict[int, bytes]] = {}
    for block in blocks:
        for mark in _ANY_MARK.finditer(block):
            data, stream = block[mark.start() : mark.start() + 2**12], zlib.decompressobj()
            with suppress(zlib.error):
                content = stream.decompress(data[_PIECE_HEAD.size if mark[0] == PIECE else len(GAME) :])
                if stream.eof and mark[0] != PIECE:
                    yield data[: len(data) - len(stream.unused_data)]
                elif stream.eof:
                    _, whole, number, count = _PIECE_HEAD.unpack_from(data)
                    found = pieces.setdefault(whole, {})
                    found[number] = content
                    if all(each in found for each in range(count)):
                        yield b"".join(found[each] for each in range(count))

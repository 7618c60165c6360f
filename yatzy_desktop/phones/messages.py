"""What a phone may say: one JSON object a message, whose `do` names its kind."""

from typing import Annotated

import msgspec

from ..core import Box
from ..core.players import MAX_PLAYERS

MAX_BYTES = 4096

_Text = Annotated[str, msgspec.Meta(max_length=200)]
_Seat = Annotated[int, msgspec.Meta(ge=0, lt=MAX_PLAYERS)]
_Figure = Annotated[int, msgspec.Meta(ge=0, le=100_000)]


class _Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    """The first message. A device that has been here before needs only its own secret."""

    invitation: _Text = ""
    device: _Text = ""
    language: _Text = "en"


class Join(_Message, frozen=True):
    name: _Text


class Sit(_Message, frozen=True):
    seat: _Seat
    name: _Text  # of whoever the phone saw there, since a rematch shifts the seats


class Move(_Message, frozen=True):
    """Something done for a seat, in the position that `at` stands for."""

    seat: _Seat
    at: _Text


class Stand(Move, frozen=True):
    pass


class Name(Move, frozen=True):
    name: _Text


class Hold(Move, frozen=True):
    held: frozenset[_Figure]


class Roll(Move, frozen=True):
    held: frozenset[_Figure] = frozenset()


class Score(Move, frozen=True):
    box: Box


class Ask(Move, frozen=True):
    """For the scores that may be written in a box of a pad."""

    box: Box


class Write(Move, frozen=True):
    box: Box
    points: _Figure
    alike: _Figure | None = None
    saved: _Figure | None = None


class Erase(Move, frozen=True):
    box: Box


class TakeBack(Move, frozen=True):
    pass


class Rematch(Move, frozen=True):
    pass


Command = Join | Sit | Stand | Name | Hold | Roll | Score | Ask | Write | Erase | TakeBack | Rematch

_reader = msgspec.json.Decoder[Hello | Command](Hello | Command)


def read(message: str | bytes) -> Hello | Command | None:
    """None for anything that is not a message of ours."""
    try:
        return _reader.decode(message)
    except (ValueError, RecursionError):
        return None

"""What can happen in a game. A game's history is a list of these."""

from dataclasses import dataclass, field

from .boxes import Box
from .dice import Dice
from .players import Player


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Dice  # every face after the roll
    held: frozenset[int] = frozenset()  # the positions that were not rolled


@dataclass(frozen=True, slots=True)
class Score:
    box: Box


@dataclass(frozen=True, slots=True)
class Entry:
    """A line on a score pad: the dice, or else the points and perhaps the face of five alike."""

    box: Box
    dice: Dice | None = None
    points: int | None = None
    five_alike: int | None = None
    seat: int | None = None  # None for the seat to play
    rolls_left: int | None = None  # on a card with saved rolls, what the seat keeps; None changes nothing
    stands: bool = False  # its points stay as written, though the entry that allowed them has been erased


@dataclass(frozen=True, slots=True)
class Total:
    """A seat on a score pad of which only the final total is known, as in an old score book."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Join:
    """A newcomer takes a new last seat. Names change, so it is `Game.players` that is compared."""

    player: Player = field(compare=False)


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class ComeBack:
    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: int
    level: str | None  # the computer that takes over, or None to give the seat back to its person


SeatChange = Join | Leave | ComeBack | HandOver
Event = Roll | Score | Entry | Total | SeatChange

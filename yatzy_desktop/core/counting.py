"""What a seat's result counts for (docs/rules.md). Results, matches, races and statistics all ask here."""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple

from .game import Game, Origin
from .position import Position


class Mark(StrEnum):
    """What sets a seat apart from one that a person played through unaided, with dice rolled here."""

    COMPUTER = "computer"
    ASSISTED = "assisted"
    REPLAYED = "replayed"
    STAND_IN = "stand_in"  # partly played by a computer
    LEFT = "left"
    PAD = "pad"  # on a score pad, or from a score book
    IMPORTED = "imported"  # came in a game file
    FRIEND = "friend"  # came in a code


Marks = frozenset[Mark]


class Best(Enum):
    """Where a total may stand among the best scores."""

    NOWHERE = auto()
    BESIDE = auto()  # beside the list, with its marks
    REAL_DICE = auto()  # in a list of its own
    LISTED = auto()


class Racing(Enum):
    """What a first try is good for in a race, a streak and the day's table."""

    NO = auto()
    CAN_LOSE = auto()  # a race, and nothing more
    YES = auto()


class Counts(NamedTuple):
    wins: bool  # a friend's seat has none of its own, and meets people only in races
    averages: bool
    best: Best
    racing: Racing


_HELPED = frozenset({Mark.COMPUTER, Mark.ASSISTED, Mark.REPLAYED, Mark.STAND_IN})
_MARKED_ORIGINS = {
    Origin.REPLAYED: Mark.REPLAYED,
    Origin.PAD: Mark.PAD,
    Origin.IMPORTED: Mark.IMPORTED,
    Origin.FRIEND: Mark.FRIEND,
}


def marks(game: Game, seat: int) -> Marks:
    player = game.players[seat]
    return marks_from(
        game.origin,
        computer=bool(player.computer) and seat not in game.handed_over,
        assisted=player.assisted,
        stand_in=seat in game.stood_in_for,
        left=seat in game.away,
    )


def marks_from(origin: Origin, *, computer: bool, assisted: bool, stand_in: bool, left: bool) -> Marks:
    """`marks`, for a caller that knows these facts without replaying the game."""
    facts = {Mark.COMPUTER: computer, Mark.ASSISTED: assisted, Mark.STAND_IN: stand_in, Mark.LEFT: left}
    if origin in _MARKED_ORIGINS:
        facts[_MARKED_ORIGINS[origin]] = True
    return frozenset(mark for mark, holds in facts.items() if holds)


@cache
def counts(marked: Marks) -> Counts:
    """With several marks, the strictest decides each matter."""
    averages = not marked & {Mark.STAND_IN, Mark.LEFT, Mark.FRIEND}
    if not averages:
        best = Best.NOWHERE
    elif marked - {Mark.PAD}:
        best = Best.BESIDE
    else:
        best = Best.REAL_DICE if marked else Best.LISTED
    if marked & {Mark.LEFT, Mark.PAD, Mark.IMPORTED}:
        racing = Racing.NO
    else:
        racing = Racing.CAN_LOSE if marked & _HELPED else Racing.YES
    return Counts(not marked & {Mark.LEFT, Mark.FRIEND}, averages, best, racing)


def is_contested(places: Sequence[int | None]) -> bool:
    """A win needs two seats that finished."""
    return sum(place is not None for place in places) > 1


def winners(position: Position) -> tuple[int, ...]:
    """The seats that have won. A shared first place is a win for each."""
    places = position.places
    decided = position.is_over and is_contested(places)
    return tuple(seat for seat, place in enumerate(places) if decided and place == 1)


def race_outcome(our_total: int, ours: Marks, their_total: int, theirs: Marks) -> int | None:
    """1 if we won a race, -1 if we lost it and 0 for a tie; None if it counts for nothing."""
    outcome = (our_total > their_total) - (our_total < their_total)
    sides = ((counts(ours).racing, outcome < 0), (counts(theirs).racing, outcome > 0))
    stands = all(racing is Racing.YES or (racing is Racing.CAN_LOSE and lost) for racing, lost in sides)
    return outcome if stands else None

"""Perfect play under one rule set."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core import Box, Rules, Scorecard
from ..core.dice import Dice
from .arguments import rolled_hand
from .tables import Tables, banked
from .turn import Move
from .workers import Progress


@dataclass(frozen=True, slots=True)
class Choice:
    """A box to fill, or 0 to 4 sorted faces to keep. The other is None."""

    box: Box | None
    keep: Dice | None
    expected_total: float  # at the end of the game, with perfect play after this choice


def choice_of(move: Move, expected_total: float) -> Choice:
    return Choice(move, None, expected_total) if isinstance(move, Box) else Choice(None, move, expected_total)


def move_of(choice: Choice) -> Move:
    return choice.box or choice.keep or ()


class Strategy:
    """Get one from `solve` or a `TableCache`. It is safe to share between threads."""

    def __init__(self, tables: Tables) -> None:
        self.rules = tables.rules
        self.tables = tables  # for the solver's own modules; not part of the public API

    def expected_total(self, card: Scorecard) -> float:
        """The expected final total between turns."""
        return banked(card) + float(self.tables.points[self.tables.state(card)])

    def rank(self, card: Scorecard, dice: Iterable[int], rolls_left: int) -> list[Choice]:
        """Every distinct legal choice, best first. Among equals a box comes first, then the larger hold."""
        values = self.tables.turn(card).values(rolled_hand(dice, rolls_left), rolls_left)
        return [
            choice_of(move, values[move]) for move in sorted(values, key=values.__getitem__, reverse=True)
        ]


def solve(rules: Rules, *, progress: Progress | None = None) -> Strategy:
    """Compute perfect play, which takes a second or two.

    `progress` is called on this thread every few milliseconds with the share done, and last with 1.
    An exception from it cancels the work and is raised here. Call from a daemon thread, or cancel,
    if the program may end meanwhile.
    """
    return Strategy(Tables.build(rules, progress, complete=False))

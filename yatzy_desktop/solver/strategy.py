"""Perfect play under one rule set."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..core import Box, Rules, Scorecard
from ..core.dice import Dice
from .checks import check_saved_rolls, rolled_hand
from .corrections import fit_corrections, has_other_points
from .estimates import EstimatedTables, is_estimated
from .exact import ExactTables
from .tables import Tables, banked
from .turn import Move
from .workers import Progress


@dataclass(frozen=True, slots=True)
class Choice:
    """A box to fill, or the sorted faces to keep, fewer than all. The other is None."""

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
        #: False where the values between turns are estimates. The turn in hand is always searched exactly.
        self.is_exact = tables.is_exact
        self.tables = tables  # for the solver's own modules; not part of the public API

    def expected_total(self, card: Scorecard, saved_rolls: int = 0) -> float:
        """The expected final total between turns."""
        check_saved_rolls(self.rules, saved_rolls)
        return banked(card) + float(self.tables.outlook(card, saved_rolls).points)

    def rank(self, card: Scorecard, dice: Iterable[int], rolls_left: int) -> list[Choice]:
        """Every distinct legal choice, best first. Among equals a box comes first, then the larger hold.

        `rolls_left` includes any saved rolls, and on a card that saves them a box keeps those left.
        """
        hand = rolled_hand(self.rules, dice, rolls_left)
        values = self.tables.turn(card, rolls_left).values(hand, rolls_left)
        return [
            choice_of(move, values[move]) for move in sorted(values, key=values.__getitem__, reverse=True)
        ]


def solve(rules: Rules, *, progress: Progress | None = None) -> Strategy:
    """Compute perfect play, which takes a second or two. Most six-dice cards' estimates are only loaded.

    `progress` is called on this thread every few milliseconds with the share done, and last with 1.
    An exception from it cancels the work and is raised here. Call from a daemon thread, or cancel,
    if the program may end meanwhile.
    """
    if not is_estimated(rules):
        return Strategy(ExactTables.build(rules, progress, complete=False))
    tables = EstimatedTables(rules)
    if has_other_points(rules):
        fit_corrections(tables, progress)
    if progress:
        progress(1.0)
    return Strategy(tables)

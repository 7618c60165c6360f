"""What the solver knows about a card between turns. `exact` and `estimates` are the two kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar

from numpy.typing import NDArray

from ..core import Rules, Scorecard
from . import errors
from .lattice import Floats, lattice_of
from .outcomes import outcomes_of
from .turn import Turn

#: With this many rolls any hand is all but certain, so more are treated as this many.
MOST_ROLLS = 127

_TURNS_REMEMBERED = 24


class Outlook:
    """What is still to come under perfect play. Each figure is worked out when it is first asked for."""

    def __init__(self, **figures: Callable[[], Floats]) -> None:
        self._figures = figures

    @cached_property
    def points(self) -> Floats:
        """The mean, with the upper bonus even where it is already won; -inf after an illegal move."""
        return self._figures["points"]()

    @cached_property
    def plain(self) -> Floats:
        """The mean if there were no upper bonus to play for."""
        return self._figures["plain"]()

    @cached_property
    def bonus_chance(self) -> Floats:
        return self._figures["bonus_chance"]()

    @cached_property
    def variance(self) -> Floats:
        """Of `points`. Only estimated tables have it: exact ones have whole spreads."""
        return self._figures["variance"]()


class Tables(ABC):
    """Safe to share between threads."""

    is_exact: ClassVar[bool]

    def __init__(self, rules: Rules) -> None:
        self.rules, self.lattice, self.outcomes = rules, lattice_of(rules.dice_count), outcomes_of(rules)
        #: The file that a `TableCache` keeps these tables in. Slow results are kept beside it.
        self.path: Path | None = None
        #: Slow results about a whole game, by name.
        self.results: dict[str, list[NDArray[Any]]] = {}
        self._turns: dict[tuple[Scorecard, int], Turn] = {}
        self._remembering = Lock()

    def check(self, card: Scorecard) -> None:
        if card.rules != self.rules:
            raise errors.OtherRules(solved=self.rules.key, given=card.rules.key)

    @abstractmethod
    def outlook(self, card: Scorecard, saved: int = 0) -> Outlook:
        """Before the card's next turn."""

    @abstractmethod
    def outlooks(self, card: Scorecard, rolls_left: int = 0) -> Outlook:
        """After each outcome of the card's next turn, in the shape of its `worth`."""

    def turn(self, card: Scorecard, rolls_left: int = 0) -> Turn:
        """The card's next turn, played for the expected final total, with up to so many rolls left."""
        key = card, self.saved_rows(rolls_left)
        if (turn := self._turns.get(key)) is None:
            self.check(card)
            if card.is_full:
                raise errors.CardFull
            worth = banked(card) + self.outcomes.gain + self.outlooks(card, rolls_left).points
            turn = Turn(self.rules, self.outcomes.legal_on(card), worth)
            with self._remembering:
                self._turns[key] = turn
                if len(self._turns) > _TURNS_REMEMBERED:
                    del self._turns[next(iter(self._turns))]
        return turn

    def saved_rows(self, rolls_left: int) -> int:
        """How many numbers of saved rolls a turn tells apart. Rounded up, to serve several of its rolls."""
        return 4 * (min(rolls_left, MOST_ROLLS) // 4 + 1) if self.rules.saved_rolls else 1


def banked(card: Scorecard) -> int:
    """The part of the total that the tables do not count."""
    return card.total - card.bonus

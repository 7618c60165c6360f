"""The exact tables of a five-dice card. Only the expected points are needed at once."""

from threading import Lock

import numpy as np

from ..core import Rules, Scorecard
from . import errors
from .induction import induce
from .lattice import Floats, Ints
from .spreads import Spreads, find_spreads
from .states import states_of
from .tables import Outlook, Tables
from .workers import Progress, part_of

_INDUCTION_SHARE = 0.7  # of the time that a complete build takes


class ExactTables(Tables):
    is_exact = True

    def __init__(self, rules: Rules, table: Floats, spreads: list[Spreads] | None = None) -> None:
        super().__init__(rules)
        self.states, self.table = states_of(rules), table
        #: The points to come from each state, with the upper bonus even where it is already won.
        self.points = table[:, -1]
        self._bonus_chances = table[:, 0] if table.shape[1] > 1 else None
        self._spreads = spreads
        self._building = Lock()

    @classmethod
    def build(cls, rules: Rules, progress: Progress | None, *, complete: bool) -> "ExactTables":
        states = states_of(rules)
        share = _INDUCTION_SHARE if complete else 1
        table = induce(states, part_of(progress, 0, share), bonus_chances=complete)
        spreads = find_spreads(states, table, part_of(progress, share, 1)) if complete else None
        if progress:
            progress(1.0)
        return cls(rules, table, spreads)

    def bonus_chances(self) -> Floats:
        with self._building:
            if self._bonus_chances is None:
                self._bonus_chances = induce(self.states, None, bonus_chances=True)[:, 0].copy()
            return self._bonus_chances

    def spreads(self) -> list[Spreads]:
        with self._building:
            if self._spreads is None:
                self._spreads = find_spreads(self.states, self.table, None)
            return self._spreads

    def check(self, card: Scorecard) -> None:
        self.state(card)

    def state(self, card: Scorecard) -> int:
        super().check(card)
        state = self.states.of(card)
        if self.points[state] == -np.inf:
            raise errors.ImpossibleCard
        return state

    def following(self, card: Scorecard) -> Ints:
        """The state after each outcome of the card's next turn."""
        return self.states.after_outcomes(np.array([self.state(card)]))[:, 0]

    def outlook(self, card: Scorecard, saved: int = 0) -> Outlook:
        return self._outlook(np.array(self.state(card)))

    def outlooks(self, card: Scorecard, rolls_left: int = 0) -> Outlook:
        return self._outlook(self.following(card))

    def _outlook(self, states: Ints) -> Outlook:
        return Outlook(
            points=lambda: self.points[states].astype(float),
            plain=lambda: self.points[self.states.with_bonus_lost(states)].astype(float),
            bonus_chance=lambda: self.bonus_chances()[states].astype(float).clip(0, 1),
        )

"""All that is known about one rule set. Only the expected points are needed at once."""

from functools import lru_cache, partial
from threading import Lock

import numpy as np

from ..core import Rules, Scorecard
from . import errors
from .induction import induce
from .lattice import Floats, Ints
from .spreads import Spreads, find_spreads
from .states import States, states_of
from .turn import Turn
from .workers import Progress, part_of

_INDUCTION_SHARE = 0.7  # of the time that a complete build takes


class Tables:
    """Safe to share between threads."""

    def __init__(self, rules: Rules, table: Floats, spreads: list[Spreads] | None = None) -> None:
        self.rules, self.states, self.table = rules, states_of(rules), table
        #: The points to come from each state, with the upper bonus even where it is already won.
        self.points = table[:, -1]
        self._bonus_chances = table[:, 0] if table.shape[1] > 1 else None
        self._spreads = spreads
        self._building = Lock()
        # Not a method: a cache that held `self` would keep the tables alive until the next collection.
        self._turn = lru_cache(maxsize=64)(partial(_turn, self.states, self.points))

    @classmethod
    def build(cls, rules: Rules, progress: Progress | None, *, complete: bool) -> "Tables":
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

    def state(self, card: Scorecard) -> int:
        if card.rules != self.rules:
            raise errors.OtherRules(solved=self.rules.key, given=card.rules.key)
        state = self.states.of(card)
        if self.points[state] == -np.inf:
            raise errors.ImpossibleCard
        return state

    def turn(self, card: Scorecard) -> Turn:
        """The card's next turn, played for the expected final total."""
        state = self.state(card)
        if card.is_full:
            raise errors.CardFull
        return self._turn(card, state)

    def following(self, card: Scorecard) -> Ints:
        """The state after each outcome of the card's next turn."""
        return _following(self.states, self.state(card))


def banked(card: Scorecard) -> int:
    """The part of the total that the tables do not count."""
    return card.total - card.bonus


def _following(states: States, state: int) -> Ints:
    return states.after_outcomes(np.array([state]))[:, 0]


def _turn(states: States, points: Floats, card: Scorecard, state: int) -> Turn:
    worth = banked(card) + states.outcomes.gain + points[_following(states, state)].astype(float)
    return Turn(card.rules.boxes, states.outcomes.legal_on(card), worth)

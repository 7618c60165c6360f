"""The five computer players. A choice depends on the position and the player's own seed, and nothing else."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from ..core import Scorecard
from ..core.errors import UnknownLevel
from ..core.players import LEVELS
from .checks import rolled_hand, seated_cards
from .exact import ExactTables
from .habits import HABITS, AmateurTurn
from .strategy import Choice, Strategy, choice_of
from .winning import turn_for_winning


class Opponent:
    """Get one from `opponent`. It is safe to share between threads."""

    def __init__(self, level: str, strategy: Strategy, seed: int | None) -> None:
        self.level, self._tables = level, strategy.tables
        self._as_amateur = lru_cache(maxsize=8)(
            lambda card, rolls: AmateurTurn(strategy.tables, HABITS[level], seed, card, rolls)
        )
        self._for_winning = lru_cache(maxsize=8)(partial(turn_for_winning, self._tables))
        if level == "champion" and isinstance(
            self._tables, ExactTables
        ):  # any wait belongs here, not in the first choice
            self._tables.bonus_chances()
            self._tables.spreads()

    def choose(self, cards: Sequence[Scorecard], turn: int, dice: Iterable[int], rolls_left: int) -> Choice:
        """What the seat `turn` does with these dice."""
        cards, hand = seated_cards(cards, turn), rolled_hand(self._tables.rules, dice, rolls_left)
        points = self._tables.turn(cards[turn], rolls_left).values(hand, rolls_left)
        if self.level in HABITS:
            move = self._as_amateur(cards[turn], self._tables.saved_rows(rolls_left) - 1).choose(
                hand, rolls_left, points
            )
        elif self.level == "champion" and len(cards) > 1:
            winning = self._for_winning(cards, turn).values(hand, rolls_left)
            move = max(points, key=lambda move: (winning[move], points[move]))
        else:
            move = max(points, key=points.__getitem__)
        return choice_of(move, points[move])


def opponent(level: str, strategy: Strategy, seed: int | None = None) -> Opponent:
    """A computer player: beginner, casual, strong, expert or champion. `seed` varies the first three."""
    if level not in LEVELS:
        raise UnknownLevel(level=level)
    return Opponent(level, strategy, seed)

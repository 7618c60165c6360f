"""The five computer players. A choice depends on the position and the player's own seed, and nothing else."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ..core import Scorecard
from ..core.errors import UnknownLevel
from ..core.players import LEVELS
from .checks import rolled_hand
from .coach import advice_for
from .contest import Contest
from .exact import ExactTables
from .habits import HABITS, AmateurTurn
from .strategy import Choice, Strategy, choice_of
from .targets import QUICK_BOXES
from .winning import Patience

# What each level averages, as a share of perfect play.
_SHARES = {"beginner": 0.74, "casual": 0.86, "strong": 0.95, "expert": 1.0}


class Opponent:
    """Get one from `opponent`. It is safe to share between threads."""

    def __init__(self, level: str, strategy: Strategy, seed: int | None) -> None:
        self.level, self._strategy = level, strategy
        self._as_amateur = lru_cache(maxsize=8)(
            lambda card, rolls_left: AmateurTurn(strategy.tables, HABITS[level], seed, card, rolls_left)
        )
        if level == "champion" and isinstance(strategy.tables, ExactTables):
            # Any wait belongs here, not in the first choice.
            strategy.tables.bonus_chances()
            strategy.tables.spreads()

    def choose(
        self,
        cards: Sequence[Scorecard],
        turn: int,
        dice: Iterable[int],
        rolls_left: int,
        *,
        saved_rolls: Sequence[int] = (),
    ) -> Choice:
        """What the seat `turn` does with these dice. `saved_rolls` has those of each seat."""
        strategy = self._strategy
        contest, hand = (
            Contest.checked(cards, turn, saved_rolls),
            rolled_hand(strategy.rules, dice, rolls_left),
        )
        card = contest.card
        if self.level == "champion":
            return (
                advice_for(strategy, contest, hand, rolls_left, "win", Patience(QUICK_BOXES))
                .options[0]
                .choice
            )
        points = strategy.tables.turn(card, rolls_left).values(hand, rolls_left)
        if self.level in HABITS:
            move = self._as_amateur(card, rolls_left * card.rules.saved_rolls).choose(
                hand, rolls_left, points
            )
        else:
            move = max(points, key=points.__getitem__)
        return choice_of(move, points[move])


def opponent(level: str, strategy: Strategy, seed: int | None = None) -> Opponent:
    """A computer player: beginner, casual, strong, expert or champion. `seed` varies the first three."""
    if level not in LEVELS:
        raise UnknownLevel(level=level)
    return Opponent(level, strategy, seed)


def level_near(share: float) -> str:
    """The level whose mean total is nearest to this share of perfect play's."""
    return min(_SHARES, key=lambda level: abs(_SHARES[level] - share))

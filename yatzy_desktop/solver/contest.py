"""Who is playing against whom, and for what."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..core import Position, Scorecard
from ..core.errors import WrongPlayerCount
from ..core.players import MAX_PLAYERS
from . import errors
from .checks import check_saved_rolls, is_among

#: To finish first, to score the most on average, or to reach a total.
Goal = Literal["win", "points"] | int

_TOTALS = range(2**31)


class Contest(NamedTuple):
    """The seats in play. `turn` counts among these, and `saved_rolls` is empty where nobody has any."""

    cards: tuple[Scorecard, ...]
    turn: int
    saved_rolls: tuple[int, ...] = ()

    @classmethod
    def of(cls, game: Position) -> "Contest":
        seats = list(game.in_play)
        return cls(
            tuple(game.cards[seat] for seat in seats),
            seats.index(game.turn) if game.turn in seats else 0,
            tuple(game.saved_rolls[seat] for seat in seats),
        )

    @classmethod
    def checked(cls, cards: Sequence[Scorecard], turn: int, saved_rolls: Sequence[int] = ()) -> "Contest":
        if not 1 <= len(cards) <= MAX_PLAYERS:
            raise WrongPlayerCount(count=len(cards))
        if not is_among(turn, range(len(cards))):
            raise errors.NoSuchSeat(seat=repr(turn), count=len(cards))
        rules = cards[turn].rules
        for card in cards:
            if card.rules != rules:
                raise errors.OtherRules(solved=rules.key, given=card.rules.key)
        for saved in saved_rolls:
            check_saved_rolls(rules, saved)
        return cls(tuple(cards), turn, tuple(saved_rolls))

    @property
    def card(self) -> Scorecard:
        return self.cards[self.turn]

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(len(self.cards)) if seat != self.turn]

    @property
    def is_last_round(self) -> bool:
        """Whether there are rivals, and nobody has more than one turn left."""
        return len(self.cards) > 1 and all(len(card.open_boxes) <= 1 for card in self.cards)

    def saved(self, seat: int) -> int:
        return self.saved_rolls[seat] if seat < len(self.saved_rolls) else 0


def check_goal(goal: Goal | None) -> None:
    if goal not in (None, "win", "points") and not is_among(goal, _TOTALS):
        raise errors.BadGoal(goal=repr(goal))

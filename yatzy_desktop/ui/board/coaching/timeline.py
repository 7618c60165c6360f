"""A reviewed game as a row of moments: a roll, and the choice that was made about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ....core import Game, Roll
from ....solver import Choice, SeatReview
from .counsel import COSTLY_POINTS

# Less than this reads as 0.0 points.
AS_GOOD = 0.05
_SLIP = 1.0


class Grade(StrEnum):
    BEST = "best"
    RISK = "risk"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, given_away: float, *, deliberate: bool = False) -> "Grade":
        if given_away < AS_GOOD:
            return cls.BEST
        if deliberate:
            return cls.RISK
        return cls.SLIP if given_away < _SLIP else cls.MISTAKE if given_away < COSTLY_POINTS else cls.BLUNDER

    @property
    def is_mistake(self) -> bool:
        return self not in (Grade.BEST, Grade.RISK)


@dataclass(frozen=True)
class Moment:
    game: Game  # just after the roll, holding the dice that the player went on to hold
    luck: float  # of the roll
    played: Choice
    best: Choice
    grade: Grade
    time: float  # in rounds of this seat, by the end of the moment

    @property
    def seat(self) -> int:
        return self.game.turn

    @property
    def given_away(self) -> float:
        return self.best.expected_total - self.played.expected_total


def moments_of(game: Game, reviews: Sequence[SeatReview]) -> list[Moment]:
    """One for each roll of a finished game, in the order played."""
    steps = {step.index: step for seat in reviews for step in seat.steps}
    positions = list(game.steps())
    rolls = Counter((after.turn, after.round) for _, _, after in positions if after.dice)
    moments = []
    for index, (before, event, _) in enumerate(positions):
        step = steps[index]
        if step.played and step.best:
            share = before.rolls_made / rolls[before.turn, before.round]
            moment = Moment(
                before.hold(event.held if isinstance(event, Roll) else ()),
                steps[index - 1].luck,
                step.played,
                step.best,
                Grade.of(step.given_away, deliberate=step.deliberate),
                before.round - 1 + share,
            )
            moments.append(moment)
    return moments

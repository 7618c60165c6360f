"""A reviewed game as a row of moments: a roll, and the choice that was made about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from ....core import Game, Roll
from ....solver import Advice, Choice, Option, SeatReview
from ....solver.comparison import AS_GOOD
from ....solver.strategy import move_of
from .counsel import COSTLY

_SLIP = 1.0


class Grade(StrEnum):
    BEST = "best"
    RISK = "risk"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @classmethod
    def of(cls, advice: Advice, played: Option) -> "Grade":
        weight = advice.weight(played)
        if weight < AS_GOOD:
            return cls.RISK if advice.by_winning and played.given_away >= AS_GOOD else cls.BEST
        return cls.SLIP if weight < _SLIP else cls.MISTAKE if weight < COSTLY else cls.BLUNDER

    @property
    def is_mistake(self) -> bool:
        return self not in (Grade.BEST, Grade.RISK)


@dataclass(frozen=True)
class Moment:
    game: Game  # just after the roll, holding the dice that the player went on to hold
    after: Game  # the choice
    luck: float  # of the roll
    advice: Advice
    option: Option  # the one played
    time: float  # in rounds of this seat, by the end of the moment

    @property
    def seat(self) -> int:
        return self.game.turn

    @property
    def played(self) -> Choice:
        return self.option.choice

    @property
    def grade(self) -> Grade:
        return Grade.of(self.advice, self.option)


def moments_of(game: Game, reviews: Sequence[SeatReview]) -> list[Moment]:
    """One for each roll that a choice followed, in the order played."""
    positions = list(game.steps())
    choices = {
        step.index: (rolled.luck, step.advice, step.advice.option(move_of(step.played)))
        for seat in reviews
        for rolled, step in zip(seat.steps, seat.steps[1:], strict=False)
        if step.advice and step.played
    }
    rolls = Counter((positions[index][0].turn, positions[index][0].round) for index in choices)
    moments = []
    for index in sorted(choices):
        before, event, after = positions[index]
        time = before.round - 1 + before.rolls_made / rolls[before.turn, before.round]
        held = before.hold(event.held if isinstance(event, Roll) else ())
        moments.append(Moment(held, after, *choices[index], time))
    return moments

"""A reviewed game as a row of moments: a roll, and the choice that was made about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ....core import Game, Position, Roll
from ....solver import Advice, Choice, Goal, Option, SeatReview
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
    event: int  # the choice's index in the game's events
    position: Position  # just after the roll, holding the dice that the player went on to hold
    roll: int  # of the turn, from 1
    luck: float  # of the roll
    goal: Goal
    advice: Advice
    option: Option  # the one played
    time: float  # in rounds of this seat, by the end of the moment
    by_stand_in: bool  # a computer chose, in a person's place

    @property
    def seat(self) -> int:
        return self.position.turn

    @property
    def played(self) -> Choice:
        return self.option.choice

    @property
    def grade(self) -> Grade:
        return Grade.of(self.advice, self.option)


def moments_of(game: Game, reviews: Sequence[SeatReview], goals: Sequence[Goal]) -> list[Moment]:
    """One for each roll that a choice followed, in the order played."""
    positions = list(game.steps())
    choices = {
        step.index: (rolled.luck, goal, step.advice, step.advice.option(move_of(step.played)))
        for seat, goal in zip(reviews, goals, strict=True)
        for rolled, step in zip(seat.steps, seat.steps[1:], strict=False)
        if step.advice and step.played
    }
    rolls = Counter((positions[index][0].turn, positions[index][0].round) for index in choices)
    moments = []
    for index in sorted(choices):
        before, event, _ = positions[index]
        time = before.round - 1 + before.rolls_made / rolls[before.turn, before.round]
        held = replace(before.position, held=event.held if isinstance(event, Roll) else frozenset())
        moments.append(
            Moment(index, held, before.rolls_made, *choices[index], time, before.turn in before.handed_over)
        )
    return moments

"""The facts behind a choice. Each class holds what one sentence needs, and the window finds the words.

Every fact is true of the choice it was computed for, whether or not that choice is the best.

Kept for other programs: `explain` and `reasons` are public, and the coach itself uses `arguments`.
"""

from dataclasses import dataclass

from ..core import Box


@dataclass(frozen=True, slots=True)
class Goal:
    """An upper box: “{count} or more fives”. Any other: the pattern that scores in it, “a full house”.

    `Box.YATZY` means five alike, and is also the goal when that box is filled and they earn an extra bonus.
    """

    box: Box
    count: int  # 1 to 5 for an upper box, otherwise 0
    chance: float  # exact, from the hold with the rolls left, playing for this goal alone


@dataclass(frozen=True, slots=True)
class RollAll:
    """“Rolling all five gives a {chance} chance of {goal}, if you play for it.”"""

    goal: Goal


@dataclass(frozen=True, slots=True)
class AimFor:
    """“This hold goes for {goal}, with a {chance} chance.”"""

    goal: Goal


@dataclass(frozen=True, slots=True)
class Improve:
    """“This hold is sure of at least {points} in {box}, and has a {chance} chance of {goal}.”"""

    box: Box
    points: int
    goal: Goal


@dataclass(frozen=True, slots=True)
class RaiseScore:
    """“This hold is sure of at least {points} in {box}, and rolling on for it gives {mean} on average.”"""

    box: Box
    points: int
    mean: float


@dataclass(frozen=True, slots=True)
class ForChance:
    """“Rolling on for Chance gives {mean} points on average.” The hold may be empty."""

    mean: float


@dataclass(frozen=True, slots=True)
class LikelyEnd:
    """“After this the turn most often ends in {box} ({chance}).” For a hold, even empty, with no one aim."""

    box: Box
    chance: float  # under perfect play


@dataclass(frozen=True, slots=True)
class WinsBonus:
    """“{points} in {box} wins the bonus of {bonus}.”"""

    box: Box
    points: int
    bonus: int


@dataclass(frozen=True, slots=True)
class EndsBonus:
    """“{points} in {box} puts the bonus out of reach; its chance was {before} when the turn began.”"""

    box: Box
    points: int
    before: float


@dataclass(frozen=True, slots=True)
class MovesBonus:
    """“{points} in {box} takes the chance of the bonus from {before} to {after}.”

    `before` is the chance when the turn began. The two are at least a percentage point apart.
    """

    box: Box
    points: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class KeepsBonus:
    """“{points} in {box} keeps the chance of the bonus at about {chance}.”"""

    box: Box
    points: int
    chance: float  # afterwards: at least 0.01, and within a percentage point of what it was


@dataclass(frozen=True, slots=True)
class EarnsExtraBonus:
    """“These five alike score {points} in {box} and earn an extra bonus of {bonus}.”"""

    box: Box
    points: int
    bonus: int


@dataclass(frozen=True, slots=True)
class OnlyBox:
    """“{box} is the only box that these dice may go in, for {points}.”"""

    box: Box
    points: int


@dataclass(frozen=True, slots=True)
class CheapestZero:
    """“{box} is the cheapest box to give up: a zero in {other} would cost {margin} more.”"""

    box: Box
    other: Box  # the next cheapest
    margin: float  # in expected total, at least 0.05


@dataclass(frozen=True, slots=True)
class SavesBox:
    """“{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin}.”"""

    box: Box
    points: int  # may be 0
    other: Box  # the box that pays most now
    other_points: int
    margin: float  # in expected total, at least 0.05


@dataclass(frozen=True, slots=True)
class BestBox:
    """“{points} in {box} ends {margin} points higher on average than the next best box, {other}.”"""

    box: Box
    points: int
    other: Box
    margin: float  # at least 0.05


@dataclass(frozen=True, slots=True)
class Scores:
    """“This scores {points} in {box}.” For when no more is true: some other box is as good, or better."""

    box: Box
    points: int  # may be 0


HoldReason = RollAll | AimFor | Improve | RaiseScore | ForChance | LikelyEnd
BonusReason = WinsBonus | EndsBonus | MovesBonus | KeepsBonus | EarnsExtraBonus
BoxReason = OnlyBox | CheapestZero | SavesBox | BestBox | Scores
Reason = HoldReason | BonusReason | BoxReason

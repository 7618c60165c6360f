"""What the coach advises. `comparison` says why, and `chances` gives the odds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from ..core import Scorecard
from ..core.dice import Dice
from . import errors
from .checks import rolled_hand
from .contest import Contest, Goal, check_goal
from .strategy import Choice, Strategy, move_of
from .turn import Move, Turn
from .winning import PER_CENT, Patience, plan, solved_chances, target_of
from .workers import Progress

#: With a chance this close to none or to certainty, the game is all but decided.
DECIDED = 0.002
# The root mean square error of an estimated lead of one move over another, where that lead is small and
# the game is even, on the card where `benchmarks/goals.py` finds it largest.
_ROUGH_ERROR = 0.006
# Chances this close count as equal, so that points break the tie: [is exact, is all but decided].
_AS_LIKELY = {(True, False): 1e-6, (True, True): 2e-5, (False, False): 1e-4, (False, True): 5e-4}


@dataclass(frozen=True, slots=True)
class Option:
    choice: Choice
    given_away: float  # points below the best expected total
    win_chance: float | None = None  # of meeting the goal, 0 to 1, in advice that goes by it


@dataclass(frozen=True, slots=True)
class Advice:
    by_winning: bool  # the order is by `win_chance`, then by points
    options: list[Option]  # every legal choice, best first
    is_exact: bool = True  # the figure that the order goes by
    # A review keeps the advice on every choice, and a whole Turn for each would take tens of megabytes.
    _played: Callable[[], Turn] | None = field(default=None, compare=False, repr=False)

    @property
    def turn(self) -> Turn | None:
        """The turn as it is played for the goal, where the advice goes by that. It is worked out anew."""
        return self._played() if self._played else None

    def option(self, move: Move) -> Option:
        for option in self.options:
            if move_of(option.choice) == move:
                return option
        raise errors.NoSuchChoice

    def loss(self, option: Option) -> tuple[float, float]:
        """The chance and the points by which an option falls short of the first. The points may be a gain."""
        best = self.options[0]
        return (best.win_chance or 0) - (option.win_chance or 0), option.given_away - best.given_away

    def weight(self, option: Option) -> float:
        """How grave a choice is: in points, or in what is like points for the chance that it loses.

        A percentage point counts as one point in an even game, and as more where little is left to lose.
        """
        chance, points = self.loss(option)
        if not chance:
            return points
        middle = (option.win_chance or 0) + chance / 2
        return PER_CENT * chance / _evenness(middle)


def _evenness(chance: float) -> float:
    """1 in an even game, and 0 in a decided one. Errors and losses of chance shrink with it."""
    return float(2 * (chance * (1 - chance)) ** 0.5)


def advise(
    strategy: Strategy,
    cards: Sequence[Scorecard],
    turn: int,
    dice: Iterable[int],
    rolls_left: int,
    goal: Goal | None = None,
    *,
    saved_rolls: Sequence[int] = (),
    progress: Progress | None = None,
    wait: bool = True,
) -> Advice:
    """Advice for the seat `turn`, toward "win", "points" or a total to reach. Alone, "win" is "points".

    With no goal it goes by points until the last round, and then by winning against rivals who go for points.

    The first advice for a total with nine open boxes or fewer can take a few seconds, and `progress` is as
    for `solve`. Without `wait`, an estimate is given instead until that work has been done.
    """
    contest, hand = Contest.checked(cards, turn, saved_rolls), rolled_hand(strategy.rules, dice, rolls_left)
    check_goal(goal)
    return advice_for(strategy, contest, hand, rolls_left, goal, Patience(waits=wait, progress=progress))


def prepare(
    strategy: Strategy,
    cards: Sequence[Scorecard],
    turn: int,
    goal: Goal | None,
    progress: Progress | None = None,
) -> None:
    """Do now whatever `advise` would have to wait for in this turn."""
    contest = Contest.checked(cards, turn)
    check_goal(goal)
    if goal not in (None, "points"):
        target = target_of(contest, _total(goal))
        solved_chances(strategy.tables, contest.card, target, Patience(progress=progress))


def _total(goal: Goal | None) -> int | None:
    return None if goal is None or isinstance(goal, str) else int(goal)


def advice_for(
    strategy: Strategy, contest: Contest, hand: Dice, rolls_left: int, goal: Goal | None, patience: Patience
) -> Advice:
    ranked = strategy.rank(contest.card, hand, rolls_left)
    most = ranked[0].expected_total
    if (
        goal == "points"
        or (goal == "win" and not contest.rivals)
        or (goal is None and not contest.is_last_round)
    ):
        options = [Option(choice, most - choice.expected_total) for choice in ranked]
        return Advice(False, options, strategy.is_exact)

    played, exact, rough = plan(
        strategy.tables, contest, rolls_left, _total(goal), rivals_adapt=goal is not None, patience=patience
    )
    chances = {
        move: min(max(value / PER_CENT, 0.0), 1.0) for move, value in played.values(hand, rolls_left).items()
    }
    if goal is not None and not (exact and len(contest.card.open_boxes) == 1):
        chances = _evened(chances, exact, rough)
    ranked.sort(key=lambda choice: -chances[move_of(choice)])
    options = [Option(choice, most - choice.expected_total, chances[move_of(choice)]) for choice in ranked]
    return Advice(True, options, exact, partial(Turn, played.rules, played.legal, played.worth))


def _evened(chances: dict[Move, float], exact: bool, rough: bool) -> dict[Move, float]:
    """Each chance, or a higher one that it counts as equal to. A sure win is never given up."""
    level = max(chances.values())
    tolerance = _AS_LIKELY[exact, min(level, 1 - level) < DECIDED and not (exact and level == 1)]
    tolerance = max(tolerance, rough * _ROUGH_ERROR * _evenness(level))
    evened = {}
    for move in sorted(chances, key=chances.__getitem__, reverse=True):
        evened[move] = level = level if chances[move] >= level - tolerance else chances[move]
    return evened

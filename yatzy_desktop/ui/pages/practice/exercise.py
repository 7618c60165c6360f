"""What a puzzle is made of: a past mistake, or the same cards with dice dealt for a drill."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from ....core import Game, Position, Roll, Score
from ....solver import Goal, Strategy
from ....solver.analysis import advise_on, goal_played_for, move_made
from ....solver.comparison import AS_GOOD
from ....solver.drills import tempting_and_right
from ....solver.turn import Move
from ....store.library.analysis import Mistake

_MOST_TRIED = 20


@dataclass(frozen=True)
class Exercise:
    position: Position
    goal: Goal
    kind: str
    played: Move | None  # in the game; None for dice that were dealt


def revisit(game: Game, mistake: Mistake) -> Exercise:
    then, event = game.replay(game.events[: mistake.event]).position, game.events[mistake.event]
    assert isinstance(event, Roll | Score)
    return Exercise(
        replace(then, held=frozenset()), goal_played_for(game), mistake.kind, move_made(then, event)
    )


def dealt_like(
    model: Exercise, strategy: Strategy, chooser: Random, progress: Callable[[float], object]
) -> Exercise | None:
    """Other dice, with which the move that tempts to this kind of mistake is right. Some cards have none."""
    deals = tempting_and_right(strategy, model.position.card, model.kind, chooser)
    for dice, rolls_left, tempting in islice(deals, _MOST_TRIED):
        position = replace(model.position, dice=dice, rolls_left=rolls_left)
        advice = advise_on(strategy, position, model.goal, progress=progress)
        if advice.weight(advice.option(tempting)) < AS_GOOD:
            return replace(model, position=position, played=None)
    return None

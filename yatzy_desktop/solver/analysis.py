"""A game's luck and skill, told apart: total = start + luck − given away."""

from dataclasses import dataclass

from ..core import Game, Roll, Scorecard
from ..core.events import Event
from . import errors
from .coach import advise
from .strategy import Choice, Strategy, choice_of, move_of
from .turn import Move
from .winning import is_last_round

# The tables' accuracy: a choice this close to the best may be its equal.
_LEAST_MISTAKE = 0.005


@dataclass(frozen=True, slots=True)
class Step:
    """One event. A later roll holds a choice (the dice kept) and then luck; a first roll only luck."""

    index: int  # in `game.events`
    expected_total: float  # after the event
    luck: float = 0.0
    played: Choice | None = None
    best: Choice | None = None  # by expected total; `played` itself if nothing is better
    given_away: float = 0.0
    deliberate: bool = False  # points given away for a better chance of winning


@dataclass(frozen=True)
class SeatReview:
    start: float  # the expected total of an empty card
    total: int  # on the card; in an unfinished game the sum comes to the last step's `expected_total` instead
    steps: list[Step]
    share_played: float  # of the card's boxes

    @property
    def luck(self) -> float:
        return sum((step.luck for step in self.steps), 0.0)

    @property
    def given_away(self) -> float:
        """In points, deliberate risks included."""
        return sum((step.given_away for step in self.steps), 0.0)

    @property
    def mistakes(self) -> list[Step]:
        """The choices that cost something and were not deliberate, costliest first."""
        costly = (step for step in self.steps if step.given_away >= _LEAST_MISTAKE and not step.deliberate)
        return sorted(costly, key=lambda step: -step.given_away)

    @property
    def accuracy(self) -> float:
        """0 to 100: how much of perfect play's expected total the mistakes left, for the turns played."""
        lost = sum(step.given_away for step in self.mistakes)
        return 100 * max(1 - lost / (self.start * self.share_played), 0.0) if lost else 100.0


def review(game: Game, strategy: Strategy) -> list[SeatReview]:
    """One result for each seat. The game need not be over."""
    if game.is_pad:
        raise errors.PadNotReviewable
    start = strategy.expected_total(Scorecard(game.rules))
    steps: list[list[Step]] = [[] for _ in game.players]
    for index, (before, event, after) in enumerate(game.steps()):
        own = steps[before.turn]
        own.append(_step(strategy, index, before, event, after, own[-1].expected_total if own else start))
    turns = [
        len(card.fills) + (seat == game.turn and bool(game.dice)) for seat, card in enumerate(game.cards)
    ]
    return [
        SeatReview(start, card.total, own, begun / len(game.rules.boxes))
        for card, own, begun in zip(game.cards, steps, turns, strict=True)
    ]


def _step(strategy: Strategy, index: int, before: Game, event: Event, after: Game, expected: float) -> Step:
    def values(game: Game) -> dict[Move, float]:
        return strategy.tables.turn(game.card, game.rolls_left).values(
            tuple(sorted(game.dice)), game.rolls_left
        )

    if not before.dice:
        rolled = max(values(after).values())
        return Step(index, rolled, rolled - expected)
    choices = values(before)
    move = tuple(sorted(before.dice[n] for n in event.held)) if isinstance(event, Roll) else event.box
    best_move = max([move, *choices], key=choices.__getitem__)
    played, best = choice_of(move, choices[move]), choice_of(best_move, choices[best_move])
    reached = max(values(after).values()) if after.dice else played.expected_total
    given_away = best.expected_total - played.expected_total
    deliberate = given_away > 0 and _is_for_winning(strategy, before, move, best_move)
    return Step(index, reached, reached - played.expected_total, played, best, given_away, deliberate)


def _is_for_winning(strategy: Strategy, game: Game, played: Move, best: Move) -> bool:
    if game.player.computer:
        return game.player.computer == "champion" and len(game.players) > 1
    if not is_last_round(game.cards):
        return False
    options = advise(strategy, game.cards, game.turn, game.dice, game.rolls_left).options
    chances = {move_of(option.choice): option.win_chance or 0 for option in options}
    return chances[played] > chances[best]

"""What a computer player does next, step by visible step."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .core import Box, Game, Position
from .core.dice import positions_of

if TYPE_CHECKING:
    from .solver import Strategy

# The box that a computer will fill, or the positions that it will hold and roll from.
Wish = Box | frozenset[int]


def computer_to_play(game: Position) -> bool:
    return bool(game.player.computer) and not game.is_over and not game.is_pad


def computer_wish(game: Game, strategy: Strategy) -> Wish:
    from .solver import opponent
    from .solver.contest import Contest

    if not game.dice:
        return frozenset()
    assert game.player.computer
    player = opponent(game.player.computer, strategy, seed=game.player.seed or 0)
    cards, turn, saved = Contest.of(game)
    choice = player.choose(cards, turn, game.dice, game.rolls_left, saved_rolls=saved)
    return choice.box or positions_of(choice.keep or (), game.dice, prefer=game.held)


def step_toward(game: Game, wish: Wish) -> Game:
    """One visible step of a wish: fill the box, hold or release one die, or roll."""
    if isinstance(wish, Box):
        return game.score(wish)
    if wish == game.held:
        return game.roll()
    return game.hold(game.held ^ {min(game.held - wish or wish - game.held)})


def computer_wishes(game: Game, strategy: Strategy, each_time: Callable[[], object] = int) -> list[Wish]:
    """All that the computers will do until it is a person's turn, or the game is over."""
    wishes = []
    while computer_to_play(game):
        each_time()
        wishes.append(computer_wish(game, strategy))
        game = granted(game, wishes[-1])
    return wishes


def granted(game: Game, wish: Wish) -> Game:
    return step_toward(game.hold(wish) if game.dice and not isinstance(wish, Box) else game, wish)

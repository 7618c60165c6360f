"""Games with the same dice, turn by turn."""

from typing import NamedTuple

from . import counting
from .events import Roll, Score
from .game import Game, Origin
from .scorecard import Scorecard


class PlayedTurn(NamedTuple):
    rolls: tuple[Roll, ...]
    card: Scorecard  # after the turn
    gain: int  # with any bonus that it brought

    @property
    def choices(self) -> object:
        """Equal for turns that were played alike. Which of two equal dice was held makes no difference."""
        kept = [sorted(roll.dice[at] for at in roll.held) for roll in self.rolls]
        return kept, sorted(self.rolls[-1].dice), self.card.fills[-1].box


def played_turns(game: Game, seat: int = 0) -> list[PlayedTurn]:
    turns: list[PlayedTurn] = []
    rolls: list[Roll] = []
    for before, event, after in game.steps():
        if before.turn == seat and isinstance(event, Roll):
            rolls.append(event)
        elif before.turn == seat and isinstance(event, Score):
            card = after.cards[seat]
            turns.append(PlayedTurn(tuple(rolls), card, card.total - before.card.total))
            rolls = []
    return turns


def seat_with(game: Game, dice_seat: int) -> int | None:
    """The seat that met those dice of the game's seed, if any did."""
    seat = dice_seat - game.dice_seat
    return seat if seat in range(len(game.players)) and not game.is_pad else None


def is_first_try(game: Game) -> bool:
    """Whether a challenge or a race is under way that would count in full, so that advice would spoil it."""
    return game.origin is Origin.CHALLENGE and not game.is_over and not counting.marks(game, 0)

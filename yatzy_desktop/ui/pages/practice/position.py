"""One card and its dice as a game, which is what a Board shows."""

from dataclasses import replace

from ....core import Game, Player, Scorecard
from ....core.dice import Dice


def position(name: str, card: Scorecard, dice: Dice, rolls_left: int) -> Game:
    """Without rivals, so that the best choice is always the one for points."""
    game = Game.new(card.rules, [Player(name)], seed=0)
    return replace(game, cards=(card,), dice=dice, rolls_left=rolls_left)

"""The rules of the game. Standard library only; every value is immutable."""

from .boxes import Box
from .errors import IllegalMove, InvalidGame, InvalidRules, YatzyError
from .events import Entry, Roll, Score
from .game import Game, Origin
from .players import Player
from .rules import Rules
from .scorecard import Scorecard

__all__ = [
    "Box",
    "Entry",
    "Game",
    "IllegalMove",
    "InvalidGame",
    "InvalidRules",
    "Origin",
    "Player",
    "Roll",
    "Rules",
    "Score",
    "Scorecard",
    "YatzyError",
]

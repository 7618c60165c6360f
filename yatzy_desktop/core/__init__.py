"""The rules of the game. Standard library only; every value is immutable."""

from .boxes import Box
from .errors import IllegalMove, InvalidGame, InvalidRules, YatzyError
from .events import ComeBack, Entry, HandOver, Join, Leave, Roll, Score, Total
from .game import Game, Origin
from .players import Player
from .position import Position
from .rules import Rules
from .scorecard import Scorecard

__all__ = [
    "Box",
    "ComeBack",
    "Entry",
    "Game",
    "HandOver",
    "IllegalMove",
    "InvalidGame",
    "InvalidRules",
    "Join",
    "Leave",
    "Origin",
    "Player",
    "Position",
    "Roll",
    "Rules",
    "Score",
    "Scorecard",
    "Total",
    "YatzyError",
]

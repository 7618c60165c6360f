"""Perfect play for every rule set, and what is built on it: opponents, the coach and the review."""

from .cache import TableCache
from .opponents import Opponent, opponent
from .strategy import Choice, Strategy, solve
from .winning import win_chances

__all__ = ["Choice", "Opponent", "Strategy", "TableCache", "opponent", "solve", "win_chances"]

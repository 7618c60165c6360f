"""Perfect play for every rule set, and what is built on it: opponents, the coach and the review.

`explain`, `Reason` and `reasons` are kept for other programs. Nothing in this one calls them.
"""

from . import reasons
from .analysis import SeatReview, Step, review
from .cache import TableCache
from .chances import bonus_chance, box_chances
from .coach import Advice, Option, advise
from .comparison import compare
from .contest import Goal
from .explanation import explain
from .means import box_means, perfect_rates
from .opponents import Opponent, opponent
from .reasons import Reason
from .strategy import Choice, Strategy, solve
from .totals import final_totals
from .winning import win_chances

__all__ = [
    "Advice",
    "Choice",
    "Goal",
    "Opponent",
    "Option",
    "Reason",
    "SeatReview",
    "Step",
    "Strategy",
    "TableCache",
    "advise",
    "bonus_chance",
    "box_chances",
    "box_means",
    "compare",
    "explain",
    "final_totals",
    "opponent",
    "perfect_rates",
    "reasons",
    "review",
    "solve",
    "win_chances",
]

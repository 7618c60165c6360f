"""The faces rolled so far, against what fair dice give."""

import math
from enum import StrEnum
from typing import NamedTuple

from . import Library
from .schema import FACE_COLUMNS

ENOUGH_DICE = 60  # ten of each face, for the chi-square test to hold


class Verdict(StrEnum):
    TOO_FEW = "too_few"
    FAIR = "fair"
    UNUSUAL = "unusual"  # fair dice are this uneven one time in twenty
    SUSPECT = "suspect"  # one time in a thousand


class Faces(NamedTuple):
    counts: tuple[int, ...]  # of ones to sixes

    @property
    def rolled(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.rolled / 6

    @property
    def usual_spread(self) -> float:
        """How far from `expected` a fair face's count stays, nineteen times in twenty."""
        return 1.96 * math.sqrt(self.rolled * 5 / 36)

    @property
    def chi_square(self) -> float:
        return sum((count - self.expected) ** 2 for count in self.counts) / (self.expected or 1)

    @property
    def chance(self) -> float:
        """How often fair dice are at least this uneven: the chi-square tail for five degrees of freedom."""
        x = self.chi_square
        return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)

    @property
    def verdict(self) -> Verdict:
        if self.rolled < ENOUGH_DICE:
            return Verdict.TOO_FEW
        if self.chance < 0.001:
            return Verdict.SUSPECT
        return Verdict.UNUSUAL if self.chance < 0.05 else Verdict.FAIR


def faces(library: Library) -> Faces:
    """The dice that this program rolled. Held dice, and imported, replayed and pad games, add nothing."""
    sums = ", ".join(f"coalesce(sum({column}), 0)" for column in FACE_COLUMNS)
    query = f"SELECT {sums} FROM games WHERE +deleted IS NULL"
    return Faces(library.database.read(lambda db: db.execute(query).fetchone()))

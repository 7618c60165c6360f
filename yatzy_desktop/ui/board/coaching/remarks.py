"""What a coach's panel shows. This needs no solver, so the table has one from the start."""

from dataclasses import dataclass, field

from ....core.dice import Dice
from ...shell.view_model import ViewModel, shown


@dataclass(frozen=True)
class AdviceRow:
    label: str
    faces: Dice
    best: bool
    own: bool  # the player's move
    tag: str
    points: str  # what it costs, or beside a chance its expected total
    value: str
    spoken: str


@dataclass(frozen=True)
class Part:
    """One of the parts that the best move's gain in points is made of."""

    name: str
    figure: str
    share: float  # of the largest, from −1 to 1


@dataclass(frozen=True)
class Verdict:
    grade: str = ""
    title: str = ""
    reason: str = ""
    heading: str = ""  # of the rows' figures
    rows: list[AdviceRow] = field(default_factory=list)
    parts_title: str = ""
    parts: list[Part] = field(default_factory=list)

    @property
    def spoken(self) -> str:
        return "\n".join([self.title, *(row.spoken for row in self.rows[:1]), self.reason])


class Remarks(ViewModel):
    grade = shown(str)
    title = shown(str)
    reason = shown(str)
    heading = shown(str)
    rows = shown(list[AdviceRow])
    parts_title = shown(str)
    parts = shown(list[Part])

    def say(self, verdict: Verdict) -> None:
        self.show(**vars(verdict))

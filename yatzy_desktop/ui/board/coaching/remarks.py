"""What a coach's panel shows. This needs no solver, so the table has one from the start."""

from dataclasses import dataclass, field

from ....core.dice import Dice
from ...shell.view_model import ViewModel, shown


@dataclass(frozen=True)
class AdviceRow:
    label: str
    faces: Dice
    best: bool
    cost: str
    value: str
    spoken: str


@dataclass(frozen=True)
class Verdict:
    grade: str = ""
    title: str = ""
    reason: str = ""
    heading: str = ""  # of the rows' figures
    rows: list[AdviceRow] = field(default_factory=list)

    @property
    def spoken(self) -> str:
        return "\n".join([self.title, self.reason, *(row.spoken for row in self.rows[:1])])


class Remarks(ViewModel):
    grade = shown(str)
    title = shown(str)
    reason = shown(str)
    heading = shown(str)
    rows = shown(list[AdviceRow])

    def say(self, verdict: Verdict) -> None:
        self.show(**vars(verdict))

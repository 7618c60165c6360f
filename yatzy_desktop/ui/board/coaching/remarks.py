"""What a coach's panel shows. This needs no solver, so the table has one from the start."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Slot

from ....core.dice import Dice
from ...shell.settings import LiveSettings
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
    move: str  # in words
    spoken: str  # the same with its figures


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
    cost: str = ""  # of the player's own move
    # The rest waits behind “Why?”, except that the best row and the player's own are named.
    note: str = ""
    heading: str = ""  # of the rows' figures
    rows: list[AdviceRow] = field(default_factory=list)
    parts_title: str = ""
    parts: list[Part] = field(default_factory=list)

    @property
    def spoken(self) -> str:
        own = [f"{row.move}: {self.cost}" for row in self.rows if row.own]
        return "\n".join(filter(None, [self.title, *own, self.reason]))


class Remarks(ViewModel):
    grade = shown(str)
    title = shown(str)
    reason = shown(str)
    cost = shown(str)
    note = shown(str)
    heading = shown(str)
    rows = shown(list[AdviceRow])
    parts_title = shown(str)
    parts = shown(list[Part])
    details = shown(bool)  # “Why?” is open

    def __init__(self, parent: QObject, settings: LiveSettings) -> None:
        super().__init__(parent)
        self._settings = settings
        settings.changed.connect(self.refresh)
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        self.show(details=self._settings.now.coach_details)

    @Slot()
    def toggleDetails(self) -> None:
        self._settings.update(coach_details=not self._settings.now.coach_details)

    def say(self, verdict: Verdict) -> None:
        self.show(**vars(verdict))

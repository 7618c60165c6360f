"""The Practice page.

Its argument is "coach" for that tab, or else the id of a person and on a second line a kind of mistake.
"""

from PySide6.QtCore import Slot

from ...shell.analyst import Analyst
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from .puzzles import Puzzles
from .sandbox import Sandbox


class PracticePage(ViewModel):
    puzzles = shown(Puzzles)
    sandbox = shown(Sandbox)
    tab = shown(str)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        person, _, kind = argument.partition("\n")
        self.show(puzzles=Puzzles(context, person, kind, self), sandbox=Sandbox(context, self))
        self.setTab("coach" if argument == "coach" else "puzzles")
        self._analyst = Analyst(context, self)
        self._analyst.progressed.connect(self._pass_news_on)
        self._analyst.start()

    def refresh(self) -> None:
        self.puzzles.refresh()
        self.sandbox.refresh()

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self.show(tab=tab)

    @Slot()
    def _pass_news_on(self) -> None:
        self.puzzles.take_news(looking=self._analyst.left > 0)

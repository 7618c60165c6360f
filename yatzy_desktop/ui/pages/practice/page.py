"""The Practice page. Its argument is the name of the person whose mistakes to start with."""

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

    def __init__(self, context: Context, name: str = "") -> None:
        super().__init__()
        self.show(puzzles=Puzzles(context, name, self), sandbox=Sandbox(context, self), tab="puzzles")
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

"""The Practice page. Its argument is the name of the person whose mistakes to start with."""

from PySide6.QtCore import Slot

from ...shell.analyst import Analyst
from ...shell.context import Context
from ...shell.view_model import ViewModel, child
from .puzzles import Puzzles
from .sandbox import Sandbox


class PracticePage(ViewModel):
    puzzles = child("puzzles_view")
    sandbox = child("sandbox_view")

    def __init__(self, context: Context, name: str = "") -> None:
        super().__init__()
        self.puzzles_view = Puzzles(context, name, self)
        self.sandbox_view = Sandbox(context, self)
        self.show(tab="puzzles")
        self._analyst = Analyst(context, self)
        self._analyst.progressed.connect(self._pass_news_on)
        self._analyst.start()

    def refresh(self) -> None:
        self.puzzles_view.refresh()
        self.sandbox_view.refresh()

    @Slot(str)
    def setTab(self, tab: str) -> None:
        self.show(tab=tab)

    @Slot()
    def _pass_news_on(self) -> None:
        self.puzzles_view.take_news(looking=self._analyst.left > 0)

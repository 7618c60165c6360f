"""What the program tells the player outside the game itself."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal, Slot

from ..text.words import error_text
from .view_model import ViewModel, shown


class Notices(ViewModel):
    """A passing `toast`, a `problem` that stays until dismissed, and a `warning` that stays while true."""

    toast = shown(str)
    action = shown(str)
    problem = shown(str)
    warning = shown(str)

    announced = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._problems: list[str] = []
        self._warning = ""
        self._on_action: Callable[[], object] | None = None
        self.show(toast="", action="", problem="", warning="")

    @Slot(str)
    def announce(self, text: str) -> None:
        """Say something to a screen reader only."""
        self.announced.emit(text)

    @Slot(str)
    def tell(self, text: str, action: str = "", on_action: Callable[[], object] | None = None) -> None:
        self._on_action = on_action
        self.show(action=action, toast=text)
        self.announce(text)

    def complain(self, problem: Exception | str) -> None:
        text = problem if isinstance(problem, str) else error_text(problem)
        if text not in self._problems:
            self._problems.append(text)
        self.show(problem="\n".join(self._problems[-3:]))
        self.announce(text)

    def warn(self, text: str) -> None:
        if text and text != self._warning:
            self.announce(text)
        self._warning = text
        self.show(warning=text)

    @Slot()
    def act(self) -> None:
        on_action = self._on_action
        self.dismissToast()
        if on_action:
            on_action()

    @Slot()
    def dismissToast(self) -> None:
        self._on_action = None
        self.show(toast="", action="")

    @Slot()
    def dismissProblem(self) -> None:
        self._problems.clear()
        self.show(problem="")

"""Which page lies over the table. A page's Python and QML load when it is asked for."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal, Slot

from .view_model import ViewModel, shown


class _OpenPage(NamedTuple):
    name: str
    source: str
    view: ViewModel


class Navigator(ViewModel):
    """A stack of pages, of which the top one is shown."""

    page = shown(str)  # its name, or "" at the table
    source = shown(str)
    view = shown(ViewModel)

    opening = Signal()  # before a page is built
    changed = Signal()

    # From a page's name and argument, its QML file under qml/pages and its view model.
    build: Callable[[str, str], tuple[str, ViewModel]]

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._stack: list[_OpenPage] = []
        self._settle([])

    @Slot(str)
    @Slot(str, str)
    def open(self, name: str, argument: str = "") -> None:
        """Open a page in place of any that are open."""
        self._settle([self._build(name, argument)])

    @Slot(str)
    @Slot(str, str)
    def push(self, name: str, argument: str = "") -> None:
        """Open a page from which `back` returns to this one."""
        self._settle([*self._stack, self._build(name, argument)])

    @Slot()
    def back(self) -> None:
        if len(self._stack) > 1:
            self._stack[-2].view.refresh()
        self._settle(self._stack[:-1])

    @Slot()
    def close(self) -> None:
        """Return to the table."""
        self._settle([])

    def refresh(self) -> None:
        if self._stack:
            self._stack[-1].view.refresh()

    def _build(self, name: str, argument: str) -> _OpenPage:
        self.opening.emit()
        source, view = self.build(name, argument)
        view.setParent(self)
        return _OpenPage(name, source, view)

    def _settle(self, stack: list[_OpenPage]) -> None:
        closed = [page for page in self._stack if page not in stack]
        self._stack = stack
        name, source, view = stack[-1] if stack else ("", "", None)
        self.show(page=name, source=source, view=view)
        for page in closed:
            page.view.deleteLater()
        self.changed.emit()

"""The scorecard as a table model."""

from PySide6.QtCore import QAbstractTableModel, QByteArray, QObject

from ..shell.item_models import DISPLAY_ROLE, ROOT, USER_ROLE, Index
from ..shell.view_model import for_qml
from .card_cells import Cell

_TEXT = DISPLAY_ROLE
_KIND = USER_ROLE
_CELL = _KIND + 1


class CardModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.grid: list[list[Cell]] = []

    def show(self, grid: list[list[Cell]]) -> None:
        before = self.grid
        if _shape(before) != _shape(grid):
            self.beginResetModel()
            self.grid = grid
            self.endResetModel()
            return
        # No reset, which would destroy the delegates and their animations.
        self.grid = grid
        for row, (old_cells, new_cells) in enumerate(zip(before, grid, strict=True)):
            for column, (old, new) in enumerate(zip(old_cells, new_cells, strict=True)):
                if old is not new and old != new:
                    index = self.index(row, column)
                    self.dataChanged.emit(index, index, [_TEXT, _CELL])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() or not self.grid else len(self.grid[0])

    def roleNames(self) -> dict[int, QByteArray]:
        return {_TEXT: QByteArray(b"display"), _KIND: QByteArray(b"kind"), _CELL: QByteArray(b"cell")}

    def data(self, index: Index, role: int = _TEXT) -> object:
        if not index.isValid():
            return None
        cell = self.grid[index.row()][index.column()]
        if role == _CELL:
            return for_qml(cell)
        return {_TEXT: cell.text, _KIND: cell.kind}.get(role)


def _shape(grid: list[list[Cell]]) -> list[tuple[str, int]]:
    return [(cells[0].row, len(cells)) for cells in grid]

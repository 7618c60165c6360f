"""One sheet of a book as it stands in the file, with what each row and column was taken for."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from ....core import Box
from ....store.scorebook import ScoreBook
from ....store.scorebook.lines import LINE_ROLES
from ....store.scorebook.paper import LAYOUTS, LIST_ROLES
from ....store.scorebook.roles import FIELD_ROLES
from ....store.scorebook.sheets import Spot
from ....store.scorebook.tables import cell
from ....store.scorebook.workbook import column_letters
from ...shell.view_model import ViewModel, for_qml, shown
from .wording import Option, place_name, role_name


class SheetPreview(ViewModel):
    """The view asks for the few cells that it shows, counted from 0, and again when `edition` changes."""

    sheets = shown(list[Option])
    sheet = shown(str)
    layouts = shown(list[Option])
    layout = shown(str)
    rows = shown(int)
    columns = shown(int)
    edition = shown(int)

    def __init__(self, answer: Callable[[str, str], None], parent: QObject) -> None:
        super().__init__(parent)
        self._answer = answer
        self._book: ScoreBook | None = None
        self._number = 1
        self._rows: list[int] = []
        self._refused: set[Spot] = set()
        self._edition = 0

    def present(self, book: ScoreBook, *, is_new: bool) -> None:
        self._book, self._refused = book, {refusal.where for refusal in book.refused}
        first = book.results[0].seats[0].spot.sheet if book.results else 1
        self.turnTo(str(first if is_new or self._number > len(book.sheets) else self._number))

    @Slot(str)
    def turnTo(self, sheet: str) -> None:
        if not (book := self._book):
            return
        self._number, self._edition = int(sheet), self._edition + 1
        rows = book.sheets[self._number - 1].rows
        # A run of empty rows is shown as one.
        self._rows = sorted({*rows, *(number - 1 for number in rows if number > 1)})
        self.show(
            sheets=[Option(str(number), each.name) for number, each in enumerate(book.sheets, 1)],
            sheet=sheet,
            layouts=[Option(layout, role_name(layout)) for layout in LAYOUTS],
            layout=book.taken[Spot(self._number)],
            rows=len(self._rows),
            columns=max(map(len, rows.values()), default=0),
            edition=self._edition,
        )

    def reveal(self, spot: Spot) -> int:
        """Turn to a place's sheet, and return the row to show."""
        self.turnTo(str(spot.sheet))
        return self._rows.index(spot.number) if spot.axis == "row" and spot.number in self._rows else 0

    @Slot(int, int, int, result=str)
    def text(self, row: int, column: int, _edition: int) -> str:
        if not self._book or row >= len(self._rows):
            return ""
        return cell(self._book.sheets[self._number - 1].rows.get(self._rows[row], ()), column)[:80]

    @Slot(str, int, int, result="QVariant")
    def head(self, axis: str, index: int, _edition: int) -> object:
        spot = self._spot(axis, index)
        role = self._book.taken.get(spot, "ignored") if self._book else "ignored"
        is_empty = not self._book or (
            axis == "row" and spot.number not in self._book.sheets[self._number - 1].rows
        )
        return {
            "mark": str(spot.number) if axis == "row" else column_letters(spot.number),
            "place": place_name(spot),
            "role": role,
            "words": "" if is_empty else role_name(role),
            "used": role not in ("ignored", "sum"),
            "refused": spot in self._refused,
        }

    @Slot(str, result="QVariant")
    def roles(self, axis: str) -> object:
        layout = self.shown["layout"]
        roles: tuple[str, ...] = FIELD_ROLES if (axis == "row") == (layout == "cards") else LINE_ROLES
        if layout == "boxes":
            roles = (
                LIST_ROLES if axis == "column" else ("total", "bonus", "extra_bonus", "sum", "ignored", *Box)
            )
        return for_qml([Option(str(role), role_name(role)) for role in roles])

    @Slot(str, int, str)
    def take(self, axis: str, index: int, role: str) -> None:
        self._answer(self._spot(axis, index).key, role)

    @Slot(str)
    def chooseLayout(self, layout: str) -> None:
        self._answer(Spot(self._number).key, layout)

    def _spot(self, axis: str, index: int) -> Spot:
        in_view = axis == "row" and 0 <= index < len(self._rows)
        return Spot(self._number, axis, self._rows[index] if in_view else index + 1)

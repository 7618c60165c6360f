"""The listed games as a model that fetches more as it is scrolled."""

from difflib import SequenceMatcher

from PySide6.QtCore import QAbstractListModel, QByteArray, QObject

from ....core import Origin
from ....store import catalogue
from ....store.catalogue import GameSummary, Shelf
from ...shell.context import Context
from ...shell.item_models import DISPLAY_ROLE, ROOT, USER_ROLE, Index
from ...shell.view_model import for_qml
from ...text.marks import mark_name
from ...text.words import date_text, level_name, listed, rules_name, translate

_PAGE = 40
_GAME = USER_ROLE


class GameRows(QAbstractListModel):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._shelf = Shelf.ALL
        self._games: list[GameSummary] = []
        self._complete = True

    def load(self, shelf: Shelf) -> None:
        """Show a shelf as it is now. Rows that stay keep their delegates, so the list does not jump."""
        is_other = shelf is not self._shelf
        wanted = _PAGE if is_other else max(_PAGE, len(self._games))
        games = catalogue.page(self._context.library, shelf, limit=wanted)
        self._shelf, self._complete = shelf, True  # nothing is fetched while the rows are changing
        if is_other:
            self.beginResetModel()
            self._games = games
            self.endResetModel()
        else:
            self._change_to(games)
        self._complete = len(games) < wanted

    def _change_to(self, games: list[GameSummary]) -> None:
        before, after = ([game.id for game in each] for each in (self._games, games))
        for kind, start, end, first, last in reversed(SequenceMatcher(None, before, after).get_opcodes()):
            if kind in ("delete", "replace"):
                self.beginRemoveRows(ROOT, start, end - 1)
                del self._games[start:end]
                self.endRemoveRows()
            if kind in ("insert", "replace"):
                self._insert(start, games[first:last])
        self._games = games
        if games:
            self.dataChanged.emit(self.index(0), self.index(len(games) - 1))

    def _insert(self, row: int, games: list[GameSummary]) -> None:
        self.beginInsertRows(ROOT, row, row + len(games) - 1)
        self._games[row:row] = games
        self.endInsertRows()

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and not self._complete

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self._complete = True
            games = catalogue.page(self._context.library, self._shelf, after=self._games[-1], limit=_PAGE)
            if games:
                self._insert(len(self._games), games)
            self._complete = len(games) < _PAGE

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._games)

    def roleNames(self) -> dict[int, QByteArray]:
        return {_GAME: QByteArray(b"game")}

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        if role != _GAME or not index.isValid():
            return None
        return for_qml(self._row(self._games[index.row()]))

    def _row(self, game: GameSummary) -> dict[str, object]:
        hidden = self._context.settings.now.hide_totals and not game.is_over
        rounds = len(game.rules.boxes)
        seats = [
            {
                "name": seat.name,
                "computer": bool(seat.computer),
                "total": "" if hidden else str(seat.total),
                "won": game.is_over and seat.place == 1 and len(game.seats) > 1,
            }
            for seat in game.seats
        ]
        if game.days_left is not None:
            stage = translate("Games", "Kept for %n more days", "", game.days_left)
        elif game.is_over:
            stage = translate("Games", "Finished", "one game")
        else:
            stage = translate("Games", "Round {round} of {rounds}").format(round=game.round, rounds=rounds)
        details = [stage, rules_name(game.rules), date_text(game.date)]
        applies = {
            "pad": game.origin is Origin.PAD,
            "challenge": game.origin is Origin.CHALLENGE,
            "replayed": game.origin is Origin.REPLAYED,
            "imported": game.imported,
            "assisted": any(seat.assisted for seat in game.seats),
        }
        marks = [mark_name(mark) for mark, true in applies.items() if true]
        spoken = listed(
            " ".join(
                filter(None, [seat.name, seat.computer and level_name(seat.computer), str(shown["total"])])
            )
            for seat, shown in zip(game.seats, seats, strict=True)
        )
        return {
            "id": game.id,
            "seats": seats,
            "details": " · ".join(details),
            "marks": marks,
            "spoken": ". ".join([spoken, *details, *marks]),
            "round": game.round,
            "rounds": rounds,
            "over": game.is_over,
            "reviewable": game.is_over and game.origin is not Origin.PAD,
            "deleted": game.days_left is not None,
            "in_hand": game.id == self._context.play.game.id,
        }

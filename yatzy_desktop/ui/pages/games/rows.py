"""The listed games as a model that fetches more as it is scrolled."""

from contextlib import suppress
from dataclasses import fields
from difflib import SequenceMatcher

from PySide6.QtCore import QAbstractListModel, QByteArray, QObject

from ....store import StoreError
from ....store.library import listing
from ....store.library.listing import GameSummary, Shelf
from ...shell.context import Context
from ...shell.item_models import DISPLAY_ROLE, ROOT, USER_ROLE, Index
from ...shell.view_model import camel_case, for_qml
from .summary import ListedGame, by_match, listed_game, match_heading

_PAGE = 40
_ROLES = dict(enumerate((field.name for field in fields(ListedGame)), USER_ROLE))


class GameRows(QAbstractListModel):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._shelf = Shelf.ALL
        self._fetched: list[GameSummary] = []  # the most recent first
        self._games: list[GameSummary] = []  # as listed, with each match in one piece
        self._listed: dict[str, ListedGame] = {}
        self._complete = True

    def load(self, shelf: Shelf) -> None:
        """Show a shelf as it is now. Rows that stay keep their delegates, so the list does not jump."""
        is_other = shelf is not self._shelf
        wanted = _PAGE if is_other else max(_PAGE, len(self._games))
        self._fetched = self._page(shelf, None, wanted)
        games = by_match(self._fetched)
        self._shelf, self._complete = shelf, True  # nothing is fetched while the rows are changing
        if is_other:
            self._listed.clear()
            self.beginResetModel()
            self._games = games
            self.endResetModel()
        else:
            self._change_to(games)
        self._complete = len(games) < wanted

    def _page(self, shelf: Shelf, after: GameSummary | None, limit: int) -> list[GameSummary]:
        return listing.page(self._context.library, shelf, after=after, limit=limit)

    def _change_to(self, games: list[GameSummary]) -> None:
        before, after = ([game.id for game in each] for each in (self._games, games))
        for kind, start, end, first, last in reversed(
            SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        ):
            if kind in ("delete", "replace"):
                self.beginRemoveRows(ROOT, start, end - 1)
                del self._games[start:end]
                self.endRemoveRows()
            if kind in ("insert", "replace"):
                self._insert(start, games[first:last])
        self._games = games
        self._listed.clear()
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
            games = self._page(self._shelf, self._fetched[-1], _PAGE)
            self._fetched = [*self._fetched, *games]
            self._change_to(by_match(self._fetched))
            self._complete = len(games) < _PAGE

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._games)

    def roleNames(self) -> dict[int, QByteArray]:
        return {role: QByteArray(camel_case(name).encode()) for role, name in _ROLES.items()}

    def data(self, index: Index, role: int = DISPLAY_ROLE) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        game = self._games[index.row()]
        if game.id not in self._listed:
            self._listed[game.id] = self._describe(index.row())
        return for_qml(getattr(self._listed[game.id], _ROLES[role]))

    def _describe(self, row: int) -> ListedGame:
        play, game = self._context.play, self._games[row]
        above, below = (
            self._games[at].match if 0 <= at < len(self._games) else None for at in (row - 1, row + 1)
        )
        in_match = bool(game.match) and (game.match_number > 1 or game.match in (above, below))
        heading = ("", "")
        if game.match and in_match and game.match != above:
            with suppress(StoreError):  # an unreadable library has its own warning
                heading = match_heading(listing.match_games(play.library, game.match), game)
        hide_totals = self._context.settings.now.hide_totals
        return listed_game(game, game.id == play.game.id, hide_totals, in_match, heading)

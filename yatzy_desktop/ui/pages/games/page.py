"""Games to resume, review, copy, delete and bring back."""

from functools import partial

from PySide6.QtCore import Slot

from ....core import Game
from ....store import StoreError
from ....store.library import listing
from ....store.library.listing import Shelf
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import listed, number, translate
from .rows import GameRows


class GamesPage(ViewModel):
    rows = shown(GameRows)
    shelves = shown(list[dict[str, str]])
    shelf = shown(str)
    empty = shown(bool)

    def __init__(self, context: Context, argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._shelf = Shelf.ALL
        self.show(rows=GameRows(context, self))
        self.refresh()

    def refresh(self) -> None:
        counts = dict.fromkeys(Shelf, 0)
        try:
            counts = listing.counts(self._context.library)
            self.rows.load(self._shelf)
        except StoreError as error:
            self._context.notices.complain(error)
        names = {
            Shelf.ALL: translate("Games", "All"),
            Shelf.UNFINISHED: translate("Games", "Unfinished"),
            Shelf.FINISHED: translate("Games", "Finished"),
            Shelf.DELETED: translate("Games", "Deleted"),
        }
        shelves = [
            {"value": shelf, "text": f"{name} ({number(counts[shelf])})" if counts[shelf] else name}
            for shelf, name in names.items()
        ]
        self.show(shelves=shelves, shelf=self._shelf, empty=not counts[self._shelf])

    @Slot(str)
    def showShelf(self, shelf: str) -> None:
        self._shelf = Shelf(shelf)
        self.refresh()

    @Slot(str)
    def resume(self, game_id: str) -> None:
        if game := self._game(game_id):
            if game is not self._context.play.game:
                self._context.play.resume(game_id)
            self._context.navigator.close()

    @Slot(str)
    def remove(self, game_id: str) -> None:
        context, game = self._context, self._game(game_id)
        if not game:
            return
        context.play.retry_saving()  # or a save that is still owed would bring it back
        try:
            context.library.delete(game_id)
        except StoreError as error:
            context.notices.complain(error)
            return
        was_in_hand = game is context.play.game
        if was_in_hand:
            context.play.start_again()  # or its next move would bring it back
        self.refresh()
        text = translate("Games", "The game of {names} was deleted.")
        context.notices.tell(
            text.format(names=listed(player.name for player in game.players)),
            translate("Games", "Bring back"),
            partial(_bring_back, context, game_id, to_table=was_in_hand),
        )

    @Slot(str)
    def bringBack(self, game_id: str) -> None:
        _bring_back(self._context, game_id, to_table=False)

    def _game(self, game_id: str) -> Game | None:
        if game_id == self._context.play.game.id:
            return self._context.play.game
        game = self._context.play.get(game_id)
        if not game:
            self.refresh()
        return game


def _bring_back(context: Context, game_id: str, *, to_table: bool) -> None:
    """Not a method, because the notice that offers it outlives the page."""
    try:
        context.library.undelete(game_id)
    except StoreError as error:
        context.notices.complain(error)
        return
    if to_table and not context.play.game.events:
        context.play.resume(game_id)
    context.navigator.refresh()
    context.notices.tell(translate("Games", "The game is back."))

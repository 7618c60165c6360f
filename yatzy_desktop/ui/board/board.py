"""Dice and card for any position: the table in play, a review or a puzzle."""

from PySide6.QtCore import QObject, Slot

from ...core import Box, Game
from ..shell.view_model import ViewModel, child, for_qml
from ..text.box_help import bonus_help, box_help, extra_bonus_help
from .card_cells import card_cells
from .card_model import CardModel
from .dice_model import DiceModel
from .overlay import Overlay


class Board(ViewModel):
    dice = child("dice_model")
    card = child("card_model")

    def __init__(self, game: Game, parent: QObject | None = None, overlay: Overlay | None = None) -> None:
        super().__init__(parent)
        self.dice_model = DiceModel(self)
        self.card_model = CardModel(self)
        self.lay_out(game, overlay)

    def lay_out(self, game: Game, overlay: Overlay | None = None) -> None:
        overlay = overlay or Overlay()
        self._rules = game.rules
        grid = card_cells(game, overlay)
        self.dice_model.show(game, overlay)
        self.card_model.show(grid)
        marked = (row for row, cells in enumerate(grid) if cells[0].box == overlay.marked)
        self.show(
            rows=[cells[0].row for cells in grid],
            seats=len(game.players),
            turn=-1 if game.is_over else game.turn,
            marked_row=next(marked, -1),
            tumbling=overlay.tumbling,
        )

    @Slot(str, str, result="QVariant")
    def help(self, row: str, box: str) -> object:
        """The explanation of a row, if it has one."""
        if box:
            return for_qml(box_help(Box(box), self._rules))
        if row in ("sum", "bonus"):
            return for_qml(bonus_help(self._rules))
        return for_qml(extra_bonus_help()) if row == "extra" else None

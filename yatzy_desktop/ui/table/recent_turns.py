"""A line for each of the last turns, to see what happened while one looked away."""

from PySide6.QtCore import QObject, Slot

from ...core import Game
from ...core.turns import Turn
from ..board.prompts import turn_text
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import box_name, dice_text, translate
from .stage import Stage

_AT_LEAST = 4


class RecentTurns(ViewModel):
    most = shown(int)  # enough for everyone's turn since one's own
    # One of each for every turn, the latest first.
    seats = shown(list[int])
    names = shown(list[str])
    dice = shown(list[str])
    boxes = shown(list[str])
    points = shown(list[int])
    spoken = shown(list[str])

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        stage.settled.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._context.play.game
        most = max(_AT_LEAST, len(game.in_play) - 1)
        turns = game.turns[::-1][:most]
        self._spoken = [_spoken(game, turn) for turn in turns]
        self.show(
            most=most,
            seats=[turn.seat for turn in turns],
            names=[game.players[turn.seat].name for turn in turns],
            dice=["".join(map(str, sorted(turn.dice))) for turn in turns],
            boxes=[box_name(turn.box, game.rules) for turn in turns],
            points=[turn.points for turn in turns],
            spoken=self._spoken,
        )

    @Slot()
    def read(self) -> None:
        spoken = " ".join(reversed(self._spoken))
        self._context.notices.announce(spoken or translate("Table", "No box has been filled yet."))


def _spoken(game: Game, turn: Turn) -> str:
    dice = translate("Narrator", "Dice: {dice}.").format(dice=dice_text(sorted(turn.dice)))
    return f"{turn_text(game, turn)} {dice}" if turn.dice else turn_text(game, turn)

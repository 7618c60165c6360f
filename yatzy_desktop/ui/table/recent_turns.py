"""A line for each of the last turns, to see what happened while one looked away."""

from PySide6.QtCore import QLocale, QObject, Slot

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
    # One of each for every line. A new turn takes the oldest line, so that the others only move down.
    ages = shown(list[int])  # 0 for the latest
    seats = shown(list[int])
    names = shown(list[str])
    dice = shown(list[str])
    boxes = shown(list[str])
    points = shown(list[int])
    spoken = shown(list[str])

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._listed: object = None
        stage.settled.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self._context.play.game
        if self._listed == (listed := (game.turns, game.players, game.away, game.rules, QLocale().name())):
            return
        self._listed = listed
        most = max(_AT_LEAST, len(game.in_play) - 1)
        ages = [(len(game.turns) - 1 - line) % most for line in range(min(most, len(game.turns)))]
        turns = [game.turns[-1 - age] for age in ages]
        spoken = [_spoken(game, turn) for turn in turns]
        self._story = " ".join(text for _, text in sorted(zip(ages, spoken, strict=True), reverse=True))
        self.show(
            most=most,
            seats=[turn.seat for turn in turns],
            names=[game.players[turn.seat].name for turn in turns],
            dice=["".join(map(str, sorted(turn.dice))) for turn in turns],
            boxes=[box_name(turn.box, game.rules) for turn in turns],
            points=[turn.points for turn in turns],
            spoken=spoken,
            ages=ages,
        )

    @Slot()
    def read(self) -> None:
        self._context.notices.announce(self._story or translate("Table", "No box has been filled yet."))


def _spoken(game: Game, turn: Turn) -> str:
    dice = translate("Narrator", "Dice: {dice}.").format(dice=dice_text(sorted(turn.dice)))
    return f"{turn_text(game, turn)} {dice}" if turn.dice else turn_text(game, turn)

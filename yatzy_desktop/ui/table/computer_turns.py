"""Plays the computers' turns one visible step at a time."""

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Box, Game
from ...play import after_computer_turns, computer_to_play, computer_wish, step_toward
from ..shell.context import Context
from .stage import Stage

_PAUSE_MS = {"slow": 1300, "normal": 750, "fast": 300, "instant": 0}
_SHARE_BETWEEN_HOLDS = 0.4


class ComputerTurns(QObject):
    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._stage = stage
        self._holding = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        for trigger in (stage.changed, context.strategies.arrived, context.navigator.changed):
            trigger.connect(self._schedule)
        stage.moved.connect(self._send_for_strategy)
        self._schedule()

    def skip(self) -> None:
        """Play on to the next person's turn at once."""
        play = self._context.play
        if computer_to_play(play.game) and (strategy := self._context.strategies.get(play.game.rules)):
            play.move(after_computer_turns(play.game, strategy))

    @Slot(object, object)
    def _send_for_strategy(self, _before: Game, game: Game) -> None:
        """So that the tables are built while the people take their first turns."""
        if not game.is_over and not game.is_pad and any(player.computer for player in game.players):
            self._context.strategies.get(game.rules)

    @Slot()
    def _schedule(self) -> None:
        game = self._stage.game
        watched = self._context.navigator.view is None
        if computer_to_play(game) and watched and not self._stage.overlay.tumbling:
            pause = _PAUSE_MS[self._context.settings.now.computer_speed]
            self._timer.start(round(pause * (_SHARE_BETWEEN_HOLDS if self._holding else 1)))
        else:
            self._timer.stop()

    @Slot()
    def _step(self) -> None:
        game = self._stage.game
        strategy = self._context.strategies.get(game.rules)
        if strategy is None:
            return
        if self._context.settings.now.computer_speed == "instant":
            self.skip()
            return
        wish = computer_wish(game, strategy)
        self._holding = not isinstance(wish, Box) and wish != game.held
        if isinstance(wish, Box) and self._stage.overlay.marked is not wish:
            self._stage.draw(marked=wish)
        else:
            self._context.play.move(step_toward(game, wish))

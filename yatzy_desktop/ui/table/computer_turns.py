"""Plays the computers' turns one visible step at a time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Slot

from ...computers import Wish, computer_to_play, computer_wish, computer_wishes
from ...core import Box, Game
from ..shell.context import Context
from ..shell.jobs import Job
from .stage import Stage

_PAUSE_MS = {"slow": 1300, "normal": 750, "fast": 300, "instant": 0}
_SHARE_BETWEEN_HOLDS = 0.4


class ComputerTurns(QObject):
    """They think off the window's thread, and wait while a page, a dialog or a mend has the players' eyes."""

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._context = context
        self._stage = stage
        self._holding = self._skipping = False
        self._thinking: Job | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._think)
        stage.changed.connect(self._schedule)
        context.navigator.changed.connect(self._schedule)
        stage.moved.connect(self._moved)
        self._schedule()

    def skip(self) -> None:
        """Play on to the next person's turn at once."""
        if not self._skipping:
            self._skipping = True
            self._stage.draw(mending=None)
            self._think()

    @property
    def _due(self) -> bool:
        overlay = self._stage.overlay
        reading = self._context.navigator.view and not self._context.phones.shown["connected"]
        distracted = reading or overlay.asking or overlay.mending
        return computer_to_play(self._stage.game) and not distracted

    @Slot(object, object)
    def _moved(self, _before: Game, game: Game) -> None:
        self._skipping = False
        if not game.is_over and not game.is_pad and any(player.computer for player in game.players):
            self._context.strategies.get(game.rules)  # its tables are built while the people take their turns

    @Slot()
    def _schedule(self) -> None:
        if not self._due:
            self._skipping = False
            self._timer.stop()
        elif not self._stage.overlay.tumbling and not self._timer.isActive():
            pause = _PAUSE_MS[self._context.settings.now.computer_speed]
            self._timer.start(round(pause * (_SHARE_BETWEEN_HOLDS if self._holding else 1)))

    @Slot()
    def _think(self) -> None:
        context, game = self._context, self._stage.game
        self._timer.stop()
        if not self._due or not (strategy := context.strategies.get(game.rules, self._think)):
            return
        if self._thinking:
            self._thinking.cancel()
        if self._skipping or context.settings.now.computer_speed == "instant":
            self._ponder(lambda job: computer_wishes(game, strategy, job.report), context.play.play_computers)
        else:
            self._ponder(lambda _: [computer_wish(game, strategy)], self._step)

    def _ponder(self, work: Callable[[Job], list[Wish]], act: Callable[[list[Wish]], None]) -> None:
        game = self._stage.game

        def then(wishes: list[Wish]) -> None:
            if self._due and self._stage.game is game:
                self._timer.stop()
                act(wishes)
            else:
                self._schedule()

        self._thinking = self._context.jobs.run(work, then, self)

    def _step(self, wishes: list[Wish]) -> None:
        (wish,) = wishes
        self._holding = not isinstance(wish, Box) and wish != self._stage.game.held
        if isinstance(wish, Box) and self._stage.overlay.marked is not wish:
            self._stage.draw(marked=wish)
        else:
            self._context.play.computer_step(wish)

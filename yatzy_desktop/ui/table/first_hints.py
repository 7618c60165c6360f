"""The three small hints of a first game: roll, hold and score, each shown once."""

from PySide6.QtCore import QObject, Slot

from ...core import Game, Roll, Score
from ..shell.context import Context
from ..shell.view_model import ViewModel
from .stage import Stage, new_events

_HINTS = ("roll", "hold", "score")


class FirstHints(ViewModel):
    """Shows `hint`. A hint goes when its move has been made, so it never needs a key or a click."""

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = context.settings
        self._stage = stage
        stage.changed.connect(self.refresh)
        stage.moved.connect(self._moved)
        self.refresh()

    def refresh(self) -> None:
        game, seen = self._stage.game, self._settings.now.hints_seen
        due = []
        if self._stage.person_to_play and not game.is_pad and not self._stage.overlay.tumbling:
            due = ["roll"] if not game.dice else ["hold", "score"] if game.rolls_left else ["score"]
        self.show(hint=next((hint for hint in due if hint not in seen), ""))

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        if before.id != after.id or before.player.computer:
            return
        played = {type(event) for event in new_events(before, after)}
        learned = 3 if Score in played else 2 if after.held else 1 if Roll in played else 0
        if learned > len(self._settings.now.hints_seen):
            self._settings.update(hints_seen=_HINTS[:learned])

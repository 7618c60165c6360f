"""A first game's tips: roll, hold, roll again, score, and then the bonus."""

from PySide6.QtCore import QObject, Slot

from ...core import Game
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import translate
from .stage import Stage

_LEARNED = ("roll", "hold", "score")


class FirstHints(ViewModel):
    """A tip goes when its move has been made, so it never needs a key or a click."""

    hint = shown(str)  # which tip, or none
    text = shown(str)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self._stage = context.settings, stage
        self._bonus_due = False
        stage.changed.connect(self.refresh)
        stage.moved.connect(self._moved)
        self.refresh()

    def refresh(self) -> None:
        game, hint = self._stage.game, self._due()
        self.show(hint=hint, text=_text(hint, game) if hint else "")

    @property
    def _new(self) -> bool:
        return "score" not in self._settings.now.hints_seen

    def _due(self) -> str:
        game = self._stage.game
        if game.is_pad or not self._stage.person_to_play or self._stage.overlay.tumbling:
            return ""
        if not self._new:
            return "bonus" if self._bonus_due and game.rules.bonus_points and not game.dice else ""
        if not game.dice:
            return "roll"
        if game.rolls_made > 1 or not game.can_roll:
            return "score" if any(game.options.values()) else ""
        return "again" if game.held else "hold"

    @Slot(object, object)
    def _moved(self, before: Game, after: Game) -> None:
        if before.id != after.id or before.player.computer or before.is_pad:
            return
        if self._new and len(after.turns) > len(before.turns):
            self._bonus_due = True
            self._settings.update(hints_seen=_LEARNED)
        elif after.dice:
            self._bonus_due = False


def _text(hint: str, game: Game) -> str:
    texts = {
        "roll": translate("FirstHint", "Click here or press Space to roll."),
        "hold": translate("FirstHint", "Click the dice you want to keep."),
        "again": translate("FirstHint", "Now roll the others again."),
        "score": translate("FirstHint", "Happy with the dice? Click a box to score them."),
        "bonus": translate(
            "FirstHint", "Collect {threshold} points in the six boxes above, and you get {bonus} more."
        ),
    }
    return texts[hint].format(threshold=game.rules.bonus_threshold, bonus=game.rules.bonus_points)

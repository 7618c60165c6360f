"""A first game's welcome and its tips: roll, hold, roll again, score, and then the bonus."""

from PySide6.QtCore import QObject, Slot

from ...core import Game, Player
from ...core.players import distinct_names, tidy_name
from ..shell.context import Context
from ..shell.view_model import ViewModel, shown
from ..text.words import seat_name, translate
from .stage import Stage

_LEARNED = ("roll", "hold", "score")
_OPPONENT, _LEVEL = "Freja", "casual"


class FirstHints(ViewModel):
    """A tip goes when its move has been made, so it never needs a key or a click."""

    hint = shown(str)  # which tip, or none
    text = shown(str)
    welcoming = shown(bool)
    alone = shown(bool)

    def __init__(self, context: Context, stage: Stage, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings, self._play = context.settings, context.play
        self._stage = stage
        self._bonus_due = False
        stage.changed.connect(self.refresh)
        stage.moved.connect(self._moved)
        self.refresh()

    def refresh(self) -> None:
        game, hint = self._stage.game, self._due()
        self.show(
            hint=hint,
            text=_text(hint, game) if hint else "",
            welcoming=self._new and not game.is_pad and not game.turns and not self._settings.now.seats,
            alone=len(game.players) == 1,
        )

    @Slot(str)
    def giveName(self, typed: str) -> None:
        if tidy_name(typed):
            others = [player.name for player in self._play.game.players[1:]]
            self._play.rename(0, distinct_names([*others, typed], seat_name)[-1])

    @Slot()
    def addOpponent(self) -> None:
        names = [player.name for player in self._play.game.players]
        self._play.join(Player(distinct_names([*names, _OPPONENT], seat_name)[-1], _LEVEL))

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

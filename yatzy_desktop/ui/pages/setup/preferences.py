"""The Preferences page. Plain settings go straight to `app.settings`; this handles the rules."""

from PySide6.QtCore import Slot

from ....core import Origin, Rules
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.language import LANGUAGES
from ...shell.view_model import ViewModel, child
from ...text.words import translate


class Preferences(ViewModel):
    rules = child("_form")

    def __init__(self, context: Context, _argument: str = "") -> None:
        super().__init__()
        self._context = context
        self._form = RulesForm(Rules.from_key(context.settings.now.rules), self)
        self._form.edited.connect(self._apply_rules)
        self.refresh()

    def refresh(self) -> None:
        self._form.refresh()
        self.show(
            other_rules=self._form.rules != self._context.play.game.rules,
            languages=[
                {"value": "system", "text": translate("Preferences", "As the system")},
                *({"value": code, "text": name} for code, name in LANGUAGES.items()),
            ],
        )

    @Slot()
    def startNewGame(self) -> None:
        self._context.play.start_again(self._form.rules)
        self._context.navigator.close()

    @Slot()
    def _apply_rules(self) -> None:
        play = self._context.play
        # A running game never changes its rules, and a challenge has them from its code.
        if not play.game.events and play.game.origin is not Origin.CHALLENGE:
            play.start_again(self._form.rules)
        self._context.settings.update(rules=self._form.rules.key)

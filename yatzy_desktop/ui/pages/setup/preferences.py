"""The Preferences page. Plain settings go straight to `app.settings`; this handles the rules."""

from PySide6.QtCore import Slot

from ....core import Rules
from ...board.rules.cards import Option
from ...board.rules.form import RulesForm
from ...shell.context import Context
from ...shell.language import LANGUAGES
from ...shell.view_model import ViewModel, shown
from ...text.words import translate


class Preferences(ViewModel):
    rules = shown(RulesForm)
    other_rules = shown(bool)
    languages = shown(list[Option])

    def __init__(self, context: Context, _argument: str = "") -> None:
        super().__init__()
        self._context = context
        self.show(rules=RulesForm(Rules.from_key(context.settings.now.rules), self, context))
        self.rules.edited.connect(self._apply_rules)
        self.refresh()

    def refresh(self) -> None:
        self.rules.refresh()
        self.show(
            other_rules=self.rules.rules != self._context.play.game.rules,
            languages=[
                Option("system", translate("Preferences", "As the system")),
                *(Option(code, name) for code, name in LANGUAGES.items()),
            ],
        )

    @Slot()
    def startNewGame(self) -> None:
        self._context.play.start_again(self.rules.rules)
        self._context.navigator.close()

    @Slot()
    def _apply_rules(self) -> None:
        self._context.play.change_rules(self.rules.rules)  # this does nothing once the game has begun
        self._context.settings.update(rules=self.rules.rules.key)
        self.refresh()

"""The menu under the card's name in the top bar."""

from PySide6.QtCore import QObject, Slot

from ....core import Origin, Rules
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import translate
from .cards import Option, built_in_cards, card_option, own_cards, plain, with_house_rules_of


class CardMenu(ViewModel):
    cards = shown(list[Option])
    current = shown(str)
    begun = shown(bool)  # so that another card means another game

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context

    def refresh(self) -> None:
        game, (main, more) = self._context.play.game, built_in_cards()
        cards = dict.fromkeys([*main, *more, *own_cards(self._context.library), plain(game.rules)])
        self.show(
            cards=[card_option(card) for card in cards],
            current=plain(game.rules).key,
            begun=bool(game.turns or game.dice) or game.origin in (Origin.CHALLENGE, Origin.REPLAYED),
        )

    @Slot(str)
    def choose(self, key: str) -> None:
        play, settings = self._context.play, self._context.settings
        before, rules_before = play.game, settings.now.rules
        rules = with_house_rules_of(before.rules, Rules.from_key(key))
        if rules == before.rules:
            return

        def go_back() -> None:
            settings.update(rules=rules_before)
            play.resume(before.id or "")

        settings.update(rules=rules.key)
        if not play.change_rules(rules):
            play.start_again(rules)
            if before.events and not before.is_over:
                text = translate("CardMenu", "This is a new game. The other one waits in Games.")
                self._context.notices.tell(text, translate("CardMenu", "Go back to it"), go_back)

    @Slot()
    def openRules(self) -> None:
        self._context.navigator.open("preferences")

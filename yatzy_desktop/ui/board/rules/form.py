"""The card and its house rules in plain words, for qml/board/rules/RulesEditor.qml."""

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Rules, YatzyError
from ....core.rules import HOUSE_RULES
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.box_help import Help, extra_bonus_help, joker_help
from ...text.words import translate
from .cards import (
    Option,
    add_card,
    built_in_cards,
    card_option,
    copy_name,
    own_cards,
    plain,
    sample,
    with_house_rules_of,
)


class CardSource(ViewModel):
    """A page from which a card comes back to the form that opened it."""

    replaced = Signal(object, object)  # an own card, and what has taken its place
    picked = Signal(object)


class RulesForm(ViewModel):
    main_cards = shown(list[Option])
    more_cards = shown(list[Option])
    own_cards = shown(list[Option])
    card = shown(Option)
    is_own = shown(bool)
    sample = shown(list[Help])
    switches = shown(list[Option])
    switched_on = shown(list[str])
    jokers = shown(list[Option])
    joker = shown(str)

    edited = Signal()

    def __init__(self, rules: Rules, parent: QObject, context: Context) -> None:
        super().__init__(parent)
        self.rules = rules
        self._context = context
        self.refresh()

    def refresh(self) -> None:
        rules, offered = self.rules, self.rules.offered_house_rules
        (main, more), own = built_in_cards(), own_cards(self._context.library)
        jokers = {str(joker): joker_help(str(joker), rules) for joker in reversed(HOUSE_RULES["joker"])}
        self.show(
            main_cards=[card_option(card) for card in main],
            more_cards=[card_option(card) for card in more],
            own_cards=[card_option(card) for card in own],
            is_own=rules in own,
            card=card_option(rules),
            sample=sample(rules),
            switches=[switch for switch in switches(rules) if switch.value in offered],
            switched_on=[rule for rule in offered if getattr(rules, rule) is True],
            jokers=[Option(joker, about.title, about.text) for joker, about in jokers.items()],
            joker=rules.joker if "joker" in offered else "",
        )

    @Slot(str)
    def setCard(self, key: str) -> None:
        self._edit(with_house_rules_of(self.rules, Rules.from_key(key)))

    @Slot(str, "QVariant")
    def setRule(self, rule: str, value: bool | str) -> None:
        self._edit(self.rules.with_house_rule(rule, value))

    @Slot()
    def openOwnCards(self) -> None:
        self._context.navigator.push("own_cards", plain(self.rules).key)
        if isinstance(page := self._context.navigator.view, CardSource):
            page.picked.connect(self._edit)
            page.replaced.connect(self._follow)

    @Slot()
    def editCard(self) -> None:
        """Edit the chosen card if it is one of the family's own, and else a copy of it."""
        library = self._context.library
        try:
            if self.rules not in own_cards(library):
                self._edit(add_card(library, self.rules, copy_name(self.rules)))
        except YatzyError as error:
            self._context.notices.complain(error)
        else:
            self.openOwnCards()

    @Slot(object, object)
    def _follow(self, old: Rules, new: Rules) -> None:
        if self.rules == old:
            self._edit(new)

    @Slot(object)
    def _edit(self, rules: Rules) -> None:
        if rules != self.rules:
            self.rules = rules
            self.refresh()
            self.edited.emit()


def switches(rules: Rules) -> list[Option]:
    """Every house rule that is either on or off."""
    return [
        Option(
            "chance",
            translate("Rules", "Chance box"),
            translate("Rules", "A box for any dice. Without it, the game is one round shorter."),
        ),
        Option(
            "zero_only_upper",
            translate("Rules", "Zeros go in the upper section"),
            translate("Rules", "A lower box takes a zero only when no other box is legal."),
        ),
        Option(
            "forced_order",
            translate("Rules", "Forced order"),
            translate("Rules", "Boxes are filled from the top down, and the bonus starts at 42."),
        ),
        Option(
            "matching_dice_only",
            translate("Rules", "Only matching dice count"),
            translate("Rules", "Three and four of a kind score three and four dice, not all five."),
        ),
        Option("extra_bonus", translate("Rules", "Extra bonus"), extra_bonus_help(plain(rules)).text),
    ]

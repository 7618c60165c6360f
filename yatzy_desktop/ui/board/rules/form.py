"""The card and its house rules in plain words, for qml/pages/setup/RulesEditor.qml."""

from PySide6.QtCore import QObject, Signal, Slot

from ....core import Rules
from ....core.boxes import CARDS
from ...shell.view_model import ViewModel
from ...text.box_help import box_help
from ...text.words import card_name, translate


class RulesForm(ViewModel):
    edited = Signal()

    def __init__(self, rules: Rules, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = rules
        self.refresh()

    def refresh(self) -> None:
        rules, offered = self.rules, CARDS[self.rules.card].house_rules
        self.show(
            cards=[
                {"value": card, "text": card_name(card), "explanation": card_text(card)} for card in CARDS
            ],
            card=rules.card,
            lower_boxes=[box_help(box, rules) for box in rules.lower_boxes],
            switches=[
                {"rule": rule, "text": text, "explanation": explanation}
                for rule, (text, explanation) in switch_texts().items()
                if rule in offered
            ],
            on=[rule for rule in offered if getattr(rules, rule) is True],
            jokers=[{"value": joker, "text": text} for joker, (text, _) in joker_texts().items()],
            joker=rules.joker if "joker" in offered else "",
            joker_text=joker_texts()[rules.joker][1],
        )

    @Slot(str)
    def setCard(self, card: str) -> None:
        shared = {
            rule: value for rule, value in self.rules.house_rules.items() if rule in CARDS[card].house_rules
        }
        self._edit(Rules(card, **shared))

    @Slot(str, "QVariant")
    def setRule(self, rule: str, value: bool | str) -> None:
        self._edit(self.rules.with_house_rule(rule, value))

    def _edit(self, rules: Rules) -> None:
        if rules != self.rules:
            self.rules = rules
            self.refresh()
            self.edited.emit()


def card_text(card: str) -> str:
    if card == "nordic":
        return translate("Rules", "Yatzy: 15 boxes, with pairs, and a bonus of 50.")
    return translate("Rules", "Yahtzee: 13 boxes, with jokers, and a bonus of 35.")


def switch_texts() -> dict[str, tuple[str, str]]:
    return {
        "chance": (
            translate("Rules", "Chance box"),
            translate("Rules", "A box for any dice. Without it, the game is one round shorter."),
        ),
        "zero_only_upper": (
            translate("Rules", "Zeros go in the upper section"),
            translate("Rules", "A lower box takes a zero only when no other box is legal."),
        ),
        "forced_order": (
            translate("Rules", "Forced order"),
            translate("Rules", "Boxes are filled from the top down, and the bonus starts at 42."),
        ),
        "matching_dice_only": (
            translate("Rules", "Only matching dice count"),
            translate("Rules", "Three and four of a kind score three and four dice, not all five."),
        ),
        "extra_bonus": (
            translate("Rules", "Extra bonus"),
            translate("Rules", "100 points for five alike while the Yahtzee box holds 50."),
        ),
    }


def joker_texts() -> dict[str, tuple[str, str]]:
    return {
        "forced": (
            translate("Joker", "Forced"),
            translate(
                "Joker",
                "Official. Once the Yahtzee box is filled, five alike must go in their upper box, "
                "or else in a lower box at full value.",
            ),
        ),
        "free": (
            translate("Joker", "Free"),
            translate(
                "Joker",
                "Once the Yahtzee box is filled, five alike may go anywhere. "
                "Lower boxes pay full value if their upper box is filled too.",
            ),
        ),
        "none": (translate("Joker", "None"), translate("Joker", "Five alike score like any other dice.")),
    }

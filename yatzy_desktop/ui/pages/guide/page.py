"""The guide's topics, for qml/pages/guide/GuidePage.qml."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core.boxes import CARDS
from ...board.rules.cards import Option
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import card_name, rules_name, translate
from . import program_topics, rule_topics
from .comparison import Difference, differences
from .keys import KeyGroup, key_groups
from .strategy import Saying, sayings
from .tiles import Group


@dataclass(frozen=True)
class Topic:
    name: str
    glyph: str
    title: str
    lead: str


class GuidePage(ViewModel):
    """The argument names the first topic. Each kind of content has its own list, empty when not shown."""

    topics = shown(list[Topic])
    current = shown(int)
    cards = shown(list[Option])
    card = shown(str)
    groups = shown(list[Group])
    differences = shown(list[Difference])
    sayings = shown(list[Saying])
    key_groups = shown(list[KeyGroup])

    def __init__(self, context: Context, argument: str) -> None:
        super().__init__()
        self._play = context.play
        self._card = context.play.game.rules.card
        names = [topic.name for topic in self._topics()]
        self._current = names.index(argument) if argument in names else 0
        self.refresh()

    def refresh(self) -> None:
        rules, topics = self._play.game.rules, self._topics()
        contents: dict[str, tuple[str, Callable[[], Sequence[object]]]] = {
            "turn": ("groups", lambda: rule_topics.turn(rules)),
            "boxes": ("groups", lambda: rule_topics.boxes(rules)),
            "cards": ("differences", differences),
            "joker": ("groups", lambda: rule_topics.joker(rules)),
            "strategy": ("sayings", lambda: sayings(self._card)),
            "computers": ("groups", program_topics.computers),
            "dice": ("groups", program_topics.fair_dice),
            "keys": ("key_groups", key_groups),
        }
        kind, build = contents[topics[self._current].name]
        self.show(
            **{other: build() if other == kind else [] for other, _ in contents.values()},
            topics=topics,
            current=self._current,
            cards=[Option(card, card_name(card)) for card in CARDS],
            card=self._card,
        )

    @Slot(int)
    def turnTo(self, index: int) -> None:
        self._current = index % len(self._topics())
        self.refresh()

    @Slot(str)
    def setCard(self, card: str) -> None:
        self._card = card
        self.refresh()

    def _topics(self) -> list[Topic]:
        in_force = translate("Guide", "The rules of the game on the table: {rules}.")
        return [
            Topic(
                "turn",
                "play",
                translate("Guide", "How to play"),
                translate("Guide", "Five dice, three rolls, one box. Take turns until the card is full."),
            ),
            Topic(
                "boxes",
                "notebook-pen",
                translate("Guide", "The boxes"),
                in_force.format(rules=rules_name(self._play.game.rules)),
            ),
            Topic(
                "cards",
                "copy",
                translate("Guide", "The two cards"),
                translate("Guide", "The upper boxes are the same on both. This is what differs."),
            ),
            Topic(
                "joker",
                "sparkles",
                translate("Guide", "The joker"),
                translate(
                    "Guide",
                    "On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, "
                    "five alike can stand in for other dice.",
                ),
            ),
            Topic(
                "strategy",
                "lightbulb",
                translate("Guide", "Strategy"),
                translate(
                    "Guide",
                    "Common advice, checked against perfect play with no house rules. "
                    "The card is empty unless a position says otherwise.",
                ),
            ),
            Topic(
                "computers",
                "bot",
                translate("Guide", "Computer players"),
                translate(
                    "Guide",
                    "They see the cards and the dice on the table, as you do. "
                    "None sees the seed or the dice to come, and none gets better dice.",
                ),
            ),
            Topic(
                "dice",
                "dices",
                translate("Guide", "Fair dice"),
                translate("Guide", "The dice know nothing of the score, or of what you need."),
            ),
            Topic(
                "keys",
                "keyboard",
                translate("Guide", "Keys"),
                translate("Guide", "Everything works without a mouse."),
            ),
        ]

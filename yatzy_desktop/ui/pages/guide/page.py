"""The guide's topics, for qml/pages/guide/GuidePage.qml."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Slot

from ....core import Rules
from ...board.rules.cards import Option, own_cards, plain
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import card_line, card_name, rules_name, translate
from . import feature_topics, program_topics, rule_topics
from .comparison import Difference, differences
from .findings import findings
from .keys import KeyGroup, key_groups
from .lessons import LESSONS
from .strategy import Saying, sayings
from .tiles import Group


@dataclass(frozen=True)
class Topic:
    name: str
    glyph: str
    title: str
    lead: str
    by_card: bool = False  # whether it tells of one card, which the reader may choose


class GuidePage(ViewModel):
    """The argument names the first topic. Each kind of content has its own list, empty when not shown."""

    topics = shown(list[Topic])
    current = shown(int)
    cards = shown(list[Option])
    card = shown(str)
    groups = shown(list[Group])
    compared = shown(list[Option])
    differences = shown(list[Difference])
    sayings = shown(list[Saying])
    waiting = shown(bool)
    key_groups = shown(list[KeyGroup])

    def __init__(self, context: Context, argument: str) -> None:
        super().__init__()
        self._strategies = context.strategies
        self._rules = self._in_force = context.play.game.rules
        card = plain(self._rules)
        self._cards = list(dict.fromkeys([*Rules.built_in(), *own_cards(context.library), card]))
        self._compared = [Rules.nordic(), Rules.hasbro()]
        if card not in self._compared:
            self._compared[-1] = card
        names = [topic.name for topic in self._topics()]
        self._current = names.index(argument) if argument in names else 0
        self.refresh()

    def refresh(self) -> None:
        rules, topics = self._rules, self._topics()
        topic = topics[self._current].name
        groups: dict[str, Callable[[], list[Group]]] = {
            "turn": lambda: rule_topics.turn(rules),
            "boxes": lambda: rule_topics.boxes(rules),
            "joker": lambda: rule_topics.joker(rules),
            "cards": lambda: feature_topics.cards(self._cards),
            "table": feature_topics.table,
            "coach": feature_topics.coach,
            "friends": feature_topics.friends,
            "computers": program_topics.computers,
            "dice": lambda: program_topics.fair_dice(rules),
        }
        advice = self._advice() if topic == "strategy" else []
        self.show(
            topics=topics,
            current=self._current,
            cards=[Option(card.key, card_name(card)) for card in self._cards],
            card=plain(rules).key,
            groups=groups[topic]() if topic in groups else [],
            compared=[Option(card.key, card_name(card)) for card in self._compared if topic == "cards"],
            differences=differences(self._compared) if topic == "cards" else [],
            sayings=advice,
            waiting=topic == "strategy" and not advice,
            key_groups=key_groups(self._in_force) if topic == "keys" else [],
        )

    @Slot(int)
    def turnTo(self, index: int) -> None:
        self._current = index % len(self._topics())
        self.refresh()

    @Slot(str)
    def setCard(self, key: str) -> None:
        self._rules = self._in_force if key == plain(self._in_force).key else Rules.from_key(key)
        self.refresh()

    @Slot(int, str)
    def compare(self, column: int, key: str) -> None:
        self._compared[column] = Rules.from_key(key)
        self.refresh()

    @property
    def _has_sayings(self) -> bool:
        return any(lesson.card == self._rules.card for lesson in LESSONS.values())

    def _advice(self) -> list[Saying]:
        if self._has_sayings:
            return sayings(self._rules.card)
        strategy = self._strategies.get(self._rules, self.refresh)
        return findings(strategy) if strategy else []

    def _topics(self) -> list[Topic]:
        rules = self._rules
        turn = translate("Guide", "Roll {dice} dice and fill one box. Take turns until the card is full.")
        in_force = translate("Guide", "The rules of the game on the table: {rules}.")
        checked = translate(
            "Guide",
            "Common advice, checked against perfect play with no house rules. "
            "The card is empty unless a position says otherwise.",
        )
        return [
            Topic(
                "turn", "play", translate("Guide", "How to play"), turn.format(dice=rules.dice_count), True
            ),
            Topic(
                "boxes",
                "notebook-pen",
                translate("Guide", "The boxes"),
                in_force.format(rules=rules_name(rules)) if rules == self._in_force else card_line(rules),
                True,
            ),
            Topic(
                "cards",
                "copy",
                translate("Guide", "The cards"),
                translate("Guide", "The upper boxes are the same on all. Choose two to see what differs."),
            ),
            Topic(
                "joker",
                "sparkles",
                translate("Guide", "The joker"),
                translate("Guide", "On some cards, a second Yatzy can stand in for other dice."),
                True,
            ),
            Topic(
                "strategy",
                "lightbulb",
                translate("Guide", "Strategy"),
                checked if self._has_sayings else translate("Guide", "What the coach does on an empty card."),
                True,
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
                "coach",
                "target",
                translate("Guide", "The coach"),
                translate("Guide", "It knows the best move on every card, and can say why."),
            ),
            Topic(
                "table",
                "users",
                translate("Guide", "Around the table"),
                translate("Guide", "As forgiving as pencil and paper."),
            ),
            Topic(
                "friends",
                "swords",
                translate("Guide", "Race a friend"),
                translate("Guide", "One message each way. The program itself never goes online."),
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

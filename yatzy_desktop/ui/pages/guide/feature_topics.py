"""The topics on what can be done: cards, the table, the coach, and races."""

from collections.abc import Iterable

from ....core import Rules
from ...text.words import card_line, card_name, translate
from .tiles import Group, Tile


def cards(every: Iterable[Rules]) -> list[Group]:
    own = [
        Tile(
            translate("Guide", "Count as you do at home"),
            translate(
                "Guide",
                "In New game or Preferences, choose “More cards, and your own”. Start from any card with "
                "five dice, and change the bonus, the rolls, the joker and the lower boxes.",
            ),
            "pencil",
        ),
        Tile(
            translate("Guide", "Pass it on"),
            translate(
                "Guide",
                "Save a card as a file for a friend. A challenge code carries it too. "
                "Changing or deleting a card never changes a game played on it.",
            ),
            "share-2",
        ),
    ]
    names = translate(
        "Guide",
        "Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards "
        "apart: this program is not affiliated with either company.",
    )
    return [
        Group(
            [Tile(card_name(rules), card_line(rules)) for rules in every],
            translate("Guide", "Every card"),
            True,
        ),
        Group(own, translate("Guide", "Your own card")),
        Group([Tile(translate("Guide", "About the names"), names, "info")]),
    ]


def table() -> list[Group]:
    return []


def coach() -> list[Group]:
    return []


def friends() -> list[Group]:
    return []

"""The cards to choose among, built in and the family's own, and what each looks like."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QLocale

from ....core import Rules
from ....core.players import distinct_names
from ....store import Library, StoreError
from ...text.box_help import Help, bonus_help, box_help, extra_bonus_help
from ...text.words import card_line, card_name, number, translate


@dataclass(frozen=True)
class Option:
    """One entry of a Picker, or of any list of choices."""

    value: str
    text: str
    explanation: str = ""


def card_option(rules: Rules) -> Option:
    return Option(plain(rules).key, card_name(rules), card_line(rules))


def plain(rules: Rules) -> Rules:
    """The same card without house rules."""
    return Rules(rules.card) if rules.house_rules else rules


def with_house_rules_of(old: Rules, card: Rules) -> Rules:
    """House rules come along to another card, as far as it offers them."""
    for rule, value in old.house_rules.items():
        if rule in card.offered_house_rules:
            card = card.with_house_rule(rule, value)
    return card


def built_in_cards() -> tuple[list[Rules], list[Rules]]:
    """The cards that are always in view, and the rest. Kniffel is the pad that German players know."""
    german = QLocale().language() == QLocale.Language.German
    names = ("nordic", "hasbro", "kniffel") if german else ("nordic", "hasbro")
    main = [card for card in Rules.built_in() if card.card in names]
    return main, [card for card in Rules.built_in() if card not in main]


def own_cards(library: Library) -> list[Rules]:
    try:
        return library.own_cards()
    except StoreError:  # the built-in cards can still be played
        return []


def taken_names(cards: Iterable[Rules]) -> set[str]:
    return {card_name(card).casefold() for card in (*Rules.built_in(), *cards)}


def renamed(rules: Rules, name: str) -> Rules:
    """An own card that counts as `rules` does."""
    return Rules.own({**rules.definition, "name": name})


def copy_name(rules: Rules) -> str:
    return translate("OwnCards", "Our card") if rules in Rules.built_in() else card_name(rules)


def add_card(library: Library, rules: Rules, name: str) -> Rules:
    """Keep a copy among the own cards, with a number after `name` if that is taken."""
    taken, stem = taken_names(library.own_cards()), re.sub(r" \d+$", "", name)
    wish = stem if {name.casefold(), stem.casefold()} <= taken else name
    free = distinct_names([*taken, wish], str)[-1]
    card = renamed(rules, free)
    library.save_card(card)
    return card


def keep_card(library: Library, rules: Rules) -> Rules:
    """Keep a card that came in a file or a code, unless it has been kept before."""
    same = (card for card in library.own_cards() if card.counts_as == rules.counts_as)
    kept = next((card for card in same if re.fullmatch(rf"{re.escape(rules.name)}( \d+)?", card.name)), None)
    return kept or add_card(library, rules, rules.name)


def sample(rules: Rules, *, stretched: bool = False) -> list[Help]:
    """The lines of qml/board/rules/CardSample.qml: all but the upper boxes, which never differ."""
    lines = [box_help(box, rules, stretched=stretched) for box in rules.lower_boxes]
    if rules.bonus_points:
        title = translate("Rules", "Bonus from {sum}").format(sum=number(rules.bonus_threshold))
        lines.insert(0, replace(bonus_help(rules), title=title, worth=str(rules.bonus_points)))
    if rules.extra_bonus_points:
        lines.append(replace(extra_bonus_help(rules), worth=str(rules.extra_bonus_points)))
    return lines

"""Rules, names and moves as one number. The order of the digits is promised for ever (docs/sharing.md)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from . import own_card
from .cards import CARDS, MAIN_CARDS
from .definition import COUNTS, JOKERS, BoxRule
from .errors import InvalidRules
from .events import Roll, Score
from .game import Game
from .players import LEVELS, Player
from .rules import HOUSE_RULES, OWN, Rules

Item = TypeVar("Item")

RULE_NUMBERS = range(1024)
# The rules behind the last numbers are spelt out after them, and so need a long code.
SPELT_OUT = _WITH_HOUSE_RULES, _OWN_MAXI, _OWN_RULES = RULE_NUMBERS[-3:]

_BUILT_IN = 512  # plus the card's place in `Rules.built_in`
# What each bit of a rules number below 256 stands for, from the lowest.
_RULE_BITS: tuple[tuple[str, bool | str], ...] = (
    ("card", "hasbro"),
    ("chance", False),
    ("zero_only_upper", True),
    ("forced_order", True),
    ("matching_dice_only", True),
    ("extra_bonus", False),
    ("joker", "free"),
    ("joker", "none"),
)

YES_NO = (False, True)
SEATS = range(8)
_NAME_LENGTHS = range(41)
_LETTERS = (range(0x100), range(0x800), range(0x10000), range(0x110000))
_PLAYED_BY = (None, *LEVELS)
_PATTERNS = (None, "alike", "run", "faces")
_SMALL, _POINTS = range(10), range(501)


class Digits:
    """A number in mixed bases. Each digit is a choice among some options, the first the lowest."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._place = number, 1

    def put(self, choice: Item, options: Sequence[Item]) -> None:
        self.number += options.index(choice) * self._place
        self._place *= len(options)

    def take(self, options: Sequence[Item]) -> Item:
        self.number, index = divmod(self.number, len(options))
        return options[index]


def rules_number(rules: Rules) -> int:
    if rules.card == OWN:
        return _OWN_RULES if rules.dice_count == own_card.DICE else _OWN_MAXI
    if rules.card not in MAIN_CARDS:
        return _WITH_HOUSE_RULES if rules.house_rules else _BUILT_IN + list(CARDS).index(rules.card)
    chosen = {"card": rules.card, **rules.house_rules}
    return sum(1 << bit for bit, (rule, value) in enumerate(_RULE_BITS) if chosen.get(rule) == value)


def numbered_rules(number: int) -> Rules | None:
    """None for a number that this release does not know."""
    chosen = dict(setting for bit, setting in enumerate(_RULE_BITS) if number >> bit & 1)
    cards = Rules.built_in()
    with suppress(InvalidRules, IndexError):
        if number >= _BUILT_IN:
            rules = cards[number - _BUILT_IN]
        else:
            rules = Rules(str(chosen.pop("card", cards[0].card)), **chosen)
        if rules_number(rules) == number:
            return rules
    return None


def put_rules(digits: Digits, rules: Rules) -> None:
    number = rules_number(rules)
    digits.put(number, RULE_NUMBERS)
    if number == _OWN_RULES:
        _put_own_card(digits, rules)
    elif number == _OWN_MAXI:
        _put_own_maxi(digits, rules)
    elif number == _WITH_HOUSE_RULES:
        digits.put(rules_number(Rules(rules.card)), RULE_NUMBERS)
        for rule in rules.offered_house_rules:
            digits.put(getattr(rules, rule), HOUSE_RULES[rule])


def take_rules(digits: Digits) -> Rules | None:
    """None for rules that this release does not know."""
    number = digits.take(RULE_NUMBERS)
    if number == _OWN_RULES:
        return _take_own_card(digits)
    if number == _OWN_MAXI:
        return _take_own_maxi(digits)
    if number != _WITH_HOUSE_RULES:
        return numbered_rules(number)
    plain = numbered_rules(digits.take(RULE_NUMBERS))
    if not plain or not plain.offered_house_rules:
        return None
    return Rules(plain.card, **{rule: digits.take(HOUSE_RULES[rule]) for rule in plain.offered_house_rules})


def _put_own_maxi(digits: Digits, rules: Rules) -> None:
    card, left = rules.scoring, list(own_card.MAXI.lower)
    _put_name(digits, card.name)
    digits.put(card.saved_rolls, YES_NO)
    for points in (card.bonus_at, card.bonus_points):
        digits.put(points, _POINTS)
    for rule in card.lower:
        printed = next(each for each in left if each.box is rule.box)
        digits.put(printed, left)
        left.remove(printed)
        digits.put(rule.plus != printed.plus, YES_NO)
        if rule.plus != printed.plus:
            digits.put(rule.plus, _POINTS)


def _take_own_maxi(digits: Digits) -> Rules:
    name, saved = _take_name(digits), digits.take(YES_NO)
    at, points = (digits.take(_POINTS) for _ in range(2))
    lower, left = [], list(own_card.MAXI.lower)
    while left:
        left.remove(printed := digits.take(left))
        lower.append(replace(printed, plus=digits.take(_POINTS)) if digits.take(YES_NO) else printed)
    card = replace(own_card.MAXI, name=name, saved_rolls=saved, lower=tuple(lower))
    return Rules.own(card.as_mapping() | {"bonus": {"at": at, "points": points} if points else None})


def _put_own_card(digits: Digits, rules: Rules) -> None:
    card = rules.scoring
    _put_name(digits, card.name)
    digits.put(card.rolls, _SMALL)
    for points in (card.bonus_at, card.bonus_points, card.extra_bonus):
        digits.put(points, _POINTS)
    digits.put(card.joker, JOKERS)
    digits.put(len(card.lower), _SMALL)
    for rule in card.lower:
        _put_box(digits, rule)


def _take_own_card(digits: Digits) -> Rules:
    name, rolls = _take_name(digits), digits.take(_SMALL)
    at, points, extra = (digits.take(_POINTS) for _ in range(3))
    card = {"name": name, "rolls": rolls, "extra_bonus": extra, "joker": digits.take(JOKERS)}
    lower = [_take_box(digits) for _ in range(digits.take(_SMALL))]
    return Rules.own(card | {"bonus": {"at": at, "points": points} if points else None, "lower": lower})


def _put_box(digits: Digits, rule: BoxRule) -> None:
    numbers = rule.alike or rule.faces or (rule.run,) * bool(rule.run)
    digits.put(rule.box, own_card.LOWER_BOXES)
    digits.put(next((name for name in _PATTERNS if name and getattr(rule, name)), None), _PATTERNS)
    for number in (len(numbers), *numbers):
        digits.put(number, _SMALL)
    digits.put(rule.distinct, YES_NO)
    digits.put(rule.count, COUNTS)
    digits.put(rule.plus, _POINTS)


def _take_box(digits: Digits) -> dict[str, Any]:
    box, pattern = digits.take(own_card.LOWER_BOXES), digits.take(_PATTERNS)
    numbers = [digits.take(_SMALL) for _ in range(digits.take(_SMALL))]
    needs = {pattern: sum(numbers) if pattern == "run" else numbers} if pattern else {}
    distinct, count, plus = digits.take(YES_NO), digits.take(COUNTS), digits.take(_POINTS)
    return {"box": box, **needs, "distinct": distinct, "count": count, "plus": plus}


def put_player(digits: Digits, player: Player) -> None:
    _put_name(digits, player.name)
    digits.put(player.computer, _PLAYED_BY)
    digits.put(player.assisted, YES_NO)


def take_player(digits: Digits) -> Player:
    return Player(_take_name(digits), digits.take(_PLAYED_BY), assisted=digits.take(YES_NO))


def put_moves(digits: Digits, game: Game) -> None:
    """The choices of a game with one seat. Its dice follow from them."""
    holds = range(2**game.rules.dice_count)
    for before, event, _ in game.steps():
        if before.can_hold:  # holding every die stands for stopping
            digits.put(sum(1 << at for at in event.held) if isinstance(event, Roll) else holds[-1], holds)
        if isinstance(event, Score):
            digits.put(event.box, before.card.open_boxes)


def take_moves(digits: Digits, game: Game) -> Game:
    """A new game, played to its end. Raises `IllegalMove`."""
    positions, holds = range(game.rules.dice_count), range(2**game.rules.dice_count)
    while not game.is_over:
        game = game.roll()
        while game.can_hold and (hold := digits.take(holds)) != holds[-1]:
            game = game.hold(at for at in positions if hold >> at & 1).roll()
        game = game.score(digits.take(game.card.open_boxes))
    return game


def _put_name(digits: Digits, name: str) -> None:
    letters = next(letters for letters in _LETTERS if ord(max(name)) in letters)
    digits.put(len(name), _NAME_LENGTHS)
    digits.put(letters, _LETTERS)
    for letter in name:
        digits.put(ord(letter), letters)


def _take_name(digits: Digits) -> str:
    length, letters = digits.take(_NAME_LENGTHS), digits.take(_LETTERS)
    return "".join(chr(digits.take(letters)) for _ in range(length))

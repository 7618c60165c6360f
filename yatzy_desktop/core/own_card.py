"""Checks the definition of a family's own card, and names the field that is wrong."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from . import errors
from .boxes import Box
from .cards import CARDS
from .definition import COUNTS, JOKERS, CardDefinition
from .dice import FACES, whole_numbers
from .players import is_name

DICE = 5
ROLLS = range(1, 6)
POINTS = range(501)
BONUS_AT = range(1, DICE * sum(FACES) + 1)
LOWER_BOXES = (
    *(Box.ONE_PAIR, Box.TWO_PAIRS, Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND, Box.SMALL_STRAIGHT),
    *(Box.LARGE_STRAIGHT, Box.FULL_HOUSE, Box.CHANCE, Box.YATZY),
)

MAXI = CardDefinition.of(CARDS["maxi"])
MAXI_BOXES = tuple(rule.box for rule in MAXI.lower)
MAXI_BONUS_AT = range(1, 85)
MAXI_BONUS_POINTS = range(101)

_PATTERNS = ("alike", "run", "faces")

# What each key may hold: a range of numbers, some choices, or None for a key with a check of its own.
_Allowed = Mapping[str, Collection[object] | None]
_CARD: _Allowed = {
    **dict.fromkeys(("name", "bonus", "lower")),
    **{
        "dice": (DICE, MAXI.dice),
        "rolls": ROLLS,
        "saved_rolls": (False,),
        "extra_bonus": POINTS,
        "joker": JOKERS,
    },
}
_BONUS: _Allowed = {"at": BONUS_AT, "points": POINTS}
_BOX: _Allowed = {
    **dict.fromkeys(("alike", "faces")),
    **{
        "box": LOWER_BOXES,
        "run": range(1, DICE + 1),
        "distinct": (True, False),
        "count": COUNTS,
        "plus": POINTS,
    },
}

# The solver's estimates for six dice reach this far and no further.
_MAXI_CARD: _Allowed = {
    **_CARD,
    **{"rolls": (MAXI.rolls,), "saved_rolls": (False, True), "extra_bonus": (0,), "joker": ("none",)},
}
_MAXI_BONUS: _Allowed = {"at": MAXI_BONUS_AT, "points": MAXI_BONUS_POINTS}
_MAXI_BOX: _Allowed = {**_BOX, "box": MAXI_BOXES, "run": range(1, MAXI.dice + 1)}


def checked_definition(definition: object) -> CardDefinition:
    is_maxi = isinstance(definition, Mapping) and definition.get("dice") == MAXI.dice
    card = _settings(definition, "", _MAXI_CARD if is_maxi else _CARD, required=("name", "lower"))
    if not is_name(card["name"]):
        raise errors.BadCardName(field="name")
    if "bonus" in card:
        card["bonus"] = _settings(
            card["bonus"], "bonus.", _MAXI_BONUS if is_maxi else _BONUS, required=_BONUS
        )
    if not isinstance(card["lower"], (list, tuple)):
        raise errors.NotAList(field="lower")
    lower: dict[str, dict[str, Any]] = {}
    for index, given in enumerate(card["lower"]):
        rule = _box(given, f"lower[{index}].", MAXI.dice if is_maxi else DICE)
        if lower.setdefault(rule["box"], rule) is not rule:
            raise errors.RepeatedBox(field=f"lower[{index}].box", box=str(rule["box"]))
    for field, unused in (("extra_bonus", 0), ("joker", "none")):
        if card.get(field, unused) != unused and Box.YATZY not in lower:
            raise errors.NeedsYatzyBox(field=field)
    checked = CardDefinition.of(card | {"lower": lower.values()})
    if is_maxi:
        _check_maxi_boxes(checked)
    return checked


def _check_maxi_boxes(card: CardDefinition) -> None:
    missing = {rule.box: rule for rule in MAXI.lower}
    for index, rule in enumerate(card.lower):
        if rule != replace(missing.pop(rule.box), plus=rule.plus):
            raise errors.NotMaxiPattern(field=f"lower[{index}]")
    if missing:
        raise errors.NotMaxiBoxes(field="lower", box=str(next(iter(missing))))


def _box(given: object, place: str, dice: int) -> dict[str, Any]:
    rule = _settings(given, place, _BOX if dice == DICE else _MAXI_BOX, required=("box",))
    patterns = [pattern for pattern in _PATTERNS if pattern in rule]
    if len(patterns) > 1:
        raise errors.TwoPatterns(field=place[:-1], first=patterns[0], second=patterns[1])
    if not patterns and rule.get("count") == "matching":
        raise errors.NothingToMatch(field=f"{place}count")
    for pattern, allowed, size in (("alike", range(1, dice + 1), sum), ("faces", FACES, len)):
        if pattern in rule:
            numbers = isinstance(rule[pattern], (list, tuple)) and whole_numbers(rule[pattern], allowed)
            if not numbers or size(numbers) > dice:
                raise errors.BadPattern(field=place + pattern, value=_spelt(rule[pattern]))
            rule[pattern] = sorted(numbers, reverse=pattern == "alike")
    if dice == DICE and rule["box"] == Box.YATZY and rule.get("alike") != [DICE]:
        raise errors.YatzyNotAlike(field=f"{place}alike")
    if len(rule.get("alike", ())) < 2:
        rule.pop("distinct", None)
    return rule


def _settings(given: object, place: str, allowed: _Allowed, required: Collection[str]) -> dict[str, Any]:
    """The keys that are set. One that is None counts as left out."""
    if not isinstance(given, Mapping):
        raise errors.NotSettings(field=place[:-1] or "definition")
    settings = {key: value for key, value in given.items() if value is not None}
    for key, value in settings.items():
        if key not in allowed:
            raise errors.UnknownField(field=f"{place}{key}"[:60])
        _check(value, place + key, allowed[key])
    for key in required:
        if key not in settings:
            raise errors.MissingField(field=place + key)
    return settings


def _check(value: object, field: str, allowed: Collection[object] | None) -> None:
    if isinstance(allowed, range):
        if type(value) is not int or value not in allowed:
            raise errors.OutOfRange(field=field, least=allowed[0], most=allowed[-1], value=_spelt(value))
    elif allowed and not any(value == x and (isinstance(x, str) or type(value) is type(x)) for x in allowed):
        raise errors.NotAChoice(field=field, value=_spelt(value), choices=", ".join(map(_spelt, allowed)))


def _spelt(value: object) -> str:
    try:
        return json.dumps(value, default=repr)[:60]
    except (ValueError, TypeError, RecursionError):
        return "…"

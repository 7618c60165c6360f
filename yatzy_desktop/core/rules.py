"""A card together with its house rules."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from .boxes import CARDS, UPPER_BOXES, Box, Scorer, matching_dice
from .dice import FACES, Dice
from .errors import BadHouseRuleValue, ClashingHouseRules, UnknownBox, UnknownCard, UnknownHouseRule

_EITHER = (False, True)

# The values of each house rule. A card without the rule plays as the first of them says.
HOUSE_RULES: dict[str, tuple[bool | str, ...]] = {
    "chance": _EITHER,
    "zero_only_upper": _EITHER,
    "forced_order": _EITHER,
    "matching_dice_only": _EITHER,
    "extra_bonus": _EITHER,
    "joker": ("none", "free", "forced"),
}
CLASHING_RULES = ("forced_order", "zero_only_upper")


@dataclass(frozen=True, init=False)
class Rules:
    card: str
    chance: bool
    zero_only_upper: bool
    forced_order: bool
    matching_dice_only: bool
    extra_bonus: bool
    joker: str

    def __init__(self, card: str, **house_rules: bool | str) -> None:
        if not isinstance(card, str) or card not in CARDS:
            raise UnknownCard(card=card)
        defaults = CARDS[card].house_rules
        chosen = {rule: defaults.get(rule, values[0]) for rule, values in HOUSE_RULES.items()}
        for rule, value in house_rules.items():
            if rule not in chosen or (rule not in defaults and value != chosen[rule]):
                raise UnknownHouseRule(card=card, rule=rule)
            if not isinstance(value, type(chosen[rule])) or value not in HOUSE_RULES[rule]:
                raise BadHouseRuleValue(rule=rule, value=repr(value))
            chosen[rule] = value
        if all(chosen[rule] for rule in CLASHING_RULES):
            raise ClashingHouseRules(first=CLASHING_RULES[0], second=CLASHING_RULES[1])
        vars(self).update(chosen, card=card)

    @classmethod
    def nordic(cls, **house_rules: bool | str) -> Rules:
        return cls("nordic", **house_rules)

    @classmethod
    def hasbro(cls, **house_rules: bool | str) -> Rules:
        return cls("hasbro", **house_rules)

    @classmethod
    def every(cls) -> list[Rules]:
        """All 54 valid rule sets."""
        found = []
        for card, definition in CARDS.items():
            for values in product(*(HOUSE_RULES[rule] for rule in definition.house_rules)):
                with suppress(ClashingHouseRules):
                    found.append(cls(card, **dict(zip(definition.house_rules, values, strict=True))))
        return found

    @classmethod
    def from_key(cls, key: str) -> Rules:
        card, *settings = key.split(",")
        words = {"true": True, "false": False}
        pairs = (setting.partition("=") for setting in settings)
        return cls(card, **{rule: words.get(value, value) for rule, _, value in pairs})

    @property
    def key(self) -> str:
        """A stable name such as `hasbro,joker=free`, as stored in the library and the settings."""
        return ",".join([self.card, *(f"{rule}={value}".lower() for rule, value in self.house_rules.items())])

    @property
    def house_rules(self) -> dict[str, bool | str]:
        """The house rules that differ from the card's defaults."""
        defaults = CARDS[self.card].house_rules
        return {rule: getattr(self, rule) for rule in defaults if getattr(self, rule) != defaults[rule]}

    def with_house_rule(self, rule: str, value: bool | str) -> Rules:
        """These rules with one changed, dropping a house rule that would clash with it."""
        kept = self.house_rules
        if value and rule in CLASHING_RULES:
            kept = {name: kept[name] for name in kept if name not in CLASHING_RULES}
        return Rules(self.card, **{**kept, rule: value})

    @cached_property
    def _scorers(self) -> Mapping[Box, Scorer]:
        scorers = dict(CARDS[self.card].scorers)
        if not self.chance:
            del scorers[Box.CHANCE]
        if self.matching_dice_only:
            scorers |= {Box.THREE_OF_A_KIND: matching_dice(3), Box.FOUR_OF_A_KIND: matching_dice(4)}
        return scorers

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(self._scorers)

    @property
    def lower_boxes(self) -> tuple[Box, ...]:
        return self.boxes[len(UPPER_BOXES) :]

    @property
    def par_count(self) -> int:
        """How many dice of each face add up to exactly the bonus threshold."""
        return 2 if self.forced_order else 3

    @property
    def bonus_threshold(self) -> int:
        return self.par_count * sum(FACES)

    @property
    def bonus_points(self) -> int:
        return CARDS[self.card].bonus

    def box(self, name: str) -> Box:
        """The box of this card with that identifier."""
        if name not in self.boxes:
            raise UnknownBox(box=name)
        return Box(name)

    def points(self, box: Box, dice: Dice, *, joker: bool = False) -> int:
        """What `dice` are worth in `box`, whether or not they may go there."""
        if joker and box in CARDS[self.card].joker_points:
            return CARDS[self.card].joker_points[box]
        return self._scorers[box](dice)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.from_key, (self.key,)  # the cached scorers cannot be pickled

"""A card together with its house rules."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product
from typing import Any

from .boxes import UPPER_BOXES, Box
from .cards import CARDS, KEYED_CARDS, MAIN_CARDS, OFFERED_HOUSE_RULES
from .definition import BoxRule, CardDefinition
from .dice import FACES, Dice
from .errors import BadHouseRuleValue, ClashingHouseRules, UnknownBox, UnknownCard, UnknownHouseRule

OWN = "own"  # the `card` of rules that carry their own definition

_EITHER = (False, True)

HOUSE_RULES: dict[str, tuple[bool | str, ...]] = {
    "chance": _EITHER,
    "zero_only_upper": _EITHER,
    "forced_order": _EITHER,
    "matching_dice_only": _EITHER,
    "extra_bonus": _EITHER,
    "joker": ("none", "free", "forced"),
}
CLASHING_RULES = ("forced_order", "zero_only_upper")

_FORCED_ORDER_BONUS_AT = 42


@cache
def _built_in(card: str) -> CardDefinition:
    return CardDefinition.of(CARDS[card])


def _defaults(printed: CardDefinition) -> dict[str, bool | str]:
    """How a card stands on each house rule when none is agreed."""
    return {
        **dict.fromkeys(HOUSE_RULES, False),
        "chance": any(rule.box is Box.CHANCE for rule in printed.lower),
        "extra_bonus": bool(printed.extra_bonus),
        "joker": printed.joker,
    }


@dataclass(frozen=True, init=False, eq=False)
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
        chosen = _defaults(_built_in(card))
        for rule, value in house_rules.items():
            offered = rule in OFFERED_HOUSE_RULES.get(card, ())
            if rule not in chosen or (not offered and value != chosen[rule]):
                raise UnknownHouseRule(card=card, rule=rule)
            if not isinstance(value, type(chosen[rule])) or (offered and value not in HOUSE_RULES[rule]):
                raise BadHouseRuleValue(rule=rule, value=repr(value))
            chosen[rule] = value
        if all(chosen[rule] for rule in CLASHING_RULES):
            raise ClashingHouseRules(first=CLASHING_RULES[0], second=CLASHING_RULES[1])
        vars(self).update(chosen, card=card)

    @classmethod
    def own(cls, definition: Mapping[str, Any]) -> Rules:
        """A family's own card. Raises `InvalidRules` with the field that is wrong."""
        from .own_card import checked_definition

        printed, rules = checked_definition(definition), cls.__new__(cls)
        vars(rules).update(_defaults(printed), card=OWN, _printed=printed)
        return rules

    @classmethod
    def nordic(cls, **house_rules: bool | str) -> Rules:
        return cls("nordic", **house_rules)

    @classmethod
    def hasbro(cls, **house_rules: bool | str) -> Rules:
        return cls("hasbro", **house_rules)

    @classmethod
    def built_in(cls) -> list[Rules]:
        """Each built-in card, without house rules."""
        return [cls(card) for card in CARDS]

    @classmethod
    def every(cls) -> list[Rules]:
        """All 54 valid rule sets of the two main cards."""
        found = []
        for card in MAIN_CARDS:
            offered = OFFERED_HOUSE_RULES[card]
            for values in product(*(HOUSE_RULES[rule] for rule in offered)):
                with suppress(ClashingHouseRules):
                    found.append(cls(card, **dict(zip(offered, values, strict=True))))
        return found

    @classmethod
    def from_key(cls, key: str) -> Rules:
        if key.startswith(f"{OWN}:"):
            with suppress(json.JSONDecodeError, RecursionError):
                return cls.own(json.loads(key.partition(":")[2]))
        card, *settings = key.split(",")
        words = {"true": True, "false": False}
        pairs = (setting.partition("=") for setting in settings)
        return cls(card, **{rule: words.get(value, value) for rule, _, value in pairs})

    @cached_property
    def key(self) -> str:
        """A stable name such as `hasbro,joker=free`. An own card's holds its whole definition."""
        if self.card == OWN:
            return f"{OWN}:{json.dumps(self.definition, separators=(',', ':'))}"
        return ",".join([self.card, *(f"{rule}={value}".lower() for rule, value in self.house_rules.items())])

    @cached_property
    def counts_as(self) -> str:
        """A short stable name, shared by all cards that count the same, whatever their names and order."""
        if self.card in KEYED_CARDS:
            return self.key
        for rules in (*Rules.every(), *map(Rules, KEYED_CARDS)):
            if rules._limits == self._limits and rules.scoring.counts_like(self.scoring):
                return rules.key
        counting = json.dumps([self.scoring.frame, self.scoring.payouts, *self._limits])
        return f"{OWN}-{hashlib.sha256(counting.encode()).hexdigest()[:24]}"

    @property
    def _limits(self) -> list[str]:
        """The house rules in force that limit the choice of box."""
        return [rule for rule in CLASHING_RULES if getattr(self, rule)]

    @property
    def offered_house_rules(self) -> tuple[str, ...]:
        return OFFERED_HOUSE_RULES.get(self.card, ())

    @property
    def house_rules(self) -> dict[str, bool | str]:
        """The house rules that differ from the card's defaults."""
        defaults = _defaults(self._printed)
        return {rule: getattr(self, rule) for rule in defaults if getattr(self, rule) != defaults[rule]}

    def with_house_rule(self, rule: str, value: bool | str) -> Rules:
        """These rules with one changed, dropping a house rule that would clash with it."""
        kept = self.house_rules
        if value and rule in CLASHING_RULES:
            kept = {name: kept[name] for name in kept if name not in CLASHING_RULES}
        return Rules(self.card, **{**kept, rule: value})

    @cached_property
    def _printed(self) -> CardDefinition:
        return _built_in(self.card)

    @cached_property
    def scoring(self) -> CardDefinition:
        """The card as the house rules leave it. Those that only limit the choice of box are not in it."""
        printed = self._printed
        lower = [rule for rule in printed.lower if self.chance or rule.box is not Box.CHANCE]
        if self.matching_dice_only:
            lower = [replace(r, count="matching") if r.alike and r.count == "all" else r for r in lower]
        return replace(
            printed,
            lower=tuple(lower),
            bonus_at=_FORCED_ORDER_BONUS_AT if self.forced_order else printed.bonus_at,
            extra_bonus=printed.extra_bonus if self.extra_bonus else 0,
            joker=self.joker,
        )

    @property
    def definition(self) -> dict[str, Any]:
        """`scoring` in the form of docs/rules.md, as a fresh copy."""
        return self.scoring.as_mapping()

    @property
    def name(self) -> str:
        """The name in the definition: English for a built-in card, as typed for an own one."""
        return self.scoring.name

    @cached_property
    def dice_count(self) -> int:
        return self.scoring.dice

    @cached_property
    def rolls(self) -> int:
        return self.scoring.rolls

    @cached_property
    def saved_rolls(self) -> bool:
        return self.scoring.saved_rolls

    @property
    def most_saved_rolls(self) -> int:
        """What a player has left who never rolls more than once in a turn."""
        return (self.rolls - 1) * len(self.boxes) if self.saved_rolls else 0

    @property
    def bonus_threshold(self) -> int:
        """0 on a card without a bonus, like `bonus_points`."""
        return self.scoring.bonus_at

    @property
    def bonus_points(self) -> int:
        return self.scoring.bonus_points

    @property
    def extra_bonus_points(self) -> int:
        return self.scoring.extra_bonus

    @property
    def par_count(self) -> int:
        """The fewest dice of each face that add up to the bonus threshold."""
        return -(-self.bonus_threshold // sum(FACES))

    @cached_property
    def _lower(self) -> Mapping[Box, BoxRule]:
        return {rule.box: rule for rule in self.scoring.lower}

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return (*UPPER_BOXES, *self._lower)

    @property
    def lower_boxes(self) -> tuple[Box, ...]:
        return tuple(self._lower)

    def box(self, name: str) -> Box:
        """The box of this card with that identifier."""
        try:
            return self.boxes[self.boxes.index(name)]
        except ValueError:
            raise UnknownBox(box=name) from None

    def points(self, box: Box, dice: Dice, *, joker: bool = False) -> int:
        """What `dice` are worth in `box`, whether or not they may go there."""
        if joker and self.joker == "highest":
            return self.most(box)
        if box in self._lower:
            return self._lower[box].points(dice, as_if_fitting=joker)
        face = self.box(box).face
        return face * dice.count(face)

    def most(self, box: Box) -> int:
        """The most that any dice score in `box` by themselves."""
        return self._lower[box].most(self.dice_count) if box in self._lower else box.face * self.dice_count

    @cached_property
    def total_limit(self) -> int:
        """No game scores more than this: every box at its most, with every bonus."""
        alike = [(face,) * self.dice_count for face in FACES if self.joker != "none"]
        boxes = sum(
            max([self.most(box), *(self.points(box, dice, joker=True) for dice in alike)])
            for box in self.boxes
        )
        return boxes + self.bonus_points + self.extra_bonus_points * (len(self.boxes) - 1)

    def __eq__(self, other: object) -> bool:
        return self.key == other.key if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules.from_key, (self.key,)

"""What a card says: its dice, rolls and bonuses, and how each lower box counts (docs/rules.md)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cached_property, lru_cache
from typing import Any

from .boxes import Box
from .dice import FACES, Dice, hands

COUNTS = ("none", "matching", "all")
JOKERS = ("none", "free", "forced", "highest")


@dataclass(frozen=True)
class BoxRule:
    """A lower box: at most one of the patterns `alike`, `run` and `faces`, and a way to count."""

    box: Box
    alike: tuple[int, ...] = ()
    distinct: bool = True
    run: int = 0
    faces: tuple[int, ...] = ()
    count: str = "none"
    plus: int = 0

    @classmethod
    def of(cls, mapping: Mapping[str, Any]) -> BoxRule:
        values = {key: tuple(value) if isinstance(value, list) else value for key, value in mapping.items()}
        return cls(**{**values, "box": Box(mapping["box"])})  # type: ignore[arg-type]

    @property
    def size(self) -> int:
        """How many dice make the pattern."""
        return sum(self.alike) + self.run + len(self.faces)

    def matched(self, dice: Dice) -> int | None:
        """The highest sum of dice that make the pattern, or None if `dice` do not fit it."""
        if self.alike:
            return _highest_groups(self.alike, self.distinct, tuple(sorted(dice)))
        if self.run:
            runs = (range(last - self.run + 1, last + 1) for last in reversed(FACES))
            return next((sum(run) for run in runs if all(face in dice for face in run)), None)
        return sum(self.faces) if all(self.faces.count(f) <= dice.count(f) for f in self.faces) else None

    def points(self, dice: Dice, *, as_if_fitting: bool = False) -> int:
        """`as_if_fitting` is for a joker, whose dice are all alike."""
        matched = self.size * dice[0] if as_if_fitting else self.matched(dice)
        if matched is None:
            return 0
        return self.plus + {"none": 0, "matching": matched, "all": sum(dice)}[self.count]

    def most(self, dice_count: int) -> int:
        """The points for the highest dice that make the pattern, with sixes to spare."""
        falling = FACES[::-1]
        groups = enumerate(sorted(self.alike, reverse=True))
        alike = [falling[place if self.distinct else 0] for place, size in groups for _ in range(size)]
        spare = [falling[0]] * (dice_count - self.size)
        return self.points((*alike, *falling[: self.run], *self.faces, *spare))


@lru_cache(maxsize=16384)
def _highest_groups(sizes: tuple[int, ...], distinct: bool, hand: Dice) -> int | None:
    if not sizes:
        return 0
    size, sums = sizes[0], []
    for face, count in Counter(hand).items():
        if count >= size:
            start = hand.index(face)
            rest = hand[:start] + hand[start + (count if distinct else size) :]
            if (others := _highest_groups(sizes[1:], distinct, rest)) is not None:
                sums.append(size * face + others)
    return max(sums, default=None)


@dataclass(frozen=True, kw_only=True)
class CardDefinition:
    name: str
    dice: int = 5
    rolls: int = 3
    saved_rolls: bool = False
    bonus_at: int = 0
    bonus_points: int = 0
    extra_bonus: int = 0
    joker: str = "none"
    lower: tuple[BoxRule, ...]

    @classmethod
    def of(cls, mapping: Mapping[str, Any]) -> CardDefinition:
        """From a mapping that is known to be sound; `own_card` checks one that is not."""
        values = {**mapping, "lower": tuple(map(BoxRule.of, mapping["lower"]))}
        bonus = values.pop("bonus", None)
        if bonus and bonus["points"]:
            values |= {"bonus_at": bonus["at"], "bonus_points": bonus["points"]}
        return cls(**values)

    def as_mapping(self) -> dict[str, Any]:
        """Plain JSON values, with every default left out."""
        values = _without_defaults(self)
        if self.bonus_points:
            values["bonus"] = {"at": values.pop("bonus_at"), "points": values.pop("bonus_points")}
        lower = values.pop("lower")
        return values | {"lower": [_without_defaults(rule) | {"box": rule.box.value} for rule in lower]}

    # `frame` and `payouts` are hashed into `Rules.counts_as`, which libraries store: they must not change.

    @property
    def frame(self) -> tuple[object, ...]:
        bonuses = (self.bonus_at, self.bonus_points, self.extra_bonus, self.joker)
        return self.dice, self.rolls, self.saved_rolls, *bonuses, sorted(rule.box for rule in self.lower)

    @cached_property
    def payouts(self) -> list[list[int]]:
        """What every hand, and every joker, scores in each lower box, however the rule is worded."""
        jokers = [(face,) * self.dice for face in FACES if self.joker in ("free", "forced")]
        return [
            [*map(rule.points, hands(self.dice)), *(rule.points(dice, as_if_fitting=True) for dice in jokers)]
            for rule in sorted(self.lower, key=lambda rule: rule.box)
        ]

    def counts_like(self, other: CardDefinition) -> bool:
        return self.frame == other.frame and self.payouts == other.payouts


def _without_defaults(value: BoxRule | CardDefinition) -> dict[str, Any]:
    items = ((field, getattr(value, field.name)) for field in fields(value))
    return {
        field.name: list(item) if isinstance(item, tuple) else item
        for field, item in items
        if field.default is MISSING or item != field.default
    }

"""Checks of what callers pass in."""

import sys
from collections.abc import Iterable
from typing import SupportsIndex

from ..core import Rules
from ..core.dice import Dice, checked_dice
from . import errors


def is_among(value: object, allowed: range) -> bool:
    return isinstance(value, SupportsIndex) and type(value) is not bool and int(value) in allowed


def check_rolls_left(rolls_left: int, least: int, most: int | None) -> None:
    if not is_among(rolls_left, range(least, sys.maxsize if most is None else most + 1)):
        raise errors.BadRollsLeft(least=least, most="∞" if most is None else most, given=repr(rolls_left))


def check_saved_rolls(rules: Rules, saved_rolls: int) -> None:
    check_rolls_left(saved_rolls, 0, None if rules.saved_rolls else 0)


def rolled_hand(rules: Rules, dice: Iterable[int], rolls_left: int) -> Dice:
    """The sorted dice of a turn that has begun."""
    hand = tuple(sorted(checked_dice(dice, rules.dice_count)))
    check_rolls_left(rolls_left, 0, None if rules.saved_rolls else rules.rolls - 1)
    return hand


def hand_if_rolled(rules: Rules, dice: Iterable[int], rolls_left: int | None) -> Dice:
    """The sorted dice, or none before the first roll. No `rolls_left` means all of a turn's own."""
    faces = tuple(dice) if isinstance(dice, Iterable) else dice
    rolls = rules.rolls if rolls_left is None else rolls_left
    if faces == () and is_among(
        rolls, range(rules.rolls, sys.maxsize if rules.saved_rolls else rules.rolls + 1)
    ):
        return ()
    return rolled_hand(rules, faces, rolls)

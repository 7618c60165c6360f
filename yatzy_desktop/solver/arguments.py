"""Checks of what callers pass in."""

from collections.abc import Iterable, Sequence

from ..core import Scorecard
from ..core.dice import ROLLS_PER_TURN, Dice, checked_dice
from ..core.errors import WrongPlayerCount
from ..core.players import MAX_PLAYERS
from . import errors


def is_among(value: object, allowed: range) -> bool:
    return hasattr(value, "__index__") and type(value) is not bool and value in allowed


def check_rolls_left(rolls_left: int, least: int, most: int) -> None:
    if not is_among(rolls_left, range(least, most + 1)):
        raise errors.BadRollsLeft(least=least, most=most, given=repr(rolls_left))


def rolled_hand(dice: Iterable[int], rolls_left: int) -> Dice:
    """The sorted dice of a turn that has begun."""
    hand = tuple(sorted(checked_dice(dice)))
    check_rolls_left(rolls_left, 0, ROLLS_PER_TURN - 1)
    return hand


def hand_if_rolled(dice: Iterable[int], rolls_left: int) -> Dice:
    """The sorted dice, or none before the first roll."""
    faces = tuple(dice) if isinstance(dice, Iterable) else dice
    return () if faces == () and rolls_left == ROLLS_PER_TURN else rolled_hand(faces, rolls_left)


def seated_cards(cards: Sequence[Scorecard], turn: int) -> tuple[Scorecard, ...]:
    if not 1 <= len(cards) <= MAX_PLAYERS:
        raise WrongPlayerCount(count=len(cards))
    if not is_among(turn, range(len(cards))):
        raise errors.NoSuchSeat(seat=repr(turn), count=len(cards))
    for card in cards:
        if card.rules != cards[turn].rules:
            raise errors.OtherRules(solved=cards[turn].rules.key, given=card.rules.key)
    return tuple(cards)

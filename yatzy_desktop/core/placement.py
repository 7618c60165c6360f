"""Where dice may go. The scorecard and the solver both take their rules from `offers`."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from .boxes import Box
from .dice import Dice, all_alike
from .rules import Rules


class Offer(NamedTuple):
    """What a box pays for some dice. The legal boxes are the open ones of the lowest `rank`."""

    box: Box
    points: int
    rank: int


class Restriction(Enum):
    """Why the choice of box is not the ordinary one."""

    FORCED_ORDER = auto()
    ZERO_ONLY_UPPER = auto()
    JOKER_UPPER = auto()  # five alike must go in their own upper box
    JOKER_LOWER = auto()  # they must go in a lower box, at joker value
    JOKER_ZERO = auto()  # they must go in an upper box, as zero
    JOKER_FREE = auto()  # they may go anywhere, and lower boxes pay joker value
    JOKER_HIGHEST = auto()  # they may go anywhere, for the most that the box can hold


def is_joker(rules: Rules, dice: Dice, yatzy_filled: bool, yatzy_scored: bool) -> bool:
    allowed = yatzy_scored if rules.joker == "highest" else yatzy_filled and rules.joker != "none"
    return allowed and all_alike(dice)


@lru_cache(maxsize=4096)
def offers(
    rules: Rules, dice: Dice, yatzy_filled: bool, face_filled: bool, yatzy_scored: bool = False
) -> tuple[Offer, ...]:
    """An offer for every box of the card, in its order.

    The flags say whether the Yatzy box is filled, whether the upper box of the dice's face is, and whether
    the Yatzy box holds more than 0. They matter only when all the dice are alike.
    """
    joker = is_joker(rules, dice, yatzy_filled, yatzy_scored)
    at_joker_value = joker and (face_filled or rules.joker == "highest")

    def offer(index: int, box: Box) -> Offer:
        points = rules.points(box, dice, joker=at_joker_value)
        tier = 0
        if rules.forced_order:
            tier = index
        elif joker and rules.joker == "forced" and box.face != dice[0]:
            tier = 2 if box.face else 1
        last_resort = rules.zero_only_upper and not box.face and not points
        return Offer(box, points, 2 * tier + last_resort)

    return tuple(offer(index, box) for index, box in enumerate(rules.boxes))

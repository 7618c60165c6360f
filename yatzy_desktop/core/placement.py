"""Where dice may go. The scorecard and the solver both take their rules from `offers`."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from .boxes import Box
from .dice import Dice, five_alike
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


def is_joker(rules: Rules, dice: Dice, yatzy_filled: bool) -> bool:
    return yatzy_filled and rules.joker != "none" and five_alike(dice)


@lru_cache(maxsize=4096)
def offers(rules: Rules, dice: Dice, yatzy_filled: bool, face_filled: bool) -> tuple[Offer, ...]:
    """An offer for every box of the card, in its order.

    The two flags say whether the Yatzy box and the upper box of the dice's face are filled.
    They matter only for five alike.
    """
    joker = is_joker(rules, dice, yatzy_filled)

    def offer(index: int, box: Box) -> Offer:
        points = rules.points(box, dice, joker=joker and face_filled)
        tier = 0
        if rules.forced_order:
            tier = index
        elif joker and rules.joker == "forced" and box.face != dice[0]:
            tier = 2 if box.face else 1
        last_resort = rules.zero_only_upper and not box.face and not points
        return Offer(box, points, 2 * tier + last_resort)

    return tuple(offer(index, box) for index, box in enumerate(rules.boxes))

"""Five dice, and the keyed hash that rolls them."""

import hmac
from collections.abc import Iterable
from itertools import combinations_with_replacement

from .errors import InvalidDice, InvalidHold

Dice = tuple[int, ...]

DICE_COUNT = 5
ROLLS_PER_TURN = 3
FACES = range(1, 7)
POSITIONS = range(DICE_COUNT)

# The 252 hands that five dice can show, each sorted.
ALL_HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))

_FAIR_BYTES = 252  # the largest multiple of 6 that a byte holds


def _whole_numbers(values: object, allowed: range) -> tuple[int, ...] | None:
    if not isinstance(values, Iterable):
        return None
    items = tuple(values)
    # __index__ lets NumPy's integers in, and keeps 2.0 out.
    if all(hasattr(item, "__index__") and type(item) is not bool and item in allowed for item in items):
        return tuple(map(int, items))
    return None


def checked_dice(dice: Iterable[int]) -> Dice:
    faces = _whole_numbers(dice, FACES)
    if faces is None or len(faces) != DICE_COUNT:
        raise InvalidDice(dice=dice)
    return faces


def checked_positions(held: Iterable[int]) -> frozenset[int]:
    positions = _whole_numbers(held, POSITIONS)
    if positions is None:
        raise InvalidHold(held=held)
    return frozenset(positions)


def five_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE_COUNT


def positions_of(keep: Iterable[int], dice: Dice, prefer: frozenset[int] = frozenset()) -> frozenset[int]:
    """Where the faces `keep` lie among `dice`, taking the positions in `prefer` first."""
    free = sorted(POSITIONS, key=lambda position: position not in prefer)
    for face in keep:
        free.remove(next(position for position in free if dice[position] == face))
    return frozenset(POSITIONS).difference(free)


def face_for(seed: int, seat: int, turn: int, roll: int, position: int) -> int:
    """The face that a die shows. Part of the file format (docs/rules.md): it must never change."""
    key = str(seed).encode()
    block = f"{seat}:{turn}:{roll}:{position}".encode()
    while True:
        block = hmac.digest(key, block, "sha256")
        for byte in block:
            if byte < _FAIR_BYTES:
                return byte % 6 + 1


def fresh_seed() -> int:
    """An unguessable seed, of 53 bits so that every JSON reader keeps it exact."""
    import secrets  # not needed to resume a game

    return secrets.randbits(53)

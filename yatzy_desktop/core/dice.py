"""Dice, and the keyed hash that rolls them."""

import hmac
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from .errors import InvalidDice, InvalidHold

Dice = tuple[int, ...]

FACES = range(1, 7)

_FAIR_BYTES = 252  # the largest multiple of 6 that a byte holds


@cache
def hands(count: int) -> tuple[Dice, ...]:
    """Every hand that so many dice can show, each sorted: 252 for five dice."""
    return tuple(combinations_with_replacement(FACES, count))


def whole_numbers(values: object, allowed: range) -> tuple[int, ...] | None:
    if not isinstance(values, (tuple, Iterable)):
        return None
    items = tuple(values)
    for item in items:
        if type(item) is not int:
            # __index__ lets NumPy's integers in, and keeps 2.0 out.
            whole = all(hasattr(item, "__index__") and type(item) is not bool for item in items)
            return whole_numbers(map(int, items), allowed) if whole else None
        if item not in allowed:
            return None
    return items


@lru_cache(maxsize=2**13, typed=True)  # a replay asks for every roll; `typed` tells True and 1.0 from 1
def _known_faces(*dice: int) -> Dice | None:
    return whole_numbers(dice, FACES)


@lru_cache(maxsize=2**9, typed=True)
def _known_positions(count: int, *held: int) -> frozenset[int] | None:
    positions = whole_numbers(held, range(count))
    return None if positions is None else frozenset(positions)


def checked_dice(dice: Iterable[int], count: int) -> Dice:
    try:
        faces = _known_faces(*dice)
    except TypeError:
        faces = None
    if faces is None or len(faces) != count:
        raise InvalidDice(count=count, dice=dice)
    return faces


def checked_positions(held: Iterable[int], count: int) -> frozenset[int]:
    try:
        positions = _known_positions(count, *held)
    except TypeError:
        positions = None
    if positions is None:
        raise InvalidHold(last=count - 1, held=held)
    return positions


def all_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == len(dice)


def positions_of(keep: Iterable[int], dice: Dice, prefer: frozenset[int] = frozenset()) -> frozenset[int]:
    """Where the faces `keep` lie among `dice`, taking the positions in `prefer` first."""
    free = sorted(range(len(dice)), key=lambda position: position not in prefer)
    for face in keep:
        free.remove(next(position for position in free if dice[position] == face))
    return frozenset(range(len(dice))).difference(free)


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

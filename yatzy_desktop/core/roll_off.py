"""Settling who starts: one die each, and again among those who share the highest."""

from .dice import Dice, face_for


def roll_off(seats: int, seed: int) -> tuple[int, list[Dice]]:
    """The seat that starts, and the faces that each seat rolled."""
    rolled: list[Dice] = [()] * seats
    rivals = list(range(seats))
    while len(rivals) > 1:
        for seat in rivals:
            rolled[seat] += (face_for(seed, seat, 0, len(rolled[seat]), 0),)
        rivals = [seat for seat in rivals if rolled[seat] == max(rolled)]
    return rivals[0], rolled

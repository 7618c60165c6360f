"""A whole five-dice game in float64, straight from a definition. It uses nothing of the package."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

FACES = range(1, 7)
HANDS = list(combinations_with_replacement(FACES, 5))
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]


@cache
def _dice():
    """[keep, hand]: the chance of rolling it; and for each hand, the keeps within it."""
    chances, index = np.zeros((len(KEEPS), len(HANDS))), {hand: n for n, hand in enumerate(HANDS)}
    for row, keep in zip(chances, KEEPS, strict=True):
        for faces in product(FACES, repeat=5 - len(keep)):
            row[index[tuple(sorted(keep + faces))]] += 6.0 ** -len(faces)
    return chances, np.array([np.resize(np.flatnonzero(column), 32) for column in chances.T])


def _patterns(rule):
    """Every set of dice that makes the box's pattern."""
    if "alike" in rule:
        for faces in product(FACES, repeat=len(rule["alike"])):
            if len(set(faces)) == len(faces) or not rule.get("distinct", True):
                yield [face for face, size in zip(faces, rule["alike"], strict=True) for _ in range(size)]
    elif "run" in rule:
        yield from (run for run in combinations(FACES, rule["run"]) if run[-1] - run[0] == len(run) - 1)
    else:
        yield rule.get("faces", [])


def _points(rule, hand, joker=False):
    fitting = [sum(dice) for dice in _patterns(rule) if Counter(dice) <= Counter(hand)]
    if joker:
        fitting = [len(next(_patterns(rule))) * hand[0]]
    if not fitting:
        return 0
    return rule.get("plus", 0) + {"matching": max(fitting), "all": sum(hand)}.get(rule.get("count"), 0)


def whole_game_mean(card):
    bonus, joker = card.get("bonus", {"at": 0, "points": 0}), card.get("joker", "none")
    lower = {rule["box"]: rule for rule in card["lower"]}
    plain = {face: [face * hand.count(face) for hand in HANDS] for face in FACES}
    plain |= {box: [_points(rule, hand) for hand in HANDS] for box, rule in lower.items()}
    sums, (chances, within) = np.arange(bonus["at"] + 1), _dice()

    def offers(still_open, scored, number):
        """For a hand of five alike."""
        hand = HANDS[number]
        ordinary = {box: plain[box][number] for box in still_open}
        if "yatzy" in still_open or joker == "none":
            return ordinary
        if joker == "highest":
            return {box: max(plain[box]) for box in still_open} if scored else ordinary
        if hand[0] in still_open:
            return {hand[0]: sum(hand)} if joker == "forced" else ordinary
        jokers = {box: _points(lower[box], hand, joker=True) for box in still_open if box in lower}
        return jokers if jokers and joker == "forced" else ordinary | jokers

    @cache
    def to_come(still_open, scored):
        """By the upper sum so far."""
        if not still_open:
            return bonus["points"] * (sums == bonus["at"])

        def filling(box, points):
            """[hand, upper sum], for some hands' points in one box."""
            points, rest = np.array(points)[:, None], still_open - {box}
            later = to_come(rest, scored)[np.minimum(sums + points * (box in FACES), bonus["at"])]
            return points + (np.where(points, to_come(rest, True), later) if box == "yatzy" else later)

        values = np.max([filling(box, plain[box]) for box in still_open], axis=0)
        for number in (HANDS.index((face,) * 5) for face in FACES):
            by_box = [filling(box, [points])[0] for box, points in offers(still_open, scored, number).items()]
            values[number] = np.max(by_box, axis=0) + card.get("extra_bonus", 0) * scored
        for _ in range(card.get("rolls", 3) - 1):
            values = (chances @ values)[within].max(axis=1)
        return chances[0] @ values

    return to_come(frozenset(plain), False)[0]

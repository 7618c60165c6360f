"""A second solver for the guide's figures, with the two main cards typed in from the rules.

It shares no code with the program, and takes minutes, so its answers are kept in guide_reference.json.
`python -m tests.ui.guide_reference` renews them when a lesson has changed.
"""

import json
from collections import Counter
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from yatzy_desktop.ui.pages.guide.lessons import LESSONS

ANSWERS = Path(__file__).with_suffix(".json")

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]
KEEPS = [list(combinations_with_replacement(range(1, 7), size)) for size in range(6)]
HANDS = KEEPS[5]
PLACE = {keep: place for keeps in KEEPS for place, keep in enumerate(keeps)}
WITH_ONE_MORE = [
    np.array([[PLACE[tuple(sorted((*k, f)))] for f in range(1, 7)] for k in ks]) for ks in KEEPS[:5]
]
WITH_ONE_LESS = [np.array([[PLACE[k[:i] + k[i + 1 :]] for i in range(len(k))] for k in ks]) for ks in KEEPS]

# Paying a little more for something raises the total by that little times its chance.
LITTLE = 1e-6
FOR_THE_BONUS, FOR_THE_SMALL_STRAIGHT = LITTLE * np.eye(3)[1:]


def scores(card, hand):
    groups, total = Counter(hand), sum(hand)
    shape = sorted(groups.values())
    pairs, threes, fours = ([face for face in groups if groups[face] >= size] for size in (2, 3, 4))
    run = max(n for n in range(1, 6) for first in hand if set(range(first, first + n)) <= set(hand))
    both = {box: face * groups[face] for face, box in enumerate(UPPER, 1)}
    both |= {"chance": total, "yatzy": 50 * (shape == [5])}
    if card == "hasbro":
        return both | {
            "three_of_a_kind": total * bool(threes),
            "four_of_a_kind": total * bool(fours),
            "full_house": 25 * (shape == [2, 3]),
            "small_straight": 30 * (run >= 4),
            "large_straight": 40 * (run == 5),
        }
    return both | {
        "one_pair": 2 * max(pairs, default=0),
        "two_pairs": 2 * sum(pairs) * (len(pairs) == 2),
        "three_of_a_kind": 3 * sum(threes),
        "four_of_a_kind": 4 * sum(fours),
        "full_house": total * (shape == [2, 3]),
        "small_straight": 15 * (hand == (1, 2, 3, 4, 5)),
        "large_straight": 20 * (hand == (2, 3, 4, 5, 6)),
    }


def before_rolling(by_hand):
    """The mean for every keep, by its size."""
    means = [by_hand]
    for more in reversed(WITH_ONE_MORE):
        means.insert(0, sum(means[0][column] for column in more.T) / 6)
    return means


def best_keep(means):
    best = means[0]
    for size in range(1, 6):
        fewer, best = best, means[size].copy()
        for column in WITH_ONE_LESS[size].T:
            np.maximum(best, fewer[column], out=best)
    return best


class Solved:
    """`to_come[filled boxes as bits]` has the axes: upper sum, extra bonus armed, and the three payouts."""

    def __init__(self, card):
        table = [scores(card, hand) for hand in HANDS]
        self.points = {box: np.array([row[box] for row in table]) for box in table[0]}
        self.bit = {box: 1 << place for place, box in enumerate(self.points)}
        self.jokers = card == "hasbro"
        self.to_come = np.zeros((1 << len(self.bit), 64, 1 + self.jokers, 3))
        self.to_come[-1, 63] = (35 if card == "hasbro" else 50) + FOR_THE_BONUS
        for filled in reversed(range(len(self.to_come) - 1)):
            self.to_come[filled] = self.keeping(filled, 3)[0][0]

    def filling(self, filled, box, points):
        later = self.to_come[filled | self.bit[box]]
        gain = points[:, None, None, None]
        if box in UPPER:
            return gain + later[np.minimum(63, points[:, None] + np.arange(64))]
        if box == "yatzy":
            return gain + np.where(gain > 0, later[:, -1:], later)
        return gain + later + (gain > 0) * FOR_THE_SMALL_STRAIGHT * (box == "small_straight")

    def stopping(self, filled):
        free = [box for box in self.bit if not filled & self.bit[box]]
        best = np.zeros((len(HANDS), *self.to_come.shape[1:]))
        for box in free:
            points, hand_has = np.unique(self.points[box], return_inverse=True)
            np.maximum(best, self.filling(filled, box, points)[hand_has], out=best)
        for face, own in enumerate(UPPER if self.jokers and "yatzy" not in free else (), 1):
            hand = PLACE[(face,) * 5]
            legal = [own] if own in free else [box for box in free if box not in UPPER] or free
            fixed = {"full_house": 25, "small_straight": 30, "large_straight": 40}
            offers = (
                self.filling(filled, b, np.array([fixed.get(b, self.points[b][hand])]))[0] for b in legal
            )
            best[hand] = np.maximum.reduce(list(offers)) + np.array([[0], [100]])
        return best

    def keeping(self, filled, rolls_left):
        means = before_rolling(self.stopping(filled))
        for _ in range(rolls_left - 1):
            means = before_rolling(best_keep(means))
        return means

    def totals(self, position):
        filled = sum(self.bit[fill.box] for fill in position.filled)
        upper = sum(fill.points for fill in position.filled if fill.box in UPPER)
        hand = PLACE[tuple(sorted(position.dice))]
        return [
            sum(fill.points for fill in position.filled)
            + (
                self.filling(filled, move, self.points[move])[hand]
                if isinstance(move, str)
                else self.keeping(filled, position.rolls_left)[len(move)][PLACE[move]]
            )[upper, 0, 0]
            for move in position.moves
        ]

    def chances(self, filled=0, upper=0):
        """Of the bonus, and of a small straight."""
        values = self.to_come[filled, upper, 0]
        return (values[1:] - values[0]) / LITTLE


def answers():
    solved = {card: Solved(card) for card in ("nordic", "hasbro")}
    found = {"TOTALS": {}, "LADDERS": {}}
    for name, lesson in LESSONS.items():
        card, ladder = solved[lesson.card], lesson.ladder
        if ladder:
            bit, face = card.bit[ladder.box], UPPER.index(ladder.box) + 1
            found["LADDERS"][name] = [card.chances(bit, face * count)[0] for count in ladder.counts]
        else:
            found["TOTALS"][name] = [card.totals(position) for position in lesson.positions]
    return found | {
        "AVERAGE": {name: card.to_come[0, 0, 0, 0] for name, card in solved.items()},
        "BONUS_CHANCE": {name: card.chances()[0] for name, card in solved.items()},
        "straight_missed": 1 - solved["nordic"].chances()[1],
    }


if __name__ == "__main__":
    rounded = json.loads(json.dumps(answers()), parse_float=lambda figure: round(float(figure), 4))
    ANSWERS.write_text(json.dumps(rounded) + "\n", encoding="utf-8")

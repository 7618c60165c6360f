"""Perfect play by plain recursion over `Scorecard`. It shares nothing with the solver, and is slow."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

from yatzy_desktop.core import Scorecard
from yatzy_desktop.core.dice import hands


@cache
def rolls(keep, count=5):
    """[(hand, chance)] after rolling the dice that are not kept."""
    thrown = list(product(range(1, 7), repeat=count - len(keep)))
    counts = Counter(tuple(sorted(keep + faces)) for faces in thrown)
    return [(hand, count / len(thrown)) for hand, count in counts.items()]


@cache
def holds(hand):
    return {keep for size in range(len(hand)) for keep in combinations(hand, size)}


class PlainTurn:
    """A turn played for the most, where `stop(hand)` gives {box: value}."""

    def __init__(self, stop, count=5):
        self.stop = cache(stop)
        self.best = cache(lambda hand, rolls_left: max(self.values(hand, rolls_left).values()))
        self.keeping = cache(
            lambda keep, rolls_left: sum(
                odds * self.best(hand, rolls_left - 1) for hand, odds in rolls(keep, count)
            )
        )

    def values(self, hand, rolls_left):
        """{box or kept faces: value}"""
        return self.stop(hand) | {keep: self.keeping(keep, rolls_left) for keep in holds(hand) if rolls_left}


def turn_for(card, value_of_card):
    return PlainTurn(
        lambda hand: {box: value_of_card(card.fill(box, hand)) for box in card.options(hand)},
        card.rules.dice_count,
    )


def turn_for_points(card):
    to_come = {}

    def expected_total(after):
        if after.is_full:
            return after.total
        key = (after.open_boxes, min(after.upper_sum, after.rules.bonus_threshold), after.yatzy_scored)
        if key not in to_come:
            to_come[key] = turn_for_points(after).keeping((), after.rules.rolls) - after.total
        return after.total + to_come[key]

    return turn_for(card, expected_total)


def late_card(rules, open_boxes, seed):
    """A card filled at random, with good upper boxes and many five alike, so that bonuses are in play."""
    chooser, card = random.Random(seed), Scorecard(rules)
    while len(card.open_boxes) > open_boxes:
        box = chooser.choice(card.open_boxes)
        hand = chooser.choice(hands(rules.dice_count))
        if box.face:
            hand = (box.face,) * 3 + tuple(chooser.choices(range(1, 7), k=rules.dice_count - 3))
        elif box == "yatzy" and chooser.random() < 0.6:
            hand = hand[:1] * rules.dice_count
        if box in card.options(hand):
            card = card.fill(box, hand)
    return card


def move(choice):
    return choice.box or choice.keep


def share_of_first(total, rival_totals):
    return (total >= max(rival_totals)) / (1 + rival_totals.count(total))


def last_turn_for_winning(card, rivals):
    """The game's last turn, valued by the share of first place."""
    totals = [rival.total for rival in rivals]
    return turn_for(card, lambda full: share_of_first(full.total, totals))


def close_finish(rules, rivals, seed):
    """Cards for the game's last turn, with the leading rivals a little ahead or level."""
    card = late_card(rules, 1, seed)
    target = card.fill(card.open_boxes[0], random.Random(seed).choice(hands(rules.dice_count))).total
    full = late_card(rules, 0, seed)
    last = full.fills[-1]

    def rival(total):
        return Scorecard(rules, (*full.fills[:-1], last._replace(points=last.points + total - full.total)))

    return [*(rival(target - 7 * (seat // 2)) for seat in range(rivals)), card]

"""Every number in the guide agrees with another source, and every verdict follows from the solver."""

import json
from collections import Counter

import pytest

from tests.strategies import strategy_for
from tests.ui.guide_reference import ANSWERS
from yatzy_desktop.core import Box, Rules, Scorecard
from yatzy_desktop.core.dice import hands
from yatzy_desktop.solver.strategy import move_of
from yatzy_desktop.ui.pages.guide import figures
from yatzy_desktop.ui.pages.guide.lessons import LESSONS, Verdict
from yatzy_desktop.ui.pages.guide.strategy import sayings


def flat(value):
    if isinstance(value, dict):
        return [leaf for key, item in value.items() for leaf in (key, *flat(item))]
    return [leaf for item in value for leaf in flat(item)] if isinstance(value, list) else [value]


def opening(card, dice, rolls_left):
    rules = Rules(card)
    return strategy_for(rules).rank(Scorecard(rules), dice, rolls_left)


def test_the_figures_are_those_of_a_second_solver():
    answers = json.loads(ANSWERS.read_text(encoding="utf-8"))
    for name in ("TOTALS", "LADDERS", "BONUS_CHANCE"):
        assert flat(getattr(figures, name)) == pytest.approx(flat(answers[name]), abs=0.001), name
    assert figures.FACTS["straight_missed"] == pytest.approx(answers["straight_missed"], abs=0.001)
    assert answers["AVERAGE"] == pytest.approx({"nordic": 248.4400, "hasbro": 254.5877}, abs=0.0001)


def test_the_totals_are_those_in_the_rules():
    assert (figures.HIGHEST["nordic"], figures.HIGHEST["hasbro"]) == (374, 1575)
    exact = {
        "nordic": 248.44,
        "hasbro": 254.5877,
        "kniffel": 250.7651,
        "yacht": 166.9551,
        "yacht_dice": 191.7744,
    }
    estimated = {"maxi": 496.63, "maxi_finnish": 383.31}
    assert {card: figures.AVERAGE[card] for card in exact} == pytest.approx(exact, abs=0.001)
    assert {card: figures.AVERAGE[card] for card in figures.ESTIMATED} == pytest.approx(estimated, abs=0.5)


def test_the_chances_are_those_worked_out_by_hand():
    one_die = 3.5
    for _ in range(2):  # a die in Chance is rolled again when that is better than what it shows
        one_die = sum(max(face, one_die) for face in range(1, 7)) / 6
    by_hand = {"yatzy_from_four": 1 / 6, "yatzy_from_three": 1 / 36, "two_ends": 2 / 6, "one_end": 1 / 6}
    by_hand["last_chance"] = 5 * one_die
    assert {name: figures.FACTS[name] for name in by_hand} == pytest.approx(by_hand, abs=0.001)


@pytest.mark.parametrize("name", [name for name, lesson in LESSONS.items() if lesson.positions])
def test_a_verdict_says_how_often_the_advised_move_is_the_best_of_all(name):
    lesson, followed = LESSONS[name], set()
    rules = Rules(lesson.card)
    for position in lesson.positions:
        best, second, *_ = strategy_for(rules).rank(position.card(rules), position.dice, position.rolls_left)
        assert move_of(best) in position.moves
        assert best.expected_total - second.expected_total > 0.1
        followed.add(move_of(best) == position.moves[0])
    assert (
        followed
        == {Verdict.RIGHT: {True}, Verdict.HALF: {True, False}, Verdict.WRONG: {False}}[lesson.verdict]
    )


def test_three_fours_keep_the_bonus_where_it_was_and_weak_sixes_lose_it():
    assert LESSONS["par"].verdict is LESSONS["sixes"].verdict is Verdict.RIGHT
    changes = [chance - figures.BONUS_CHANCE["hasbro"] for chance in figures.LADDERS["par"]]
    assert changes[0] < -0.15 and abs(changes[1]) < 0.02 and changes[2] > 0.15
    one, two, three = figures.LADDERS["sixes"]
    assert one < 0.01 and two < 0.2 and three > 0.6


def test_at_equal_points_the_upper_box_is_usually_better():
    upper_wins = Counter()
    for hand in hands(5):
        face, count = Counter(hand).most_common(1)[0]
        if count in (3, 4):
            rivals = (
                Rules.nordic().boxes[face - 1],
                Box.THREE_OF_A_KIND if count == 3 else Box.FOUR_OF_A_KIND,
            )
            upper_wins[next(c.box for c in opening("nordic", hand, 0) if c.box in rivals) == rivals[0]] += 1
    assert upper_wins[True] > 4 * upper_wins[False]


def test_only_fives_and_sixes_are_two_pairs_worth_holding_on_the_first_roll():
    two_pairs = [hand for hand in hands(5) if sorted(Counter(hand).values()) == [1, 2, 2]]
    for hand in two_pairs:
        pairs = tuple(face for face in hand if hand.count(face) == 2)
        assert (opening("nordic", hand, 2)[0].keep == pairs) == (pairs == (5, 5, 6, 6))


@pytest.mark.parametrize(
    ("card", "cheapest"), [("nordic", [Box.SMALL_STRAIGHT]), ("hasbro", [Box.ONES, Box.FOUR_OF_A_KIND])]
)
def test_the_cheapest_early_zeros_are_those_named(card, cheapest):
    rules = Rules(card)
    empty, strategy = Scorecard(rules), strategy_for(rules)
    zeroed = {box: empty.fill(box, empty.dice_for(box, 0)) for box in rules.boxes if box is not Box.CHANCE}
    assert sorted(zeroed, key=lambda box: -strategy.expected_total(zeroed[box]))[: len(cheapest)] == cheapest


def test_a_small_straight_is_never_taken_with_a_roll_left_in_the_first_round():
    assert all(opening("hasbro", hand, 1)[0].box is not Box.SMALL_STRAIGHT for hand in hands(5))


def test_the_words_carry_the_numbers(qapp):
    assert [len(sayings(card)) for card in ("nordic", "hasbro")] == [5, 5]
    straight = sayings("hasbro")[-1]
    assert straight.verdict_text == "Wrong"
    assert [(row.label, row.faces, row.best, row.advised) for row in straight.exhibits[0].rows] == [
        ("Hold", (2, 3, 4, 5), True, False),
        ("Small straight: 30 points", (), False, True),
    ]
    assert "33%" in straight.text and "17%" in straight.text

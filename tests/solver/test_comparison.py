"""Why one move is better than another, and the kinds of mistake."""

import random

import pytest

from tests.games import card_with, dice
from tests.solver.reference import late_card, move, turn_for_points
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Rules, Scorecard
from yatzy_desktop.solver import compare, errors
from yatzy_desktop.solver.comparison import Why
from yatzy_desktop.solver.mistakes import kind_of

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
ABOUT = {
    "now": {
        Why.SCORES_MORE,
        Why.SURE_SCORE,
        Why.ROLL_ON,
        Why.LIKELIER,
        Why.RICHER,
        Why.MORE_ON_AVERAGE,
        Why.CHEAP,
    },
    "bonus": {Why.WINS_BONUS, Why.BONUS_LIKELIER, Why.BONUS_EASIER},
    "later": {Why.CHEAP, Why.DEARER_BOX, Why.SPENDS_BOX, Why.SAVES_ROLLS, Why.BETTER_LEFT},
}


def pairs(rules, count, seed=0):
    """(card, dice, rolls left, better choice, worse choice), of which half are among the best few."""
    chooser, strategy = random.Random(seed), strategy_for(rules)
    while True:
        card = late_card(rules, chooser.randint(1, len(rules.boxes)), chooser.random())
        for _ in range(20):
            faces, rolls_left = tuple(chooser.choices(range(1, 7), k=5)), chooser.randrange(rules.rolls)
            ranked = strategy.rank(card, faces, rolls_left)[: chooser.choice([4, None])]
            if len(ranked) > 1:
                yield card, faces, rolls_left, *sorted(chooser.sample(ranked, 2), key=ranked.index)
                if not (count := count - 1):
                    return


@pytest.mark.parametrize("rules", [NORDIC, HASBRO], ids=["nordic", "hasbro"])
def test_the_parts_add_up_and_the_reason_favours_the_better_move(rules):
    for card, faces, rolls_left, better, worse in pairs(rules, 5000):
        found = compare(strategy_for(rules), card, faces, rolls_left, move(worse), move(better))
        margin, contrast = better.expected_total - worse.expected_total, found.contrast
        assert abs(found.now + found.bonus + found.later - margin) < 1e-6
        if contrast.why is Why.AS_GOOD:
            assert margin < 0.0501 or max(found.now, found.bonus, found.later) <= 0.1
            continue
        largest = max(ABOUT, key=lambda part: getattr(found, part))
        assert (found.better, found.worse) == (move(better), move(worse))
        assert getattr(found, largest) > 0 and contrast.why in ABOUT[largest]
        assert contrast.high > contrast.low >= 0


def test_the_parts_of_two_boxes_are_those_of_a_plain_recursion():
    upper = {"ones": "11166", "twos": "22266", "threes": "33366", "fours": "44466", "fives": "55566"}
    lower = dict.fromkeys((box for box in NORDIC.lower_boxes if box != "chance"), "12346")
    card, faces = card_with(NORDIC, **upper, **lower), dice("12666")
    found = compare(strategy_for(NORDIC), card, faces, 0, Box.SIXES, Box.CHANCE)
    values = turn_for_points(card).values(faces, 0)
    three_sixes, mean_sixes = 0.3548, 30 * 91 / 216
    assert (found.now, found.later) == pytest.approx((18 - 21, 70 / 3 - mean_sixes), abs=1e-3)
    assert found.bonus == pytest.approx(50 * (1 - three_sixes), abs=0.01)
    assert found.now + found.bonus + found.later == pytest.approx(
        values["sixes"] - values["chance"], abs=1e-3
    )
    assert found.contrast.why is Why.WINS_BONUS


def test_so_low_a_full_house_is_worth_little():
    found = compare(strategy_for(NORDIC), Scorecard(NORDIC), dice("12512"), 2, (1, 1, 2, 2), (5,))
    assert (found.better, found.contrast.why, found.contrast.box) == ((5,), Why.CHEAP, Box.FULL_HOUSE)
    assert 7 <= found.contrast.low <= 8 and found.contrast.high > 15


def test_an_illegal_move_is_refused():
    with pytest.raises(errors.NoSuchChoice):
        compare(strategy_for(HASBRO), Scorecard(HASBRO), dice("12512"), 2, (6,), (5,))


@pytest.mark.parametrize(
    ("faces", "rolls_left", "played", "kind"),
    [
        ("66612", 0, Box.CHANCE, "chance"),
        ("66612", 2, Box.SIXES, "stopping"),
        ("23456", 2, (6,), "rolling_on"),
        ("12366", 2, (1, 2, 3), "straights"),
        ("11266", 2, (1, 1), "low_dice"),
        ("55551", 0, Box.FOUR_OF_A_KIND, "bonus"),
        ("12346", 0, Box.FULL_HOUSE, "zero"),
    ],
)
def test_mistakes_are_sorted_into_kinds(faces, rolls_left, played, kind):
    strategy, card = strategy_for(NORDIC), Scorecard(NORDIC)
    best = move(strategy.rank(card, dice(faces), rolls_left)[0])
    assert kind_of(strategy, card, dice(faces), rolls_left, played, best) == kind

import pytest

from tests.games import card_with, dice
from tests.solver.reference import PlainTurn, late_card
from tests.strategies import strategy_for
from yatzy_desktop.core import Box, Rules, Scorecard
from yatzy_desktop.solver import bonus_chance, box_chances, box_means, errors, perfect_rates, solve

NORDIC, HASBRO, FORCED = Rules.nordic(), Rules.hasbro(), Rules.nordic(forced_order=True)
AT_LEAST_THREE = sum(ways * (91 / 216) ** n * (125 / 216) ** (5 - n) for n, ways in [(3, 10), (4, 5), (5, 1)])


def test_chances_at_the_start_of_a_turn_are_the_known_ones():
    chances = box_chances(Scorecard(HASBRO), (), 3)
    assert chances[Box.YATZY] == pytest.approx(2783176 / 6**10)
    assert chances[Box.FOURS] == pytest.approx(AT_LEAST_THREE)
    assert chances[Box.CHANCE] == 1


def test_held_dice_stay_for_the_next_roll():
    chances = box_chances(Scorecard(HASBRO), (5, 4, 3, 2), 1)
    assert chances[Box.LARGE_STRAIGHT] == pytest.approx(1 / 3)
    assert (chances[Box.SMALL_STRAIGHT], chances[Box.FULL_HOUSE]) == (1, 0)


def test_five_faces_are_the_dice_on_the_table():
    card = card_with(NORDIC, chance="12345")
    made = {box for box, chance in box_chances(card, dice("33355"), 0).items() if chance == 1}
    assert made == {"threes", "one_pair", "two_pairs", "three_of_a_kind", "full_house"}
    assert Box.CHANCE not in box_chances(card, dice("33355"), 0)
    assert box_chances(card, dice("33355"), 1)[Box.YATZY] == pytest.approx(1 / 36)


def test_chances_follow_the_joker_rule():
    card = card_with(HASBRO, yatzy="11111", sixes="12346")
    for box, chance in box_chances(card, (6, 6), 2).items():
        enough = 3 * box.face or 1
        reference = PlainTurn(lambda hand, b=box, e=enough: {b: card.options(hand).get(b, 0) >= e})
        assert chance == pytest.approx(reference.keeping((6, 6), 2))


def test_in_forced_order_only_the_next_box_can_be_made():
    assert [box for box, chance in box_chances(Scorecard(FORCED), (), 3).items() if chance] == [Box.ONES]


@pytest.mark.parametrize(
    ("held", "rolls_left", "error"),
    [
        ((7,), 1, errors.BadHeldFaces),
        ((1,) * 6, 1, errors.BadHeldFaces),
        ((1, 1), 0, errors.BadRollsLeft),
        ((1, 1), 3, errors.BadRollsLeft),
    ],
)
def test_impossible_holds_are_refused(held, rolls_left, error):
    with pytest.raises(error):
        box_chances(Scorecard(NORDIC), held, rolls_left)


def test_the_bonus_chance_with_only_sixes_to_go():
    fills = {box: str(box.face) * 3 + "66" if box.face else "12346" for box in NORDIC.boxes if box != "sixes"}
    card, strategy = card_with(NORDIC, **fills), strategy_for(NORDIC)
    assert bonus_chance(strategy, card) == pytest.approx(AT_LEAST_THREE, abs=1e-6)
    assert bonus_chance(strategy, card, dice("12366"), 1) == pytest.approx(91 / 216, abs=1e-6)
    assert bonus_chance(strategy, card.fill("sixes", dice("12666"))) == 1
    assert bonus_chance(strategy, card.fill("sixes", dice("12366"))) == 0


def test_a_plain_solve_finds_the_same_bonus_chance_when_asked():
    card = late_card(FORCED, 12, seed=2)
    assert bonus_chance(solve(FORCED), card) == pytest.approx(bonus_chance(strategy_for(FORCED), card))


def test_box_means_and_rates_agree_with_the_backward_tables():
    rules = Rules.hasbro(joker="none", extra_bonus=False)
    strategy, empty = strategy_for(rules), Scorecard(rules)
    means, rates = box_means(strategy), perfect_rates(strategy)
    assert list(means) == list(rules.boxes)
    assert sum(means.values()) + 35 * rates.bonus == pytest.approx(strategy.expected_total(empty), abs=0.002)
    assert rates.bonus == pytest.approx(bonus_chance(strategy, empty), abs=1e-4)
    assert means[Box.YATZY] == pytest.approx(50 * rates.yatzy)


def test_in_forced_order_the_lower_boxes_have_their_one_turn_means():
    means = box_means(strategy_for(FORCED))
    assert means[Box.CHANCE] == pytest.approx(70 / 3, abs=1e-4)
    assert means[Box.YATZY] == pytest.approx(50 * 2783176 / 6**10, abs=1e-4)

import pickle

import pytest

from tests.games import card_with, dice
from yatzy_desktop.core import InvalidRules, Rules, Scorecard, errors
from yatzy_desktop.core.placement import Restriction

FOURS = dice("44444")
LOWER_FILLED = dict.fromkeys(
    ["three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight", "chance"], "12356"
)


def test_there_are_54_rule_sets_each_with_its_own_key():
    every = Rules.every()
    assert len(set(every)) == 54
    assert sum(rules.card == "nordic" for rules in every) == 6
    assert [Rules.from_key(rules.key) for rules in every] == every


def test_the_lower_sections_are_in_the_order_of_the_printed_cards():
    assert " ".join(Rules.nordic().lower_boxes) == (
        "one_pair two_pairs three_of_a_kind four_of_a_kind "
        "small_straight large_straight full_house chance yatzy"
    )
    assert " ".join(Rules.hasbro(chance=False).lower_boxes) == (
        "three_of_a_kind four_of_a_kind full_house small_straight large_straight yatzy"
    )


@pytest.mark.parametrize(
    ("card", "house_rules", "named"),
    [
        ("nordic", {"joker": "free"}, "joker"),
        ("nordic", {"extra_bonus": True}, "extra_bonus"),
        ("nordic", {"forced_order": True, "zero_only_upper": True}, "cannot be combined"),
        ("hasbro", {"forced_order": True}, "forced_order"),
        ("hasbro", {"joker": "wild"}, "wild"),
        ("hasbro", {"chance": 1}, "chance"),
        ("hasbro", {"mulligan": True}, "mulligan"),
        ("mini", {}, "mini"),
    ],
)
def test_invalid_rules_are_refused_by_name(card, house_rules, named):
    with pytest.raises(InvalidRules, match=named):
        Rules(card, **house_rules)


def test_turning_on_a_house_rule_drops_the_one_that_it_clashes_with():
    rules = Rules.nordic(forced_order=True, chance=False).with_house_rule("zero_only_upper", True)
    assert rules == Rules.nordic(zero_only_upper=True, chance=False)


def test_cards_and_errors_can_cross_to_another_process():
    card = card_with(Rules.hasbro(joker="free"), ones="11234")
    assert pickle.loads(pickle.dumps(card)) == card
    assert (
        str(pickle.loads(pickle.dumps(errors.BoxFilled(box="ones")))) == "The box “ones” is already filled."
    )


@pytest.mark.parametrize("yahtzee", ["66666", "12346"])
def test_the_forced_joker_goes_upper_then_lower_then_as_a_zero(yahtzee):
    card = card_with(Rules.hasbro(), yatzy=yahtzee)
    assert (card.options(FOURS), card.restriction(FOURS)) == ({"fours": 20}, Restriction.JOKER_UPPER)
    with pytest.raises(errors.JokerMisplaced):
        card.fill("chance", FOURS)

    card = card.fill("fours", dice("44123"))
    assert list(card.options(FOURS).values()) == [20, 20, 25, 30, 40, 20]
    assert card.restriction(FOURS) is Restriction.JOKER_LOWER

    card = card_with(Rules.hasbro(), yatzy=yahtzee, fours="44123", **LOWER_FILLED)
    assert card.options(FOURS) == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)
    assert card.restriction(FOURS) is Restriction.JOKER_ZERO
    assert card.fill("ones", FOURS).total - card.total == (100 if yahtzee == "66666" else 0)


def test_the_free_joker_pays_joker_value_only_once_the_upper_box_is_filled():
    card = card_with(Rules.hasbro(joker="free"), yatzy="66666")
    assert (len(card.options(FOURS)), card.options(FOURS)["large_straight"]) == (12, 0)
    options = card.fill("fours", dice("44123")).options(FOURS)
    assert (options["large_straight"], options["ones"]) == (40, 0)


def test_without_a_joker_five_alike_are_ordinary_but_still_earn_the_extra_bonus():
    card = card_with(Rules.hasbro(joker="none"), yatzy="66666", fours="44123")
    assert card.options(FOURS)["full_house"] == 0
    assert card.fill("full_house", FOURS).extra_bonus == 100


def test_five_alike_are_no_joker_while_the_yahtzee_box_is_open():
    card = card_with(Rules.hasbro(), fours="44123")
    assert (card.options(FOURS)["full_house"], card.fill("yatzy", FOURS).total) == (0, 58)


@pytest.mark.parametrize("rules", [Rules.hasbro(extra_bonus=False), Rules.nordic()])
def test_no_extra_bonus_without_the_rule(rules):
    assert card_with(rules, yatzy="66666", fours="44444").total == 70


def test_a_lower_zero_is_legal_only_when_nothing_else_is():
    rules = Rules.nordic(zero_only_upper=True, chance=False)
    assert list(Scorecard(rules).options(dice("12346"))) == list(rules.boxes[:6])
    with pytest.raises(errors.ZeroNotAllowed):
        card_with(rules, yatzy="12346")
    card = card_with(rules, **dict.fromkeys(rules.boxes[:6], "12346"))
    assert card.options(dice("11346")) == {"one_pair": 2}
    assert list(card.options(dice("12346"))) == list(rules.lower_boxes)


def test_forced_order_offers_only_the_top_open_box():
    card = card_with(Rules.nordic(forced_order=True), ones="11234")
    assert card.options(dice("66666")) == {"twos": 0}
    with pytest.raises(errors.OutOfOrder):
        card.fill("yatzy", dice("66666"))

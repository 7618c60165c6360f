import json
import pickle
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import EVERY_CARD, MADE_UP, card_with, dice, rolled
from yatzy_desktop.core import Game, InvalidRules, Rules, Scorecard
from yatzy_desktop.core.dice import hands

SPECIFIED = json.loads(Path(__file__).with_name("cards.json").read_text())
NORDIC, MAXI, KNIFFEL = SPECIFIED["nordic"], Rules("maxi"), Rules("kniffel")
YATZY = {"box": "yatzy", "alike": [5], "plus": 50}


def own(*lower, **settings):
    return Rules.own({"name": "Ours", "lower": list(lower), **settings})


def test_the_built_in_cards_are_the_specified_ones():
    assert {rules.card: rules.definition for rules in Rules.built_in()} == SPECIFIED


@pytest.mark.parametrize(
    ("card", "faces", "box", "points"),
    [
        ("maxi", "344666", "full_house", 26),
        ("maxi", "222555", "villa", 21),
        ("maxi", "222555", "full_house", 19),
        ("maxi", "222555", "two_pairs", 14),
        ("maxi", "222255", "three_pairs", 0),
        ("maxi", "222255", "tower", 18),
        ("maxi", "123456", "full_straight", 21),
        ("maxi", "123456", "small_straight", 15),
        ("maxi", "555554", "yatzy", 0),
        ("maxi", "555555", "yatzy", 100),
        ("yacht", "66666", "full_house", 0),
        ("yacht", "66666", "four_of_a_kind", 24),
        ("yacht", "23456", "large_straight", 30),
        ("yacht_dice", "66666", "full_house", 30),
        ("yacht_dice", "12346", "small_straight", 15),
    ],
)
def test_worked_examples(card, faces, box, points):
    assert Scorecard(Rules(card)).options(dice(faces))[box] == points


@pytest.mark.parametrize("distinct", [True, False])
@pytest.mark.parametrize("sizes", [[2], [2, 2], [3, 2], [2, 1], [2, 2, 1], [1, 1, 1]])
def test_groups_count_their_highest_dice(sizes, distinct):
    card = Scorecard(own({"box": "two_pairs", "alike": sizes, "distinct": distinct, "count": "matching"}))
    for hand in hands(5):
        best = 0
        for order in set(permutations(hand, sum(sizes))):
            groups = [set(order[sum(sizes[:n]) : sum(sizes[: n + 1])]) for n in range(len(sizes))]
            if all(len(group) == 1 for group in groups) and (not distinct or len(set(order)) == len(sizes)):
                best = max(best, sum(order))
        assert card.options(hand)["two_pairs"] == best


def test_a_further_kniffel_takes_the_most_of_any_box_and_fifty_extra():
    card = card_with(KNIFFEL, yatzy="66666")
    assert [card.fill(box, dice("22222")).total for box in ("large_straight", "sixes")] == [140, 130]
    assert card_with(KNIFFEL, yatzy="12345").fill("large_straight", dice("22222")).total == 0


def test_a_joker_scores_as_if_the_dice_fitted():
    rules = own({"box": "two_pairs", "alike": [2, 2], "count": "matching", "plus": 1}, YATZY, joker="free")
    assert card_with(rules, yatzy="12345", fours="12345").options(dice("44444"))["two_pairs"] == 17


def test_saved_rolls_go_to_that_players_next_turn_and_roll_new_dice():
    game = Game.new(MAXI, ["Ada", "Bo"], seed=1).roll().score("chance")
    assert (game.rolls_left, game.saved_rolls) == (3, (2, 0))
    game = game.roll().roll().roll().score("chance")
    assert game.rolls_left == 5
    game = game.roll().roll().roll().roll().roll()
    assert len({roll.dice for roll in game.events[-5:]}) == 5
    assert game.score("ones").saved_rolls == (0, 0)
    assert rolled(Game.new(Rules("maxi_finnish"), ["Ada"]), "123456").score("ones").rolls_left == 3


def test_a_card_without_a_bonus_pays_none():
    assert card_with(Rules("yacht"), fours="44444", fives="55555", sixes="66666").total == 75


@pytest.mark.parametrize("rules", EVERY_CARD, ids=lambda rules: rules.card)
def test_rules_come_back_from_their_key_and_from_a_pickle(rules):
    assert Rules.from_key(rules.key) == pickle.loads(pickle.dumps(rules)) == rules


def test_cards_that_count_the_same_share_a_name_for_statistics():
    reworded = [*reversed(NORDIC["lower"][:6]), {"box": "full_house", "alike": [2, 3], "count": "all"}]
    assert own(*reworded, *NORDIC["lower"][7:], bonus=NORDIC["bonus"]).counts_as == "nordic"
    assert Rules.own({**SPECIFIED["hasbro"], "joker": "free"}).counts_as == "hasbro,joker=free"
    renamed = Rules.own({**MADE_UP.definition, "name": "Dad's"})
    assert (renamed.counts_as, renamed == MADE_UP) == (MADE_UP.counts_as, False)
    assert Rules.own({**MADE_UP.definition, "rolls": 3}).counts_as != MADE_UP.counts_as


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"name": ""}, "name"),
        ({"name": "x" * 41}, "name"),
        ({"name": None}, "name"),
        ({"dice": 7}, "dice"),
        ({"rolls": 6}, "rolls"),
        ({"rolls": True}, "rolls"),
        ({"saved_rolls": True}, "saved_rolls"),
        ({"bonus": {"at": 106, "points": 5}}, "bonus.at"),
        ({"bonus": {"at": 63}}, "bonus.points"),
        ({"bonus": 50}, "bonus"),
        ({"extra_bonus": 501}, "extra_bonus"),
        ({"extra_bonus": 50, "lower": []}, "extra_bonus"),
        ({"joker": "free", "lower": []}, "joker"),
        ({"joker": "wild"}, "joker"),
        ({"colour": "red"}, "colour"),
        ({"lower": "chance"}, "lower"),
        ({"lower": [YATZY, YATZY]}, "lower[1].box"),
        ({"lower": [{"box": "villa"}]}, "lower[0].box"),
        ({"lower": [{"box": "yatzy", "alike": [4]}]}, "lower[0].alike"),
        ({"lower": [{"box": "chance", "alike": [3, 3]}]}, "lower[0].alike"),
        ({"lower": [{"box": "chance", "faces": [7]}]}, "lower[0].faces"),
        ({"lower": [{"box": "chance", "run": 6}]}, "lower[0].run"),
        ({"lower": [{"box": "chance", "run": 4, "alike": [2]}]}, "lower[0]"),
        ({"lower": [{"box": "chance", "count": "matching"}]}, "lower[0].count"),
        ({"lower": [{"box": "chance", "plus": -1}]}, "lower[0].plus"),
    ],
)
def test_a_bad_definition_is_refused_by_its_field(changes, field):
    with pytest.raises(InvalidRules) as refusal:
        Rules.own({**NORDIC, **changes})
    assert f"“{field}”" in str(refusal.value)


anything = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.floats() | st.sampled_from(["all", "free", "chance"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["at", "points"]), inner),
    max_leaves=4,
)


@given(
    st.dictionaries(
        st.sampled_from(["rolls", "bonus", "joker", "extra_bonus", "dice"]), anything, max_size=1
    ),
    st.dictionaries(
        st.sampled_from(["alike", "run", "faces", "count", "plus", "distinct"]), anything, max_size=2
    ),
)
def test_any_definition_is_refused_or_playable(settings, box):
    try:
        rules = own({"box": "one_pair", **box}, YATZY, **settings)
    except InvalidRules as refusal:
        assert refusal.values["field"]
    else:
        assert Rules.own(rules.definition) == rules
        assert Game.new(rules, ["Ada"], seed=1).roll().score("one_pair").cards[0].total >= 0


@pytest.mark.parametrize("count", ["none", "matching", "all"])
def test_the_most_in_a_box_is_the_best_of_all_hands(count):
    groups = [[2], [4], [5], [2, 2], [2, 3]]
    patterns = [{"alike": alike, "distinct": distinct} for alike in groups for distinct in (True, False)]
    patterns += [{"run": 3}, {"run": 5}, {"faces": [1, 1, 2]}, {"faces": [1, 2, 3, 4, 5]}]
    cards = [own({"box": "chance", "count": count, "plus": 7, **pattern}) for pattern in patterns]
    for rules in (*cards, *EVERY_CARD):
        for box in rules.boxes:
            assert rules.most(box) == max(rules.points(box, hand) for hand in hands(rules.dice_count))

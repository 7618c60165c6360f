import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import dice, play_randomly
from yatzy_desktop.core import Game, InvalidRules, Rules, Scorecard
from yatzy_desktop.core.challenge import Challenge
from yatzy_desktop.store import read_record, write_record
from yatzy_desktop.store.cardfile import read_card, write_card

MAXI = Rules("maxi").definition
FIFTY_AT_84 = Rules.own(MAXI | {"name": "Ours", "saved_rolls": False, "bonus": {"at": 84, "points": 50}})


def with_box(index, **changes):
    return [rule | changes if at == index else rule for at, rule in enumerate(MAXI["lower"])]


def test_the_bonus_the_order_and_the_fixed_points_can_change():
    rules = Rules.own(MAXI | {"lower": with_box(8, plus=30)[::-1], "bonus": {"at": 75, "points": 50}})
    assert Scorecard(rules).options(dice("123456"))["full_straight"] == 30
    assert (rules.boxes[6], rules.bonus_threshold, rules.saved_rolls) == ("yatzy", 75, True)


def test_a_card_that_only_differs_in_name_counts_as_the_built_in_one():
    assert Rules.own(MAXI | {"name": "Ours"}).counts_as == "maxi"
    assert FIFTY_AT_84.counts_as.startswith("own-")


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"rolls": 4}, "rolls"),
        ({"joker": "free"}, "joker"),
        ({"extra_bonus": 50}, "extra_bonus"),
        ({"bonus": {"at": 85, "points": 50}}, "bonus.at"),
        ({"bonus": {"at": 84, "points": 101}}, "bonus.points"),
        ({"lower": MAXI["lower"][1:]}, "lower"),
        ({"lower": with_box(3, count="all")}, "lower[3]"),
        ({"lower": with_box(13, alike=[5])}, "lower[13]"),
    ],
)
def test_what_a_six_dice_card_cannot_change_is_refused_by_its_field(changes, field):
    with pytest.raises(InvalidRules) as refusal:
        Rules.own(MAXI | changes)
    assert refusal.value.values["field"] == field


@given(
    lower=st.permutations(MAXI["lower"]),
    plus=st.integers(0, 500),
    saved=st.booleans(),
    bonus=st.none() | st.fixed_dictionaries({"at": st.integers(1, 84), "points": st.integers(0, 100)}),
)
def test_any_such_card_comes_through_a_code(lower, plus, saved, bonus):
    lower = [lower[0] | {"plus": plus}, *lower[1:]]
    rules = Rules.own(MAXI | {"lower": lower, "saved_rolls": saved, "bonus": bonus})
    assert Challenge.from_text(Challenge(rules, 5).code) == Challenge(rules, 5)


def test_its_games_and_its_file_say_that_they_need_a_newer_reader(tmp_path):
    game = play_randomly(Game.new(FIFTY_AT_84, ["Ada"], seed=3))
    write_record(game, tmp_path / "game")
    write_card(FIFTY_AT_84, tmp_path / "card")
    assert (read_record(tmp_path / "game"), read_card(tmp_path / "card")) == (game, FIFTY_AT_84)
    assert [json.loads((tmp_path / name).read_bytes())["version"] for name in ("game", "card")] == [3, 2]
    assert Challenge.from_text(Challenge.of_game(game).code).game.cards == game.cards

import pytest

from tests.games import card_with, dice
from yatzy_desktop.core import Box, Rules, Scorecard, errors
from yatzy_desktop.core.dice import hands

NORDIC, HASBRO = Rules.nordic(), Rules.hasbro()
MATCHING = Rules.hasbro(matching_dice_only=True)

UPPER_EXAMPLES = [
    ("11456", "ones", 2),
    ("22236", "twos", 6),
    ("33331", "threes", 12),
    ("44425", "fours", 12),
    ("55552", "fives", 20),
    ("66613", "sixes", 18),
]


@pytest.mark.parametrize(
    ("rules", "faces", "box", "points"),
    [
        *((rules, *example) for rules in (NORDIC, HASBRO) for example in UPPER_EXAMPLES),
        (NORDIC, "55234", "one_pair", 10),
        (NORDIC, "55331", "one_pair", 10),
        (NORDIC, "33335", "one_pair", 6),
        (NORDIC, "55331", "two_pairs", 16),
        (NORDIC, "55333", "two_pairs", 16),
        (NORDIC, "44425", "three_of_a_kind", 12),
        (NORDIC, "33335", "three_of_a_kind", 9),
        (NORDIC, "66662", "four_of_a_kind", 24),
        (NORDIC, "54321", "small_straight", 15),
        (NORDIC, "23456", "small_straight", 0),
        (NORDIC, "23456", "large_straight", 20),
        (NORDIC, "12345", "large_straight", 0),
        (NORDIC, "55522", "full_house", 19),
        (NORDIC, "13456", "chance", 19),
        (NORDIC, "66666", "yatzy", 50),
        (HASBRO, "55521", "three_of_a_kind", 18),
        (HASBRO, "66663", "four_of_a_kind", 27),
        (HASBRO, "55522", "full_house", 25),
        (HASBRO, "12334", "small_straight", 30),
        (HASBRO, "34466", "small_straight", 0),
        (HASBRO, "13456", "large_straight", 0),
        (HASBRO, "12345", "large_straight", 40),
        (MATCHING, "55521", "three_of_a_kind", 15),
        (MATCHING, "66663", "four_of_a_kind", 24),
    ],
)
def test_worked_examples(rules, faces, box, points):
    assert Scorecard(rules).options(dice(faces))[box] == points


def test_four_alike_are_not_two_pairs():
    assert Scorecard(NORDIC).options(dice("33335"))["two_pairs"] == 0


@pytest.mark.parametrize("rules", [NORDIC, HASBRO])
def test_five_alike_are_not_a_full_house(rules):
    assert Scorecard(rules).options(dice("44444"))["full_house"] == 0


@pytest.mark.parametrize(("rules", "highest"), [(NORDIC, 374), (HASBRO, 1575)])
def test_the_highest_possible_total(rules, highest):
    card = card_with(rules, yatzy="66666")
    for box in card.open_boxes:
        legal = (card.fill(box, hand) for hand in hands(5) if box in card.options(hand))
        card = max(legal, key=lambda filled: filled.total)
    assert card.total == highest


@pytest.mark.parametrize(("rules", "bonus"), [(NORDIC, 50), (HASBRO, 35)])
def test_the_bonus_comes_at_63_and_not_at_62(rules, bonus):
    card = card_with(rules, twos="22213", threes="33312", fours="44412", fives="55512", sixes="66612")
    assert card.fill("ones", dice("11123")).total == 63 + bonus
    assert card.fill("ones", dice("11234")).total == 62


def test_forced_order_pays_the_bonus_at_42():
    upper = {box: f"{box.face}{box.face}" + ("666" if box.face < 6 else "111") for box in list(Box)[:6]}
    card = card_with(Rules.nordic(forced_order=True), **upper)
    assert (card.upper_sum, card.over_par, card.total) == (42, 0, 92)


def test_par_and_whether_the_bonus_can_still_be_reached():
    card = card_with(NORDIC, sixes="66661", ones="12345")
    assert (card.over_par, card.bonus_reachable) == (4, True)
    assert not card_with(NORDIC, sixes="12345", fives="12346", fours="12356").bonus_reachable


@pytest.mark.parametrize(
    "bad", [(1, 2, 3, 4), (1,) * 6, (0, 1, 2, 3, 4), (7,) * 5, "12345", None, (1.0,) * 5]
)
def test_anything_but_five_faces_is_refused(bad):
    with pytest.raises(errors.InvalidDice):
        Scorecard(NORDIC).options(bad)


def test_a_box_is_filled_once_and_must_be_on_the_card():
    with pytest.raises(errors.BoxFilled, match="ones"):
        card_with(NORDIC, ones="11234").fill("ones", dice("11111"))
    with pytest.raises(errors.UnknownBox, match="one_pair"):
        card_with(HASBRO, one_pair="11234")


def test_the_scores_possible_in_a_box():
    assert list(Scorecard(NORDIC).possible_scores("one_pair")) == [0, 2, 4, 6, 8, 10, 12]
    assert list(Scorecard(HASBRO).possible_scores("chance")) == list(range(5, 31))

"""Names and box help follow from a card's definition."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yatzy_desktop.core import Box, Rules
from yatzy_desktop.ui.text.box_help import bonus_help, box_help
from yatzy_desktop.ui.text.words import box_name, card_line, rules_name


def own(*lower, **settings):
    return Rules.own({"name": "<b>Gran’s</b> {0}", "lower": list(lower), **settings})


@pytest.mark.parametrize(
    ("rule", "text", "dice", "score"),
    [
        (
            {"alike": [5], "count": "all", "plus": 50},
            "Five alike. Scores all the dice. 50 points come on top.",
            "66666",
            80,
        ),
        (
            {"alike": [2, 2], "distinct": False, "count": "matching"},
            "Two pairs, or four alike. Scores only those dice.",
            "55332",
            16,
        ),
        ({"run": 4, "plus": 30}, "Any four in a row. Scores 30.", "12346", 30),
        ({"faces": [6, 1], "count": "matching"}, "1-6 among the dice. Scores only those dice.", "16253", 7),
        (
            {"alike": [4, 1], "plus": 9},
            "Groups of 4 + 1 alike, each of a different face. Scores 9.",
            "66665",
            9,
        ),
    ],
)
def test_a_box_is_told_as_it_is_defined(qapp, rule, text, dice, score):
    about = box_help(Box.FULL_HOUSE, own({"box": "full_house", **rule}))
    assert (about.text, about.dice, about.score) == (text, tuple(map(int, dice)), score)


PATTERNS = st.one_of(
    st.fixed_dictionaries({"run": st.integers(1, 5)}),
    st.fixed_dictionaries({"faces": st.lists(st.integers(1, 6), min_size=1, max_size=5)}),
    st.fixed_dictionaries(
        {
            "alike": st.lists(st.integers(1, 5), min_size=1, max_size=5).filter(
                lambda sizes: sum(sizes) <= 5
            ),
            "distinct": st.booleans(),
        }
    ),
)


@given(PATTERNS)
def test_the_example_dice_fit_any_pattern(pattern):
    about = box_help(Box.CHANCE, own({"box": "chance", "plus": 17, **pattern}))
    assert (len(about.dice), about.score) == (5, 17)


def test_an_own_card_goes_by_its_typed_name_and_is_described_by_its_definition(qapp):
    rules = own({"box": "chance", "count": "all"}, rolls=4)
    assert rules_name(rules) == "<b>Gran’s</b> {0}"
    assert card_line(rules).startswith("7 boxes, 4 rolls a turn") and card_line(rules).endswith("no bonus.")
    assert box_help(Box.YATZY, rules).text == "No such box."


def test_the_bonus_names_a_count_of_each_face_only_where_that_is_exact(qapp):
    assert "3 dice of each face" in bonus_help(Rules.nordic()).text
    assert "of each face" not in bonus_help(own(bonus={"at": 75, "points": 50})).text


def test_each_pad_has_its_own_words_in_each_language(start):
    ui, maxi = start(), Rules("maxi")
    assert [box_name(Box.YATZY, rules) for rules in Rules.built_in()[:4]] == [
        "Yatzy",
        "Yahtzee",
        "Kniffel",
        "Yacht",
    ]
    ui.context.settings.update(language="nb")
    assert [box_name(box, maxi) for box in (Box.FULL_HOUSE, Box.VILLA, Box.TOWER)] == ["Hytte", "Hus", "Tårn"]
    assert box_name(Box.FULL_HOUSE, Rules.nordic()) == "Hus"

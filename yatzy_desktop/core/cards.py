"""The built-in cards, as definitions (docs/rules.md), and the house rules that each offers."""

from typing import Any

# Challenge codes number the cards in this order, so a new one goes last.
CARDS: dict[str, dict[str, Any]] = {
    "nordic": {
        "name": "Nordic",
        "bonus": {"at": 63, "points": 50},
        "lower": [
            {"box": "one_pair", "alike": [2], "count": "matching"},
            {"box": "two_pairs", "alike": [2, 2], "count": "matching"},
            {"box": "three_of_a_kind", "alike": [3], "count": "matching"},
            {"box": "four_of_a_kind", "alike": [4], "count": "matching"},
            {"box": "small_straight", "faces": [1, 2, 3, 4, 5], "plus": 15},
            {"box": "large_straight", "faces": [2, 3, 4, 5, 6], "plus": 20},
            {"box": "full_house", "alike": [3, 2], "count": "matching"},
            {"box": "chance", "count": "all"},
            {"box": "yatzy", "alike": [5], "plus": 50},
        ],
    },
    "hasbro": {
        "name": "Hasbro",
        "bonus": {"at": 63, "points": 35},
        "extra_bonus": 100,
        "joker": "forced",
        "lower": [
            {"box": "three_of_a_kind", "alike": [3], "count": "all"},
            {"box": "four_of_a_kind", "alike": [4], "count": "all"},
            {"box": "full_house", "alike": [3, 2], "plus": 25},
            {"box": "small_straight", "run": 4, "plus": 30},
            {"box": "large_straight", "run": 5, "plus": 40},
            {"box": "yatzy", "alike": [5], "plus": 50},
            {"box": "chance", "count": "all"},
        ],
    },
    "kniffel": {
        "name": "Kniffel",
        "bonus": {"at": 63, "points": 35},
        "extra_bonus": 50,
        "joker": "highest",
        "lower": [
            {"box": "three_of_a_kind", "alike": [3], "count": "all"},
            {"box": "four_of_a_kind", "alike": [4], "count": "all"},
            {"box": "full_house", "alike": [3, 2], "plus": 25},
            {"box": "small_straight", "run": 4, "plus": 30},
            {"box": "large_straight", "run": 5, "plus": 40},
            {"box": "yatzy", "alike": [5], "plus": 50},
            {"box": "chance", "count": "all"},
        ],
    },
    "yacht": {
        "name": "Yacht",
        "lower": [
            {"box": "full_house", "alike": [3, 2], "count": "all"},
            {"box": "four_of_a_kind", "alike": [4], "count": "matching"},
            {"box": "small_straight", "faces": [1, 2, 3, 4, 5], "plus": 30},
            {"box": "large_straight", "faces": [2, 3, 4, 5, 6], "plus": 30},
            {"box": "chance", "count": "all"},
            {"box": "yatzy", "alike": [5], "plus": 50},
        ],
    },
    "yacht_dice": {
        "name": "Yacht Dice",
        "bonus": {"at": 63, "points": 35},
        "lower": [
            {"box": "chance", "count": "all"},
            {"box": "four_of_a_kind", "alike": [4], "count": "all"},
            {"box": "full_house", "alike": [3, 2], "distinct": False, "count": "all"},
            {"box": "small_straight", "run": 4, "plus": 15},
            {"box": "large_straight", "run": 5, "plus": 30},
            {"box": "yatzy", "alike": [5], "plus": 50},
        ],
    },
    "maxi": {
        "name": "Maxi Yatzy",
        "dice": 6,
        "saved_rolls": True,
        "bonus": {"at": 84, "points": 100},
        "lower": [
            {"box": "one_pair", "alike": [2], "count": "matching"},
            {"box": "two_pairs", "alike": [2, 2], "count": "matching"},
            {"box": "three_pairs", "alike": [2, 2, 2], "count": "matching"},
            {"box": "three_of_a_kind", "alike": [3], "count": "matching"},
            {"box": "four_of_a_kind", "alike": [4], "count": "matching"},
            {"box": "five_of_a_kind", "alike": [5], "count": "matching"},
            {"box": "small_straight", "faces": [1, 2, 3, 4, 5], "plus": 15},
            {"box": "large_straight", "faces": [2, 3, 4, 5, 6], "plus": 20},
            {"box": "full_straight", "run": 6, "plus": 21},
            {"box": "full_house", "alike": [3, 2], "count": "matching"},
            {"box": "villa", "alike": [3, 3], "count": "matching"},
            {"box": "tower", "alike": [4, 2], "count": "matching"},
            {"box": "chance", "count": "all"},
            {"box": "yatzy", "alike": [6], "plus": 100},
        ],
    },
    "maxi_finnish": {
        "name": "Maxi Yatzy, Finnish",
        "dice": 6,
        "bonus": {"at": 75, "points": 50},
        "lower": [
            {"box": "one_pair", "alike": [2], "count": "matching"},
            {"box": "two_pairs", "alike": [2, 2], "count": "matching"},
            {"box": "three_pairs", "alike": [2, 2, 2], "count": "matching"},
            {"box": "three_of_a_kind", "alike": [3], "count": "matching"},
            {"box": "four_of_a_kind", "alike": [4], "count": "matching"},
            {"box": "five_of_a_kind", "alike": [5], "count": "matching"},
            {"box": "small_straight", "faces": [1, 2, 3, 4, 5], "plus": 15},
            {"box": "large_straight", "faces": [2, 3, 4, 5, 6], "plus": 20},
            {"box": "full_straight", "run": 6, "plus": 21},
            {"box": "full_house", "alike": [3, 2], "count": "matching"},
            {"box": "villa", "alike": [3, 3], "count": "matching"},
            {"box": "tower", "alike": [4, 2], "count": "matching"},
            {"box": "chance", "count": "all"},
            {"box": "yatzy", "alike": [6], "plus": 100},
        ],
    },
}

MAIN_CARDS = ("nordic", "hasbro")
# Libraries count an own card that scores like one of these under that card's key. A later card is not added
# here, since a family may have made it first, and their games are stored under a hash of how it scores.
KEYED_CARDS = (*MAIN_CARDS, "kniffel", "yacht", "yacht_dice", "maxi", "maxi_finnish")

OFFERED_HOUSE_RULES = {
    "nordic": ("chance", "zero_only_upper", "forced_order"),
    "hasbro": ("chance", "zero_only_upper", "matching_dice_only", "extra_bonus", "joker"),
}

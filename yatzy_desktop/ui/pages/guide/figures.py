"""The solver's numbers for the guide. Written by scripts/make-guide-figures: do not edit."""

HIGHEST = {
    "nordic": 374,
    "hasbro": 1575,
    "kniffel": 975,
    "yacht": 297,
    "yacht_dice": 325,
    "maxi": 649,
    "maxi_finnish": 599,
}
AVERAGE = {
    "nordic": 248.4401,
    "hasbro": 254.5878,
    "kniffel": 250.7654,
    "yacht": 166.9551,
    "yacht_dice": 191.7744,
    "maxi": 496.63,
    "maxi_finnish": 383.3166,
}
ESTIMATED = ["maxi", "maxi_finnish"]
BONUS_CHANCE = {"nordic": 0.8981, "hasbro": 0.6812}
FACTS = {
    "yatzy_from_four": 0.1667,
    "yatzy_from_three": 0.0278,
    "straight_missed": 0.737,
    "last_chance": 23.3334,
    "two_ends": 0.3333,
    "one_end": 0.1667,
}
TOTALS = {
    "bonus": [[258.0054, 252.3627], [244.812, 240.0153]],
    "poor_chance": [[235.6254, 236.9476, 236.1369], [224.1965, 222.3257, 221.2867]],
    "yatzy": [[259.6581, 255.5654], [253.4876, 250.0191]],
    "pairs": [[250.1063, 249.2786], [246.4878, 249.2786]],
    "straights": [[246.5314, 244.5386], [245.6395, 243.3797]],
    "zero": [[213.0416, 212.0372, 210.4998]],
    "high_chance": [[245.9585, 236.8956, 232.1985]],
    "small_straight": [[246.5557, 251.5478], [246.5557, 249.0517]],
}
LADDERS = {"par": [0.41, 0.6697, 0.8658], "sixes": [0.0092, 0.1821, 0.6402]}

"""Games and cards for tests to start from."""

import random
from contextlib import suppress

from hypothesis import strategies as st

from yatzy_desktop.core import Game, IllegalMove, Roll, Rules, Scorecard

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eva", "Finn"]
EIGHT = [*NAMES, "Gus", "Hedda"]

# Unlike any built-in card in as many ways as a definition allows.
MADE_UP = Rules.own(
    {
        "name": "<b>Mum’s</b> %1 {card}",
        "rolls": 4,
        "bonus": {"at": 50, "points": 20},
        "lower": [
            {"box": "large_straight", "run": 4, "count": "all", "plus": 5},
            {"box": "two_pairs", "alike": [2, 2], "distinct": False, "count": "matching"},
            {"box": "small_straight", "faces": [1, 3, 5], "plus": 12},
        ],
    }
)
EVERY_CARD = [*Rules.built_in(), MADE_UP]


def dice(text):
    return tuple(map(int, text))


def card_with(rules, **fills):
    """card_with(rules, yatzy="66666", ones="11234")"""
    card = Scorecard(rules)
    for box, faces in fills.items():
        card = card.fill(box, dice(faces))
    return card


def rolled(game, faces):
    """The game after a roll that shows these faces."""
    return game.apply(Roll(dice(faces), game.held))


def scored(game, **fills):
    """The game after a one-roll turn for each box."""
    for box, faces in fills.items():
        game = rolled(game, faces).score(box)
    return game


def play_randomly(game, turns=None, seed=0):
    """Legal random play for some turns, or to the end."""
    chooser = random.Random(seed)
    while not game.is_over and turns != 0:
        game = game.roll()
        while game.rolls_left and chooser.random() < 0.7:
            game = game.hold(chooser.sample(range(len(game.dice)), chooser.randrange(len(game.dice)))).roll()
        game = game.score(chooser.choice(list(game.options)))
        turns = None if turns is None else turns - 1
    return game


def play_eventfully(game, turns=None, seed=0):
    """Like `play_randomly`, while players join, leave, come back, hand over and move their scores."""
    chooser = random.Random(seed)
    while not game.is_over and turns != 0:
        game = game if game.dice else game.roll()
        seat = chooser.randrange(len(game.players))
        changes = [
            ("join", f"Guest {len(game.players)}"),
            ("leave", seat),
            ("come_back", seat),
            ("hand_over", seat, chooser.choice(["casual", None])),
            ("move_score", seat, *chooser.sample(game.rules.boxes, 2)),
        ]
        if chooser.random() < 0.3:
            name, *arguments = chooser.choices(changes, [1, 2, 4, 2, 6])[0]
            with suppress(IllegalMove):
                game = getattr(game, name)(*arguments)
        elif game.rolls_left and chooser.random() < 0.5:
            game = game.hold(chooser.sample(range(len(game.dice)), 2)).roll()
        else:
            game = game.score(chooser.choice(list(game.options)))
            turns = None if turns is None else turns - 1
    return game


any_rules = st.sampled_from(Rules.every())


@st.composite
def any_game(draw, rules=any_rules, finished=False):
    seed = draw(st.integers(0, 2**53))
    game = Game.new(draw(rules), NAMES[: draw(st.integers(1, 6))], seed=seed)
    return play_randomly(game, None if finished else draw(st.integers(0, 90)), seed)

"""Games and cards for tests to start from."""

import random

from hypothesis import strategies as st

from yatzy_desktop.core import Game, Roll, Rules, Scorecard

NAMES = ["Ada", "Bo", "Cleo", "Dag", "Eva", "Finn"]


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
            game = game.hold(chooser.sample(range(5), chooser.randrange(5))).roll()
        game = game.score(chooser.choice(list(game.options)))
        turns = None if turns is None else turns - 1
    return game


any_rules = st.sampled_from(Rules.every())


@st.composite
def any_game(draw, rules=any_rules, finished=False):
    seed = draw(st.integers(0, 2**53))
    game = Game.new(draw(rules), NAMES[: draw(st.integers(1, 6))], seed=seed)
    return play_randomly(game, None if finished else draw(st.integers(0, 90)), seed)

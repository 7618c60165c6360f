"""Games for the store's tests."""

import json
import random
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from tests.games import EIGHT, play_randomly
from yatzy_desktop.core import Entry, Game, Player, Rules
from yatzy_desktop.core.events import Total

SAMPLES = Path(__file__).parents[1] / "samples"
MAX_SEAT_CHANGES = 200
NORDIC = Rules.nordic()

DOCUMENT = {
    "format": "yatzy-game",
    "version": 1,
    "rules": {"card": "hasbro", "joker": "free"},
    "players": [{"name": "Åsa"}, {"name": "Bo", "computer": "expert"}],
    "events": [{"roll": [3, 3, 1, 5, 6]}, {"roll": [3, 3, 3, 2, 2], "held": [0, 1]}, {"score": "threes"}],
}


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "card", "roll"]), inner)
    ),
    max_leaves=6,
)


def written(folder, **changes):
    path = folder / "game.yatzy"
    path.write_text(json.dumps(DOCUMENT | changes), "utf-8")
    return path


def played(seed, names=("Ada", "Bo"), turns=None, rules=NORDIC, origin="played"):
    return play_randomly(Game.new(rules, names, seed=seed, origin=origin), turns, seed)


@cache
def longest_game():
    """Eight players roll five times for each of fifteen boxes, with all the seat changes that are allowed."""
    chooser = random.Random(1)
    players = [Player(name.ljust(40, "!"), id=chooser.randbytes(100).hex()) for name in EIGHT]
    game = Game.new(Rules.own(NORDIC.definition | {"rolls": 5}), players, seed=1)
    for _ in range(MAX_SEAT_CHANGES // 2):
        game = game.hand_over(7, "champion").hand_over(7, None)
    while not game.is_over:
        game = game.roll()
        while game.rolls_left:
            game = game.hold(chooser.sample(range(5), 4)).roll()
        game = game.score(chooser.choice(list(game.options)))
    return game


def book_game(game_id, day, **totals):
    """A line of an old score book, of which only the totals are known."""
    game = Game.new(NORDIC, list(totals), seed=0, origin="pad")
    for seat, total in enumerate(totals.values()):
        game = game.apply(Total(seat, total))
    return replace(game, id=game_id, finished=datetime(1998, 7, day, tzinfo=UTC))


def full_pad(names=("Ada",)):
    """Every box with the highest score possible."""
    game = Game.new(NORDIC, names, seed=0, origin="pad")
    while not game.is_over:
        box = game.card.open_boxes[0]
        game = game.apply(Entry(box, points=max(game.card.possible_scores(box))))
    return game

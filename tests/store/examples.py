"""Games for the store's tests."""

import json

from hypothesis import strategies as st

from tests.games import play_randomly
from yatzy_desktop.core import Entry, Game, Rules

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


def full_pad(names=("Ada",)):
    """Every box with the highest score possible."""
    game = Game.new(NORDIC, names, seed=0, origin="pad")
    while not game.is_over:
        box = game.card.open_boxes[0]
        game = game.apply(Entry(box, points=max(game.card.possible_scores(box))))
    return game

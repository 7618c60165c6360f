"""Fit the network of yatzy_desktop/solver/reach.py to exact chances (docs/solver.md).

    python scripts/estimates/fit_reach.py FOLDER

FOLDER keeps the exact tables, about 4 GB.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
from targets import MOST_NEED, exact_chances

from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver import TableCache
from yatzy_desktop.solver.factors import DATA
from yatzy_desktop.solver.reach import chance_of, features
from yatzy_desktop.solver.tables import banked

GAMES = {
    Rules.nordic(): 1500,
    Rules.hasbro(): 1300,
    Rules("yacht_dice"): 300,
    Rules("yacht"): 150,
    Rules.nordic(forced_order=True): 150,
}
HIDDEN, OUTCOMES, TURNS_AT_ONCE, STEPS = 24, 12, 128, 40_000
#: A choice goes by the differences between a turn's outcomes, so errors in those weigh this much more.
DIFFERENCES = 12


class Played(NamedTuple):
    card: Scorecard
    total: int
    outcomes: np.ndarray  # the possible ones
    chances: np.ndarray  # of the total after each, exactly
    endings: np.ndarray  # how often the best play for the total ends in each


def played_turns(tables, exact, games, seed, careless=0.0):
    """Games played for totals that 2% to 97% of games reach. A share of them are played carelessly."""
    rules, random = tables.rules, np.random.default_rng(seed)
    for _ in range(games):
        card, is_careless = Scorecard(rules), random.random() < careless
        total = int(np.argmax(exact[tables.state(card)] < random.uniform(0.02, 0.97)))
        while len(card.open_boxes) > 1:
            turn = tables.turn(card)
            outcomes, needs = turn.possible_outcomes(), total - banked(card) - tables.outcomes.gain
            chances = exact[tables.following(card), needs.clip(0, MOST_NEED - 1)].astype(float)
            endings = turn.played_for(chances + 1e-8 * turn.worth.clip(0)).outcome_chances((), rules.rolls)
            yield Played(card, total, outcomes, chances[outcomes], endings[outcomes])
            if is_careless:
                whims = random.normal(0, 6, len(turn.worth))
                endings = turn.played_for(turn.worth + whims).outcome_chances((), rules.rolls)
            fill = tables.outcomes.fills[random.choice(len(endings), p=endings / endings.sum())]
            card = Scorecard(rules, (*card.fills, fill))


def examples(tables, exact, games):
    """The features and exact chances of a few outcomes of each turn, mostly of the likely ones."""
    random = np.random.default_rng(0)
    for turn in played_turns(tables, exact, games, seed=0, careless=0.4):
        weights = np.sqrt(turn.endings) + 0.03
        some = random.choice(len(weights), OUTCOMES, len(weights) < OUTCOMES, weights / weights.sum())
        outcomes, card = turn.outcomes[some], turn.card
        needs = turn.total - banked(card) - tables.outcomes.gain[outcomes, None]
        found = features(tables, len(card.open_boxes) - 1, tables.following(card)[outcomes], needs)
        # Near the end the exact search takes over, except against rivals who are still playing.
        yield found[..., 0], turn.chances[some], 1 if len(card.open_boxes) > 8 else 0.3


def slopes_of(network, inputs, exact, weights):
    """Of the weighted squared error, for `inputs` of [feature, turn, outcome]."""
    inputs = inputs.reshape(len(inputs), -1)
    first = np.tanh(network["first"] @ inputs + network["first_offset"])
    second = np.tanh(network["second"] @ first + network["second_offset"])
    chances = chance_of(4 * inputs[0] + network["last"] @ second).reshape(exact.shape)
    errors, mean = chances - exact, exact.mean(axis=1, keepdims=True)
    errors += DIFFERENCES * (errors - errors.mean(axis=1, keepdims=True))
    scale = weights[:, None] / (mean * (1 - mean) + 0.03)
    at_odds = (errors.clip(-0.3, 0.3) * scale * (chances * (1 - chances) + 1e-4)).ravel().astype(np.float32)
    at_second = network["last"][:, None] * at_odds * (1 - second**2)
    at_first = network["second"].T @ at_second * (1 - first**2)
    return {
        "first": at_first @ inputs.T,
        "first_offset": at_first.sum(axis=1, keepdims=True),
        "second": at_second @ first.T,
        "second_offset": at_second.sum(axis=1, keepdims=True),
        "last": second @ at_odds,
    }


def fit(inputs, exact, weights):
    """By Adam, with a rate that falls to nothing. `inputs` is [turn, feature, outcome]."""
    random = np.random.default_rng(0)
    shapes = {"first": (HIDDEN, inputs.shape[1]), "second": (HIDDEN, HIDDEN), "last": (HIDDEN,)}
    shapes |= {"first_offset": (HIDDEN, 1), "second_offset": (HIDDEN, 1)}
    network = {name: random.normal(0, 0.2, shape).astype(np.float32) for name, shape in shapes.items()}
    means, squares = dict.fromkeys(network, 0), dict.fromkeys(network, 1)
    for step in range(STEPS):
        some = random.integers(len(exact), size=TURNS_AT_ONCE)
        for name, slope in slopes_of(
            network, inputs[some].swapaxes(0, 1), exact[some], weights[some]
        ).items():
            means[name] = 0.9 * means[name] + 0.1 * slope
            squares[name] = 0.99 * squares[name] + 0.01 * slope**2
            network[name] -= 0.006 * (1 - step / STEPS) * means[name] / (np.sqrt(squares[name]) + 1e-9)
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    found = [
        example
        for rules, games in GAMES.items()
        for example in examples(TableCache(folder).get(rules).tables, exact_chances(rules, folder), games)
    ]
    np.savez(DATA / "reach.npz", **fit(*map(np.array, zip(*found, strict=True))))

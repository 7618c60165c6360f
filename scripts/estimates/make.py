"""Make the six-dice cards' estimates in yatzy_desktop/solver/data (docs/solver.md).

    python scripts/estimates/make.py FOLDER [CARD ...]

FOLDER keeps the exact tables, about 4 GB, so that a second run only compresses them anew.
"""

import argparse
from pathlib import Path

import numpy as np
from exact import Solver, exact_levels

from yatzy_desktop.core import Rules, Scorecard
from yatzy_desktop.solver.estimates import DATA, EstimatedTables, is_estimated
from yatzy_desktop.solver.simulation import simulate

#: How many vectors are kept for the lower sets, the upper states and the saved rolls, and the error
#: that rounding each vector may add.
RANKS = {
    "points": (40, 56, 8, 0.004),
    "bonus_chance": (5, 12, 5, 0.0005),
    "variance": (6, 8, 5, 3.0),
}
SAMPLED_SETS, SIMULATED_GAMES = 42, 20_000


def leading_vectors(matrix, rank):
    """The first left singular vectors and values, by a randomised range finder."""
    basis = np.random.default_rng(0).standard_normal((matrix.shape[1], 2 * rank))
    for _ in range(2):
        basis = np.linalg.qr(matrix.T @ np.linalg.qr(matrix @ basis).Q).Q
    vectors, values, _ = np.linalg.svd(matrix @ basis, full_matrices=False)
    return vectors[:, :rank], values[:rank]


def decompose(table, figure, sets=None):
    """A table of [lower set, saved rolls, upper state] in the form that `estimates.Factors` reads.

    With `sets`, which has orthonormal columns, the table meant is `sets` × `table`.
    """
    lower_rank, upper_rank, saved_rank, error = RANKS[figure]
    rows, uppers = table.shape[1:]
    some = np.sort(np.random.default_rng(0).permutation(len(table))[: 3000 // rows])
    upper, upper_values = leading_vectors(table[some].reshape(-1, uppers).T.astype(float), upper_rank)
    core = np.stack([one @ upper for one in table])
    saved, _ = leading_vectors(core.transpose(1, 0, 2).reshape(rows, -1), saved_rank)
    core = np.einsum("lsj,sk->ljk", core, saved)
    lower, lower_values = leading_vectors(core.reshape(len(table), -1), lower_rank)
    core = np.tensordot(lower, core, (0, 0))
    lower = lower if sets is None else sets @ lower
    parts = {"core": core.astype(np.float32), "saved": saved.astype(np.float32)}
    sizes = {
        "lower": (lower, lower_values / np.sqrt(rows * uppers)),
        "upper": (upper, upper_values / np.sqrt(rows * len(some) * len(lower) / len(table))),
    }
    for side, (vectors, size) in sizes.items():
        # A faint vector needs few digits, and small integers compress well.
        most = np.abs(vectors).max(axis=0)
        step = np.clip(error * 12**0.5 / size.clip(1e-9), most / np.iinfo(np.int16).max, most)
        parts[side] = np.asfortranarray((vectors / step).round().astype(np.int16))
        parts[f"{side}_scale"] = step.astype(np.float32)
    return parts


def fitted_figures(rules, folder, means):
    """For each count of lower boxes, (sets, table) of the mean, the bonus chance and the variance.

    All three for every set would take hours. They are solved for a sample of sets, and for the others are
    taken to be a sum with one term for each filled box. The choices follow the exact `means`.
    """
    solver, levels = Solver(rules, folder, figures=3), []

    def later(filled):
        level = filled.bit_count()
        (sets, table), place = levels[0], np.searchsorted(solver.sets(level), filled)
        figures = np.tensordot(sets[place].astype(np.float32), table, 1)
        if means:
            figures[0] = means[level][place]
        return figures

    for level in reversed(range(solver.lower_count + 1)):
        masks = solver.sets(level)
        boxes = np.column_stack([np.ones(len(masks)), masks[:, None] >> np.arange(solver.lower_count) & 1])
        vectors, values, _ = np.linalg.svd(boxes, full_matrices=False)
        sets = vectors[:, values > 1e-6]
        some = np.random.default_rng(0).permutation(len(masks))[:SAMPLED_SETS]
        solved = np.stack([solver.solve(int(filled), later) for filled in masks[some]])
        levels.insert(0, (sets, np.tensordot(np.linalg.pinv(sets[some]), solved, 1).astype(np.float32)))
    return levels


def sample_of(rules, data):
    """What perfect play scores from an empty card."""
    tables = EstimatedTables(rules, data)
    games, outcomes = simulate(tables, Scorecard(rules), 0, SIMULATED_GAMES), tables.outcomes
    often = np.bincount(games.outcomes.ravel(), minlength=len(outcomes.box)) / SIMULATED_GAMES
    print(f"{rules.card}: mean {games.totals.mean():.2f}, deviation {games.totals.std():.2f}")
    return {"outcomes": often, "bonus_rate": games.bonus.mean(), "totals": np.bincount(games.totals)}


def make(rules, folder):
    means, data = exact_levels(rules, folder, rules.card), {}
    for level, (sets, fitted) in enumerate(fitted_figures(rules, folder, means)):
        figures = {
            "points": decompose(means[level], "points"),
            "bonus_chance": decompose(fitted[:, 1], "bonus_chance", sets),
            "variance": decompose(fitted[:, 2], "variance", sets),
        }
        for figure, parts in figures.items():
            data |= {f"{figure}.{level}.{name}": part for name, part in parts.items()}
    data |= sample_of(rules, data)
    np.savez_compressed(DATA / f"{rules.card}.npz", **data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("cards", nargs="*", help="all that are estimated, if none is named")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for rules in map(Rules, arguments.cards) if arguments.cards else filter(is_estimated, Rules.built_in()):
        make(rules, arguments.folder)

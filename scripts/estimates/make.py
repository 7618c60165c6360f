"""Make the six-dice cards' estimates in yatzy_desktop/solver/data (docs/solver.md).

    python scripts/estimates/make.py FOLDER [CARD ...]

FOLDER keeps the exact tables, about 4 GB, so that a second run need not solve them again.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
from exact import Solver, exact_levels
from sampled import box_terms, figures_at, fit

from yatzy_desktop.core import Rules
from yatzy_desktop.solver.estimates import EstimatedTables, is_estimated
from yatzy_desktop.solver.factors import BONUSES, DATA, FIGURES, Factors
from yatzy_desktop.solver.simulation import new_sample

#: How many vectors are kept for the lower sets, the upper states and the saved rolls, and the error
#: that rounding each vector may add: for a built-in card, and for any bonus.
RANKS = {"points": (40, 56, 8, 0.004), "bonus_chance": (5, 12, 5, 0.0005), "variance": (6, 8, 5, 3.0)}
ANY_RANKS = {"points": (40, 48, 8, 0.012), "bonus_chance": (5, 14, 5, 0.002), "variance": (6, 8, 5, 10.0)}
SIMULATED_GAMES = 20_000


def leading_vectors(matrix, rank):
    """The first left singular vectors and values, by a randomised range finder."""
    basis = np.random.default_rng(0).standard_normal((matrix.shape[1], 2 * rank))
    for _ in range(2):
        basis = np.linalg.qr(matrix.T @ np.linalg.qr(matrix @ basis).Q).Q
    vectors, values, _ = np.linalg.svd(matrix @ basis, full_matrices=False)
    return vectors[:, :rank], values[:rank]


def decompose(table, ranks, sets=None):
    """A table of [lower set, saved rolls, upper state] in the form that `factors.Factors` reads.

    With `sets`, which has orthonormal columns, the table meant is `sets` × `table`.
    """
    lower_rank, upper_rank, saved_rank, error = ranks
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


def save(name, levels):
    """`levels` has, for each count of filled lower boxes, the parts of each figure."""
    np.savez_compressed(
        DATA / f"{name}.npz",
        **{
            f"{figure}.{level}.{key}": part
            for level, figures in enumerate(levels)
            for figure, parts in zip(FIGURES, figures, strict=True)
            for key, part in parts.items()
        },
    )


def fitted_figures(rules, folder, count, means, bonus=None):
    """The bonus chance and the variance for every set would take hours, so a term is fitted for each box."""
    solver = Solver(rules, folder, 3, bonus)
    return fit(solver, partial(box_terms, solver), count, means)


def make_built_in(rules, folder):
    means = exact_levels(rules, folder, rules.card)
    fitted = fitted_figures(rules, folder, 42, lambda level, place: means[level][place])
    save(
        rules.card,
        (
            [
                decompose(exact, RANKS["points"]),
                *(decompose(table[:, n], RANKS[FIGURES[n]], sets) for n in (1, 2)),
            ]
            for exact, (sets, table) in zip(means, fitted, strict=True)
        ),
    )
    path, sample = DATA / f"{rules.card}.npz", new_sample(EstimatedTables(rules), SIMULATED_GAMES)
    np.savez_compressed(path, **dict(np.load(path)), **sample._asdict())


def solve_any_threshold(rules, folder, bonus):
    """The means and the other figures, fitted with the vectors of the built-in card's lower sets."""
    solver, data = Solver(rules, folder, 1, bonus), np.load(DATA / f"{rules.card}.npz")

    def vectors_of(level):
        return np.column_stack([box_terms(solver, level), Factors.read(data, f"points.{level}").lower])

    means = fit(solver, vectors_of, 80)
    return means, fitted_figures(rules, folder, 20, lambda *where: figures_at(means, *where)[0], bonus)


def make_any_bonus(rules, folder):
    means, others = zip(*(solve_any_threshold(rules, folder, bonus) for bonus in BONUSES), strict=True)

    def parts(level, n):
        """The upper states of all the bonuses stand side by side."""
        fitted = [each[level] for each in (others if n else means)]
        table = np.concatenate([weights[:, n] for _, weights in fitted], axis=-1)
        return decompose(table, ANY_RANKS[FIGURES[n]], sets=fitted[0][0])

    levels = range(len(rules.lower_boxes) + 1)
    save(f"{rules.card}-any-bonus", ([parts(level, n) for n in range(len(FIGURES))] for level in levels))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("cards", nargs="*", help="all that are estimated, if none is named")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for rules in map(Rules, arguments.cards) if arguments.cards else filter(is_estimated, Rules.built_in()):
        make_built_in(rules, arguments.folder)
        make_any_bonus(rules, arguments.folder)

"""What other fixed points in the boxes change in the values of a six-dice card.

The data is for Maxi's points. From the full card back, one turn is played exactly from a sample of states
with the card's own points, and what that adds to the estimates is fitted to all the states like them. The
correction depends on the lower boxes, the saved rolls and the number of upper boxes that are filled.
"""

from random import Random

import numpy as np

from ..core import Rules
from ..core.boxes import UPPER_BOXES
from ..core.own_card import MAXI
from .batch import hold, knockout_of, roll, working_rows
from .estimates import EstimatedTables
from .factors import Factors
from .lattice import Floats, Ints
from .upper import UPPER_BITS
from .workers import Progress

_SAMPLED_SETS = 160
_MOST_ROWS = 21  # of saved rolls; more get the correction of the last
_USUAL_ORDER = (1, 5, 3, 6, 2, 4)  # in which the upper boxes are taken to be filled, each at par
_FIGURES = ("points", "variance")


def has_other_points(rules: Rules) -> bool:
    return set(rules.scoring.lower) != set(MAXI.lower)


def add_corrections(tables: EstimatedTables) -> list[Floats]:
    """Give the tables corrections of zero, and return their cores to be filled in."""
    filled = np.eye(UPPER_BITS + 1, dtype=np.float32)[np.bitwise_count(tables.upper.boxes)]
    cores = []
    for level, (points,) in enumerate(tables.factors["points"]):
        sets = tables.lower_sets(level)[:, None]
        boxes = sets >> np.arange(len(tables.rules.lower_boxes)) & 1
        vectors = np.hstack([np.ones(sets.shape), boxes, points.lower * len(sets) ** 0.5], dtype=np.float32)
        for figure in _FIGURES:
            cores.append(np.zeros((vectors.shape[1], points.core.shape[1], UPPER_BITS + 1), np.float32))
            tables.factors[figure][level].append(Factors(vectors, cores[-1], filled))
    return cores


def fit_corrections(tables: EstimatedTables, progress: Progress | None) -> None:
    rules, random, levels = tables.rules, Random(0), len(tables.factors["points"])
    for level in reversed(range(levels)):
        sets, vectors = tables.lower_sets(level), tables.factors["points"][level][-1].lower
        some = random.sample(range(len(sets)), min(len(sets), _SAMPLED_SETS))
        fitting = _least_squares(vectors[some].astype(float))
        for count in reversed(range(UPPER_BITS + (level < levels - 1))):
            rows = min((rules.rolls - 1) * (level + count) + 1, _MOST_ROWS) if rules.saved_rolls else 1
            upper = np.full(len(some), _usual_state(tables, count))
            for figure, played in zip(_FIGURES, _played(tables, sets[some], upper, rows), strict=True):
                change = np.einsum("is,sr->ir", fitting, played - tables.at(figure, sets[some], upper, rows))
                core = tables.factors[figure][level][-1].core
                core[..., count] = change.take(np.arange(core.shape[1]), axis=1, mode="clip")
            if progress:
                progress(1 - (level + count / (UPPER_BITS + 1)) / levels)


def _usual_state(tables: EstimatedTables, count: int) -> int:
    faces, every_face = _USUAL_ORDER[:count], sum(box.face for box in UPPER_BOXES)
    par = -(-tables.rules.bonus_threshold * sum(faces) // every_face)
    filled = sum(1 << face - 1 for face in faces)
    # Not every sum can be made of these faces.
    return next(filter(None, (tables.upper.of(filled, par + more) for more in range(every_face))))


def _least_squares(vectors: Floats) -> Floats:
    """What turns values into weights for the vectors. A slight ridge settles any that overlap."""
    products = np.einsum("si,sj->ij", vectors, vectors) + 1e-3 * np.eye(vectors.shape[1])
    fitting: Floats = np.einsum("ij,sj->is", np.linalg.inv(products), vectors)
    return fitting


def _played(tables: EstimatedTables, lower: Ints, upper: Ints, rows: int) -> tuple[Floats, Floats]:
    """The mean and the variance of the points to come after a perfect turn's start, as [card, saved rolls].

    As in `batch`, the mean square rides in a lane before the mean.
    """
    lattice, knockout, rolls = tables.lattice, knockout_of(tables.outcomes), tables.rules.rolls + rows - 1
    later = rolls if tables.rules.saved_rolls else 1
    means = (tables.after("points", lower, upper, later) + tables.outcomes.gain[:, None]).astype(np.float32).T
    squares = tables.after("variance", lower, upper, later).T + means.clip(0) ** 2
    contest, keeps, spare = working_rows(knockout, lattice, (len(lower), 2))
    starts = []
    for left in range(rolls):
        contest[: means.shape[1]] = np.stack(
            [each[min(left, later - 1)] for each in (squares, means)], axis=-1
        )
        knockout.run(contest, keeps[lattice.hand_rows], spare)
        if left:
            hold(lattice, keeps, spare)
        roll(lattice, keeps, spare)
        starts.append(keeps[0].copy())
    square, mean = np.array(starts[-rows:], float).T
    return mean, square - mean**2

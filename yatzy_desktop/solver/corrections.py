"""What other fixed points in the boxes change in the values of a six-dice card.

The data is for Maxi's points. From the full card back, one turn is played exactly from a sample of states
with the card's own points, and what that adds to the estimates is fitted to all the states like them. The
correction depends on the lower boxes, the saved rolls and the number of upper boxes that are filled.

The fit needs vectors that say how values vary with the lower boxes. Those of the data serve for Maxi's
points. For the card's own, the lower boxes are first solved as a small game by themselves.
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
from .workers import Progress, part_of

_SAMPLED_SETS, _BATCH = 160, 512
_MOST_ROWS = 21  # of saved rolls; more get the correction of the last
_USUAL_ORDER = (1, 5, 3, 6, 2, 4)  # in which the upper boxes are taken to be filled, each at par
_SMALL_GAME_ROWS = 14
_FIGURES = ("points", "variance")


def has_other_points(rules: Rules) -> bool:
    return set(rules.scoring.lower) != set(MAXI.lower)


def add_corrections(tables: EstimatedTables, arrays: list[Floats]) -> None:
    """`arrays` has, for each count of filled lower boxes, the vectors and then a core for each figure."""
    filled = np.eye(UPPER_BITS + 1, dtype=np.float32)[np.bitwise_count(tables.upper.boxes)]
    each = iter(arrays)
    for level, vectors in enumerate(each):
        for figure in _FIGURES:
            tables.factors[figure][level].append(Factors(vectors, next(each), filled))


def fit_corrections(tables: EstimatedTables, progress: Progress | None) -> list[Floats]:
    """Correct the tables, and return the arrays with which `add_corrections` does it again."""
    rules, random, levels = tables.rules, Random(0), len(tables.factors["points"])
    small_game, arrays = _small_game(tables, part_of(progress, 0, 0.3)), []
    for level, (points,) in enumerate(tables.factors["points"]):
        sets = tables.lower_sets(level)
        boxes = sets[:, None] >> np.arange(len(rules.lower_boxes)) & 1
        vectors = np.hstack([boxes, points.lower * len(sets) ** 0.5, _standardised(small_game[sets])])
        vectors = np.column_stack([np.ones(len(sets)), vectors]).astype(np.float32)
        shape = vectors.shape[1], points.core.shape[1], UPPER_BITS + 1
        arrays += [vectors, *(np.zeros(shape, np.float32) for _ in _FIGURES)]
    add_corrections(tables, arrays)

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
                progress(1 - 0.7 * (level + count / (UPPER_BITS + 1)) / levels)
    return arrays


def _small_game(tables: EstimatedTables, progress: Progress | None) -> Floats:
    """[lower set, n]: the points to come from the lower boxes, with n rolls saved or n turns to spare."""
    outcomes, count = tables.outcomes, len(tables.rules.lower_boxes)
    spare, rows = (0, _SMALL_GAME_ROWS) if tables.rules.saved_rolls else (UPPER_BITS, 1)
    values = np.zeros((1 << count, spare + 1, rows), np.float32)
    bits, gains = tables.lower_bit[:, None], outcomes.gain[:, None].astype(np.float32)
    for level in reversed(range(count)):
        sets = tables.lower_sets(level)
        for some in np.array_split(sets, len(sets) // _BATCH + 1):
            for turns in range(spare + 1):
                # A turn to spare ends in an upper box, for nothing.
                spared = values[some, turns - 1].T[:, None] if turns else 0
                filled = np.where(some & bits, 0, gains + values[some | bits, turns].transpose(2, 0, 1))
                values[some, turns] = _turn_starts(tables, np.where(bits, filled, spared)[..., None], rows)[0]
        if progress:
            progress(1 - level / count)
    return values.reshape(len(values), -1)


def _standardised(columns: Floats) -> Floats:
    """Neighbouring columns are nearly alike, so each but the first gives way to its difference."""
    columns = np.diff(columns - columns.mean(axis=0), prepend=0)
    scaled: Floats = columns / (columns.std(axis=0) + 1e-3)
    return scaled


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
    later = tables.rules.rolls + rows - 1 if tables.rules.saved_rolls else 1
    means = tables.after("points", lower, upper, later).T + tables.outcomes.gain[:, None].astype(np.float32)
    squares = tables.after("variance", lower, upper, later).T + means.clip(0) ** 2
    square, mean = _turn_starts(tables, np.stack([squares, means], axis=-1), rows).astype(float)
    return mean, square - mean**2


def _turn_starts(tables: EstimatedTables, worth: Floats, rows: int) -> Floats:
    """[lane, card, rolls saved before], from `worth` of [rolls saved after, outcome, card, lane].

    A turn with many rolls ends as one with fewer does, so one sweep serves every row.
    """
    lattice, knockout, starts = tables.lattice, knockout_of(tables.outcomes), []
    contest, keeps, spare = working_rows(knockout, lattice, worth.shape[-2:])
    for left in range(tables.rules.rolls + rows - 1):
        contest[: worth.shape[1]] = worth[min(left, len(worth) - 1)]
        knockout.run(contest, keeps[lattice.hand_rows], spare)
        if left:
            hold(lattice, keeps, spare)
        roll(lattice, keeps, spare)
        starts.append(keeps[0].copy())
    return np.array(starts[-rows:]).T

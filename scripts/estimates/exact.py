"""The exact table of a six-dice card, solved in C one set of filled lower boxes at a time."""

import ctypes
import os
import subprocess
import time
from functools import cache
from pathlib import Path

import numpy as np

from yatzy_desktop.core.dice import FACES
from yatzy_desktop.core.own_card import MAXI_BONUS_AT
from yatzy_desktop.solver.lattice import lattice_of
from yatzy_desktop.solver.upper import ALL_UPPER, UPPER_BITS, UpperStates

# Early in a game fewer rolls can have been saved, but a caller may ask all the same.
LEAST_SAVED = 24


@cache
def compiled(name, folder, figures):
    source, library = Path(__file__).with_name(f"{name}.c"), Path(folder, f"{name}-{figures}.so").resolve()
    options = ["-O3", "-march=native", "-shared", "-fPIC", f"-DFIGURES={figures}"]
    subprocess.run([os.environ.get("CC", "cc"), *options, source, "-o", library], check=True)
    return ctypes.CDLL(str(library))


def describe(rules, upper=None):
    """The `Card` of turns.c."""
    lattice, lower_count = lattice_of(rules.dice_count), len(rules.lower_boxes)
    upper = upper or UpperStates(rules.dice_count, rules.bonus_threshold)
    fewer = [lattice.within(keep, len(keep) - 1) if keep else [] for keep in lattice.keeps]
    scoring = np.zeros((lower_count, 2 * len(lattice.hands)))
    for row, box in zip(scoring, rules.lower_boxes, strict=True):
        points = np.array([rules.points(box, hand) for hand in lattice.hands])
        runs = {value: np.flatnonzero(points == value) for value in np.unique(points[points > 0])}
        flat = [number for value, hands in runs.items() for number in (len(hands), value, *hands)]
        row[: len(flat)] = flat
    counts = range(rules.dice_count + 1)
    arrays = [
        np.concatenate([np.transpose(columns) for columns in lattice.one_more]),
        [[len(keeps), *keeps, *[0] * (len(FACES) - len(keeps))] for keeps in [*fewer, []]],
        lattice.counts[1:, lattice.hand_rows].T,
        scoring,
        1 + np.searchsorted(upper.boxes[1:], np.arange(ALL_UPPER + 2)),
        [[upper.after(face - 1, face * count) for count in counts] for face in FACES],
    ]
    numbers = [rules.dice_count, rules.rolls, rules.saved_rolls, len(lattice.keeps)]
    numbers += [lattice.hand_rows.start, lower_count, upper.count]

    class Card(ctypes.Structure):
        _fields_ = [("numbers", ctypes.c_int32 * len(numbers)), ("arrays", ctypes.c_void_p * len(arrays))]

    Card.kept = [np.ascontiguousarray(array, np.int32) for array in arrays]  # as long as the pointers to them
    return Card(tuple(numbers), tuple(array.ctypes.data for array in Card.kept))


class Solver:
    """`figures` is 1 for the mean alone, or 3 with the chance of the bonus and the variance.

    With `bonus`, that takes the place of the card's own, and is solved for every threshold at once.
    """

    def __init__(self, rules, folder, figures, bonus=None):
        self.rules, self.figures, self.bonus = rules, figures, bonus or rules.bonus_points
        threshold = MAXI_BONUS_AT[-1] if bonus else rules.bonus_threshold
        self.upper = UpperStates(rules.dice_count, threshold, every_need=bool(bonus))
        self.lower_count = len(rules.lower_boxes)
        self._solve = compiled("turns", folder, figures).solve
        self._card = describe(rules, self.upper)

    def sets(self, level):
        """The sets of `level` lower boxes, as rising bit masks."""
        return np.flatnonzero(np.bitwise_count(np.arange(1 << self.lower_count)) == level)

    def rows(self, level):
        """How many numbers of saved rolls are solved when `level` lower boxes are filled."""
        return 1 + self.rules.saved_rolls * max((self.rules.rolls - 1) * (level + UPPER_BITS), LEAST_SAVED)

    def solve(self, filled, later):
        """[figure, saved rolls, upper state], where `later(set)` gives that for one more lower box."""
        level = filled.bit_count()
        table = np.zeros((self.figures, self.rows(level), self.upper.count), np.float32)
        if level == self.lower_count:
            won = self.upper.won[ALL_UPPER]
            table[0, :, won], table[1:2, :, won] = self.bonus, 1
        tables = [None if filled >> box & 1 else later(filled | 1 << box) for box in range(self.lower_count)]
        pointers = (ctypes.c_void_p * len(tables))(*(None if t is None else t.ctypes.data for t in tables))
        address = ctypes.c_void_p(table.ctypes.data)
        self._solve(ctypes.byref(self._card), address, self.rows(level), pointers, self.rows(level + 1))
        return table


def exact_levels(rules, folder, name):
    """For each count of filled lower boxes, the means as [set, saved rolls, upper state].

    They are kept in `folder` under `name`, and only those that are missing there are solved.
    """
    solver, levels = Solver(rules, folder, figures=1), []
    for level in reversed(range(solver.lower_count + 1)):
        path = Path(folder, f"{name}-{level}.npy")
        if not path.exists():
            started, sets = time.process_time(), solver.sets(level).tolist()
            later = dict(zip(solver.sets(level + 1).tolist(), levels[0] if levels else (), strict=True))
            means = np.empty((len(sets), solver.rows(level), solver.upper.count), np.float32)
            for row, filled in zip(means, sets, strict=True):
                row[:] = solver.solve(filled, later.__getitem__)[0]
            np.save(path.with_suffix(".part.npy"), means)
            path.with_suffix(".part.npy").replace(path)
            print(f"{name}: {level} lower boxes filled, {time.process_time() - started:.0f} s", flush=True)
        levels.insert(0, np.load(path, mmap_mode="r"))
    return levels

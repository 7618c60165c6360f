"""The exact chance of every total from every state of a five-dice card, solved in C."""

import ctypes
from pathlib import Path

import numpy as np
from exact import compiled, describe

from yatzy_desktop.solver.states import states_of

MOST_NEED = 448
_LANES, _BATCH = 8, 512


def exact_chances(rules, folder):
    """[state, need]: the chance of that many more points, bonus included. It is kept in `folder`."""
    path = Path(folder, f"targets-{rules.key}.npy")
    if not path.exists():
        np.save(path.with_suffix(".part.npy"), _solve(rules, folder))
        path.with_suffix(".part.npy").replace(path)
    return np.load(path, mmap_mode="r")[:, _LANES:]


def _solve(rules, folder):
    states, card, reach = states_of(rules), describe(rules), compiled("targets", folder, figures=1).reach
    table = np.zeros((states.count, _LANES + MOST_NEED), np.float32)
    full = states.with_open(0)
    table[full] = np.arange(-_LANES, MOST_NEED) <= rules.bonus_points * states.has_bonus(full)[:, None]
    gains, offers = states.outcomes.gain.astype(np.int32), {}

    def address(array):
        return array.ctypes.data_as(ctypes.c_void_p)

    for open_boxes in range(1, len(rules.boxes) + 1):
        level = states.with_open(open_boxes)
        table[level, :_LANES] = 1
        for start in range(0, len(level), _BATCH):
            some = level[start : start + _BATCH]
            # What is legal depends on the boxes alone, not on what the bonus needs.
            twins = states.with_bonus_lost(some).tolist()
            if new := sorted(set(twins) - set(offers)):
                legal = np.sort(states.legal_from(np.array(new)))[..., :open_boxes].astype(np.int32)
                offers.update(zip(new, legal, strict=True))
            legal = np.stack([offers[twin] for twin in twins])
            following = np.ascontiguousarray(states.after_outcomes(some).T, np.int32)
            reach(
                *(
                    ctypes.byref(card),
                    address(table),
                    table.shape[1],
                    len(some),
                    address(some.astype(np.int32)),
                ),
                *(len(gains), address(gains), address(following), open_boxes, address(legal)),
            )
        offers.clear()
    return table

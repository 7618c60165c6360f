"""An estimate of the chance of reaching a total when every turn is played for it, at any stage of a game.

It starts from the spread of the same boxes without a bonus, in one copy that misses the bonus and one that
wins it. That is play for points, which reaches most totals less often than play for the total does. A small
neural network adds the difference. `scripts/estimates/fit_reach.py` fits it to exact chances.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np

from .exact import ExactTables
from .factors import DATA
from .lattice import Floats, Ints

_SURE = 1e-4  # chances are kept this far from 0 and 1, so that their log-odds are finite

_NEARBY = (-0.6, -0.25, 0, 0.25, 0.6)  # in standard deviations: where the spread is read around the need


def log_odds(chances: Floats) -> Floats:
    odds: Floats = np.log((chances + _SURE) / (1 - chances + _SURE))
    return odds


def chance_of(odds: Floats) -> Floats:
    chances: Floats = ((1 + 2 * _SURE) / (1 + np.exp(-odds)) - _SURE).clip(0, 1)
    return chances


def features(tables: ExactTables, open_boxes: int, states: Ints, needs: Floats) -> Floats:
    """[feature, state, n], for `needs` of [state, n]. The first is the log-odds that the network corrects."""
    twins, bonus = tables.states.with_bonus_lost(states), tables.rules.bonus_points
    spread = tables.spreads()[open_boxes].chances(twins)
    step, points = int(tables.spreads()[open_boxes].step[0]), np.arange(spread.shape[1])
    plain = tables.points[twins].astype(float)[:, None]
    deviation = np.sqrt((spread * (points - plain) ** 2).sum(axis=1, keepdims=True) + 1)
    skew = (spread * ((points - plain) / deviation) ** 3).sum(axis=1, keepdims=True)
    at_least = np.pad(spread[:, ::-step].cumsum(axis=1)[:, ::-1], ((0, 0), (0, 2)))

    def reached(need: Floats) -> Floats:
        whole, part = np.divmod(((need + (step - 1) / 2) / step).clip(0, at_least.shape[1] - 2), 1)
        low, high = (np.take_along_axis(at_least, whole.astype(int) + n, axis=1) for n in (0, 1))
        chances: Floats = (low + (high - low) * part).clip(0, 1)
        return chances

    # Going for the bonus costs points in the boxes. A bonus that is won is taken off the need instead.
    won = tables.states.has_bonus(states)[:, None]
    needs, worth = needs - bonus * won, np.where(won, 0, tables.points[states][:, None] - plain)
    chance = np.where(won, 0, tables.bonus_chances()[states][:, None]).clip(0, 1)
    cost, alive = (bonus * chance - worth).clip(0), np.tanh(20 * worth / max(bonus, 1))
    missed = [reached(needs + cost + away * deviation) for away in _NEARBY]
    made = [reached(needs + cost + away * deviation - bonus) for away in _NEARBY]
    mixed = [log_odds(chance * high + (1 - chance) * low) / 4 for low, high in zip(missed, made, strict=True)]
    middle, size = len(_NEARBY) // 2, bonus / deviation
    found = [
        mixed.pop(middle),
        *mixed,
        log_odds(reached(needs)) / 4,
        alive * log_odds(made[middle]) / 4,
        alive * log_odds(reached(needs - bonus)) / 4,
        ((plain + worth - needs) / np.hypot(deviation, bonus * np.sqrt(chance * (1 - chance)))).clip(-5, 5)
        / 2,
        chance,
        worth / max(bonus, 1),
        alive * log_odds(worth.clip(0, bonus) / max(bonus, 1)) / 4,
        (cost / deviation).clip(max=1) * 3,
        alive * np.tanh(size / 3),
        np.tanh(skew / 2),
        np.full((1, 1), 1 / open_boxes**0.5),
    ]
    return np.array(np.broadcast_arrays(*found), np.float32)


def corrected(network: Mapping[str, Floats], inputs: Floats) -> Floats:
    """The log-odds for `inputs` of [feature, n]."""
    hidden = inputs
    for layer in ("first", "second"):
        hidden = np.tanh(np.einsum("hf,fn->hn", network[layer], hidden) + network[f"{layer}_offset"])
    odds: Floats = 4 * inputs[0] + np.einsum("h,hn->n", network["last"], hidden)
    return odds


@cache
def _network() -> dict[str, Floats]:
    with np.load(DATA / "reach.npz") as stored:
        return dict(stored)


def estimated_chances(tables: ExactTables, open_boxes: int, states: Ints, needs: Floats) -> Floats:
    """[state, n]: the chance of at least `needs` more points, with any bonus, even one already won."""
    inputs = features(tables, open_boxes, states, needs)
    odds = corrected(_network(), inputs.reshape(len(inputs), -1)).reshape(inputs.shape[1:])
    # Where even the spread's far ends agree, the network has nothing to add.
    ends = chance_of(4 * inputs[[1, len(_NEARBY) - 1]].astype(float))
    return np.select([ends[0] < _SURE / 10, ends[1] > 1 - _SURE / 10], [0, 1], chance_of(odds.astype(float)))

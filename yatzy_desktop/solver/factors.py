"""The compressed tables of the six-dice cards, and which of them serve a given card."""

from collections.abc import Callable, Mapping
from math import log, prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core import Rules
from ..core.own_card import MAXI, MAXI_BONUS_AT
from .lattice import Floats, Ints
from .upper import UpperStates

DATA = Path(__file__).with_name("data")
FIGURES = ("points", "bonus_chance", "variance")
#: The sizes of the bonus that the tables for any bonus are solved for.
BONUSES = (15, 50, 100)

Data = Mapping[str, NDArray[Any]]


class Factors(NamedTuple):
    """One figure for one count of filled lower boxes, as a Tucker decomposition.

    The figure is the sum over i and j of lower[set, i] × core[i, saved rolls, j] × upper[upper state, j].
    """

    lower: Floats
    core: Floats
    upper: Floats

    @classmethod
    def read(cls, data: Data, name: str) -> "Factors":
        lower, upper = (
            np.ascontiguousarray(data[f"{name}.{side}"] * data[f"{name}.{side}_scale"])
            for side in ("lower", "upper")
        )
        return cls(
            lower, np.einsum("ijk,sk->isj", data[f"{name}.core"], data[f"{name}.saved"], order="C"), upper
        )

    def by_upper(self, sets: Ints, uppers: Ints, rows: int) -> Floats:
        """[card, n, saved rolls], for each card's one lower set with its n upper states."""
        mixed = np.einsum("ci,isj->csj", self.lower[sets], self.core[:, :rows])
        values: Floats = np.einsum("cnj,csj->cns", self.upper[uppers], mixed)
        return values

    def by_lower(self, sets: Ints, uppers: Ints, rows: int) -> Floats:
        """[card, n, saved rolls], for each card's n lower sets with its one upper state."""
        mixed = np.einsum("cj,isj->csi", self.upper[uppers], self.core[:, :rows])
        values: Floats = np.einsum("cni,csi->cns", self.lower[sets], mixed)
        return values


def maxi_card(saved_rolls: bool) -> Rules:
    """The built-in card that the data for these rules of rolling is made from."""
    return Rules("maxi" if saved_rolls else "maxi_finnish")


def every_upper_state() -> UpperStates:
    return UpperStates(MAXI.dice, MAXI_BONUS_AT[-1], every_need=True)


def read_factors(rules: Rules, upper: UpperStates) -> dict[str, list[Factors]]:
    """By figure and count of filled lower boxes, for Maxi's boxes with this card's bonus and rolls."""
    card = maxi_card(rules.saved_rolls)
    is_alike = (card.bonus_threshold, card.bonus_points) == (rules.bonus_threshold, rules.bonus_points)
    with np.load(DATA / f"{card.card}{'' if is_alike else '-any-bonus'}.npz") as data:
        factors: dict[str, list[Factors]] = {figure: [] for figure in FIGURES}
        for figure, levels in factors.items():
            mix = None if is_alike else _mixer(figure, rules.bonus_points, upper)
            for level in range(len(rules.lower_boxes) + 1):
                read = Factors.read(data, f"{figure}.{level}")
                levels.append(read._replace(upper=mix(read.upper)) if mix else read)
    return factors


def _mixer(figure: str, bonus: int, upper: UpperStates) -> Callable[[Floats], Floats]:
    """From the vectors of every upper state with each of `BONUSES` to those of one card's states.

    A state depends on what the bonus still needs, not on where it began, so only its size is interpolated.
    """
    every = every_upper_state()
    states, lost = upper.numbers_in(every), every.lost[upper.boxes]
    # What a point of bonus adds changes fastest while the bonus is small, and so evenly on this scale.
    at, *knots = (log(size + BONUSES[0]) for size in (bonus, *BONUSES))
    weights = np.array(_weights(at, knots), np.float32)[:, None, None]

    def mix(vectors: Floats) -> Floats:
        by_bonus = vectors.reshape(len(BONUSES), every.count, -1)
        known = by_bonus[:, states]
        if figure != "bonus_chance":  # what each bonus adds to a card without one is scaled to this size
            plain = by_bonus[:, lost].mean(axis=0)
            known = plain + (known - plain) * (bonus / np.array(BONUSES, np.float32))[:, None, None]
        mixed: Floats = (weights * known).sum(axis=0)
        return mixed

    return mix


def _weights(at: float, knots: list[float]) -> list[float]:
    """Of the value at each knot, in the polynomial through them all."""
    return [prod((at - other) / (knot - other) for other in knots if other != knot) for knot in knots]

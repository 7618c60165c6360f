"""The `contrast` of a comparison.

Kept for other programs: it is part of what `compare` returns. The coach itself uses `arguments`.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import numpy as np

from ..core import Box, Scorecard
from .chances import as_chance
from .lattice import Floats
from .prospect import Prospect, is_pattern
from .tables import Tables

_OFTEN, _NOW_AND_THEN = 0.4, 0.25
_USUAL_AT_MOST = 0.9  # of what a box can hold: a place for a poor turn is worth more, but nobody would say so
_CHEAP = 0.6  # of what a box is worth later
_NOTICEABLE_CHANCE, _CLEARLY_LIKELIER = 0.02, 0.05
_NOTICEABLE_POINTS, _CLEARLY_RICHER = 0.15, 1.5


class Why(Enum):
    """What a `Contrast` says. `high` is always above `low`."""

    AS_GOOD = auto()
    # This turn's score: `high` is the better move's, and `low` the other's.
    SCORES_MORE = auto()  # two boxes
    SURE_SCORE = auto()  # a box against a hold's mean
    ROLL_ON = auto()  # a hold's mean against a box
    LIKELIER = auto()  # the chances of scoring in `box`
    RICHER = auto()  # the mean scores in `box`, where both often end
    MORE_ON_AVERAGE = auto()
    # The worse move fills or goes for `box` at `low` points, and it is worth `high` later.
    CHEAP = auto()
    # The bonus
    WINS_BONUS = auto()  # `high` is the bonus
    BONUS_LIKELIER = auto()  # the chances
    BONUS_EASIER = auto()  # `high` is the difference in points
    # Later turns
    DEARER_BOX = auto()  # the worse move spends `box`, worth `high`, and the better `other`, worth `low`
    SPENDS_BOX = auto()  # the chances of spending `box`: the worse move's is `high`
    SAVES_ROLLS = auto()  # the mean numbers of rolls saved
    BETTER_LEFT = auto()  # `high` is the difference in points


@dataclass(frozen=True, slots=True)
class Contrast:
    why: Why
    high: float = 0.0
    low: float = 0.0
    box: Box | None = None
    other: Box | None = None


@dataclass
class Pair:
    tables: Tables
    card: Scorecard
    rolls_left: int
    better: Prospect
    worse: Prospect

    def about_now(self) -> Contrast:
        better, worse = self.better, self.worse
        if better.is_box:
            return Contrast(Why.SCORES_MORE if worse.is_box else Why.SURE_SCORE, better.now, worse.now)
        if worse.is_box:
            return Contrast(Why.ROLL_ON, better.now, worse.now)
        if cheap := self._cheap():
            return cheap
        index = int((better.gains - worse.gains).argmax())
        box, often, seldom = self.card.rules.boxes[index], better.made[index], worse.made[index]
        # A pattern is something to go for. An upper box or Chance is as often where a poor turn ends.
        in_hand = as_chance(self._aims(worse)[0][index]) == 1
        if often - seldom >= _CLEARLY_LIKELIER and is_pattern(self.card, box) and not in_hand:
            return Contrast(Why.LIKELIER, as_chance(often), as_chance(seldom), box)
        if min(often, seldom) >= _OFTEN and better.mean_in(index) - worse.mean_in(index) >= _CLEARLY_RICHER:
            return Contrast(Why.RICHER, better.mean_in(index), worse.mean_in(index), box)
        return Contrast(Why.MORE_ON_AVERAGE, better.now, worse.now)

    def about_bonus(self) -> Contrast:
        better, worse = self.better, self.worse
        high, low = better.bonus_chance, worse.bonus_chance
        if better.is_box and high == 1 > low:
            return Contrast(Why.WINS_BONUS, self.card.rules.bonus_points)
        if high - low >= _NOTICEABLE_CHANCE:
            return Contrast(Why.BONUS_LIKELIER, high, low)
        return Contrast(Why.BONUS_EASIER, better.bonus - worse.bonus)

    def about_later(self) -> Contrast:
        better, worse, boxes = self.better, self.worse, self.card.rules.boxes
        worth = self._worth_later
        from_boxes = sum((worse.ends[n] - better.ends[n]) * worth[n] for n in worth)
        if better.saved - worse.saved >= _NOTICEABLE_POINTS and 2 * from_boxes < better.later - worse.later:
            return Contrast(Why.SAVES_ROLLS, better.saved, worse.saved)
        if cheap := self._cheap():
            return cheap
        spent, instead = int(worse.ends.argmax()), int(better.ends.argmax())
        if better.is_box and worse.is_box and worth[spent] - worth[instead] >= _NOTICEABLE_POINTS:
            return Contrast(Why.DEARER_BOX, worth[spent], worth[instead], boxes[spent], boxes[instead])
        usual = sum(better.ends[n] * worth[n] for n in worth)
        spent = max(worth, key=lambda n: (worse.ends[n] - better.ends[n]) * max(worth[n] - usual, 0))
        often = worse.ends[spent] >= max(_NOW_AND_THEN, better.ends[spent] + _CLEARLY_LIKELIER)
        if often and worth[spent] > usual:
            high, low = as_chance(worse.ends[spent]), as_chance(better.ends[spent])
            return Contrast(Why.SPENDS_BOX, high, low, boxes[spent])
        return Contrast(Why.BETTER_LEFT, better.later - worse.later)

    def _cheap(self) -> Contrast | None:
        """A box that the worse move fills or goes for, at so few points that it is not worth having."""
        boxes, worth, found = self.card.rules.boxes, self._worth_later, {}
        (often, points), (as_often, other_points) = self._aims(self.worse), self._aims(self.better)
        for n in np.flatnonzero(often >= _NOW_AND_THEN).tolist():
            spared = as_often[n] < often[n] / 2 or other_points[n] * _CHEAP > points[n]
            if spared and points[n] + 1 < _CHEAP * worth[n] and len(self.card.open_boxes) > 1:
                contrast = Contrast(Why.CHEAP, worth[n], float(points[n]), boxes[n])
                found[contrast] = as_chance(often[n]) < 1, often[n] * (worth[n] - points[n])
        return max(found, key=found.__getitem__, default=None)

    def _aims(self, prospect: Prospect) -> tuple[Floats, Floats]:
        """By box: the chance that a move fills it or rolls its pattern at once, and the mean points then."""
        if isinstance(prospect.move, Box):
            return prospect.ends, prospect.gains
        tables, card = self.tables, self.card
        points = tables.outcomes.points[tables.turn(card, self.rolls_left).legal]
        points = points * np.array([[is_pattern(card, box)] for box in card.rules.boxes])
        chances = tables.lattice.after_roll(tables.lattice.surely(prospect.move)) * (points > 0)
        often = chances.sum(axis=1)
        return often, (chances * points).sum(axis=1) / np.where(often, often, 1)

    @cached_property
    def _worth_later(self) -> dict[int, float]:
        """Each open box's share of the points to come, leaving the bonus and saved rolls aside.

        Boxes differ by what the rest of the game loses with each. That loss also counts a whole turn's
        freedom of choice, which is the same for all and is taken off.
        """
        tables, possible = self.tables, self.tables.turn(self.card, self.rolls_left).possible_outcomes()
        before, boxes = float(tables.outlook(self.card).plain), tables.outcomes.box[possible]
        after = np.atleast_2d(tables.outlooks(self.card, self.rolls_left).plain)[0, possible]
        losses = {box: before - float(after[boxes == box].min()) for box in set(boxes.tolist())}
        freedom = max(sum(losses.values()) - before, 0) / len(losses)
        most = {box: _USUAL_AT_MOST * tables.outcomes.gain[possible][boxes == box].max() for box in losses}
        return {box: min(max(loss - freedom, 0), float(most[box])) for box, loss in losses.items()}

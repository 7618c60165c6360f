"""The one fact that the coach gives for the best move, against another move or by itself.

Each fact can be checked on the card or by counting dice. None tells how often the solver would choose a
box, which a player would take for the chance of making it.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from ..core import Box, Scorecard
from ..core.dice import Dice
from .chances import BoxOdds, odds_of
from .prospect import Prospect
from .purposes import Aim, Purpose, Want, evident_aim, purpose_of
from .strategy import Strategy
from .turn import Move, Turn

_BONUS_GAP = 0.04
_LIKELIER, _CLEARLY_LIKELIER = 0.9, 0.8  # the lower chance, as a share of the higher
_CHEAP = 0.6  # of what a box can hold
_RICHER, _MUCH_RICHER = 0.5, 2  # points
_MORE_ROLLS = 0.3
_LOW_BOXES = (Box.ONES, Box.TWOS, Box.THREES)


class Fact(Enum):
    """`box` is the box that a fact names, `ours` the best move's figure, and `theirs` the other move's."""

    PLAIN = auto()  # the plan needs no more words
    # The best box by itself
    ONLY_BOX = auto()
    FULL_VALUE = auto()  # it gets all that it can hold
    PAYS_MOST = auto()
    ON_FOR_BONUS = auto()  # the chance of the bonus
    LEAST_MISSED = auto()  # the dice score nowhere
    # The bonus
    BONUS_LIKELIER = auto()  # the chances of the bonus
    BONUS_SHORT = auto()  # `theirs` points in `box` fall short of `ours`, the pace for the bonus
    # The other move fills a box
    PAYS_LESS = auto()  # its points
    NEEDLESS_ZERO = auto()
    STILL_THERE = auto()  # the best hold keeps at least those points in `box`
    CHEAP_BOX = auto()  # its points, and `ours` is the most that the box can hold
    WORTH_THE_RISK = auto()  # its points, which the best hold lets go
    BIGGER_BOX = auto()  # the most that the best move's box and `box` can hold
    USEFUL_BOX = auto()
    # Either kind of other move
    SAVE_CHANCE = auto()
    EASIER_LATER = auto()  # in a whole turn `box` is easier to make than what the best move goes for
    # The other move holds dice
    LESS_LIKELY = auto()  # its chance of making `box`, which the best hold goes for
    UNLIKELIER = auto()  # the same, where the best hold's chance is not the one on the card
    FEWER_DICE = auto()  # it holds the best dice, and others that do not help
    LONG_SHOT = auto()  # its chance of making `box`, which it goes for
    BREAKS_UP = auto()  # its chance of making `box` again
    CHEAP_HOLD = auto()  # its mean points in `box`, where the next roll makes that
    SMALL_BOX = auto()  # the most that `box` can hold
    FACE_FILLED = auto()  # the upper box of its dice is `box`, which is filled
    LOWER_MEAN = auto()  # the mean points in `box`, playing for that alone
    SPENDS_ROLLS = auto()  # on `box`, if it goes for one
    LESSER_AIM = auto()  # it goes for `box`
    NO_AIM = auto()


@dataclass(frozen=True, slots=True)
class Argument:
    fact: Fact
    box: Box | None = None
    ours: float = 0
    theirs: float = 0


@dataclass
class Case:
    """The case for the move `best`. `turn` is played for whatever that move is best for."""

    strategy: Strategy
    turn: Turn
    card: Scorecard
    hand: Dice
    rolls_left: int
    best: Move

    def purpose(self, move: Move) -> Purpose:
        if isinstance(move, Box):
            return Purpose(())
        return purpose_of(self.turn, self.card, self.hand, self.rolls_left, move)

    @cached_property
    def plan(self) -> Purpose:
        return self.purpose(self.best)

    def alone(self) -> Argument:
        """Where no other move tempts."""
        best, options, rules = self.best, self._options, self.card.rules
        if not isinstance(best, Box) or self._wins_bonus:
            return Argument(Fact.PLAIN)
        if len(options) == 1 and not self.rolls_left:
            return Argument(Fact.ONLY_BOX)
        if not any(options.values()):
            return Argument(Fact.LEAST_MISSED if len(options) > 1 else Fact.PLAIN)
        is_at_par = best.face and options[best] >= rules.par_count * best.face
        if is_at_par and self._is_best_for_points and 0 < (chance := self._ours.bonus_chance) < 1:
            return Argument(Fact.ON_FOR_BONUS, ours=chance)
        if options[best] == rules.most(best):
            return Argument(Fact.FULL_VALUE)
        return Argument(Fact.PAYS_MOST if options[best] == max(options.values()) else Fact.PLAIN)

    def against(self, other: Move) -> Argument:
        """For a move that gives away points. The fact is about the largest part of that loss, if it can."""
        ours, theirs = self._ours, self._prospect(other)
        now, bonus, later = ours.now - theirs.now, ours.bonus - theirs.bonus, ours.later - theirs.later
        if bonus > max(now, later) and (found := self._about_bonus(theirs)):
            return found
        if isinstance(other, Box):
            return self._against_box(other, for_later=later > now)
        return next(self._against_hold(other, later > now, ours.saved - theirs.saved >= _MORE_ROLLS))

    def _about_bonus(self, theirs: Prospect) -> Argument | None:
        high, low, other = self._ours.bonus_chance, theirs.bonus_chance, theirs.move
        if self._wins_bonus:
            return Argument(Fact.PLAIN)
        # A plan that gives its own chance of the bonus, for this turn alone, would clash with the card's.
        has_figure = any(aim.want is Want.BONUS and aim.chance for aim in self.plan.aims)
        if high - low >= _BONUS_GAP and self._is_best_for_points and not has_figure:
            return Argument(Fact.BONUS_LIKELIER, ours=high, theirs=low)
        if isinstance(other, Box) and 0 < self._options[other] < (
            par := self.card.rules.par_count * other.face
        ):
            return Argument(Fact.BONUS_SHORT, other, par, self._options[other])
        return None

    def _against_box(self, other: Box, *, for_later: bool) -> Argument:
        best, points, rules = self.best, self._options[other], self.card.rules
        is_last = len(self.card.open_boxes) == 1
        if not isinstance(best, Box):
            if not points:
                return Argument(Fact.NEEDLESS_ZERO, other)
            if self._odds.least(best, other) >= points and (is_last or not self._odds.takes_any(other)):
                return Argument(Fact.STILL_THERE, other, theirs=points)
        elif points < self._options[best] and not for_later:
            return Argument(Fact.PAYS_LESS if points else Fact.NEEDLESS_ZERO, other, theirs=points)
        if self._odds.takes_any(other) and not is_last:
            return Argument(Fact.SAVE_CHANCE, other)
        if 0 < points <= _CHEAP * rules.most(other) and not (other.face and self._is_made(other)):
            return Argument(Fact.CHEAP_BOX, other, rules.most(other), points)
        if not isinstance(best, Box):
            return Argument(Fact.WORTH_THE_RISK, other, theirs=points)
        if self._is_easier(other, best):
            return Argument(Fact.EASIER_LATER, other)
        if rules.most(other) > rules.most(best):
            return Argument(Fact.BIGGER_BOX, other, rules.most(best), rules.most(other))
        return Argument(Fact.USEFUL_BOX, other)

    def _against_hold(self, other: Dice, for_later: bool, saves_rolls: bool) -> Iterator[Argument]:
        """Every fact that holds, the most telling first."""
        best, evident = self.best, evident_aim(self.turn, self.card, self.hand, self.rolls_left, other)
        theirs = (evident,) if evident else self.purpose(other).aims
        named = [best] if isinstance(best, Box) else [aim.box for aim in self.plan.aims]
        aim = next((aim for aim in theirs if aim.box not in named and aim.box in self.card.open_boxes), None)
        has_spare_dice = not isinstance(best, Box) and Counter(best) < Counter(other)
        goes_elsewhere = aim and named and aim is theirs[0] and not (has_spare_dice and aim.box.face)
        if saves_rolls and for_later and isinstance(best, Box):
            yield Argument(Fact.SPENDS_ROLLS, aim.box if aim and not self._odds.takes_any(aim.box) else None)
        if other and aim and goes_elsewhere:
            yield from self._against_aim(other, aim, named[0], for_later)
        if not isinstance(best, Box):
            yield from self._for_our_aims(best, other, has_spare_dice)
        elif self._odds.takes_any(best) and self._odds.mean(other, best) <= self._options[best] - _RICHER:
            yield Argument(Fact.LOWER_MEAN, best, self._options[best], self._odds.mean(other, best))
        elif self._is_made(best) and (again := self._odds.chance(other, best)) < _CLEARLY_LIKELIER:
            yield Argument(Fact.BREAKS_UP, best, theirs=again)
        if saves_rolls:
            yield Argument(Fact.SPENDS_ROLLS)
        yield Argument(Fact.LESSER_AIM, aim.box) if aim else Argument(Fact.NO_AIM)

    def _against_aim(self, other: Dice, aim: Aim, ours: Box, for_later: bool) -> Iterator[Argument]:
        """What is wrong with the box that the other hold goes for."""
        odds, best, box, rules = self._odds, self.best, aim.box, self.card.rules
        if isinstance(best, Box):
            our_chance, our_points = 1.0, float(self._options[best])
        else:
            our_chance, our_points = odds.chance(best, ours), odds.mean_if_made(best, ours)
        if odds.takes_any(box) and for_later:
            yield Argument(Fact.SAVE_CHANCE, box)
        points = odds.mean_if_made(other, box)
        if not box.face and 0 < points <= _CHEAP * rules.most(box) and points < our_points:
            yield Argument(Fact.CHEAP_HOLD, box, theirs=points)
        if len(set(other)) == 1 and ours.face and rules.boxes[other[0] - 1] not in self.card.open_boxes:
            yield Argument(Fact.FACE_FILLED, rules.boxes[other[0] - 1])
        # Against a made box that is as large, it says more that the hold breaks that up.
        is_step_down = isinstance(best, Box) and rules.most(box) <= rules.most(best) and self._is_made(best)
        if (
            aim.chance
            and aim.chance <= _CLEARLY_LIKELIER * min(our_chance, _CLEARLY_LIKELIER)
            and not is_step_down
        ):
            yield Argument(Fact.LONG_SHOT, box, theirs=aim.chance)
        is_smaller = box.face < ours.face or rules.most(box) < our_points
        if box in _LOW_BOXES and is_smaller and aim.want is not Want.BONUS:
            yield Argument(Fact.SMALL_BOX, box, theirs=rules.most(box))
        if for_later and self._is_easier(box, ours):
            yield Argument(Fact.EASIER_LATER, box)

    def _for_our_aims(self, best: Dice, other: Dice, has_spare_dice: bool) -> Iterator[Argument]:
        """How much worse the other hold is for the boxes that the best one goes for."""
        odds = self._odds
        for aim in self.plan.aims:
            box, high, low = aim.box, odds.chance(best, aim.box), odds.chance(other, aim.box)
            if aim.chance and low <= _LIKELIER * high:
                yield Argument(Fact.LESS_LIKELY, box, high, low)
            if has_spare_dice and (
                box not in self.card.open_boxes or odds.mean(other, box) < odds.mean(best, box)
            ):
                yield Argument(Fact.FEWER_DICE)
            if aim.want is Want.MAKE and low <= _LIKELIER * high and high:
                yield Argument(Fact.UNLIKELIER, box)
            if high == 1 and low <= _LIKELIER:
                yield Argument(Fact.BREAKS_UP, box, theirs=low)
            if (box.face or high == 1) and odds.mean(other, box) <= odds.mean(best, box) - _RICHER:
                yield Argument(Fact.LOWER_MEAN, box, odds.mean(best, box), odds.mean(other, box))
            if (
                other
                and 0
                < (points := odds.mean_if_made(other, box))
                <= odds.mean_if_made(best, box) - _MUCH_RICHER
            ):
                yield Argument(Fact.CHEAP_HOLD, box, theirs=points)

    def _is_easier(self, box: Box, than: Box) -> bool:
        fresh = odds_of(self.card, self.card.rules.rolls)
        return than in self.card.open_boxes and fresh.chance((), than) < _CLEARLY_LIKELIER * fresh.chance(
            (), box
        )

    def _is_made(self, box: Box) -> bool:
        return self._odds.is_made_by(self.hand, box)

    def _prospect(self, move: Move) -> Prospect:
        return Prospect(self.strategy.tables, self.card, self.hand, self.rolls_left, move)

    @cached_property
    def _ours(self) -> Prospect:
        return self._prospect(self.best)

    @cached_property
    def _options(self) -> dict[Box, int]:
        return self.card.options(self.hand)

    @property
    def _odds(self) -> BoxOdds:
        return odds_of(self.card, self.rolls_left)

    @property
    def _wins_bonus(self) -> bool:
        return isinstance(self.best, Box) and self.card.fill(self.best, self.hand).bonus > self.card.bonus

    @property
    def _is_best_for_points(self) -> bool:
        """The card's chance of the bonus is that of the best move for points."""
        return (
            self.strategy.tables.turn(self.card, self.rolls_left).best(self.hand, self.rolls_left)
            == self.best
        )

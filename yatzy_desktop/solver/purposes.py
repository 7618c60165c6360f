"""What a hold is for: the boxes that it goes for, and the one that it can fall back on."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import Dice, all_alike
from .chances import BoxOdds, as_chance, odds_of
from .lattice import Floats, tally
from .outcomes import outcomes_of
from .turn import Turn

_MOST_AIMS = 2
_HIGH_FACE = 4
_SHAPE = 3  # the fewest dice in which a pattern can be seen
_WORTH_NAMING = 0.25  # of what the first aim contributes
# The shares of turns that must end in a box for it to be named as a second aim, and as a fallback.
_NOW_AND_THEN, _FALLS_BACK = 0.05, 0.15
_ROUNDING = 1e-9


class Want(Enum):
    MAKE = auto()
    HIGH = auto()  # to make a box with high dice, though other dice would make it more often
    MORE = auto()  # more points in a box that the dice on the table already make
    BONUS = auto()  # `points` in an upper box, which win the bonus
    EXTRA_BONUS = auto()  # five alike, after the Yatzy box has been filled
    JOKER = auto()  # the same, where they earn no extra bonus


@dataclass(frozen=True, slots=True)
class Aim:
    box: Box
    want: Want
    #: The chance of making the box. It is given only where it is the one that the card shows.
    chance: float | None = None
    points: int = 0


@dataclass(frozen=True, slots=True)
class Purpose:
    aims: tuple[Aim, ...]  # the likeliest first, and none if the turn cannot score
    fallback: Box | None = None  # a box that the held dice make by themselves


def purpose_of(turn: Turn, card: Scorecard, hand: Dice, rolls_left: int, keep: Dice) -> Purpose:
    """`turn` is played for points or for a goal, and says where the dice end up."""
    return _Hold(turn, card, hand, keep, rolls_left, odds_of(card, rolls_left)).purpose()


def evident_aim(turn: Turn, card: Scorecard, hand: Dice, rolls_left: int, keep: Dice) -> Aim | None:
    """What a person means by holding two pairs or most of a straight, whatever perfect play makes of it."""
    counts = set(map(keep.count, keep))
    if len(keep) < _SHAPE or len(set(keep)) == 1 or (1 in counts and len(counts) > 1):
        return None
    hold = _Hold(turn, card, hand, keep, rolls_left, odds_of(card, rolls_left))
    patterns = (box for box in card.open_boxes if not box.face and not hold.odds.is_made_by(keep, box))
    aims = [aim for box in patterns if (aim := hold.aim(box)) and hold.needs_every_die(aim)]
    return max(aims, key=lambda aim: hold.odds.mean(keep, aim.box), default=None)


@dataclass
class _Hold:
    turn: Turn
    card: Scorecard
    hand: Dice
    keep: Dice
    rolls_left: int
    odds: BoxOdds

    def purpose(self) -> Purpose:
        hopes, ends = (dict(zip(self.turn.boxes, each.tolist(), strict=True)) for each in self._endings())
        aims, odds = self._main_aims(hopes, ends), self.odds
        often = (box for box in ends if ends[box] >= _FALLS_BACK and not odds.takes_any(box))
        safe = [box for box in often if odds.is_made_by(self.keep, box)]
        fallback = (
            max(safe, key=ends.__getitem__) if safe and not any(aim.box in safe for aim in aims) else None
        )
        # With two dice or more to roll, a made upper box is something to add to, not to fall back on.
        is_growing = fallback and fallback.face and len(self.keep) < len(self.hand) - 1
        if fallback and is_growing and (more := self.aim(fallback)):
            aims, fallback = [*aims[:1], more], None
        if not aims and not fallback:
            aims = self._last_hope()
        return Purpose(tuple(sorted(aims, key=lambda aim: -ends[aim.box])), fallback)

    def _main_aims(self, hopes: dict[Box, float], ends: dict[Box, float]) -> list[Aim]:
        # A rare windfall counts for less than its points, or nearly every hold would be for Yatzy.
        merits = {box: hopes[box] * ends[box] ** 0.5 for box in ends} if any(hopes.values()) else ends
        ranked = sorted(filter(ends.__getitem__, ends), key=merits.__getitem__, reverse=True)
        found = [aim for box in ranked if (aim := self.aim(box))]

        def adds_something(aim: Aim) -> bool:
            matters = (
                ends[aim.box] >= _NOW_AND_THEN and merits[aim.box] >= _WORTH_NAMING * merits[found[0].box]
            )
            is_vague = aim.want in (Want.MAKE, Want.HIGH) and not aim.chance
            # Beside a long shot, the box that the same dice usually make is named even if it is no gain.
            is_usual = bool(aim.chance) and ends[aim.box] > max(_FALLS_BACK, ends[found[0].box])
            return is_usual or (matters and not (is_vague and self.needs_every_die(found[0])))

        aims = [*found[:1], *filter(adds_something, found[1:])]
        # A box that needs every held die explains the hold, so it is named even if another matters more.
        return sorted(aims, key=lambda aim: not self.needs_every_die(aim))[:_MOST_AIMS]

    def _last_hope(self) -> list[Aim]:
        """For a hold that helps towards nothing: the box that it still brings most in."""
        unmade = (box for box in self.card.open_boxes if not self.odds.is_made_by(self.hand, box))
        means = {box: mean for box in unmade if (mean := self.odds.mean(self.keep, box))}
        return [Aim(max(means, key=means.__getitem__), Want.MAKE)] if means else []

    def _endings(self) -> tuple[Floats, Floats]:
        """By box: what its better than average endings add to the hold, and how often it gets points."""
        turn, rules, outcomes = self.turn, self.card.rules, outcomes_of(self.card.rules)
        chances, chosen = turn.final_hands(self.keep, self.rolls_left), turn.final_outcomes()
        worth, boxes = np.take_along_axis(turn.worth, chosen, axis=-1), outcomes.box[chosen]
        if self._wants_five_alike:
            alike = np.array([all_alike(hand) for hand in turn.lattice.hands])
            boxes = np.where(alike, rules.boxes.index(Box.YATZY), boxes)
        scoring = chances * (outcomes.gain[chosen] > 0)
        gained = (worth - (chances * worth).sum() - _ROUNDING).clip(0)
        return tally(boxes, scoring * gained, len(rules.boxes)), tally(boxes, scoring, len(rules.boxes))

    @property
    def _wants_five_alike(self) -> bool:
        card, rules = self.card, self.card.rules
        if Box.YATZY not in card.scores or card.extra_bonus_armed:
            return card.extra_bonus_armed
        if rules.joker == "highest":
            return card.yatzy_scored
        face_is_filled = not any(box.face in self.keep for box in card.open_boxes)
        return rules.joker != "none" and face_is_filled and not all(box.face for box in card.open_boxes)

    def aim(self, box: Box) -> Aim | None:
        """None where the held dice are no help."""
        odds, keep = self.odds, self.keep
        if box not in self.card.open_boxes:
            want = Want.EXTRA_BONUS if self.card.extra_bonus_armed else Want.JOKER
            return Aim(box, want) if len(set(keep)) == 1 else None
        chance, on_card = odds.chance(keep, box), odds.best_chance(self.hand, box)
        helps = chance > odds.chance((), box) or odds.mean(keep, box) > odds.mean((), box)
        if keep and not (box.face in keep if box.face else helps):
            return None
        figure = as_chance(chance) if 0 < chance < 1 and chance > on_card - _ROUNDING else None
        if points := self._winning_the_bonus(box):
            return Aim(box, Want.BONUS, figure if points == odds.enough(box) else None, points)
        if on_card < 1 or not odds.is_made_by(self.hand, box):
            likeliest = odds.best_hold(self.hand, box)
            is_richer = odds.mean_if_made(keep, box) > odds.mean_if_made(likeliest, box) + 1
            is_high = is_richer and not figure and not box.face and min(keep, default=0) >= _HIGH_FACE
            return Aim(box, Want.HIGH if is_high else Want.MAKE, figure)
        return Aim(box, Want.MORE) if odds.most(keep, box) > odds.points(self.hand, box) else None

    def _winning_the_bonus(self, box: Box) -> int:
        """The points in an upper box that would win the bonus, if that is what the hold is after."""
        card, rules = self.card, self.card.rules
        if not box.face or not rules.bonus_points or card.bonus:
            return 0
        count = ceil((rules.bonus_threshold - card.upper_sum) / box.face)
        is_last = not any(other.face and other is not box for other in card.open_boxes)
        within_reach = count <= (rules.dice_count if is_last else rules.dice_count - 2)
        return count * box.face if within_reach and count > self.hand.count(box.face) else 0

    def needs_every_die(self, aim: Aim) -> bool:
        odds, keep, box = self.odds, self.keep, aim.box
        if box not in self.card.open_boxes:
            return True
        fewer = [keep[:n] + keep[n + 1 :] for n in range(len(keep))]
        return all(odds.mean(keep, box) > odds.mean(other, box) - _ROUNDING for other in fewer)

"""Choosing the fact that says most about a choice.

Kept for other programs: `explain` and `reasons` are public, and the coach itself uses `arguments`.
"""

from collections.abc import Iterable

import numpy as np

from ..core import Box, Scorecard
from ..core.dice import Dice, all_alike
from . import errors, reasons
from .chances import as_chance, bonus_chance
from .checks import rolled_hand
from .lattice import Flags, tally
from .strategy import Choice, Strategy, move_of
from .turn import Move

_NOTICEABLE_CHANCE = 0.01
_NOTICEABLE_POINTS = 0.05
_ROUNDING = 1e-6
# A hold may trade some chance of a box for more points in it. Below this share of the chance that
# rolling all five would give, it cannot be said to go for that box.
_STILL_AIMING = 0.75


def explain(
    strategy: Strategy, card: Scorecard, dice: Iterable[int], rolls_left: int, choice: Choice
) -> reasons.Reason:
    """The facts for one sentence about any legal choice."""
    hand, move = rolled_hand(strategy.rules, dice, rolls_left), move_of(choice)
    values = strategy.tables.turn(card, rolls_left).values(hand, rolls_left)
    if move not in values:
        raise errors.NoSuchChoice
    if isinstance(move, Box):
        bonus_reason = _bonus_reason(strategy, card, card.fill(move, hand))
        return bonus_reason or _box_reason(move, card.options(hand), values)
    return _Hold(strategy, card, move, rolls_left).reason(values[move])


def _bonus_reason(strategy: Strategy, card: Scorecard, filled: Scorecard) -> reasons.BonusReason | None:
    box, points, extra_bonus = filled.fills[-1]
    if extra_bonus:
        return reasons.EarnsExtraBonus(box, points, card.rules.extra_bonus_points)
    if not box.face or card.bonus:
        return None
    if filled.bonus:
        return reasons.WinsBonus(box, points, filled.bonus)
    before, after = bonus_chance(strategy, card), bonus_chance(strategy, filled)
    if abs(after - before) < _NOTICEABLE_CHANCE:
        return reasons.KeepsBonus(box, points, after) if after >= _NOTICEABLE_CHANCE else None
    if filled.bonus_reachable:
        return reasons.MovesBonus(box, points, before, after)
    return reasons.EndsBonus(box, points, before)


def _box_reason(box: Box, options: dict[Box, int], values: dict[Move, float]) -> reasons.BoxReason:
    points = options[box]
    margins = {other: values[box] - values[other] for other in options if other != box}
    if not margins:
        return reasons.OnlyBox(box, points)
    richest = max(margins, key=lambda other: (options[other], -margins[other]))
    if options[richest] > points and margins[richest] >= _NOTICEABLE_POINTS:
        return reasons.SavesBox(box, points, richest, options[richest], margins[richest])
    rivals = [other for other in margins if points or not options[other]]
    if not rivals or margins[closest := min(rivals, key=margins.__getitem__)] < _NOTICEABLE_POINTS:
        return reasons.Scores(box, points)
    if points:
        return reasons.BestBox(box, points, closest, margins[closest])
    return reasons.CheapestZero(box, closest, margins[closest])


class _Hold:
    """A hold's aim is the box in which perfect play most often ends up better off than it is now."""

    def __init__(self, strategy: Strategy, card: Scorecard, keep: Dice, rolls_left: int) -> None:
        self._keep, self._rolls_left, self._boxes = keep, rolls_left, card.rules.boxes
        self._card, self._lattice = card, strategy.tables.lattice
        turn, outcomes = strategy.tables.turn(card, rolls_left), strategy.tables.outcomes
        self._points = outcomes.points[turn.legal]  # [box, hand]
        self._worth_in_box = np.atleast_2d(turn.worth)[0, turn.legal]
        self._sure = self._points[:, self._lattice.after_roll(self._lattice.surely(keep)) > 0].min(axis=1)

        # For each hand that the turn may end on:
        chosen = turn.final_outcomes()
        self._chance, self._worth = (
            turn.final_hands(keep, rolls_left),
            np.take_along_axis(turn.worth, chosen, axis=-1),
        )
        self._box, self._scored = outcomes.box[chosen], outcomes.points[chosen]
        self._extra_bonus = outcomes.gain[chosen] > self._scored

    def reason(self, worth_now: float) -> reasons.HoldReason:
        gained = self._extra_bonus | (self._scored > self._sure[self._box])
        welcome = gained & (self._worth > worth_now - _ROUNDING) & (self._chance > 0)
        aims = self._box
        if self._extra_bonus.any():
            aims = np.where(self._extra_bonus, self._boxes.index(Box.YATZY), aims)
        by_aim = tally(aims[welcome], self._chance[welcome])
        for aim in sorted(np.flatnonzero(by_aim).tolist(), key=lambda aim: -by_aim[aim]):
            if reason := self._aiming_for(aim, int(self._scored[welcome & (aims == aim)].min())):
                return reason
        ends = tally(self._box, self._chance)
        return reasons.LikelyEnd(self._boxes[ends.argmax()], as_chance(ends.max()))

    def _aiming_for(self, aim: int, least_points: int) -> reasons.HoldReason | None:
        """None if the held dice are no help towards that box."""
        box, sure = self._boxes[aim], int(self._sure[aim])
        by_mean = box is Box.CHANCE or (sure > 0 and not box.face)
        count = self._count(aim, least_points // box.face) if box.face else 0
        reached = (
            np.array([all_alike(hand) for hand in self._lattice.hands])
            if box is Box.YATZY
            else self._points[aim] >= (count * box.face or 1)
        )
        by_keep = self._lattice.keep_values(
            (self._points[aim] if by_mean else reached).astype(float), self._rolls_left
        )[-1]
        value = float(by_keep[self._lattice.keep_index[self._keep]])
        if value < _STILL_AIMING * by_keep[self._lattice.keep_index[()]]:
            return None
        if by_mean:
            return reasons.ForChance(value) if box is Box.CHANCE else reasons.RaiseScore(box, sure, value)
        return self._towards(reasons.Goal(box, count, as_chance(value)), reached)

    def _count(self, aim: int, welcome_count: int) -> int:
        """How many of the face to name: what the bonus hangs on, or else par unless one more matters."""
        card, face = self._card, self._boxes[aim].face
        par, for_bonus = card.rules.par_count, -((card.upper_sum - card.rules.bonus_threshold) // face)
        if welcome_count <= for_bonus <= par + 1 and sum(box.face for box in card.open_boxes) == face:
            return for_bonus
        if self._keep.count(face) >= par or welcome_count != par + 1 or not card.rules.bonus_points:
            return welcome_count
        below, at_par, above = (
            self._worth_in_box[aim, self._lattice.counts[face, self._lattice.hand_rows] == count].max()
            for count in (par - 1, par, par + 1)
        )
        return par if above - at_par < 2 * (at_par - below) else welcome_count

    def _towards(self, goal: reasons.Goal, reached: Flags) -> reasons.HoldReason:
        if not self._keep:
            return reasons.RollAll(goal)
        fallback = int(tally(self._box, self._chance * ~reached).argmax())
        box, sure = self._boxes[fallback], int(self._sure[fallback])
        if box is not Box.CHANCE and sure >= (self._card.rules.par_count * box.face or 1):
            return reasons.Improve(box, sure, goal)
        return reasons.AimFor(goal)

"""One player's card."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from .boxes import UPPER_BOXES, Box
from .dice import FACES, Dice, all_alike, checked_dice, hands
from .errors import BoxFilled, ImpossibleScore, JokerMisplaced, OutOfOrder, ZeroNotAllowed
from .placement import Restriction, is_joker, offers
from .rules import Rules


class Fill(NamedTuple):
    box: Box
    points: int
    extra_bonus: bool = False


_points = lru_cache(maxsize=16384)(Rules.points)


@lru_cache(maxsize=256)
def _hands_scoring(rules: Rules, box: Box) -> dict[int, list[Dice]]:
    """The hands that are not all alike, by their points in a box. It saves trying each on every entry."""
    found: dict[int, list[Dice]] = {}
    for hand in reversed(hands(rules.dice_count)):
        if not all_alike(hand):
            found.setdefault(rules.points(box, hand), []).append(hand)
    return found


@dataclass(frozen=True)
class Scorecard:
    rules: Rules
    fills: tuple[Fill, ...] = ()  # in the order played
    stated_total: int | None = None  # all that is known of a card from a score book without boxes

    @cached_property
    def scores(self) -> Mapping[Box, int]:
        """The points in each filled box."""
        return {fill.box: fill.points for fill in self.fills}

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return () if self.is_full else tuple(box for box in self.rules.boxes if box not in self.scores)

    @property
    def rounds_played(self) -> int:
        return len(self.fills if self.stated_total is None else self.rules.boxes)

    @property
    def is_full(self) -> bool:
        return self.rounds_played == len(self.rules.boxes)

    @property
    def has_gap(self) -> bool:
        """Whether forced order has skipped a box, which only erasing on a pad can bring about."""
        return self.rules.forced_order and set(self.scores) != set(self.rules.boxes[: len(self.fills)])

    @property
    def upper_sum(self) -> int:
        return sum(fill.points for fill in self.fills if fill.box.face)

    @property
    def lower_sum(self) -> int:
        return sum(fill.points for fill in self.fills if not fill.box.face)

    @property
    def bonus(self) -> int:
        return self.rules.bonus_points if self.upper_sum >= self.rules.bonus_threshold else 0

    @property
    def bonus_reachable(self) -> bool:
        still_possible = self.rules.dice_count * sum(box.face for box in self.open_boxes)
        return self.upper_sum + still_possible >= self.rules.bonus_threshold

    @property
    def over_par(self) -> int:
        """How far the filled upper boxes are ahead of the pace that just earns the bonus."""
        share = sum(fill.box.face for fill in self.fills) / sum(FACES)
        return self.upper_sum - round(self.rules.bonus_threshold * share)

    @property
    def extra_bonus(self) -> int:
        return self.rules.extra_bonus_points * sum(fill.extra_bonus for fill in self.fills)

    @property
    def yatzy_scored(self) -> bool:
        return bool(self.scores.get(Box.YATZY))

    @property
    def extra_bonus_armed(self) -> bool:
        """Whether five alike would earn an extra bonus now."""
        return self.rules.extra_bonus and self.yatzy_scored

    @cached_property
    def total(self) -> int:
        if self.stated_total is not None:
            return self.stated_total
        return sum(self.scores.values()) + self.bonus + self.extra_bonus

    def options(self, dice: Iterable[int]) -> dict[Box, int]:
        """The points of every legal box, without bonuses, in the card's order."""
        return self._options(self._hand(dice))

    def _hand(self, dice: Iterable[int]) -> Dice:
        return tuple(sorted(checked_dice(dice, self.rules.dice_count)))

    def _options(self, hand: Dice) -> dict[Box, int]:
        scores = self.scores
        yatzy_filled = all_alike(hand) and Box.YATZY in scores
        face_filled = yatzy_filled and UPPER_BOXES[hand[0] - 1] in scores
        offered = offers(self.rules, hand, yatzy_filled, face_filled, yatzy_filled and self.yatzy_scored)
        legal: dict[Box, int] = {}
        lowest = math.inf
        for box, points, rank in offered:
            if rank <= lowest and box not in scores:
                legal = legal if rank == lowest else {}
                legal[box], lowest = points, rank
        return legal

    def restriction(self, dice: Iterable[int]) -> Restriction | None:
        """The joker or house rule that shapes the choice for these dice, if one does."""
        hand = self._hand(dice)
        legal = self._options(hand)
        if legal and is_joker(self.rules, hand, Box.YATZY in self.scores, self.yatzy_scored):
            if self.rules.joker == "highest":
                return Restriction.JOKER_HIGHEST
            face_open = UPPER_BOXES[hand[0] - 1] not in self.scores
            lower_legal = any(not box.face for box in legal)
            if self.rules.joker == "forced":
                if face_open:
                    return Restriction.JOKER_UPPER
                return Restriction.JOKER_LOWER if lower_legal else Restriction.JOKER_ZERO
            if lower_legal and not face_open:
                return Restriction.JOKER_FREE
        if len(legal) == len(self.open_boxes):
            return None
        return Restriction.FORCED_ORDER if self.rules.forced_order else Restriction.ZERO_ONLY_UPPER

    def fill(self, box: str, dice: Iterable[int]) -> Scorecard:
        return self.with_hand(self._open_box(box), self._hand(dice))

    def with_hand(self, box: str, hand: Dice) -> Scorecard:
        """`fill`, for dice that are known to be sound and sorted."""
        chosen, alike = self._open_box(box), hand[0] == hand[-1]
        free = not (alike or self.rules.forced_order or self.rules.zero_only_upper)
        points = _points(self.rules, chosen, hand) if free else self._options(hand).get(chosen)
        if points is None:
            refusals = {Restriction.FORCED_ORDER: OutOfOrder, Restriction.ZERO_ONLY_UPPER: ZeroNotAllowed}
            raise refusals.get(self.restriction(hand), JokerMisplaced)(box=chosen)  # type: ignore[arg-type]
        fill = Fill(chosen, points, alike and self.extra_bonus_armed)
        card = Scorecard(self.rules, (*self.fills, fill))
        vars(card)["scores"] = {**self.scores, chosen: points}  # quicker than working them out again
        return card

    def with_written(self, box: str, points: int, alike: bool) -> Scorecard:
        """`fill`, for a score that stands on a pad wherever its dice would have to go now."""
        fill = Fill(self._open_box(box), points, alike and self.extra_bonus_armed)
        return Scorecard(self.rules, (*self.fills, fill))

    def without(self, box: Box) -> Scorecard:
        return Scorecard(self.rules, tuple(fill for fill in self.fills if fill.box is not box))

    def possible_scores(self, box: str) -> dict[int, Dice]:
        """Each score that may be written in an open box now, rising, with dice that give it.

        The dice are five alike only where nothing else gives that score.
        """
        chosen = self._open_box(box)
        found = {}
        for hand in sorted(hands(self.rules.dice_count), key=all_alike, reverse=True):
            if (points := self._options(hand).get(chosen)) is not None:
                found[points] = hand
        return dict(sorted(found.items()))

    def dice_for(self, box: str, points: int, five_alike_face: int | None = None) -> Dice:
        """Dice that explain a score written on a pad without its dice."""
        chosen = self._open_box(box)
        if self.rules.forced_order and chosen is not self.open_boxes[0]:
            raise OutOfOrder(box=chosen)
        if five_alike_face is None:
            alike = ((face,) * self.rules.dice_count for face in reversed(FACES))
            likely = _hands_scoring(self.rules, chosen).get(points) or (alike if chosen is Box.YATZY else ())
            legal = (hand for hand in likely if self._options(hand).get(chosen) == points)
            hand = next(legal, None) or self.possible_scores(chosen).get(points)
        else:
            hand = (five_alike_face,) * self.rules.dice_count
        if hand is None or self.fill(chosen, hand).scores[chosen] != points:
            raise ImpossibleScore(points=points, box=chosen)
        return hand

    def alike_scores(self, box: str) -> dict[int, int]:
        """For each face, what all the dice showing it score in an open box, where they may go there."""
        chosen, count = self._open_box(box), self.rules.dice_count
        options = {face: self._options((face,) * count) for face in FACES}
        return {face: legal[chosen] for face, legal in options.items() if chosen in legal}

    def _open_box(self, name: str) -> Box:
        box = self.rules.box(name)
        if box in self.scores or self.stated_total is not None:
            raise BoxFilled(box=box)
        return box

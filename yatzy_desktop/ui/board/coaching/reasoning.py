"""The coach's one sentence: which move the best is set against, and whether points or the goal say why."""

from dataclasses import dataclass, replace
from functools import cached_property

from ....core import Box, Position
from ....solver import Advice, Goal, Option, Strategy, opponent
from ....solver.arguments import Case
from ....solver.comparison import AS_GOOD
from ....solver.strategy import move_of
from ...text.advice_words import if_text, plan_text, reason_text, sentence
from ...text.chances import about_chance, chance_text
from ...text.words import box_name, points_text, translate

# Moves are too close to call below this many points, or this weight in chance (see `Advice.weight`).
_CLOSE_IN_POINTS, _CLOSE_IN_CHANCE = 0.15, 0.5
_MOSTLY_STANDINGS = 4  # a mistake that weighs this many times its points is not about points
_ABOUT_AVERAGE = 3  # points from the expected total, within which nobody is ahead or behind
_UNLIKELY = 0.4


@dataclass
class Reasoning:
    strategy: Strategy
    position: Position
    goal: Goal
    advice: Advice

    def tempting(self) -> Option | None:
        """The move that a person might make in place of the best one, if there is any."""
        position, advice, best = self.position, self.advice, self.advice.options[0]
        by_points = min(advice.options, key=lambda option: option.given_away)
        casual = opponent("casual", self.strategy).choose(
            [position.card], 0, position.dice, position.rolls_left
        )
        moves = [by_points, advice.option(move_of(casual))]
        points = position.options
        richest = max(points, key=points.__getitem__)
        # With rolls left, nobody stops for the most points unless the box could hold no more.
        is_final = not position.rolls_left or points[richest] == position.rules.most(richest)
        if is_final and points[richest] > (points[best.choice.box] if best.choice.box else 0):
            moves.insert(1, advice.option(richest))
        return next((option for option in moves if option is not best), None)

    def against(self, other: Option | None) -> str:
        position, case, exact = self.position, self._case, self.strategy.is_exact
        if other is None:
            return reason_text(self._plan(), case.alone(), None, position, exact)
        move, points_lost = move_of(other.choice), self.advice.loss(other)[1]
        points_tell = points_lost >= _CLOSE_IN_POINTS and self.advice.weight(other) >= AS_GOOD
        if self._costs_chance(other):
            if not points_tell or self.advice.weight(other) > _MOSTLY_STANDINGS * max(points_lost, 1):
                return self._for_the_goal(other)
        elif not points_tell:
            return sentence(
                translate("Coach", "Either is fine: {plan}, or {other_plan}."),
                plan=self._plan(short=True),
                other_plan=plan_text(move, case.purpose(move), position, short=True),
            )
        argument, purpose = case.against(move), case.plan
        # The fallback goes where it would be named twice, or make four boxes in one sentence.
        if len(purpose.aims) > 1 or (purpose.aims and argument.box is purpose.fallback):
            purpose = replace(purpose, fallback=None)
        return reason_text(plan_text(case.best, purpose, position), argument, move, position, exact)

    @cached_property
    def _case(self) -> Case:
        position, best = self.position, self.advice.options[0]
        card, left = position.card, position.rolls_left
        # Where the goal makes no difference, as when it is out of reach, only points can tell the plan.
        turn = (self.advice.turn if best.given_away else None) or self.strategy.tables.turn(card, left)
        return Case(self.strategy, turn, card, tuple(sorted(position.dice)), left, move_of(best.choice))

    def _plan(self, *, short: bool = False) -> str:
        return plan_text(self._case.best, self._case.plan, self.position, short=short)

    def _costs_chance(self, other: Option) -> bool:
        """Whether it costs so much of the goal's chance that the two figures would show it."""
        advice, best = self.advice, self.advice.options[0]
        high, low = (chance_text(option.win_chance or 0, advice.is_exact, 1) for option in (best, other))
        return high != low and advice.weight(other) >= _CLOSE_IN_CHANCE

    def _for_the_goal(self, other: Option) -> str:
        advice, position = self.advice, self.position
        if text := self._all_or_nothing():
            return text
        if self.goal == "win":
            text = translate(
                "Coach", "{plan}: your chance of winning is {ours}, against {theirs} {if_other}."
            )
        else:
            text = translate(
                "Coach", "{plan}: your chance of {total} is {ours}, against {theirs} {if_other}."
            )
        return sentence(
            text,
            plan=self._standing(other).format(plan=self._plan(short=True), points=points_text(self._gap)),
            total=str(self.goal),
            ours=about_chance(advice.options[0].win_chance or 0, advice.is_exact, 1),
            theirs=chance_text(other.win_chance or 0, advice.is_exact, 1),
            if_other=if_text(move_of(other.choice), position),
        )

    @property
    def _rivals(self) -> list[int]:
        return [seat for seat in self.position.in_play if seat != self.position.turn and self.goal == "win"]

    @property
    def _gap(self) -> int:
        """The points up to the goal, or to the leading rival."""
        cards = self.position.cards
        needed = self.goal if isinstance(self.goal, int) else max(cards[seat].total for seat in self._rivals)
        return needed - self.position.card.total

    def _standing(self, other: Option) -> str:
        """The plan, after what the goal asks for."""
        position, best = self.position, self.advice.options[0]
        if len(position.card.open_boxes) == 1 and self._gap > 0:
            if not self._rivals:
                return translate("Coach", "you need {points} more, so {plan}")
            if all(position.cards[seat].is_full for seat in self._rivals):
                return translate("Coach", "you are {points} behind, so {plan}")
        totals = [
            self.strategy.expected_total(position.cards[n], position.saved_rolls[n]) for n in self._rivals
        ]
        needed = max(totals, default=position.card.total + self._gap)
        lead, chance = best.choice.expected_total - needed, best.win_chance or 0
        # Stopping where one might roll on is no way to take a risk, and only stopping is plainly safe.
        if lead < -_ABOUT_AVERAGE and chance < _UNLIKELY and (other.choice.box or not best.choice.box):
            return translate("Coach", "you need more than an average finish, so {plan}")
        if lead > _ABOUT_AVERAGE and chance > 1 - _UNLIKELY and best.choice.box:
            return translate("Coach", "an average finish should do, so {plan}")
        return "{plan}"

    def _all_or_nothing(self) -> str:
        """The sentence for a goal that cannot be met without one box, if the best move is about that box."""
        rules, card, case = self.position.rules, self.position.card, self._case
        key = max(card.open_boxes, key=rules.most)
        bonus = 0 if card.bonus or not card.bonus_reachable else rules.bonus_points
        may_arm = card.yatzy_scored or (Box.YATZY in card.open_boxes and key is not Box.YATZY)
        extra = rules.extra_bonus_points * len(card.open_boxes) * may_arm
        without = bonus + extra + sum(rules.most(box) for box in card.open_boxes if box is not key)
        serves = key in (aim.box for aim in case.plan.aims[:1]) or isinstance(case.best, Box)
        if without >= self._gap or len(card.open_boxes) == 1 or not serves or case.best is key:
            return ""
        if self._rivals:
            text = translate("Coach", "You are {points} behind and cannot win without {box}, so {plan}.")
        else:
            text = translate("Coach", "You need {points} more and cannot do it without {box}, so {plan}.")
        plan = self._plan(short=True)
        if isinstance(case.best, Box):
            plan = translate("Coach", "keep that box open and {plan}").format(plan=plan)
        return text.format(points=points_text(self._gap), box=box_name(key, rules), plan=plan)

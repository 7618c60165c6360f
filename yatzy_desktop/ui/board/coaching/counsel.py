"""The coach's advice on a position, and on any move in it. Importing this loads the solver."""

from dataclasses import dataclass, replace
from functools import cached_property

from ....core import Box, Position
from ....core.dice import positions_of
from ....solver import Advice, Goal, Option, Strategy, advise, bonus_chance, box_chances, compare, win_chances
from ....solver.chances import odds_of
from ....solver.coach import DECIDED
from ....solver.comparison import AS_GOOD
from ....solver.contest import Contest
from ....solver.strategy import move_of
from ....solver.turn import Move
from ....solver.winning import chances_are_exact
from ....solver.workers import Progress
from ...text.advice_words import about, if_text, move_text, sentence, some_points
from ...text.chances import about_chance, chance_text
from ...text.words import box_name, number, percent, signed, translate
from .. import overlay
from .reasoning import Reasoning
from .remarks import AdviceRow, Part, Verdict

COSTLY = 4.0  # a weight, as `Advice.weight` gives it
_ROWS = 3


@dataclass(frozen=True)
class Counsel:
    strategy: Strategy
    position: Position
    goal: Goal
    advice: Advice

    @classmethod
    def on(
        cls,
        strategy: Strategy,
        position: Position,
        goal: Goal,
        progress: Progress | None = None,
        wait: bool = True,
    ) -> "Counsel":
        """Exact chances can take seconds, so this belongs in a job unless `wait` is false."""
        cards, turn, saved = Contest.of(position)
        dice, left = position.dice, position.rolls_left
        advice = advise(
            strategy, cards, turn, dice, left, goal, saved_rolls=saved, progress=progress, wait=wait
        )
        return cls(strategy, position, goal, advice)

    @property
    def best(self) -> Option:
        return self.advice.options[0]

    @property
    def best_text(self) -> str:
        return move_text(move_of(self.best.choice), self.position.card, self.position.dice)

    def marks(self, held: frozenset[int] = frozenset(), *, chances: bool = False) -> overlay.Advice:
        """The bulbs, and with `chances` that of each box when it is played for from the dice on the table."""
        position, choice = self.position, self.best.choice
        card, dice, left = position.card, position.dice, position.rolls_left
        bulbs = overlay.Advice(box=choice.box, dice=positions_of(choice.keep or (), dice, prefer=held))
        if not chances:
            return bulbs
        bonus = bonus_chance(self.strategy, card, dice, left)
        return replace(
            bulbs,
            box_chances=box_chances(card, dice, left) if left else {},
            bonus_chance=bonus if position.rules.bonus_points else None,
            about=not self.strategy.is_exact and 0 < bonus < 1,
        )

    def listed(self, move: Move | None = None) -> list[Option]:
        """The best few, of which the last makes way for the player's own."""
        options, own = self.advice.options[:_ROWS], None if move is None else self.advice.option(move)
        return options if own is None or own in options else [*options[:-1], own]

    def verdict(self, move: Move | None = None, *, played: bool = False) -> Verdict:
        """On a move that is meant or was `played`; with none, on the best."""
        own = None if move is None else self.advice.option(move)
        other = self._tempting if own in (None, self.best) else own
        verdict = Verdict(
            reason=self._reasoning.against(other),
            cost="" if own is None else translate("Review", "played") if played else self.cost(own),
            heading=self._heading(),
            rows=[self._row(option, option is own, played) for option in self.listed(move)],
            note=self._note(move),
        )
        return verdict if other is None else self._with_parts(verdict, move_of(other.choice))

    def cost(self, option: Option) -> str:
        """“costs 2.5 points”, or what a move does to the chance of the goal."""
        chance, points = self.advice.loss(option)
        if option is self.best:
            return translate("Coach", "Yours is the best move")
        if self.advice.weight(option) < AS_GOOD:
            return translate("Coach", "as good")
        if not chance:
            text = translate("Coach", "costs {points}")
            return text.format(points=about(some_points(points), exact=self.strategy.is_exact))
        winning = translate("Coach", "{chance} less chance of winning")
        text = winning if self.goal == "win" else translate("Coach", "{chance} less chance of {total}")
        return text.format(chance=about_chance(chance, self.advice.is_exact, 1), total=self.goal)

    def objection(self, move: Move) -> str:
        """Why a move is a costly mistake; "" if it is not."""
        meant, exact = self.advice.option(move), self.advice.is_exact
        chance, points = self.advice.loss(meant)
        if self.advice.weight(meant) < COSTLY:
            return ""
        if not chance:
            text = translate("Coach", "Wait: that gives away {points}. Do it again if you mean it.")
            return text.format(points=about(some_points(points), exact=self.strategy.is_exact))
        if self.goal == "win":
            text = translate(
                "Coach",
                "Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.",
            )
        else:
            text = translate(
                "Coach",
                "Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.",
            )
        return text.format(best=self._chance(self.best), meant=chance_text(meant.win_chance or 0, exact, 1))

    @cached_property
    def _reasoning(self) -> Reasoning:
        return Reasoning(self.strategy, self.position, self.goal, self.advice)

    @cached_property
    def _tempting(self) -> Option | None:
        return self._reasoning.tempting()

    def _note(self, move: Move | None) -> str:
        """The hold behind the chance that the card shows for a marked box, or why points decide."""
        position, chance = self.position, self.best.win_chance
        odds, hand = odds_of(position.card, position.rolls_left), tuple(sorted(position.dice))
        if isinstance(move, Box) and 0 < (making := odds.best_chance(hand, move)) < 1:
            return sentence(
                translate("Coach", "{if_held} and play only for {box}, you make it {chance} of the time."),
                if_held=if_text(odds.best_hold(hand, move), position),
                box=box_name(move, position.rules),
                chance=percent(making),
            )
        if chance is not None and min(chance, 1 - chance) < DECIDED and self.best.given_away < AS_GOOD:
            return translate("Coach", "It is all but decided, so this goes by points.")
        return ""

    def _heading(self) -> str:
        if not self.advice.by_winning:
            return translate("Review", "Expected final total")
        if self.goal == "win":
            return translate("Coach", "Expected total · Chance of winning")
        return translate("Coach", "Expected total · Chance of {total}").format(total=self.goal)

    def _chance(self, option: Option) -> str:
        return about_chance(option.win_chance or 0, self.advice.is_exact, 1)

    def _row(self, option: Option, own: bool, played: bool) -> AdviceRow:
        choice, position, exact = option.choice, self.position, self.strategy.is_exact
        text = move_text(move_of(choice), position.card, position.dice)
        total, tag = about(number(choice.expected_total, 1), exact=exact), ""
        said = translate("Coach", "{choice}, expected total {value}").format(choice=text, value=total)
        if option.win_chance is None:
            value, points = total, number(-option.given_away, 1) if option.given_away >= AS_GOOD else ""
        else:
            value, points = self._chance(option), number(choice.expected_total, int(exact))
            winning = translate("Coach", "{choice}, chance of winning {value}")
            reaching = translate("Coach", "{choice}, chance of the goal {value}")
            said = (winning if self.goal == "win" else reaching).format(choice=said, value=value)
        if own:
            tag = translate("Review", "played") if played else translate("Coach", "yours")
            said = f"{said}, {tag}"
        elif option is self.best:
            tag = translate("Coach", "best")
        elif self.advice.weight(option) < AS_GOOD:
            tag = translate("Coach", "as good")
        label = translate("Coach", "Hold") if choice.keep else text
        return AdviceRow(label, choice.keep or (), option is self.best, own, tag, points, value, text, said)

    def _with_parts(self, verdict: Verdict, other: Move) -> Verdict:
        position, best = self.position, move_of(self.best.choice)
        found = compare(self.strategy, position.card, position.dice, position.rolls_left, best, other)
        parts = {translate("Coach", "This turn"): found.now}
        if position.rules.bonus_points:
            parts[translate("Coach", "Bonus")] = found.bonus
        parts[translate("Coach", "Later turns")] = found.later
        sign, largest = 1 if found.better == best else -1, max(1.0, *map(abs, parts.values()))
        against = translate("Coach", "The best move against “{move}”")
        return replace(
            verdict,
            parts_title=against.format(move=move_text(other, position.card, position.dice)),
            parts=[Part(name, signed(sign * part, 1), sign * part / largest) for name, part in parts.items()],
        )


def odds_in(strategy: Strategy, position: Position, progress: Progress | None = None) -> overlay.Advice:
    """Each seat's chance of winning."""
    cards, turn, saved = contest = Contest.of(position)
    rolls_left = position.rolls_left if position.dice else None
    found = win_chances(
        strategy, cards, turn, position.dice, rolls_left, saved_rolls=saved, progress=progress
    )
    by_seat = dict(zip(position.in_play, found, strict=True))
    exact = position.is_over or chances_are_exact(strategy, contest)
    return overlay.Advice(win_chances=[by_seat.get(seat) for seat in range(len(position.cards))], exact=exact)

"""The coach's advice on a position, and on any move in it. Importing this loads the solver."""

from dataclasses import dataclass, replace

from ....core import Box, Game
from ....core.dice import positions_of
from ....solver import Advice, Goal, Option, Strategy, bonus_chance, box_chances, compare, win_chances
from ....solver.analysis import advise_on
from ....solver.chances import hold_for
from ....solver.coach import DECIDED
from ....solver.comparison import AS_GOOD, Comparison
from ....solver.contest import Contest
from ....solver.strategy import move_of
from ....solver.turn import Move
from ....solver.winning import is_duel
from ...text.advice_words import about, contrast_text, hardly_apart, if_text, move_text, some_points
from ...text.words import box_name, number, percent, points_text, signed, translate
from .. import overlay
from .remarks import AdviceRow, Part, Verdict

COSTLY = 4.0  # a weight, as `Advice.weight` gives it
_A_TRIFLE = 0.3
_MOSTLY_STANDINGS = 4  # a mistake that weighs this many times its points is not about points
_ROWS = 3


@dataclass(frozen=True)
class Counsel:
    strategy: Strategy
    game: Game
    goal: Goal
    advice: Advice

    @classmethod
    def on(cls, strategy: Strategy, game: Game, goal: Goal) -> "Counsel":
        """With a goal other than points this can take a moment, so it belongs in a job."""
        return cls(strategy, game, goal, advise_on(strategy, game, goal))

    @property
    def best(self) -> Option:
        return self.advice.options[0]

    def marks(self, held: frozenset[int] = frozenset()) -> overlay.Advice:
        """The chance of each box is from the dice on the table, with the best hold for that box."""
        game, choice = self.game, self.best.choice
        chances = box_chances(game.card, game.dice, game.rolls_left) if game.rolls_left else {}
        bonus = bonus_chance(self.strategy, game.card, game.dice, game.rolls_left)
        return overlay.Advice(
            box=choice.box,
            dice=positions_of(choice.keep or (), game.dice, prefer=held),
            box_chances=chances,
            bonus_chance=bonus if game.rules.bonus_points else None,
            about=not self.strategy.is_exact and 0 < bonus < 1,
        )

    def listed(self, move: Move | None = None) -> list[Option]:
        """The best few, of which the last makes way for the player's own."""
        options, own = self.advice.options[:_ROWS], None if move is None else self.advice.option(move)
        return options if own is None or own in options else [*options[:-1], own]

    def verdict(self, move: Move | None = None, *, played: bool = False) -> Verdict:
        """On a move that is meant or was `played`; with none, on the best."""
        own = None if move is None else self.advice.option(move)
        is_worse = own is not None and self.advice.weight(own) >= AS_GOOD
        other = own if is_worse else self._tempting()
        rows = [self._row(option, option is own, played) for option in self.listed(move)]
        verdict = Verdict("", self._title(own), "", self._heading(), rows)
        if other is None:
            only = translate("Coach", "These dice leave you no choice.")
            equal = translate("Coach", "Every move here is about as good as any other.")
            return replace(verdict, reason=only if len(self.advice.options) == 1 else equal)
        game, best = self.game, move_of(self.best.choice)
        comparison = compare(
            self.strategy, game.card, game.dice, game.rolls_left, best, move_of(other.choice)
        )
        against = translate("Coach", "The best move against “{move}”")
        return replace(
            verdict,
            reason=self._reason(comparison, other),
            parts_title=against.format(move=move_text(move_of(other.choice), game.card, game.dice)),
            parts=self._parts(comparison, 1 if comparison.better == best else -1),
        )

    def objection(self, move: Move) -> str:
        """Why a move is a costly mistake; "" if it is not."""
        meant = self.advice.option(move)
        chance, points = self.advice.loss(meant)
        if self.advice.weight(meant) < COSTLY:
            return ""
        if not chance:
            text = translate("Coach", "Wait: that gives away {points} points. Do it again if you mean it.")
            return text.format(points=about(number(points, 1), exact=self.strategy.is_exact))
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
        return text.format(best=self._chance(self.best), meant=percent(meant.win_chance or 0, 1))

    def way_to(self, box: Box) -> str:
        """The hold behind the chance that the card shows for a box, unless it is made or out of reach."""
        game = self.game
        chance = box_chances(game.card, game.dice, game.rolls_left)[box]
        if not 0 < chance < 1:
            return ""
        keep = hold_for(game.card, game.dice, game.rolls_left, box)
        return translate(
            "Coach", "{if_held} and play only for {box}, you make it {chance} of the time."
        ).format(
            if_held=if_text(keep, game.card, game.dice), box=box_name(box, game.rules), chance=percent(chance)
        )

    def _tempting(self) -> Option | None:
        """What to set the best move against: the best for points if that differs, or else the next."""
        by_points = min(self.advice.options, key=lambda option: option.given_away)
        if self.best.given_away >= AS_GOOD and self.advice.weight(by_points) >= AS_GOOD:
            return by_points
        return next((option for option in self.advice.options if self.advice.weight(option) >= AS_GOOD), None)

    def _title(self, own: Option | None) -> str:
        if own is None:
            return translate("Coach", "Coach")
        chance, points = self.advice.loss(own)
        if own is self.best:
            return translate("Coach", "Yours is the best move")
        if self.advice.weight(own) < AS_GOOD:
            return translate("Coach", "Yours is as good")
        cost = percent(chance, 1) if chance else some_points(points)
        exact = self.advice.is_exact if chance else self.strategy.is_exact
        return translate("Coach", "Yours costs {cost}").format(cost=about(cost, exact=exact))

    def _heading(self) -> str:
        if not self.advice.by_winning:
            return translate("Review", "Expected final total")
        if self.goal == "win":
            return translate("Coach", "Expected total · Chance of winning")
        return translate("Coach", "Expected total · Chance of {total}").format(total=self.goal)

    def _chance(self, option: Option) -> str:
        return about(percent(option.win_chance or 0, 1), exact=self.advice.is_exact)

    def _row(self, option: Option, own: bool, played: bool) -> AdviceRow:
        choice, text = option.choice, move_text(move_of(option.choice), self.game.card, self.game.dice)
        total, tag = about(number(choice.expected_total, 1), exact=self.strategy.is_exact), ""
        said = translate("Coach", "{choice}, expected total {value}").format(choice=text, value=total)
        if option.win_chance is None:
            value, points = total, number(-option.given_away, 1) if option.given_away >= AS_GOOD else ""
        else:
            value, points = self._chance(option), number(choice.expected_total, int(self.strategy.is_exact))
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
        return AdviceRow(label, choice.keep or (), option is self.best, own, tag, points, value, said)

    def _parts(self, comparison: Comparison, sign: int) -> list[Part]:
        parts = {translate("Coach", "This turn"): comparison.now}
        if self.game.rules.bonus_points:
            parts[translate("Coach", "Bonus")] = comparison.bonus
        parts[translate("Coach", "Later turns")] = comparison.later
        largest = max(1.0, *map(abs, parts.values()))
        return [Part(name, signed(sign * part, 1), sign * part / largest) for name, part in parts.items()]

    def _reason(self, comparison: Comparison, other: Option) -> str:
        game, (chance_lost, points_lost) = self.game, self.advice.loss(other)
        weight = self.advice.weight(other)
        if points_lost < AS_GOOD and max(-points_lost, weight) < _A_TRIFLE:
            return hardly_apart()
        if points_lost < AS_GOOD or weight > _MOSTLY_STANDINGS * max(points_lost, 1):
            return f"{self._standing()} {self._trade(other, -points_lost)}"
        reason = contrast_text(comparison, game.card, game.dice, exact=self.strategy.is_exact)
        chance = self.best.win_chance
        if chance is not None and not chance_lost and min(chance, 1 - chance) < DECIDED:
            return translate("Coach", "It is all but decided, so this goes by points.") + " " + reason
        return reason

    def _trade(self, other: Option, points: float) -> str:
        if points < AS_GOOD:
            text = translate("Coach", "{if_better}, your chance is {high} against {low}.")
        else:
            text = translate(
                "Coach", "{if_better}, you average {points} less, but your chance is {high} against {low}."
            )
        return text.format(
            if_better=if_text(move_of(self.best.choice), self.game.card, self.game.dice),
            points=some_points(points, int(points < COSTLY)),
            high=self._chance(self.best),
            low=percent(other.win_chance or 0, 1),
        )

    def _standing(self) -> str:
        """Why the goal asks for something other than the most points."""
        game, rules, card = self.game, self.game.rules, self.game.card
        rivals = [seat for seat in game.in_play if seat != game.turn] if self.goal == "win" else []
        needed = self.goal if isinstance(self.goal, int) else max(game.cards[seat].total for seat in rivals)
        bonus = 0 if card.bonus or not card.bonus_reachable else rules.bonus_points
        may_arm = card.yatzy_scored or Box.YATZY in card.open_boxes
        extra = rules.extra_bonus_points * (len(card.open_boxes) - (not card.yatzy_scored)) * may_arm
        key = max(card.open_boxes, key=rules.most)
        rest = sum(rules.most(box) for box in card.open_boxes if box is not key)
        if (
            card.total + bonus + rest + (0 if key is Box.YATZY else extra) < needed
            and len(card.open_boxes) > 1
        ):
            winning = translate("Coach", "You are {gap} behind, so only {box} can win it.")
            reaching = translate("Coach", "You are {gap} short, so you must score in {box}.")
            text = winning if rivals else reaching
            return text.format(gap=points_text(needed - card.total), box=box_name(key, rules))
        expected = [self.strategy.expected_total(game.cards[seat], game.saved_rolls[seat]) for seat in rivals]
        if self.best.choice.expected_total < max(expected, default=needed):
            return translate("Coach", "An average finish will not be enough, so take a risk.")
        return translate("Coach", "An average finish should be enough, so play safe.")


def odds_in(strategy: Strategy, game: Game) -> overlay.Advice:
    """Each seat's chance of winning."""
    cards, turn, saved = contest = Contest.of(game)
    rolls_left = game.rolls_left if game.dice else None
    found = win_chances(strategy, cards, turn, game.dice, rolls_left, saved_rolls=saved)
    by_seat = dict(zip(game.in_play, found, strict=True))
    exact = game.is_over or (strategy.is_exact and is_duel(contest))
    return overlay.Advice(win_chances=[by_seat.get(seat) for seat in range(len(game.players))], exact=exact)

"""What a person's games add up to: a few milestones, and the personal best."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from . import counting
from .counting import Best, Marks
from .game import Game


class Outcome(NamedTuple):
    """How one finished game went for one person."""

    game_id: str
    day: date | None
    card: str  # a `Rules.counts_as`
    dice_count: int
    total: int
    won: bool
    bonus: bool
    yatzy: bool
    detailed: bool  # False where only the total is known
    marks: Marks

    @classmethod
    def of(cls, game: Game, seat: int) -> Outcome:
        card, rules = game.cards[seat], game.rules
        return cls(
            game.id or "",
            game.finished_on,
            rules.counts_as,
            rules.dice_count,
            card.total,
            won=seat in counting.winners(game),
            bonus=card.bonus > 0,
            yatzy=card.yatzy_scored,
            detailed=card.stated_total is None,
            marks=counting.marks(game, seat),
        )


class Feat(StrEnum):
    FIRST_WIN = "first_win"
    FIRST_BONUS = "first_bonus"
    FIRST_YATZY = "first_yatzy"
    FIRST_300 = "first_300"
    FIRST_500 = "first_500"  # stands in for 300 with six dice, where that is an everyday total
    TENTH_GAME = "tenth_game"
    HUNDREDTH_GAME = "hundredth_game"


class Milestone(NamedTuple):
    kind: Feat
    game_id: str
    day: date | None


def milestones(outcomes: Iterable[Outcome]) -> list[Milestone]:
    """Those that one person has reached, in order. The outcomes are given oldest first."""
    reached: dict[Feat, Milestone] = {}
    played = 0
    for outcome in outcomes:
        counts = counting.counts(outcome.marks)
        own = counts.averages  # what a computer did in the seat is no feat of the person's
        played += own
        feats = {
            Feat.FIRST_WIN: counts.wins and outcome.won,
            Feat.FIRST_BONUS: own and outcome.bonus,
            Feat.FIRST_YATZY: own and outcome.yatzy,
            Feat.FIRST_300: own and outcome.dice_count == 5 and outcome.total >= 300,
            Feat.FIRST_500: own and outcome.dice_count == 6 and outcome.total >= 500,
            Feat.TENTH_GAME: played == 10,
            Feat.HUNDREDTH_GAME: played == 100,
        }
        for feat, done in feats.items():
            if done and feat not in reached:
                reached[feat] = Milestone(feat, outcome.game_id, outcome.day)
    return list(reached.values())


def beaten_best(outcome: Outcome, earlier: Iterable[Outcome]) -> int | None:
    """The personal best that an outcome has beaten, on its card and in its list of best scores."""
    listed = counting.counts(outcome.marks).best
    if listed not in (Best.LISTED, Best.REAL_DICE):
        return None
    rivals = (
        other.total
        for other in earlier
        if other.card == outcome.card and counting.counts(other.marks).best is listed
    )
    best = max(rivals, default=None)
    return best if best is not None and outcome.total > best else None

"""Each player's game as a sum, a line on the chart, and a few costly choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from ....core import Player
from ....core.dice import Dice
from ....solver import SeatReview, Strategy
from ...board.coaching.timeline import Grade, Moment
from ...board.coaching.verdict import reason_for
from ...text.advice_words import choice_text
from ...text.words import number, percent, points_text, signed, translate

_LISTED = 5
_GRID_STEPS = (10, 20, 25, 50, 100, 200, 500)
_GRID_LINES = 5


@dataclass(frozen=True)
class Sum:
    """start + luck − given away = total, in whole points."""

    name: str
    start: str
    luck: str
    given_away: str
    total: str
    luck_note: str
    given_away_note: str
    accuracy: str
    accuracy_share: float
    spoken: str


@dataclass(frozen=True)
class CostlyChoice:
    moment: int
    grade: Grade
    when: str
    dice: Dice
    cost: str
    played: str
    better: str
    reason: str


def sum_of(player: Player, seat: SeatReview, own: Sequence[Moment]) -> Sum:
    start, given_away = round(seat.start), round(seat.given_away)
    luck = seat.total - start + given_away  # takes up the rounding, so that the figures add up
    if luck > 0:
        luck_note = translate("Review", "The dice were kinder than usual.")
    elif luck < 0:
        luck_note = translate("Review", "The dice were meaner than usual.")
    else:
        luck_note = translate("Review", "Good and bad rolls evened out.")
    risked = round(sum(moment.given_away for moment in own if moment.grade is Grade.RISK))
    if risked:
        note = translate("Review", "Includes {points} risked on purpose, to win.")
    elif all(moment.grade is Grade.BEST for moment in own):
        note = translate("Review", "Every choice was the best one.")
    else:
        note = translate("Review", "What better choices would have added.")
    figures = {
        "name": player.name,
        "start": number(start),
        "luck": signed(luck),
        "total": number(seat.total),
        "accuracy": percent(seat.accuracy / 100),
    }
    spoken = translate(
        "Review",
        "{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.",
    )
    return Sum(
        **figures,
        given_away=number(-given_away),
        luck_note=luck_note,
        given_away_note=note.format(points=points_text(risked)),
        accuracy_share=seat.accuracy / 100,
        spoken=spoken.format(**figures, given=number(given_away)),
    )


def when_text(moment: Moment) -> str:
    text = translate("Review", "Round {round}, roll {roll}")
    return text.format(round=moment.game.round, roll=moment.game.rolls_made)


def costliest(strategy: Strategy, moments: Sequence[Moment], seat: int) -> list[CostlyChoice]:
    found = [n for n, moment in enumerate(moments) if moment.seat == seat and moment.grade.is_mistake]
    found.sort(key=lambda n: -moments[n].given_away)
    return [_costly_choice(strategy, n, moments[n]) for n in found[:_LISTED]]


def _costly_choice(strategy: Strategy, index: int, moment: Moment) -> CostlyChoice:
    game = moment.game
    return CostlyChoice(
        index,
        moment.grade,
        when_text(moment),
        game.dice,
        number(-moment.given_away, 1),
        choice_text(moment.played, game.card, game.dice),
        choice_text(moment.best, game.card, game.dice),
        reason_for(strategy, game, moment.best),
    )


def chart_of(reviews: Sequence[SeatReview], moments: Sequence[Moment]) -> dict[str, object]:
    """Lines and grid for qml/pages/review/ExpectedChart.qml. Places run from 0 to 1, y upwards."""
    start, rounds = reviews[0].start, moments[-1].game.round
    values = [start, *(moment.played.expected_total for moment in moments)]
    step = next(step for step in _GRID_STEPS if max(values) - min(values) <= step * _GRID_LINES)
    low, high = floor(min(values) / step) * step, ceil(max(values) / step) * step

    def height(value: float) -> float:
        return (value - low) / (high - low)

    lines = [[{"x": 0.0, "y": height(start), "moment": -1, "costly": False}] for _ in reviews]
    for index, moment in enumerate(moments):
        costly = moment.grade in (Grade.MISTAKE, Grade.BLUNDER)
        point = {"x": moment.time / rounds, "y": height(moment.played.expected_total)}
        lines[moment.seat].append({**point, "moment": index, "costly": costly})
    return {
        "lines": lines,
        "grid": [{"y": height(value), "text": number(value)} for value in range(low, high + 1, step)],
        "start": height(start),
        "rounds": rounds,
    }

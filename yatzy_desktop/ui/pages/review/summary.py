"""Each player's game as a sum, and a few costly choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core import Game
from ....core.dice import Dice
from ....solver import SeatReview, Strategy
from ....solver.strategy import move_of
from ...board.coaching.counsel import Counsel
from ...board.coaching.timeline import Grade, Moment
from ...shell.looks import Look
from ...text.advice_words import move_text
from ...text.axes import per_cent
from ...text.chances import chance_text
from ...text.words import box_name, dice_text, number, points_text, signed, translate

_LISTED = 5
_NONE = "–"
_LEAST_ACCURACY_SHOWN = 50  # a small child scores less, and the figure would teach nothing


@dataclass(frozen=True)
class Sum:
    """start + luck − given away = total, in whole points. Someone who left has no total."""

    name: str
    colour: int
    token: str
    start: str
    luck: str
    given_away: str
    total: str
    start_note: str
    luck_note: str
    total_name: str
    given_away_note: str
    accuracy: str
    accuracy_share: float
    praise: str
    spoken: str


@dataclass(frozen=True)
class CostlyChoice:
    moment: int
    grade: Grade
    occasion: str
    dice: Dice
    cost: str
    points: str  # beside a cost in chance
    played: str
    better: str
    reason: str


def sum_of(
    game: Game, index: int, seat: SeatReview, moments: Sequence[Moment], look: Look, *, exact: bool
) -> Sum:
    own, finished = [moment for moment in moments if moment.seat == index], index in game.in_play
    start, given_away = round(seat.start), round(seat.given_away)
    # Luck takes up the rounding, so that the figures add up.
    luck = seat.total - start + given_away if finished else round(seat.luck)
    # Only a game with no mistake to list reads 100%, however it would round.
    accuracy = min(round(seat.accuracy), 99) if any(moment.grade.is_mistake for moment in own) else 100
    is_shown = bool(own) and accuracy >= _LEAST_ACCURACY_SHOWN
    if luck > 0:
        luck_note = translate("Review", "The dice were kinder than usual.")
    elif luck < 0:
        luck_note = translate("Review", "The dice were meaner than usual.")
    else:
        luck_note = translate("Review", "Good and bad rolls evened out.")
    risked = round(sum(moment.option.given_away for moment in own if moment.grade is Grade.RISK))
    if risked:
        note = translate("Review", "Includes {points} risked on purpose.")
    elif all(moment.grade is Grade.BEST for moment in own):
        note = translate("Review", "Every choice was the best one.")
    else:
        note = translate("Review", "What better choices would have added.")
    figures = {
        "name": game.players[index].name,
        "start": number(start),
        "luck": signed(luck),
        "total": number(seat.total) if finished else _NONE,
        "accuracy": per_cent(accuracy) if is_shown else _NONE,
    }
    spoken = translate(
        "Review",
        "{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.",
    )
    if not finished:
        spoken = translate(
            "Review", "{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}."
        )
    return Sum(
        **figures,
        colour=look.colour,
        token=look.token,
        start_note=translate("Review", "What a perfect player gets on average.")
        if exact
        else translate("Review", "About what a perfect player gets. On this card the figures are estimates."),
        total_name=translate("Review", "Final total")
        if finished
        else translate("Review", "Left before the end"),
        given_away=number(-given_away),
        luck_note=luck_note,
        given_away_note=note.format(points=points_text(risked)),
        accuracy_share=accuracy / 100 if is_shown else 0.0,
        praise=_praise(own),
        spoken=spoken.format(**figures, given=number(given_away)),
    )


def _praise(own: Sequence[Moment]) -> str:
    """How many choices were right, or nothing where that would be no praise."""
    grades = [moment.grade for moment in own if len(moment.advice.options) > 1]
    right = sum(not grade.is_mistake for grade in grades)
    if not len(grades) > right > len(grades) / 2:
        return ""
    return translate("Review", "{right} of {all} choices were the best.").format(right=right, all=len(grades))


def when_text(moment: Moment) -> str:
    text = translate("Review", "Round {round}, roll {roll}")
    if moment.by_stand_in:
        text = translate("Review", "Round {round}, roll {roll}, by the computer")
    return text.format(round=moment.position.round, roll=moment.roll)


def played_text(moment: Moment) -> str:
    position, box, keep = moment.position, moment.played.box, moment.played.keep
    if box and position.options[box]:
        text = translate("Review", "{name} scored {points} in {box}")
    elif box:
        text = translate("Review", "{name} gave up {box}")
    elif keep:
        text = translate("Review", "{name} held {dice}")
    else:
        text = translate("Review", "{name} rolled all the dice again")
    facts = {"box": box_name(box, position.rules), "points": position.options[box]} if box else {}
    return text.format(name=position.player.name, dice=dice_text(keep or ()), **facts)


def costliest(strategy: Strategy, moments: Sequence[Moment], seat: int) -> list[CostlyChoice]:
    found = [n for n, moment in enumerate(moments) if moment.seat == seat and moment.grade.is_mistake]
    found.sort(key=lambda n: moments[n].advice.loss(moments[n].option), reverse=True)
    return [_costly_choice(strategy, n, moments[n]) for n in found[:_LISTED]]


def _costly_choice(strategy: Strategy, index: int, moment: Moment) -> CostlyChoice:
    position, played = moment.position, move_of(moment.played)
    counsel = Counsel(strategy, position, moment.goal, moment.advice)
    chance, points = moment.advice.loss(moment.option)
    return CostlyChoice(
        index,
        moment.grade,
        when_text(moment),
        position.dice,
        f"−{chance_text(chance, moment.advice.is_exact, 1)}" if chance else number(-points, 1),
        translate("Coach", "{number} points").format(number=signed(-points, 1)) if chance else "",
        move_text(played, position.card, position.dice),
        move_text(move_of(counsel.best.choice), position.card, position.dice),
        counsel.verdict(played).reason,
    )

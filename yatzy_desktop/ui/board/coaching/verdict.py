"""What the coach says of a choice that has been made."""

from dataclasses import replace

from ....core import Game
from ....core.dice import positions_of
from ....solver import Choice, Strategy, advise, explain
from ....solver.strategy import move_of
from ....solver.turn import Move
from ...text.advice_words import choice_text, reason_text
from ...text.words import number, translate
from ..overlay import Advice, Overlay
from .counsel import advice_rows, counsel, heading_text
from .remarks import Verdict
from .timeline import Grade

_ROWS = 3


def grade_text(grade: Grade, given_away: float) -> str:
    text = {
        Grade.BEST: translate("Review", "The best choice"),
        Grade.RISK: translate("Review", "A deliberate risk: {points} points staked"),
        Grade.SLIP: translate("Review", "A small slip: {points} points given away"),
        Grade.MISTAKE: translate("Review", "A mistake: {points} points given away"),
        Grade.BLUNDER: translate("Review", "A big mistake: {points} points given away"),
    }[grade]
    return text.format(points=number(given_away, 1))


def reason_for(strategy: Strategy, game: Game, choice: Choice) -> str:
    return reason_text(explain(strategy, game.card, game.dice, game.rolls_left, choice), game.rules)


def judge(strategy: Strategy, game: Game, move: Move, *, deliberate: bool = False) -> tuple[Verdict, Overlay]:
    """The verdict on a move, and the marks that show both it and the best one on the table."""
    # With the rivals' cards, last-round advice goes by winning: the right measure only for a risk.
    cards, turn = (game.cards, game.turn) if deliberate else ([game.card], 0)
    advice = advise(strategy, cards, turn, game.dice, game.rolls_left)
    place, played = next((n, each) for n, each in enumerate(advice.options) if move_of(each.choice) == move)
    grade = Grade.of(played.given_away, deliberate=deliberate)
    best = played.choice if grade is Grade.BEST else advice.options[0].choice

    rows = advice_rows(advice, game.card, game.dice, max(_ROWS, place + 1))
    own = replace(
        rows[place],
        cost=translate("Review", "played"),
        spoken=translate("Review", "Played: {choice}").format(choice=rows[place].spoken),
    )
    rows[place] = own
    title, reason = grade_text(grade, played.given_away), reason_for(strategy, game, best)
    if len(advice.options) == 1:
        title = translate("Review", "The only choice")
    elif grade is Grade.BEST and place:
        title = translate("Review", "As good as the best choice")
    elif grade is Grade.RISK:
        reason = translate("Review", "This gives up points on average for a better chance of winning.")
    elif grade.is_mistake:
        reason = translate("Review", "Better was “{choice}”. {reason}").format(
            choice=choice_text(best, game.card, game.dice), reason=reason
        )
    verdict = Verdict(
        grade,
        title,
        reason,
        heading_text(advice.by_winning),
        rows if place < _ROWS else [*rows[: _ROWS - 1], own],
    )
    marks = Advice(box=best.box, dice=positions_of(best.keep or (), game.dice, prefer=game.held))
    return verdict, Overlay(marked=played.choice.box, advice=marks)


def coach_says(strategy: Strategy, game: Game) -> tuple[Verdict, Overlay]:
    """Advice in the form of a verdict, where no choice has been made."""
    advice = counsel(strategy, game, holdable=False)
    return advice.verdict, Overlay(advice=advice.marks)

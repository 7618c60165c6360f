"""What the coach says of a choice that has been made."""

from dataclasses import replace

from ....core.dice import positions_of
from ....solver.turn import Move
from ...text.advice_words import about, some_points
from ...text.chances import about_chance
from ...text.words import translate
from ..overlay import Advice, Overlay
from .counsel import Counsel
from .remarks import Verdict
from .timeline import Grade


def judge(counsel: Counsel, move: Move, held: frozenset[int] = frozenset()) -> tuple[Verdict, Overlay]:
    """The verdict on a move, and the marks that show both it and the best one on the table."""
    played = counsel.advice.option(move)
    grade = Grade.of(counsel.advice, played)
    best = (counsel.best if grade.is_mistake else played).choice
    verdict = replace(counsel.verdict(move, played=True), grade=grade, title=_title(counsel, move, grade))
    marks = Advice(box=best.box, dice=positions_of(best.keep or (), counsel.position.dice, prefer=held))
    return verdict, Overlay(marked=played.choice.box, advice=marks)


def _title(counsel: Counsel, move: Move, grade: Grade) -> str:
    """It may be read about a child, so it says what another choice offered and passes no judgement."""
    advice, played = counsel.advice, counsel.advice.option(move)
    if len(advice.options) == 1:
        return translate("Review", "The only choice")
    if grade is Grade.BEST:
        best, equal = (
            translate("Review", "The best choice"),
            translate("Review", "As good as the best choice"),
        )
        return best if played is counsel.best else equal
    chance, points = advice.loss(played)
    if grade is Grade.RISK:
        text, points = translate("Review", "Right for the goal, at a cost of {points}"), played.given_away
    elif not chance:
        text = translate("Review", "Another choice was worth {points} more")
    elif counsel.goal == "win":
        text = translate("Review", "Another choice gave {chance} more chance of winning")
    else:
        text = translate("Review", "Another choice gave {chance} more chance of the goal")
    return text.format(
        points=about(some_points(points), exact=counsel.strategy.is_exact),
        chance=about_chance(chance, advice.is_exact, 1),
    )

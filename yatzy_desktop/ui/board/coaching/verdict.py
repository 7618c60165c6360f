"""What the coach says of a choice that has been made."""

from dataclasses import replace

from ....core.dice import positions_of
from ....solver.turn import Move
from ...text.advice_words import about, some_points
from ...text.words import percent, translate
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
    marks = Advice(box=best.box, dice=positions_of(best.keep or (), counsel.game.dice, prefer=held))
    return verdict, Overlay(marked=played.choice.box, advice=marks)


def _title(counsel: Counsel, move: Move, grade: Grade) -> str:
    advice, played = counsel.advice, counsel.advice.option(move)
    if len(advice.options) == 1:
        return translate("Review", "The only choice")
    if grade is Grade.BEST and played is not counsel.best:
        return translate("Review", "As good as the best choice")
    chance, points = advice.loss(played)
    if chance and grade.is_mistake:
        winning = translate("Review", "{chance} less chance of winning")
        text = winning if counsel.goal == "win" else translate("Review", "{chance} less chance of the goal")
        cost = text.format(chance=about(percent(chance, 1), exact=advice.is_exact))
    else:
        points = played.given_away if grade is Grade.RISK else points
        cost = translate("Review", "{points} given away")
        cost = cost.format(points=about(some_points(points), exact=counsel.strategy.is_exact))
    return {
        Grade.BEST: translate("Review", "The best choice"),
        Grade.RISK: translate("Review", "A deliberate risk: {cost}"),
        Grade.SLIP: translate("Review", "A small slip: {cost}"),
        Grade.MISTAKE: translate("Review", "A mistake: {cost}"),
        Grade.BLUNDER: translate("Review", "A big mistake: {cost}"),
    }[grade].format(cost=cost)

"""The coach's choices and reasons as sentences. Importing this loads the solver."""

from ...core import Box, Scorecard
from ...core.dice import Dice
from ...solver.comparison import Comparison, Why
from ...solver.turn import Move
from .words import box_name, dice_text, number, percent, points_text, translate

_CHANCES = (Why.LIKELIER, Why.BONUS_LIKELIER, Why.SPENDS_BOX)
_PLAINLY_APART = 2
_HOPELESS = 0.005
_SURE = 1 - 1e-6


def move_text(move: Move, card: Scorecard, dice: Dice) -> str:
    """“Hold 5, 5, 5”, “Roll all the dice” or “Chance: 23 points”."""
    if isinstance(move, Box):
        return f"{box_name(move, card.rules)}: {points_text(card.options(dice)[move])}"
    if move:
        return translate("Coach", "Hold {dice}").format(dice=dice_text(move))
    return translate("Coach", "Roll all the dice")


def if_text(move: Move, card: Scorecard, dice: Dice) -> str:
    """The clause that a sentence about a move begins with."""
    if isinstance(move, Box):
        scores = card.options(dice)[move]
        text = (
            translate("Coach", "If you take {box}") if scores else translate("Coach", "If you give up {box}")
        )
        return text.format(box=box_name(move, card.rules))
    if move:
        return translate("Coach", "If you hold {dice}").format(dice="-".join(map(str, move)))
    return translate("Coach", "If you roll all the dice")


def about(figure: str, *, exact: bool = False) -> str:
    return figure if exact else translate("Coach", "about {figure}").format(figure=figure)


def hardly_apart() -> str:
    return translate("Coach", "There is next to nothing between these moves.")


def some_points(points: float, decimals: int = 1) -> str:
    if not decimals or points == round(points):
        return points_text(round(points))
    return translate("Coach", "{number} points").format(number=number(points, decimals))


def contrast_text(comparison: Comparison, card: Scorecard, dice: Dice, *, exact: bool = True) -> str:
    """One or two sentences on why the better move is better."""
    why, high, low = comparison.contrast.why, comparison.contrast.high, comparison.contrast.low
    box, other = comparison.contrast.box, comparison.contrast.other
    decimals = int(high - low < _PLAINLY_APART)
    if why in _CHANCES:
        sure = exact or why is not Why.BONUS_LIKELIER
        figures = about(percent(high), exact=sure), percent(low)
    elif why is Why.SAVES_ROLLS:
        figures = number(high, 1), number(low, 1)
    else:
        figures = some_points(high, decimals), some_points(low, decimals)
    return _sentence(comparison).format(
        if_better=if_text(comparison.better, card, dice),
        if_worse=if_text(comparison.worse, card, dice),
        high=figures[0],
        low=figures[1],
        box=box_name(box, card.rules) if box else "",
        other=box_name(other, card.rules) if other else "",
    )


def _sentence(comparison: Comparison) -> str:
    stops, nothing = isinstance(comparison.worse, Box), not comparison.contrast.low
    sure = comparison.contrast.high > _SURE
    match comparison.contrast.why:
        case Why.AS_GOOD:
            return hardly_apart()
        case Why.SCORES_MORE | Why.ROLL_ON if nothing:
            return translate("Coach", "{if_worse}, you get nothing for this turn.") + " " + _gets(comparison)
        case Why.SCORES_MORE | Why.ROLL_ON:
            return translate("Coach", "{if_worse}, you get only {low}.") + " " + _gets(comparison)
        case Why.SURE_SCORE:
            return translate(
                "Coach", "{if_better}, you are sure of {high}. {if_worse}, you get only {low} on average."
            )
        case Why.MORE_ON_AVERAGE:
            return translate(
                "Coach", "{if_better}, this turn brings {high} on average. {if_worse}, only {low}."
            )
        case Why.LIKELIER if sure and nothing:
            return translate("Coach", "{if_better}, you are sure to score in {box}. {if_worse}, you cannot.")
        case Why.LIKELIER if sure:
            return translate(
                "Coach", "{if_better}, you are sure to score in {box}. {if_worse}, the chance is only {low}."
            )
        case Why.LIKELIER if nothing:
            return translate(
                "Coach", "{if_better}, you score in {box} {high} of the time. {if_worse}, never."
            )
        case Why.LIKELIER:
            return translate(
                "Coach", "{if_better}, you score in {box} {high} of the time. {if_worse}, only {low}."
            )
        case Why.RICHER:
            return translate(
                "Coach",
                "Both often end in {box}. {if_better}, it brings about {high}. {if_worse}, only {low}.",
            )
        case Why.CHEAP if stops and nothing:
            return translate("Coach", "{if_worse} now, you lose a box that is worth about {high} later.")
        case Why.CHEAP if stops:
            return translate(
                "Coach", "{if_worse} now, you get {low} for a box that is worth about {high} later."
            )
        case Why.CHEAP:
            return translate(
                "Coach",
                "{if_worse}, you often get {box}, but for only about {low}. "
                "That box is usually worth {high}.",
            )
        case Why.WINS_BONUS:
            return translate("Coach", "{if_better}, the bonus of {high} is yours.")
        case Why.BONUS_LIKELIER if nothing:
            return translate(
                "Coach", "{if_better}, your chance of the bonus is {high}. {if_worse}, it is gone."
            )
        case Why.BONUS_LIKELIER if comparison.contrast.low < _HOPELESS:
            return translate(
                "Coach", "{if_better}, your chance of the bonus is {high}. {if_worse}, it is all but gone."
            )
        case Why.BONUS_LIKELIER:
            return translate(
                "Coach", "{if_better}, your chance of the bonus is {high}. {if_worse}, only {low}."
            )
        case Why.BONUS_EASIER:
            return translate("Coach", "{if_better}, the bonus is easier to get, which is worth about {high}.")
        case Why.DEARER_BOX:
            return translate("Coach", "Save {box}: that box is worth about {high} later, more than {other}.")
        case Why.SPENDS_BOX if stops:
            return translate("Coach", "{if_worse} now, you use up a box that is worth keeping for later.")
        case Why.SPENDS_BOX if sure:
            return translate(
                "Coach", "{if_worse}, you use up {box}, and that box is worth keeping for later."
            )
        case Why.SPENDS_BOX:
            return translate(
                "Coach",
                "{if_worse}, you use up {box} {high} of the time, and that box is worth keeping for later.",
            )
        case Why.SAVES_ROLLS:
            return translate(
                "Coach", "{if_better}, you save more rolls for later: {high} on average, against {low}."
            )
        case Why.BETTER_LEFT:
            return translate(
                "Coach", "{if_better}, the boxes that you have left are worth about {high} more."
            )


def _gets(comparison: Comparison) -> str:
    if isinstance(comparison.better, Box):
        return translate("Coach", "{if_better}, you get {high}.")
    return translate("Coach", "{if_better}, you get {high} on average.")

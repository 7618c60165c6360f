"""What the coach has to say about a position. Importing this loads the solver."""

from dataclasses import dataclass

from .... import solver
from ....core import Box, Game, Scorecard
from ....core.dice import Dice, positions_of
from ....solver import Choice, Strategy, advise, bonus_chance, box_chances, explain
from ...text.advice_words import choice_text, reason_text
from ...text.words import number, percent, translate
from ..overlay import Advice
from .remarks import AdviceRow, Verdict

_TOO_CLOSE_TO_SHOW = 0.05
COSTLY_POINTS = 4.0
COSTLY_WIN_CHANCE = 0.05


@dataclass(frozen=True)
class Counsel:
    verdict: Verdict
    choices: list[Choice]
    marks: Advice


def counsel(strategy: Strategy, game: Game, *, holdable: bool = True) -> Counsel:
    """Advice on the dice of `game`. Where dice cannot be held, the chances are those of the best hold."""
    card, dice, rolls_left = game.card, game.dice, game.rolls_left
    advice = advise(strategy, game.cards, game.turn, dice, rolls_left)
    best = advice.options[0]
    if best.win_chance is None:
        reason = reason_text(explain(strategy, card, dice, rolls_left, best.choice), game.rules)
    elif best.win_chance == advice.options[-1].win_chance:
        reason = translate(
            "Coach", "Last round: no choice changes the chance of winning, so this goes by points."
        )
    else:
        reason = translate(
            "Coach", "Last round, so this goes by winning: the best choice has a chance of {chance}."
        )
        reason = reason.format(chance=percent(best.win_chance, 1))
    held = [dice[position] for position in game.held] if holdable else best.choice.keep
    marks = Advice(
        box=best.choice.box,
        dice=positions_of(best.choice.keep or (), dice, prefer=game.held),
        box_chances=box_chances(card, held, rolls_left) if rolls_left and held is not None else {},
        bonus_chance=bonus_chance(strategy, card, dice, rolls_left),
    )
    title, heading = choice_text(best.choice, card, dice), heading_text(advice.by_winning)
    verdict = Verdict("", title, reason, heading, advice_rows(advice, card, dice))
    return Counsel(verdict, [option.choice for option in advice.options], marks)


def advice_rows(advice: solver.Advice, card: Scorecard, dice: Dice, count: int = 3) -> list[AdviceRow]:
    rows = []
    top = advice.options[0]
    for option in advice.options[:count]:
        choice, text = option.choice, choice_text(option.choice, card, dice)
        if option.win_chance is None:
            value, cost = number(choice.expected_total, 1), number(-option.given_away, 1)
            if option.given_away < _TOO_CLOSE_TO_SHOW:
                cost = translate("Coach", "as good")
            said = translate("Coach", "{choice}, expected total {value}")
        else:
            value, cost = percent(option.win_chance, 1), ""
            said = translate("Coach", "{choice}, chance of winning {value}")
        if option is top:
            cost = translate("Coach", "best")
        label = translate("Coach", "Hold") if choice.keep else text
        spoken = said.format(choice=text, value=value)
        rows.append(AdviceRow(label, choice.keep or (), option is top, cost, value, spoken))
    return rows


def heading_text(by_winning: bool) -> str:
    if by_winning:
        return translate("Review", "Chance of winning")
    return translate("Review", "Expected final total")


def objection(strategy: Strategy, game: Game, box: Box | None) -> str:
    """Why filling `box`, or else rolling with the dice held now, is a costly mistake; "" if it is not."""
    advice = advise(strategy, game.cards, game.turn, game.dice, game.rolls_left)
    keep = None if box else game.kept
    meant = next(
        option for option in advice.options if (option.choice.box, option.choice.keep) == (box, keep)
    )
    best = advice.options[0]
    if best.win_chance is None or meant.win_chance is None:
        text = translate("Coach", "Wait: that gives away {points} points. Do it again if you mean it.")
        return text.format(points=number(meant.given_away, 1)) if meant.given_away >= COSTLY_POINTS else ""
    if best.win_chance - meant.win_chance < COSTLY_WIN_CHANCE:
        return ""
    text = translate(
        "Coach", "Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it."
    )
    return text.format(best=percent(best.win_chance), meant=percent(meant.win_chance))

"""The coach's moves and reasons in words. Importing this loads the solver.

A reason is one sentence: a plan, such as “hold 5-5 and go for Fives (67%)”, and one fact that speaks for it.
"""

from ...core import Box, Position, Scorecard
from ...core.dice import Dice
from ...solver.arguments import Argument, Fact
from ...solver.purposes import Aim, Purpose, Want
from ...solver.turn import Move
from .chances import about_chance, chance_text
from .words import box_name, dice_text, number, percent, points_text, translate

_BONUS_FACTS = (Fact.ON_FOR_BONUS, Fact.BONUS_LIKELIER)
_CHANCE_FACTS = (Fact.LESS_LIKELY, Fact.LONG_SHOT, Fact.BREAKS_UP)


def move_text(move: Move, card: Scorecard, dice: Dice) -> str:
    """“Hold 5, 5, 5”, “Roll all the dice” or “Chance: 23 points”."""
    if isinstance(move, Box):
        return f"{box_name(move, card.rules)}: {points_text(card.options(dice)[move])}"
    if move:
        return translate("Coach", "Hold {dice}").format(dice=dice_text(move))
    return translate("Coach", "Roll all the dice")


def about(figure: str, *, exact: bool = False) -> str:
    return figure if exact else translate("Coach", "about {figure}").format(figure=figure)


def some_points(points: float, decimals: int = 1) -> str:
    """A figure that rounds to a whole number is written as one, so that it never reads “1.0 points”."""
    if round(points, decimals) == round(points):
        return points_text(round(points))
    return translate("Coach", "{number} points").format(number=number(points, decimals))


def sentence(template: str, **values: str) -> str:
    text = template.format(**values)
    return text[0].upper() + text[1:]


def if_text(move: Move, position: Position) -> str:
    """“if you hold 1-2-3”, for the move that the best one is set against."""
    if isinstance(move, Box):
        taking, giving_up = (
            translate("Coach", "if you take {box}"),
            translate("Coach", "if you give up {box}"),
        )
        return (taking if position.options[move] else giving_up).format(box=box_name(move, position.rules))
    if move:
        return translate("Coach", "if you hold {dice}").format(dice="-".join(map(str, move)))
    return translate("Coach", "if you roll all the dice")


def plan_text(move: Move, purpose: Purpose, position: Position, *, short: bool = False) -> str:
    """What to do and what for, as a clause. A `short` one names a single box."""
    if isinstance(move, Box):
        return _box_plan(move, position, short)
    aims = [_aim_text(aim, position) for aim in purpose.aims[: 1 if short else None]]
    if len(aims) > 1:
        aims = [translate("Coach", "{one} or for {other}").format(one=aims[0], other=aims[1])]
    fallback = None if short and aims else purpose.fallback
    if fallback and not aims:
        text = translate("Coach", "hold {dice} to be sure of {box}")
    elif not aims:
        text = translate("Coach", "hold {dice}") if move else translate("Coach", "roll all the dice")
    elif not move:
        text = translate("Coach", "roll all the dice and go for {aims}")
    elif fallback:
        text = translate("Coach", "hold {dice} and go for {aims}, with {box} to fall back on")
    else:
        text = translate("Coach", "hold {dice} and go for {aims}")
    box = box_name(fallback, position.rules) if fallback else ""
    return text.format(dice="-".join(map(str, move)), aims="".join(aims), box=box)


def _box_plan(box: Box, position: Position, short: bool) -> str:
    card, points = position.card, position.options[box]
    after = card.fill(box, position.dice)
    if after.bonus > card.bonus:
        text = translate("Coach", "take {points} in {box} and win the bonus")
    elif after.extra_bonus > card.extra_bonus:
        text = translate("Coach", "take {points} in {box} and get the extra bonus")
    elif position.rules.saved_rolls and position.rolls_left and not after.is_full and not short:
        taking = translate("Coach", "take {points} in {box} and save %n rolls", "", position.rolls_left)
        text = (
            taking
            if points
            else translate("Coach", "give up {box} and save %n rolls", "", position.rolls_left)
        )
    else:
        text = translate("Coach", "take {points} in {box}") if points else translate("Coach", "give up {box}")
    return text.format(points=points_text(points), box=box_name(box, position.rules))


def _aim_text(aim: Aim, position: Position) -> str:
    text = {
        Want.MAKE: translate("Coach", "{box}", "the box that a hold goes for"),
        Want.HIGH: translate("Coach", "{box} with high dice"),
        Want.MORE: translate("Coach", "more points in {box}"),
        Want.BONUS: translate("Coach", "the bonus with {points} in {box}"),
        Want.EXTRA_BONUS: translate("Coach", "the extra bonus with five alike"),
        Want.JOKER: translate("Coach", "a joker with five alike"),
    }[aim.want].format(box=box_name(aim.box, position.rules), points=points_text(aim.points))
    return text if aim.chance is None else f"{text} ({percent(aim.chance)})"


def reason_text(plan: str, argument: Argument, other: Move | None, position: Position, exact: bool) -> str:
    """`exact` is false on a card whose chance of the bonus is an estimate."""
    fact, figures = argument.fact, (argument.ours, argument.theirs)
    if fact in _BONUS_FACTS:
        ours, theirs = about_chance(argument.ours, exact), chance_text(argument.theirs, exact)
    elif fact in _CHANCE_FACTS:
        ours, theirs = map(percent, figures)
    elif fact is Fact.LOWER_MEAN:
        ours, theirs = number(argument.ours, 1), some_points(argument.theirs)
    else:
        ours, theirs = (some_points(figure, 0) for figure in figures)
    return sentence(
        _template(argument),
        plan=plan,
        if_other="" if other is None else if_text(other, position),
        box=box_name(argument.box, position.rules) if argument.box else "",
        ours=ours,
        theirs=theirs,
    )


def _template(argument: Argument) -> str:
    match argument.fact:
        case Fact.PLAIN:
            return "{plan}."
        case Fact.ONLY_BOX:
            return translate("Coach", "{plan}: these dice can go nowhere else.")
        case Fact.FULL_VALUE:
            return translate("Coach", "{plan}: that box can hold no more.")
        case Fact.PAYS_MOST:
            return translate("Coach", "{plan}: no box pays more for these dice.")
        case Fact.ON_FOR_BONUS:
            return translate("Coach", "{plan}: your chance of the bonus is then {ours}.")
        case Fact.LEAST_MISSED:
            return translate("Coach", "{plan}: these dice score nowhere, and you will miss that box least.")
        case Fact.BONUS_LIKELIER if argument.ours == 1:
            return translate(
                "Coach", "{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}."
            )
        case Fact.BONUS_LIKELIER if not argument.theirs:
            return translate(
                "Coach", "{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone."
            )
        case Fact.BONUS_LIKELIER:
            return translate(
                "Coach", "{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}."
            )
        case Fact.BONUS_SHORT:
            return translate("Coach", "{plan}; {box} would get {theirs}, and par for the bonus is {ours}.")
        case Fact.PAYS_LESS:
            return translate("Coach", "{plan}; {if_other}, you get only {theirs}.")
        case Fact.NEEDLESS_ZERO:
            return translate("Coach", "{plan}; there is no need to give up {box} yet.")
        case Fact.STILL_THERE:
            return translate("Coach", "{plan}; the {theirs} in {box} cannot slip away.")
        case Fact.CHEAP_BOX:
            return translate(
                "Coach", "{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}."
            )
        case Fact.WORTH_THE_RISK:
            return translate("Coach", "{plan}; that is worth more than a sure {theirs} in {box}.")
        case Fact.BIGGER_BOX:
            return translate("Coach", "{plan}, and keep the bigger box open: {box} can hold {theirs}.")
        case Fact.USEFUL_BOX:
            return translate("Coach", "{plan}, and keep {box} open: you will have more use for that box.")
        case Fact.SAVE_CHANCE:
            return translate("Coach", "{plan}; keep {box} for a turn that goes wrong.")
        case Fact.EASIER_LATER:
            return translate("Coach", "{plan}; leave {box} for later, since that box is easier to make.")
        case Fact.LESS_LIKELY | Fact.BREAKS_UP if not argument.theirs:
            return translate("Coach", "{plan}; {if_other}, you cannot make {box} this turn.")
        case Fact.LESS_LIKELY | Fact.LONG_SHOT:
            return translate("Coach", "{plan}; {if_other}, your chance of {box} is only {theirs}.")
        case Fact.UNLIKELIER:
            return translate("Coach", "{plan}; {if_other}, you are less likely to make {box}.")
        case Fact.FEWER_DICE:
            return translate("Coach", "{plan}; {if_other}, you have fewer dice to roll.")
        case Fact.BREAKS_UP:
            return translate(
                "Coach", "{plan}; {if_other}, your chance of making {box} again is only {theirs}."
            )
        case Fact.CHEAP_HOLD:
            return translate("Coach", "{plan}; {if_other} and make {box}, you get only about {theirs}.")
        case Fact.SMALL_BOX:
            return translate("Coach", "{plan}; {if_other}, you play for {box}, which can hold only {theirs}.")
        case Fact.FACE_FILLED:
            return translate(
                "Coach", "{plan}; {if_other}, you collect for {box}, a box that is already filled."
            )
        case Fact.LOWER_MEAN:
            return translate("Coach", "{plan}; {if_other}, {box} averages {theirs} instead of {ours}.")
        case Fact.SPENDS_ROLLS if argument.box:
            return translate("Coach", "{plan}; a roll is worth more later than on a try for {box} now.")
        case Fact.SPENDS_ROLLS:
            return translate("Coach", "{plan}; {if_other}, you spend rolls that are worth more later.")
        case Fact.LESSER_AIM:
            return translate("Coach", "{plan}; {if_other}, you play for {box}, which gains you less.")
        case Fact.NO_AIM:
            return translate("Coach", "{plan}; {if_other}, you have less to build on.")

"""The coach's choices and reasons as sentences. Importing this loads the solver."""

from ...core import Box, Rules, Scorecard
from ...core.dice import Dice
from ...solver import Choice, reasons
from .words import box_name, dice_text, number, percent, points_text, translate


def choice_text(choice: Choice, card: Scorecard, dice: Dice) -> str:
    """“Hold 5, 5, 5”, “Roll all five” or “Chance: 23 points”."""
    if choice.box:
        return f"{box_name(choice.box, card.rules)}: {points_text(card.options(dice)[choice.box])}"
    if choice.keep:
        return translate("Coach", "Hold {dice}").format(dice=dice_text(choice.keep))
    return translate("Coach", "Roll all five")


def reason_text(reason: reasons.Reason, rules: Rules) -> str:
    facts = {name: getattr(reason, name) for name in reason.__dataclass_fields__}
    goal: reasons.Goal | None = facts.pop("goal", None)
    if goal:
        facts |= {"goal": goal.box, "count": goal.count, "chance": goal.chance}
    values = {name: _fact_text(name, fact, rules) for name, fact in facts.items()}
    return _sentence(reason, upper=bool(goal and goal.count)).format(**values)


def _fact_text(name: str, fact: Box | float, rules: Rules) -> str:
    if isinstance(fact, Box):
        return box_name(fact, rules)
    if name in ("chance", "before", "after"):
        return percent(fact)
    return number(fact, 1 if name in ("mean", "margin") else 0)


def _sentence(reason: reasons.Reason, *, upper: bool) -> str:
    match reason:
        case reasons.RollAll() if upper:
            return translate(
                "Coach", "Rolling all five gives a chance of {chance} of {count} or more dice for {goal}."
            )
        case reasons.RollAll():
            return translate("Coach", "Rolling all five gives a chance of {chance} of making {goal}.")
        case reasons.AimFor() if upper:
            return translate(
                "Coach", "This hold goes for {goal}: the chance of {count} or more dice is {chance}."
            )
        case reasons.AimFor():
            return translate("Coach", "This hold goes for {goal}: the chance of making it is {chance}.")
        case reasons.Improve() if upper:
            return translate(
                "Coach",
                "This hold is sure of {points} in {box}, "
                "and the chance of {count} or more dice for {goal} is {chance}.",
            )
        case reasons.Improve():
            return translate(
                "Coach",
                "This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.",
            )
        case reasons.RaiseScore():
            return translate(
                "Coach",
                "This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.",
            )
        case reasons.ForChance():
            return translate("Coach", "Rolling on for Chance gives {mean} points on average.")
        case reasons.LikelyEnd():
            return translate("Coach", "From here the turn most often ends in {box}, {chance} of the time.")
        case reasons.WinsBonus():
            return translate("Coach", "Scoring {points} in {box} wins the bonus of {bonus}.")
        case reasons.EndsBonus():
            return translate(
                "Coach", "Scoring {points} in {box} puts the bonus out of reach; its chance was {before}."
            )
        case reasons.MovesBonus():
            return translate(
                "Coach", "Scoring {points} in {box} takes the chance of the bonus from {before} to {after}."
            )
        case reasons.KeepsBonus():
            return translate(
                "Coach", "Scoring {points} in {box} keeps the chance of the bonus at about {chance}."
            )
        case reasons.EarnsExtraBonus():
            return translate(
                "Coach", "These five alike score {points} in {box} and earn an extra bonus of {bonus}."
            )
        case reasons.OnlyBox():
            return translate("Coach", "These dice may only go in {box}, for {points}.")
        case reasons.CheapestZero():
            return translate(
                "Coach",
                "{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.",
            )
        case reasons.SavesBox():
            return translate(
                "Coach",
                "{other} would score {other_points} now, but saving it and taking {points} in {box} "
                "gains {margin} points on average.",
            )
        case reasons.BestBox():
            return translate(
                "Coach",
                "Scoring {points} in {box} ends {margin} points higher on average "
                "than the next best box, {other}.",
            )
        case reasons.Scores():
            return translate("Coach", "This scores {points} in {box}.")

"""What each box asks for and pays, in words and example dice, all read from the card's definition."""

from dataclasses import dataclass

from ...core import Box, Rules
from ...core.definition import BoxRule
from ...core.dice import FACES, Dice
from .words import box_name, points_text, translate

# Examples look like real rolls, not like a row of sixes.
_UPPER_COUNTS = (2, 3, 4, 3, 4, 3)
_GROUP_FACES = {(2,): (5,), (2, 2): (5, 3), (3,): (4,), (3, 2): (5, 2)}
_SPARE_FACES = (2, 5, 3, 1, 4, 6)
_ANY_DICE = (1, 3, 4, 5, 6, 6)


@dataclass(frozen=True)
class Help:
    title: str
    text: str
    dice: Dice = ()
    score: int = 0  # of the example dice
    points: str = ""  # the same in words
    idle: tuple[int, ...] = ()  # the positions of the example dice that do not count
    worth: str = ""  # the score, or “50 + dice” where fixed points and dice add up


def box_help(box: Box, rules: Rules, *, stretched: bool = False) -> Help:
    """A `stretched` example has groups that share a face, where the box allows that."""
    rule = next((rule for rule in rules.scoring.lower if rule.box is box), None)
    if box.face:
        needed = (box.face,) * _UPPER_COUNTS[box.face - 1]
        text = translate("BoxHelp", "The sum of the dice that show {face}.").format(face=box.face)
    elif rule:
        needed = _pattern_dice(rule) or _ANY_DICE[: rules.dice_count]
        if stretched and not rule.distinct:
            needed = needed[:1] * len(needed)
        text = f"{needs_text(rule, rules.dice_count)}. {_scores(rule, len(needed), rules.dice_count)}"
    else:
        return Help(box_name(box, rules), translate("Guide", "No such box."))
    spare = [face for face in _SPARE_FACES if face not in needed]
    if rule and rule.run:  # the next face would make it a longer run
        spare.sort(reverse=True)
    dice = (*needed, *spare, *needed)[: rules.dice_count]
    points = rules.points(box, dice)
    idle = () if rule and rule.count == "all" else tuple(range(len(needed), len(dice)))
    worth = str(points)
    if rule and rule.plus and rule.count != "none":
        worth = translate("BoxHelp", "{points} + dice").format(points=rule.plus)
    return Help(box_name(box, rules), text, dice, points, points_text(points), idle, worth)


def bonus_help(rules: Rules) -> Help:
    title = translate("BoxHelp", "Bonus")
    if not rules.bonus_points:
        return Help(title, translate("BoxHelp", "This card has no bonus."))
    text = translate(
        "BoxHelp", "When the six upper boxes add up to {threshold} or more, you get {points} points extra."
    ).format(threshold=rules.bonus_threshold, points=rules.bonus_points)
    count, odd = divmod(rules.bonus_threshold, sum(FACES))
    par = "" if odd else translate("BoxHelp", "%n dice of each face are just enough.", "", count)
    pace = translate("BoxHelp", "The small figure beside the sum shows how far ahead or behind you are.")
    return Help(title, " ".join(filter(None, (text, par, pace))))


def extra_bonus_help(rules: Rules) -> Help:
    text = translate("BoxHelp", "{points} points for each further {box}, unless that box holds a zero.")
    return Help(
        translate("BoxHelp", "Extra bonus"),
        text.format(points=rules.extra_bonus_points, box=box_name(Box.YATZY, rules)),
    )


def joker_help(joker: str, rules: Rules) -> Help:
    """One of the ways to play the joker, in the words of that card."""
    title, text = {
        "forced": (
            translate("Joker", "Forced"),
            translate(
                "Joker",
                "Once the {box} box is filled, another {box} must go in its upper box, "
                "or else in a lower box at full value.",
            ),
        ),
        "free": (
            translate("Joker", "Free"),
            translate(
                "Joker",
                "Once the {box} box is filled, another {box} may go anywhere. "
                "Lower boxes pay full value if its upper box is filled too.",
            ),
        ),
        "highest": (
            translate("Joker", "Highest value"),
            translate(
                "Joker",
                "Once the {box} box holds points, another {box} may go in any box, "
                "for the most that the box can hold.",
            ),
        ),
        "none": (translate("Joker", "None"), translate("Joker", "Another {box} scores like any other dice.")),
    }[joker]
    return Help(title, text.format(box=box_name(Box.YATZY, rules)))


def needs_text(rule: BoxRule, dice_count: int) -> str:
    """The dice that a lower box asks for."""
    if rule.faces:
        exact = len(rule.faces) == dice_count
        text = (
            translate("BoxHelp", "Exactly {faces}")
            if exact
            else translate("BoxHelp", "{faces} among the dice")
        )
        return text.format(faces="-".join(map(str, rule.faces)))
    if rule.run:
        return {
            3: translate("BoxHelp", "Any three in a row"),
            4: translate("BoxHelp", "Any four in a row"),
            5: translate("BoxHelp", "Any five in a row"),
            6: translate("BoxHelp", "All six faces"),
        }.get(rule.run, translate("BoxHelp", "Any {number} in a row").format(number=rule.run))
    groups = rule.alike
    named: dict[tuple[int, ...], str]
    if len(groups) > 1 and not rule.distinct:
        named = {
            (2, 2): translate("BoxHelp", "Two pairs, or four alike"),
            (3, 2): translate("BoxHelp", "Three and two alike, or five alike"),
        }
        general = translate("BoxHelp", "Groups of {sizes} alike, which may share a face")
    else:
        named = {
            (): translate("BoxHelp", "Any dice"),
            (1,): translate("BoxHelp", "Any one die"),
            (2,): translate("BoxHelp", "Two alike"),
            (3,): translate("BoxHelp", "Three alike"),
            (4,): translate("BoxHelp", "Four alike"),
            (5,): translate("BoxHelp", "Five alike"),
            (6,): translate("BoxHelp", "Six alike"),
            (2, 2): translate("BoxHelp", "Two pairs of different faces"),
            (2, 2, 2): translate("BoxHelp", "Three pairs of different faces"),
            (3, 2): translate("BoxHelp", "Three of one face and two of another"),
            (3, 3): translate("BoxHelp", "Three of one face and three of another"),
            (4, 2): translate("BoxHelp", "Four of one face and two of another"),
        }
        general = translate("BoxHelp", "Groups of {sizes} alike, each of a different face")
    return named.get(groups) or general.format(sizes=" + ".join(map(str, groups)))


def _scores(rule: BoxRule, needed: int, dice_count: int) -> str:
    if rule.count == "none":
        return translate("BoxHelp", "Scores {points}.").format(points=rule.plus)
    if rule.count == "all" or needed == dice_count:
        text = translate("BoxHelp", "Scores all the dice.")
    elif rule.alike == (2,):
        text = translate("BoxHelp", "Scores the two dice of the highest pair.")
    else:
        text = translate("BoxHelp", "Scores only those dice.")
    on_top = translate("BoxHelp", "{points} points come on top.").format(points=rule.plus)
    return f"{text} {on_top}" if rule.plus else text


def _pattern_dice(rule: BoxRule) -> Dice:
    if rule.run:
        first = 2 if rule.run == len(FACES) - 1 else 1
        return tuple(range(first, first + rule.run))
    groups = zip(_GROUP_FACES.get(rule.alike, FACES[::-1]), rule.alike, strict=False)
    return rule.faces or tuple(face for face, size in groups for _ in range(size))

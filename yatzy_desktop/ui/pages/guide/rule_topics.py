"""The topics that follow from a card's definition: a turn, the boxes and the joker."""

from ....core import Box, Rules
from ....core.dice import Dice
from ....core.rules import HOUSE_RULES
from ...board.rules.form import switches
from ...text.box_help import bonus_help, box_help, extra_bonus_help, joker_help
from ...text.words import box_name, house_rule_names, translate
from .tiles import Group, Tile, score_text

_FIRST_ROLL, _SECOND_ROLL, _LAST_ROLL = (5, 2, 5, 1, 3, 4), (5, 6, 5, 5, 2, 1), (5, 4, 5, 5, 1, 2)
_JOKER_BOX = Box.FOURS


def turn(rules: Rules) -> list[Group]:
    first, second, last = (roll[: rules.dice_count] for roll in (_FIRST_ROLL, _SECOND_ROLL, _LAST_ROLL))

    def places(dice: Dice, *, fives: bool) -> tuple[int, ...]:
        return tuple(place for place, face in enumerate(dice) if (face == Box.FIVES.face) == fives)

    rolling = translate("Guide", "A turn begins with all the dice. Click the gold button or press Space.")
    holding = translate(
        "Guide",
        "Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. "
        "You may release a held die, or stop after any roll.",
    ).format(rolls=rules.rolls)
    filling = translate(
        "Guide", "Each box is used once. If the dice do not fit the box you choose, it gets a zero."
    )
    saving = translate(
        "Guide",
        "Rolls that are left when you fill a box are saved, without limit, and added to your next turn. "
        "They lie as counters by your name.",
    )
    ending = translate(
        "Guide", "After {rounds} rounds every box is filled. The highest total wins, and a tie is shared."
    ).format(rounds=len(rules.boxes))
    steps = [Tile(translate("Guide", "Roll"), rolling, "dices", dice=first if rules.rolls > 1 else last)]
    if rules.rolls > 1:
        title = translate("Guide", "Hold and roll again")
        steps.append(Tile(title, holding, "lock", dice=second, held=places(first, fives=True)))
    score = score_text(Box.FIVES, rules.points(Box.FIVES, last), rules)
    steps.append(
        Tile(translate("Guide", "Fill one box"), filling, "pencil", score, last, places(last, fives=False))
    )
    if rules.saved_rolls:
        steps.append(Tile(translate("Guide", "Save rolls"), saving, "archive"))
    return [Group([*steps, Tile(translate("Guide", "Win"), ending, "trophy")]), *_house_rules(rules)]


def boxes(rules: Rules) -> list[Group]:
    def tile(box: Box) -> Tile:
        about = box_help(box, rules)
        return Tile(about.title, about.text, badge=about.points, dice=about.dice, idle=about.idle)

    bonus = bonus_help(rules)
    groups = [
        Group([tile(box) for box in rules.boxes if box.face], translate("Guide", "Upper section"), True),
        Group([Tile(bonus.title, bonus.text, "star")]),
        Group([tile(box) for box in rules.lower_boxes], translate("Guide", "Lower section"), True),
        Group(_extra_bonus(rules)),
    ]
    return [group for group in groups if group.tiles] + _house_rules(rules)


def joker(rules: Rules) -> list[Group]:
    def way(name: str) -> Tile:
        about = joker_help(name, rules)
        chosen = translate("Guide", "In this game") if name == rules.joker else ""
        return Tile(about.title, about.text, badge=chosen)

    offered = "joker" in rules.offered_house_rules
    if rules.joker == "none" and not offered:
        text = translate("Guide", "Dice that are all alike count only in the boxes that they fit.")
        return [
            Group([Tile(translate("Guide", "This card has no joker"), text, "info"), *_extra_bonus(rules)])
        ]
    groups, rest = [], _extra_bonus(rules)
    if rules.joker != "none":
        dice = (_JOKER_BOX.face,) * rules.dice_count
        worth = {box: rules.points(box, dice, joker=True) for box in rules.boxes if box is not _JOKER_BOX}
        gains = [
            score_text(b, points, rules) for b, points in worth.items() if points > rules.points(b, dice)
        ]
        title = translate("Guide", "With {yatzy} and {upper} already filled")
        title = title.format(yatzy=box_name(Box.YATZY, rules), upper=box_name(_JOKER_BOX))
        groups += [Group([Tile(title, "\n".join(gains), dice=dice)])] if gains else []
    if offered:
        ways = [way(str(name)) for name in reversed(HOUSE_RULES["joker"])]
        groups.append(Group(ways, translate("Guide", "Three ways to play it")))
    else:
        groups.insert(0, Group([Tile(translate("Guide", "The joker"), way(rules.joker).text, "sparkles")]))
    if rules.joker == "forced":
        text = translate(
            "Guide",
            "If its upper box and every lower box are filled, a joker goes in another upper box, as zero.",
        )
        rest.insert(0, Tile(translate("Guide", "No box left for it?"), text, "info"))
    return groups + [Group(rest)] * bool(rest)


def _extra_bonus(rules: Rules) -> list[Tile]:
    about = extra_bonus_help(rules)
    return [Tile(about.title, about.text, "sparkles")] if rules.extra_bonus else []


def _house_rules(rules: Rules) -> list[Group]:
    texts = {switch.value: switch.explanation for switch in switches(rules)} | {
        "joker": joker_help(rules.joker, rules).text,
        "extra_bonus": translate("Guide", "Five alike earn nothing extra."),
    }
    tiles = [
        Tile(name[0].upper() + name[1:], texts[rule], "scale")
        for rule, name in zip(rules.house_rules, house_rule_names(rules), strict=True)
    ]
    return [Group(tiles, translate("Guide", "House rules in this game"))] if tiles else []

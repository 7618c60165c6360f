"""The topics that follow from the rules in force: a turn, the boxes and the joker."""

from ....core import Box, Rules, Scorecard
from ....core.boxes import CARDS
from ....core.dice import DICE_COUNT, POSITIONS, Dice
from ...board.rules.form import joker_texts, switch_texts
from ...text.box_help import bonus_help, box_help, extra_bonus_help
from ...text.words import house_rule_names, translate
from .tiles import Group, Tile, score_text

_FIRST_ROLL, _SECOND_ROLL, _LAST_ROLL = (5, 2, 5, 1, 3), (5, 6, 5, 5, 2), (5, 4, 5, 5, 1)
_JOKER = (4,) * DICE_COUNT


def turn(rules: Rules) -> list[Group]:
    def fives(dice: Dice) -> tuple[int, ...]:
        return tuple(position for position in POSITIONS if dice[position] == Box.FIVES.face)

    ending = translate(
        "Guide", "After {rounds} rounds every box is filled. The highest total wins, and a tie is shared."
    )
    steps = [
        Tile(
            translate("Guide", "Roll"),
            translate("Guide", "A turn begins with all five dice. Click the gold button or press Space."),
            "dices",
            dice=_FIRST_ROLL,
        ),
        Tile(
            translate("Guide", "Hold and roll again"),
            translate(
                "Guide",
                "Click the dice that you want to keep, and roll the rest, up to twice more. "
                "You may release a held die, or stop after any roll.",
            ),
            "lock",
            dice=_SECOND_ROLL,
            held=fives(_FIRST_ROLL),
        ),
        Tile(
            translate("Guide", "Fill one box"),
            translate(
                "Guide", "Each box is used once. If the dice do not fit the box you choose, it gets a zero."
            ),
            "pencil",
            badge=score_text(Box.FIVES, rules.points(Box.FIVES, _LAST_ROLL), rules),
            dice=_LAST_ROLL,
            idle=tuple(place for place in POSITIONS if place not in fives(_LAST_ROLL)),
        ),
        Tile(translate("Guide", "Win"), ending.format(rounds=len(rules.boxes)), "trophy"),
    ]
    return [Group(steps), *_house_rules(rules)]


def boxes(rules: Rules) -> list[Group]:
    def tile(box: Box) -> Tile:
        about = box_help(box, rules)
        return Tile(about.title, about.text, badge=about.points, dice=about.dice, idle=about.idle)

    bonus = bonus_help(rules)
    return [
        Group([tile(box) for box in rules.boxes if box.face], translate("Guide", "Upper section"), True),
        Group([Tile(bonus.title, bonus.text, "star")]),
        Group([tile(box) for box in rules.lower_boxes], translate("Guide", "Lower section"), True),
        *([Group([_extra_bonus()])] if rules.extra_bonus else []),
        *_house_rules(rules),
    ]


def joker(rules: Rules) -> list[Group]:
    card = Scorecard(Rules.hasbro()).fill(Box.YATZY, _JOKER).fill(Box.FOURS, _JOKER)
    values = (
        score_text(box, card.options(_JOKER)[box], card.rules) for box in CARDS[card.rules.card].joker_points
    )
    example = Tile(
        translate("Guide", "With Yahtzee and Fours already filled"), "\n".join(values), dice=_JOKER
    )
    in_force = rules.joker if "joker" in CARDS[rules.card].house_rules else ""
    variants = [
        Tile(name, text, badge=translate("Guide", "In this game") if variant == in_force else "")
        for variant, (name, text) in joker_texts().items()
    ]
    last_resort = Tile(
        translate("Guide", "No box left for it?"),
        translate(
            "Guide",
            "If its upper box and every lower box are filled, a joker goes in another upper box, as zero.",
        ),
        "info",
    )
    return [
        Group([example]),
        Group(variants, translate("Guide", "Three ways to play it")),
        Group([last_resort, _extra_bonus()]),
    ]


def _extra_bonus() -> Tile:
    about = extra_bonus_help()
    return Tile(about.title, about.text, "sparkles")


def _house_rules(rules: Rules) -> list[Group]:
    texts = {rule: text for rule, (_, text) in switch_texts().items()}
    texts |= {
        "joker": joker_texts()[rules.joker][1],
        "extra_bonus": translate("Guide", "Five alike earn nothing extra."),
    }
    tiles = [
        Tile(name[0].upper() + name[1:], texts[rule], "scale")
        for rule, name in zip(rules.house_rules, house_rule_names(rules), strict=True)
    ]
    return [Group(tiles, translate("Guide", "House rules in this game"))] if tiles else []

"""The names of things, and numbers and errors, in the player's language."""

from collections.abc import Iterable
from datetime import datetime

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QDate, QLocale

from ...core import Box, Rules, YatzyError
from .pad_words import MAXI_DICE, PAD_WORDS

translate = QCoreApplication.translate

BOX_NAMES = {
    Box.ONES: QT_TRANSLATE_NOOP("Box", "Ones"),
    Box.TWOS: QT_TRANSLATE_NOOP("Box", "Twos"),
    Box.THREES: QT_TRANSLATE_NOOP("Box", "Threes"),
    Box.FOURS: QT_TRANSLATE_NOOP("Box", "Fours"),
    Box.FIVES: QT_TRANSLATE_NOOP("Box", "Fives"),
    Box.SIXES: QT_TRANSLATE_NOOP("Box", "Sixes"),
    Box.ONE_PAIR: QT_TRANSLATE_NOOP("Box", "One pair"),
    Box.TWO_PAIRS: QT_TRANSLATE_NOOP("Box", "Two pairs"),
    Box.THREE_OF_A_KIND: QT_TRANSLATE_NOOP("Box", "Three of a kind"),
    Box.FOUR_OF_A_KIND: QT_TRANSLATE_NOOP("Box", "Four of a kind"),
    Box.SMALL_STRAIGHT: QT_TRANSLATE_NOOP("Box", "Small straight"),
    Box.LARGE_STRAIGHT: QT_TRANSLATE_NOOP("Box", "Large straight"),
    Box.FULL_HOUSE: QT_TRANSLATE_NOOP("Box", "Full house"),
    Box.CHANCE: QT_TRANSLATE_NOOP("Box", "Chance"),
    Box.YATZY: QT_TRANSLATE_NOOP("Box", "Yatzy"),
    Box.THREE_PAIRS: QT_TRANSLATE_NOOP("Box", "Three pairs"),
    Box.FIVE_OF_A_KIND: QT_TRANSLATE_NOOP("Box", "Five of a kind"),
    Box.FULL_STRAIGHT: QT_TRANSLATE_NOOP("Box", "Full straight"),
    Box.VILLA: QT_TRANSLATE_NOOP("Box", "Villa"),
    Box.TOWER: QT_TRANSLATE_NOOP("Box", "Tower"),
}


def box_name(box: Box, rules: Rules | None = None) -> str:
    """As printed on the pad of that card."""
    # An own card with six dice is a Maxi pad.
    words = PAD_WORDS.get("maxi" if rules.dice_count == MAXI_DICE else rules.card) if rules else None
    if words and box in words.boxes:
        return translate("Pad", str(words.boxes[box]))
    return translate("Box", str(BOX_NAMES[box]))


def card_name(rules: Rules) -> str:
    """Without the house rules."""
    words = PAD_WORDS.get(rules.card)
    return translate("Rules", str(words.name)) if words else rules.name


def card_line(rules: Rules) -> str:
    """How a card differs from the others, in one line."""
    if words := PAD_WORDS.get(rules.card):
        return translate("Rules", str(words.line))
    bonus = translate("Rules", "a bonus of {points} at {sum}")
    facts = [
        translate("Rules", "%n boxes", "", len(rules.boxes)),
        *([translate("Rules", "six dice")] if rules.dice_count == MAXI_DICE else []),
        translate("Rules", "saved rolls")
        if rules.scoring.saved_rolls
        else translate("Rules", "%n rolls a turn", "", rules.rolls),
        bonus.format(points=rules.bonus_points, sum=rules.bonus_threshold)
        if rules.bonus_points
        else translate("Rules", "no bonus"),
    ]
    return f"{listed(facts)}."


def house_rule_names(rules: Rules) -> list[str]:
    """A few words for each house rule that differs from the card's defaults."""
    names = {
        ("chance", False): translate("Rules", "no Chance box"),
        ("zero_only_upper", True): translate("Rules", "zeros in the upper section"),
        ("forced_order", True): translate("Rules", "forced order"),
        ("matching_dice_only", True): translate("Rules", "matching dice only"),
        ("extra_bonus", False): translate("Rules", "no extra bonus"),
        ("joker", "free"): translate("Rules", "free joker"),
        ("joker", "none"): translate("Rules", "no joker"),
    }
    return [names[rule] for rule in rules.house_rules.items()]


def rules_name(rules: Rules) -> str:
    return " · ".join([card_name(rules), *house_rule_names(rules)])


def level_name(level: str) -> str:
    return {
        "beginner": translate("Level", "Beginner"),
        "casual": translate("Level", "Casual"),
        "strong": translate("Level", "Strong"),
        "expert": translate("Level", "Expert"),
        "champion": translate("Level", "Champion"),
    }[level]


def seat_name(seat: int) -> str:
    """The name of someone who gave none."""
    return translate("Player", "Player {number}").format(number=seat + 1)


def points_text(points: int) -> str:
    return translate("Number", "%n points", "", points)


def number(value: float, decimals: int = 0) -> str:
    text = QLocale().toString(float(abs(value)), "f", decimals)
    return f"−{text}" if round(value, decimals) < 0 else text


def signed(value: float, decimals: int = 0) -> str:
    rounded = round(value, decimals)
    return ("+" if rounded > 0 else "±" if rounded == 0 else "") + number(value, decimals)


def percent(chance: float, decimals: int | None = None) -> str:
    """A chance from 0 to 1, which reads 0% or 100% only if it is."""
    if min(chance, 1 - chance) < 1e-6:
        figure = number(100 * chance)
    elif chance < 0.0005:
        figure = "<" + number(0.1, 1)
    elif chance > 0.9995:
        figure = ">" + number(99.9, 1)
    else:
        near_an_end = not 0.095 < chance < 0.99
        figure = number(100 * chance, max(decimals or 0, near_an_end))
    return translate("Number", "{number}%").format(number=figure)


def date_text(moment: datetime) -> str:
    local = moment.astimezone()
    return QLocale().toString(QDate(local.year, local.month, local.day), translate("Number", "d MMM yyyy"))


def listed(items: Iterable[str]) -> str:
    """“Ada, Bo and Cleo”."""
    return QLocale().createSeparatedList(list(items))


def dice_text(dice: Iterable[int]) -> str:
    return ", ".join(map(str, dice))


def error_text(error: BaseException) -> str:
    if not isinstance(error, YatzyError):
        return str(error) or type(error).__name__
    values = {name: _error_value(value) for name, value in error.values.items()}
    return translate("", error.template).format(**values)


def _error_value(value: object) -> object:
    if isinstance(value, BaseException):
        return error_text(value)
    return box_name(value) if isinstance(value, Box) else value

"""Chances that may be estimates, which claim no more precision than they have."""

from .words import number, percent, translate


def chance_text(chance: float, exact: bool, decimals: int = 0) -> str:
    """An estimate is a whole percentage, and never reads as a certainty."""
    if exact:
        return percent(chance, decimals)
    whole = round(100 * chance)
    figure = "<1" if whole < 1 else ">99" if whole > 99 else number(whole)
    return translate("Number", "{number}%").format(number=figure)


def about_chance(chance: float, exact: bool, decimals: int = 0) -> str:
    """The same for a sentence, where an estimate says that it is one."""
    text = chance_text(chance, exact, decimals)
    if exact or not 1 <= round(100 * chance) <= 99:
        return text
    return translate("Coach", "about {figure}").format(figure=text)

"""The words for what sets a seat's result apart."""

from collections.abc import Collection

from ...core.counting import Mark
from .words import translate


def mark_name(mark: str) -> str:
    return {
        Mark.COMPUTER: translate("Marks", "Computer"),
        Mark.ASSISTED: translate("Marks", "Assisted"),
        Mark.REPLAYED: translate("Marks", "Replayed"),
        Mark.STAND_IN: translate("Marks", "Computer stood in"),
        Mark.LEFT: translate("Marks", "Left", "the game"),
        Mark.PAD: translate("Marks", "Score pad"),
        Mark.IMPORTED: translate("Marks", "Imported"),
        Mark.FRIEND: translate("Marks", "Friend"),
    }[Mark(mark)]


def mark_names(marks: Collection[Mark]) -> list[str]:
    return [mark_name(mark) for mark in Mark if mark in marks]

"""The keys, spelt as this system and language spell them."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from ....core import Rules
from ...text.words import translate

_ARROWS = {"Up": "chevron-up", "Down": "chevron-down"}  # drawn as icons


@dataclass(frozen=True)
class Shortcut:
    text: str
    caps: list[str]
    spoken: str


@dataclass(frozen=True)
class KeyGroup:
    title: str
    glyph: str
    shortcuts: list[Shortcut]


def _shortcut(keys: str, text: str) -> Shortcut:
    """`keys` are in Qt's portable spelling, with spaces between; "1–5" is a range."""
    names = {
        key: key if "–" in key else QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
        for key in keys.split()
    }
    if "Space" in names:  # Qt has no word for it in Norwegian
        names["Space"] = translate("Guide", "Space", "the key")
    return Shortcut(text, [_ARROWS.get(key, name) for key, name in names.items()], ", ".join(names.values()))


def key_groups(rules: Rules) -> list[KeyGroup]:
    table = {
        "Space": translate("Guide", "Roll"),
        f"1–{rules.dice_count}": translate("Guide", "Hold or release a die"),
        "Up Down": translate("Guide", "Mark a box"),
        "Enter": translate("Guide", "Fill the marked box (twice for a zero)"),
        "Esc": translate("Guide", "Clear the mark"),
        "Ctrl+Z": translate("Commands", "Undo"),
        "H": translate("Guide", "Ask the coach"),
        "D": translate("Guide", "Read out the dice (screen reader)"),
        "S": translate("Guide", "Read out the standings (screen reader)"),
        "R": translate("Guide", "Rematch, after a game"),
    }
    pages = {
        "Ctrl+N": translate("Commands", "New game"),
        "Ctrl+G": translate("Commands", "Games"),
        "Ctrl+T": translate("Commands", "Statistics"),
        "Ctrl+D": translate("Commands", "Challenges"),
        "Ctrl+E": translate("Commands", "Practice"),
        "Ctrl+P": translate("Commands", "Share and print"),
        "Ctrl+O": translate("Commands", "Open a game file…"),
        "Ctrl+S": translate("Commands", "Save a copy…"),
        "Ctrl+,": translate("Commands", "Preferences"),
        "F1": translate("Commands", "Guide"),
        "Ctrl+Q": translate("Commands", "Quit"),
    }
    pad = {
        "1–6": translate("Guide", "Type a die"),
        "Backspace": translate("Guide", "Remove the last die"),
        "C": translate("Guide", "Correct an entry"),
    }
    anywhere = {
        "Tab": translate("Guide", "Move between controls"),
        "Esc": translate("Guide", "Go back"),
        "F10": translate("Guide", "Open the menu"),
    }
    groups = (
        (translate("Guide", "At the table"), "dices", table),
        (translate("Guide", "Pages and files"), "library", pages),
        (translate("Guide", "With real dice"), "notebook-pen", pad),
        (translate("Guide", "Anywhere"), "keyboard", anywhere),
    )
    return [
        KeyGroup(title, glyph, [_shortcut(*entry) for entry in keys.items()]) for title, glyph, keys in groups
    ]

"""The keys, spelt as this system and language spell them."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence

from ....core import Rules
from ...text.words import translate

_ARROWS = {key: f"chevron-{key.lower()}" for key in ("Up", "Down", "Left", "Right")}  # drawn as icons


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
        "F": translate("Guide", "Hold by face: this key, then the number"),
        "Up Down": translate("Guide", "Mark a box"),
        "Left Right": translate("Guide", "Go to another player’s boxes"),
        "Enter": translate("Guide", "Fill the marked box (twice for a zero)"),
        "Esc": translate("Guide", "Clear the mark"),
        "Ctrl+Z": translate("Commands", "Undo"),
        "Ctrl+Y": translate("Commands", "Redo"),
        "C": translate("Guide", "Move or correct the latest score"),
        "H": translate("Guide", "Ask the coach"),
        "N": translate("Guide", "Rename, leave or hand over a seat"),
        "J": translate("Guide", "Add a player"),
        "R": translate("Guide", "Rematch, after a game"),
    }
    pages = {
        "Ctrl+N": translate("Commands", "New game"),
        "Ctrl+G": translate("Commands", "Games and statistics"),
        "Ctrl+T": translate("Commands", "Statistics"),
        "Ctrl+D": translate("Commands", "Challenges"),
        "Ctrl+E": translate("Commands", "Practice"),
        "Ctrl+P": translate("Commands", "Print…"),
        "Ctrl+I": translate("Commands", "Invite phones"),
        "Ctrl+V": translate("Commands", "Paste a challenge"),
        "Ctrl+O": translate("Commands", "Open a game or a card…"),
        "Ctrl+S": translate("Commands", "Save a copy…"),
        "Ctrl+,": translate("Commands", "Preferences"),
        "F1": translate("Commands", "Guide"),
        "Ctrl+Q": translate("Commands", "Quit"),
    }
    pad = {
        "1–6": translate("Guide", "Type a die"),
        "Backspace": translate("Guide", "Remove the last die"),
        "0–9 Enter": translate("Guide", "Write points in the marked box"),
        "Del": translate("Guide", "Erase the marked score"),
        "+ -": translate("Guide", "Set the rolls that are left"),
    }
    aloud = {
        "D": translate("Guide", "Read out the dice"),
        "S": translate("Guide", "Read out the standings"),
        "K": translate("Guide", "Read out a player’s card"),
        "L": translate("Guide", "Read out the last turns"),
    }
    anywhere = {
        "Tab": translate("Guide", "Move between controls"),
        "Esc": translate("Guide", "Go back"),
        "Alt+Up": translate("Guide", "Move a seat, or a box of your own card, up"),
        "F11": translate("Commands", "Full screen"),
        "F10": translate("Guide", "Open the menu"),
    }
    groups = (
        (translate("Guide", "At the table"), "dices", table),
        (translate("Guide", "Pages and files"), "library", pages),
        (translate("Guide", "With real dice"), "notebook-pen", pad),
        (translate("Guide", "With a screen reader"), "volume-2", aloud),
        (translate("Guide", "Anywhere"), "keyboard", anywhere),
    )
    return [
        KeyGroup(title, glyph, [_shortcut(*entry) for entry in keys.items()]) for title, glyph, keys in groups
    ]

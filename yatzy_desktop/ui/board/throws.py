"""Deals out the throws that scripts/make-throws has simulated. They decide how dice move, never a face."""

import random

from PySide6.QtCore import QObject, Slot

from ... import assets
from ..shell.view_model import ViewModel

_WIDE, _DEEP = 2.5, 1.75  # a felt's width over its depth


class Thrower(ViewModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._chance = random.Random()
        self._decks: dict[str, list[str]] = {}

    @Slot(int, float, result=str)
    def next(self, dice: int, aspect: float) -> str:
        """A throw as JSON. It is never one of the last few of its kind."""
        name = f"{'wide' if aspect > _WIDE else 'deep' if aspect < _DEEP else 'middle'}-{dice}"
        if name not in self._decks:
            self._decks[name] = (assets.RESOURCES / "throws" / f"{name}.jsonl").read_text().splitlines()
            self._chance.shuffle(self._decks[name])
        deck = self._decks[name]
        deck.append(deck.pop(self._chance.randrange(len(deck) // 2)))
        return deck[-1]

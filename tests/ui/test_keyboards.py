"""Keyboards that are laid out otherwise."""

import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from yatzy_desktop.core import Game, Rules

FIRST_DIGIT_KEY = 2 if sys.platform == "win32" else 10


@pytest.mark.skipif(sys.platform == "darwin", reason="goes by the system's input language")
def test_azertys_digit_row_holds_dice_without_shift(start):
    ui = start(Game.new(Rules.nordic(), ["Zoé"], seed=1).roll())
    # The last is the apostrophe of an English keyboard, which is in another row.
    for text, place in (("&", 0), ("é", 1), ("(", 4), ("'", 38)):
        key = (ord(text.upper()), Qt.KeyboardModifier.NoModifier, FIRST_DIGIT_KEY + place, 0, 0, text)
        QCoreApplication.sendEvent(ui.window, QKeyEvent(QEvent.Type.KeyPress, *key))
    assert ui.game.held == {0, 1, 4}


@pytest.mark.skipif(sys.platform == "darwin", reason="goes by the system's input language")
def test_azertys_six_is_a_digit_though_it_types_a_minus(start):
    ui = start(Game.new(Rules("maxi"), ["Zoé"], origin="pad"))
    key = (Qt.Key.Key_Minus, Qt.KeyboardModifier.NoModifier, FIRST_DIGIT_KEY + 5, 0, 0, "-")
    QCoreApplication.sendEvent(ui.window, QKeyEvent(QEvent.Type.KeyPress, *key))
    assert ui.table.stage.overlay.entered == (6,)

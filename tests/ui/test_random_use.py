"""Seeded clicks and keys, anywhere and at any moment, as from a small child at the table."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from tests.games import EIGHT, play_randomly
from tests.strategies import table_directory
from tests.ui.screens.examples import FAMILY, HASBRO, NORDIC, SIX, after, played
from yatzy_desktop.core import Game, Player, Rules

# For a longer search: YATZY_RANDOM_SEEDS=200 scripts/test -k random_use
SEEDS = int(os.environ.get("YATZY_RANDOM_SEEDS", 7))
STEPS = 100
WEIGHTS = {"play": 8, "move": 3, "page": 1, "control": 7, "spot": 2, "type": 1, "wait": 1}

PLAYING = [*["Space", "Down", "Return"] * 4, *"123456HDSRCFJKLN", "Up", "Ctrl+Z", "Ctrl+Y", "Backspace"]
MOVING = ["Tab", "Tab", "Shift+Tab", "Left", "Right", "PgDown", "PgUp", "Home", "End", "Del", "Escape", "F10"]
PAGES = ["F1", "Ctrl+,", *(f"Ctrl+{letter}" for letter in "NGTPDEOSV")]
WORDS = ["Åsa", "<b>Bo</b>", "=1+1", "  ", "{0} %1", "W" * 45, "33356"]
CLICKABLE = ("QQuickAbstractButton", "QQuickComboBox", "QQuickSlider", "QQuickTextField", "QQuickMouseArea")
GAMES = [
    lambda: after(played(NORDIC, FAMILY, 1), 40),
    lambda: after(played(HASBRO, SIX, 2), 70),
    lambda: Game.new(HASBRO, FAMILY[:2], origin="pad"),
    lambda: played(NORDIC, FAMILY, 0),
    lambda: Game.new(HASBRO, [Player("Freja", "champion", seed=1), Player("Nils", "beginner", seed=2)], 3),
    lambda: play_randomly(Game.new(NORDIC, ["Ada"], seed=4), turns=13),
    lambda: play_randomly(Game.new(Rules("maxi"), EIGHT, seed=5), turns=11),
]


def act(ui, chance, folder):
    if ui.find("fileName"):  # never let loose among the machine's files
        ui.settle()
        if chance.random() < 0.6 and ui.find("fileName").hasActiveFocus():
            ui.press("Ctrl+A")
            ui.choose_file(folder / chance.choice(["one.yatzy", "two"]))
        ui.press("Escape", "Escape")
        return
    (kind,) = chance.choices(list(WEIGHTS), WEIGHTS.values())
    if kind == "control":
        controls = [item for item in ui.items() if any(map(item.inherits, CLICKABLE))]
        item = chance.choice(controls)
        spot = item.mapToScene(QPointF(item.width() / 2, item.height() / 2)).toPoint()
    else:
        spot = QPoint(chance.randrange(ui.window.width()), chance.randrange(ui.window.height()))
    if kind in ("control", "spot"):
        if 0 < spot.x() < ui.window.width() and 0 < spot.y() < ui.window.height():
            QTest.mouseClick(ui.window, Qt.MouseButton.LeftButton, pos=spot)
    elif kind == "type":
        ui.type(chance.choice(WORDS))
    elif kind == "wait":
        ui.wait(0.05)
    else:
        ui.press(chance.choice({"play": PLAYING, "move": MOVING, "page": PAGES}[kind]))
    ui.pump()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_use_raises_nothing_and_loses_nothing(start, monkeypatch, tmp_path, seed):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _url: True)
    chance = random.Random(seed)
    ui = start(
        played(NORDIC, FAMILY, 1),
        size=(900, 620),
        animation=chance.choice(["off", "fast"]),
        coach=chance.choice(["request", "always"]),
        computer_speed=chance.choice(["fast", "instant"]),
        **{name: chance.random() < 0.5 for name in ("sort_dice", "hide_totals", "warn_mistakes")},
        show_win_chances=chance.random() < 0.5,
        hints_seen=chance.choice([(), ("score",)]),
    )
    ui.put(GAMES[seed % len(GAMES)]())
    for _ in range(STEPS):
        act(ui, chance, tmp_path)
        saved = (
            ui.context.library.get(ui.game.id) if ui.context.play.only_shown else ui.context.library.current()
        )
        assert (saved.events, saved.held, saved.rules) == (ui.game.events, ui.game.held, ui.game.rules)

    ui.press(*["Escape"] * 6)
    ui.put(Game.new(NORDIC, ["Ada"], seed=1))
    ui.table.guard.forget()
    ui.press("Space")
    assert (ui.page, ui.game.rolls_left) == ("", 2)


@pytest.mark.parametrize("seed", range(max(1, SEEDS // 3)))
def test_quick_page_changes_in_a_cold_process_leave_nothing_waiting(tmp_path, seed):
    command = [sys.executable, "-m", "tests.ui.cold_start", tmp_path, table_directory(), str(seed)]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stderr) == (0, "")

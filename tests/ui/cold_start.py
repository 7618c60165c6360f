"""Quick page changes in a process that has loaded nothing yet: `cold_start.py DATA TABLES SEED`.

Errors are printed. It fails if two threads import a module at once, or anything is left waiting.
"""

import importlib._bootstrap as importing
import random
import sys
import threading
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tests.ui.driver import Driver
from yatzy_desktop.core import Game, Player, Rules

data, tables, chance = Path(sys.argv[1]), Path(sys.argv[2]), random.Random(sys.argv[3])
faults, loading, find_and_load = [], [], importing._find_and_load


def watched(name, *rest):
    entry = (name, threading.get_ident())
    if any(other == name and thread != entry[1] for other, thread in loading.copy()):
        faults.append(f"two threads import {name}")
    loading.append(entry)
    try:
        return find_and_load(name, *rest)
    finally:
        loading.remove(entry)


qt = QGuiApplication([])
game = Game.new(Rules.nordic(forced_order=True), ["Ada", Player("Nils", "expert", seed=1)], seed=1)
assert "numpy" not in sys.modules
importing._find_and_load = watched
ui = Driver(data, game.roll(), tables=tables, computer_speed="instant")
for key in ["H", *chance.sample([f"Ctrl+{letter}" for letter in "TEDGP"], 5)]:
    ui.press(key)
    ui.wait(chance.choice([0, 0.07, 0.1, 0.3]))
ui.context.navigator.close()
ui.context.play.score("ones")
ui.wait_until(lambda: ui.game.turn == 0)
ui.press("Space", "H")
ui.wait_until(lambda: ui.game.players[0].assisted and ui.shows("Hold"))
assert not faults, faults
assert not ui.find("problem")
ui.close()
qt.shutdown()

import subprocess
import sys
from pathlib import Path

import pytest

from yatzy_desktop.ui.shell.view_model import ViewModel

LINT = Path(__file__).parents[2] / "scripts" / "lint-qml"
QML = """import QtQml
import Yatzy as Model

QtObject {
    required property Model.StatisticsPage view
    property bool right: view.hasGames && view.dice.rolled && view.chores.doing !== ""
    property bool wrong: view.hasGmaes && view.dice.roled && view.chores.stpo()
}
"""
PYTHON = """class StatisticsPage:
    def refresh(self):
        self.show(has_games=True, misspelt=1, toast="declared, but by another")
        self.chores.show(doing="", diong="")
"""


def test_a_misspelt_property_field_or_slot_fails_the_lint(tmp_path):
    (tmp_path / "Trial.qml").write_text(QML)
    (tmp_path / "trial.py").write_text(PYTHON)
    run = subprocess.run([sys.executable, LINT, *tmp_path.iterdir()], capture_output=True, text=True)
    missing = {line.split('"')[1] for line in (run.stdout + run.stderr).splitlines() if "not found" in line}
    assert run.returncode
    assert missing == {"hasGmaes", "roled", "stpo", "misspelt", "toast", "diong"}


def test_python_cannot_show_what_is_not_declared():
    with pytest.raises(AttributeError, match="misspelt"):
        ViewModel().show(misspelt=1)

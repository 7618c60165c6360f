import ast
import subprocess
import sys
from pathlib import Path

import pytest

from yatzy_desktop import ui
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


def unguarded_imports(node, in_function=False):
    """The lines that import by a string, or import our own modules late without the lock."""
    if isinstance(node, ast.With) and ast.unparse(node.items[0]) == "importing":
        return
    if isinstance(node, ast.ImportFrom) and node.level and in_function:
        yield node.lineno
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
        yield node.lineno
    for child in ast.iter_child_nodes(node):
        yield from unguarded_imports(child, in_function or isinstance(node, ast.FunctionDef))


def test_every_late_import_is_a_real_one_and_holds_the_lock():
    one_thread = ("startup", "sound")
    files = (file for file in Path(*ui.__path__).rglob("*.py") if file.parent.name not in one_thread)
    found = [(file.name, line) for file in files for line in unguarded_imports(ast.parse(file.read_bytes()))]
    assert found == []

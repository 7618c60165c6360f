"""What the scripts that set up and build say when they cannot go on."""

import runpy
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NO_WHEEL = """ERROR: Could not find a version that satisfies the requirement PySide6-Essentials<7,>=6.12
ERROR: No matching distribution found for PySide6-Essentials<7,>=6.12
"""
NO_NETWORK = """WARNING: Retrying (Retry(total=4, connect=None)) after \
connection broken by 'NewConnectionError(': Failed to establish a new connection')': /simple/numpy/
"""


@pytest.fixture
def bootstrap():
    return runpy.run_path(str(ROOT / "scripts" / "bootstrap.py"))


@pytest.fixture
def packaging(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")


@pytest.mark.parametrize(
    ("output", "words"),
    [
        (NO_NETWORK + NO_WHEEL, "network"),
        (NO_WHEEL, "not made for this system"),
        ("ERROR: [Errno 28] No space left on device", "given above"),
    ],
)
def test_only_a_failing_network_is_blamed_on_the_network(bootstrap, output, words):
    assert words in bootstrap["why_pip_failed"](output)


def test_making_an_environment_afresh_leaves_the_held_lock_alone(bootstrap, tmp_path, monkeypatch):
    monkeypatch.setattr("venv.create", lambda *_, **__: None)
    (tmp_path / "pyvenv.cfg").touch()
    with closing(sqlite3.connect(tmp_path / "lock")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        bootstrap["create"](tmp_path)
        assert {path.name for path in tmp_path.iterdir()} == {"lock", "lock-journal"}


def test_a_missing_tool_is_named(packaging):
    from facts import run

    with pytest.raises(FileNotFoundError) as missing:
        run("no-such-makensis")
    assert missing.value.filename == "no-such-makensis"


def test_the_licence_of_a_python_from_conda_is_found(packaging, tmp_path, monkeypatch):
    from bundle import licences

    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setattr("sysconfig.get_path", lambda _name: str(tmp_path / "Lib"))
    with pytest.raises(SystemExit, match="without its licence"):
        licences._of_python()
    (tmp_path / "LICENSE_PYTHON.txt").write_text("PSF", encoding="utf-8")
    assert licences._of_python() == "PSF"


def test_the_program_imports_nothing_that_a_bundle_leaves_out(packaging):
    from bundle import contents

    contents.check_imports()

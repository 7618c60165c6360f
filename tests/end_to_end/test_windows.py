"""The Windows build under Wine. `.ci/run windows` makes the clone and the installer, and runs these."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.end_to_end import tour
from tests.end_to_end.program import Program
from tests.end_to_end.screen import PATIENCE, Screen, wait_for
from yatzy_desktop import __version__
from yatzy_desktop.store import Library
from yatzy_desktop.store.library import FILE_NAME

pytestmark = pytest.mark.wine

AMD64 = b"PE\0\0\x64\x86"


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class WindowsProgram(Program):
    def games(self):
        """From a copy, since SQLite on this side would not see the locks that it takes under Wine."""

        def read():
            files = (self.data / FILE_NAME, self.data / f"{FILE_NAME}-wal")
            try:
                return {file.name: file.read_bytes() for file in files if file.exists()}
            except FileNotFoundError:  # the library has just closed
                return read()

        while (files := read()) != read():
            pass
        with tempfile.TemporaryDirectory() as copy:
            for name, content in files.items():
                Path(copy, name).write_bytes(content)
            with Library(copy) as library:
                return library.games()


class Windows:
    def __init__(self, screen):
        self.screen, self.programs = screen, []
        of_the_tests = ("QT_", "QML_", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
        self.variables = {key: value for key, value in os.environ.items() if not key.startswith(of_the_tests)}
        self.variables["DISPLAY"] = screen.display
        (self.app_data,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local")

    def start(self, *command, data, **options):
        # Python under Wine cannot print straight to a file.
        piped = ["bash", "-c", 'wine "$@" > >(cat) 2>&1', "-", *command]
        self.programs.append(WindowsProgram(self.screen, piped, data, env=self.variables, **options))
        return self.programs[-1]

    def run(self, *command, **options):
        program = self.start(*command, data=None, **options)
        assert program.process.wait(10 * PATIENCE) == 0, program.output
        return program

    def close(self):
        for program in self.programs:
            program.close()
        for option in ("--kill", "--wait"):  # Wine stays with the first screen that it meets
            subprocess.run(["wineserver", option], env=self.variables)


@pytest.fixture
def windows(tmp_path_factory):
    screen = Screen(tmp_path_factory.mktemp("screen"), window=("--name", "Yatzy Desktop$"))
    windows = Windows(screen)
    for left_behind in ("yatzy-desktop", "Programs"):
        shutil.rmtree(windows.app_data / left_behind, ignore_errors=True)
    yield windows
    windows.close()
    screen.close()


def faults(folder):
    """What the log says that is not Wine's doing."""
    texts = [log.read_text(encoding="utf-8") for log in folder.rglob("*.log")]
    return [text for text in texts if "Traceback" in text or ".qml" in text]


def test_the_play_script_sets_up_a_fresh_clone_and_plays(windows):
    clone, data = os.environ["YATZY_CLONE"], windows.app_data / "yatzy-desktop"
    first = windows.run("cmd", "/c", r"scripts\play.cmd", "--version", cwd=clone)
    first.wait_for(lambda: f"yatzy-desktop {__version__}" in first.output, "the version")

    program = windows.start("cmd", "/c", r"scripts\play.cmd", data=data, cwd=clone).ready()
    assert len(program.play_turn().events) == 3
    assert program.quit() == 0
    assert faults(data) == []


def test_the_installed_game_is_played_killed_resumed_and_removed(windows, tmp_path):
    installer = Path(os.environ["YATZY_INSTALLER"])
    assert AMD64 in installer.read_bytes()[:1024]
    windows.run(installer, "/S")
    place, data = windows.app_data / "Programs" / "Yatzy Desktop", tmp_path / "Åsas partier"
    command = (place / "yatzy-desktop.exe", "--data-dir", on_windows(data))

    first = windows.start(*command, data=data).ready()
    first.play_turn()
    first.roll()
    left = first.move("3")
    first.kill()

    second = windows.start(*command, data=data).ready()
    assert left.held == {2}
    assert second.roll().events == left.roll().events
    second.press("h")
    second.wait_for(lambda: second.game.player.assisted, "the coach's advice")
    tour.open_every_page(second)
    assert second.quit() == 0
    assert faults(data) == []

    third = windows.start(
        *command[:2], on_windows(tmp_path / "new"), "--phones", "127.0.0.1", data=tmp_path / "new"
    )
    tour.roll_from_a_phone(third.ready())
    assert third.quit() == 0
    assert faults(tmp_path / "new") == []

    windows.run(place / "uninstall.exe", "/S")
    wait_for(lambda: not place.exists(), "the program to be removed")
    assert len(second.games()) == 1

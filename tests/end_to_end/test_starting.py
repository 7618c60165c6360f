import subprocess
import sys

import pytest

from tests.end_to_end.program import FROM_CHECKOUT, environment
from tests.end_to_end.screen import PATIENCE
from tests.games import play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import write_record

pytestmark = pytest.mark.end_to_end

NO_OPENGL = {"options": ("-extension", "GLX")}

FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from yatzy_desktop.app import main
from yatzy_desktop.ui.startup.desktop import Desktop

file, run = sys.argv.pop(), Desktop.exec
Desktop.exec = lambda self: self.sendEvent(self, QFileOpenEvent(file)) and run()
main()
"""


def test_the_desktop_sees_the_name_and_the_icon(launch, screen):
    properties = screen.ask("xprop", "-id", launch().ready().window)
    assert 'WM_CLASS(STRING) = "yatzy-desktop", "yatzy-desktop"' in properties
    assert '_NET_WM_NAME(UTF8_STRING) = "Yatzy Desktop"' in properties
    assert '_KDE_NET_WM_DESKTOP_FILE(UTF8_STRING) = "yatzy-desktop"' in properties
    assert "Icon (128 x 128)" in properties


def test_with_a_data_dir_nothing_is_written_elsewhere(spawn, screen, tmp_path, data):
    home, temporary = tmp_path / "home", tmp_path / "temporary"
    home.mkdir()
    temporary.mkdir()
    variables = environment(home, DISPLAY=screen.display, TMPDIR=temporary)
    del variables["DBUS_SESSION_BUS_ADDRESS"], variables["XDG_RUNTIME_DIR"]
    program = spawn([*FROM_CHECKOUT, "--data-dir", data], data, env=variables, cwd=home).ready()
    program.play_turn()
    program.save_copy(data / "copy.yatzy")
    assert program.quit() == 0
    assert [*home.rglob("*"), *temporary.rglob("*")] == []


def test_nothing_heavy_is_loaded_to_show_the_table(launch):
    program = launch(command=[sys.executable, "-X", "importtime", "-m", "yatzy_desktop"]).ready()
    program.screen.still_pixels()
    modules = {line.rpartition("|")[2].strip() for line in program.output.splitlines()}
    assert "yatzy_desktop.ui.startup.window" in modules
    assert not modules & {"numpy", "PySide6.QtWidgets", "_miniaudio"}


UP_TO_THE_FIRST_FRAME = """
import os, sys
from PySide6 import QtCore
from yatzy_desktop.app import main
from yatzy_desktop.ui.startup.desktop import Desktop
Desktop.exec = lambda _self: os._exit(7 if "Qt" in vars(QtCore) else 0)
main(sys.argv[1:])
sys.exit(8)
"""


def test_the_enumerations_of_qt_are_not_built_before_the_first_frame(launch):
    assert launch(command=[sys.executable, "-c", UP_TO_THE_FIRST_FRAME]).process.wait(PATIENCE) == 0


WITH_A_GRAPHICS_CARD = """
from yatzy_desktop.app import main
from yatzy_desktop.ui.startup import graphics
graphics._may_have_a_card = lambda: True
main()
"""


def test_an_imitation_of_opengl_is_not_drawn_with(launch):
    program = launch(command=[sys.executable, "-c", WITH_A_GRAPHICS_CARD], QSG_INFO=1).ready()
    program.wait_for(lambda: "Loading backend software" in program.output)


@pytest.mark.parametrize("screen", [NO_OPENGL], indirect=True)
def test_without_opengl_it_draws_in_software(launch, screen):
    empty = screen.pixels()
    command = [sys.executable, "-c", WITH_A_GRAPHICS_CARD]
    program = launch(command=command, __EGL_VENDOR_LIBRARY_FILENAMES="/none").ready()
    program.play_turn()
    assert screen.share_changed(empty) > 0.5
    assert program.output == ""


@pytest.mark.parametrize("screen", [{"managed": False}], indirect=True)
def test_keys_and_shortcuts_work_without_a_window_manager(launch):
    program = launch().ready()
    scored = program.play_turn()
    assert program.move("ctrl+z").events == scored.events[:-1]


def test_it_draws_with_opengl_too(launch, screen):
    empty = screen.pixels()
    program = launch(QSG_RHI_BACKEND="opengl", QSG_INFO=1).ready()
    program.play_turn()
    program.wait_for(lambda: screen.share_changed(empty) > 0.5)
    assert "OpenGL" in program.output and ".qml" not in program.output
    assert program.quit() == 0


def test_a_file_from_the_finder_is_opened(spawn, screen, home, data):
    game = play_randomly(Game.new(Rules.hasbro(), ["Ada"], seed=5), turns=3)
    write_record(game, home / "game.yatzy")
    command = [sys.executable, "-c", FINDER, "--data-dir", data, home / "game.yatzy"]
    program = spawn(command, data, env=environment(home, DISPLAY=screen.display)).ready()
    program.wait_for(lambda: program.game.events == game.events)
    assert program.roll().events == game.roll().events


ARGUMENTS_OF_QT = """
import os, sys
from yatzy_desktop.app import main
from yatzy_desktop.ui.startup.desktop import Desktop
Desktop.exec = lambda self: print(*self.arguments(), sep="\\n", flush=True) or os._exit(0)
main(sys.argv[1:])
"""


def test_qt_knows_the_words_of_the_command_which_macos_offers_as_files(launch, data):
    program = launch(b"not UTF-8 \xff.yatzy", command=[sys.executable, "-c", ARGUMENTS_OF_QT])
    assert program.process.wait(PATIENCE) == 0
    assert {"-c", "--data-dir", str(data)} <= set(program.output.splitlines())


@pytest.mark.parametrize(
    ("variables", "words"),
    [({}, "There is no screen"), ({"WAYLAND_DISPLAY": "gone"}, "could not be opened (WAYLAND_DISPLAY=gone)")],
)
def test_without_a_screen_it_says_so(home, variables, words):
    run = subprocess.run(
        FROM_CHECKOUT, env=environment(home, **variables), capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.returncode == 1 and words in run.stderr


@pytest.mark.parametrize(
    ("library", "package"), [("libxcb-cursor.so.0", "libxcb-cursor0"), ("libEGL.so.1", "libegl1")]
)
def test_a_missing_library_is_named_with_its_package(launch, tmp_path, library, package):
    (tmp_path / library).touch()  # found first, and useless
    program = launch(LD_LIBRARY_PATH=tmp_path)
    assert program.process.wait(PATIENCE) == 1
    assert f"lacks {library}." in program.output and f"apt install {package}" in program.output
    assert "Traceback" not in program.output

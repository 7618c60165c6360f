"""The real xdg-desktop-portal with its GTK backend, on a session bus of the test's own."""

import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.end_to_end.program import environment
from tests.end_to_end.screen import wait_for
from yatzy_desktop.store import read_record

PORTAL, BACKEND = Path("/usr/libexec/xdg-desktop-portal"), Path("/usr/libexec/xdg-desktop-portal-gtk")
BUS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""

pytestmark = [
    pytest.mark.end_to_end,
    pytest.mark.skipif(not (BACKEND.exists() and shutil.which("dbus-send")), reason="needs the GTK portal"),
]


@pytest.fixture
def desktop(screen, home, tmp_path_factory):
    """The bus's address, and the backend's process."""
    folder = tmp_path_factory.mktemp("bus")
    (folder / "bus.conf").write_text(BUS.format(folder=folder))
    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
            running.callback(process.kill)
            return process

        def serve(program, name):
            process = start(program, env=variables)
            ask = ["dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/"]
            ask += ["org.freedesktop.DBus.GetNameOwner", f"string:{name}"]
            wait_for(lambda: not subprocess.run(ask, env=variables, capture_output=True).returncode, name)
            return process

        bus = start(
            "dbus-daemon", f"--config-file={folder}/bus.conf", "--print-address", stdout=subprocess.PIPE
        )
        address = bus.stdout.readline().decode().strip()
        variables = environment(
            home, DISPLAY=screen.display, DBUS_SESSION_BUS_ADDRESS=address, XDG_CURRENT_DESKTOP="GNOME"
        )
        backend = serve(BACKEND, "org.freedesktop.impl.portal.desktop.gtk")
        serve(PORTAL, "org.freedesktop.portal.Desktop")
        yield address, backend


@pytest.fixture
def program(launch, desktop):
    program = launch(DBUS_SESSION_BUS_ADDRESS=desktop[0]).ready()
    program.move("space")
    return program


def ask_to_save(program):
    screen = program.screen
    program.press("ctrl+s")
    wait_for(lambda: screen.xdotool("getactivewindow", "getwindowname") == "Save a copy", "GTK's dialog")
    screen.still_pixels()


def answer(program, path):
    program.press("ctrl+a")
    program.type(str(path))
    program.screen.still_pixels()
    program.press("Return")


def test_a_bare_name_gets_its_suffix_also_the_second_time(program, home):
    file = home / "our game.yatzy"
    ask_to_save(program)
    answer(program, home / "our game")
    program.wait_for(file.exists)
    game = program.ready().move("space")

    ask_to_save(program)
    answer(program, home / "our game")
    program.ready().screen.still_pixels()
    assert len(read_record(file).events) == 1
    program.press("Return")  # Replace
    program.wait_for(lambda: read_record(file) == game)
    assert not (home / "our game").exists()


def test_escape_in_the_dialog_returns_to_the_game(program):
    ask_to_save(program)
    program.press("Escape")
    program.ready().screen.still_pixels()
    assert len(program.move("space").events) == 2


def test_a_backend_that_dies_leaves_the_game_playable(program, desktop):
    ask_to_save(program)
    desktop[1].kill()
    program.ready().screen.still_pixels()
    assert len(program.move("space").events) == 2

"""The real program in a process of its own, played by real key presses and watched through its library."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

from tests.end_to_end.screen import PATIENCE, wait_for
from yatzy_desktop.store import Library
from yatzy_desktop.store.library import FILE_NAME

FROM_CHECKOUT = [sys.executable, "-m", "yatzy_desktop"]
_KEY_BOUNCE = 0.3  # a second Space within 0.2 s counts as the same press


def environment(home, **variables):
    """As bare as a desktop's: nothing of the test run's own, such as the offscreen platform."""
    return {
        "HOME": str(home),
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        "XDG_RUNTIME_DIR": str(home / "run"),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        **{name: str(value) for name, value in variables.items()},
    }


class Program:
    def __init__(self, screen, command, data, **options):
        """`data` is the folder where `command` keeps its library, and `options` go to Popen."""
        self.screen, self.data = screen, data
        self._ended = False
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `close`)
        streams = {"stdin": subprocess.DEVNULL, "stdout": self._output, "stderr": self._output}
        self.process = subprocess.Popen(command, start_new_session=True, **streams, **options)

    @property
    def output(self):
        """All that it has printed, which includes every line of its log."""
        return os.pread(self._output.fileno(), 1_000_000, 0).decode(errors="replace")

    def wait_for(self, condition, what="the condition"):
        def checked():
            assert not self.process.poll(), f"the program ended with {self.process.returncode}"
            return condition()

        try:
            return wait_for(checked, what)
        except AssertionError as error:
            error.add_note(f"The program printed:\n{self.output}")
            raise

    def ready(self):
        """Wait until its window has the keyboard."""
        self.window = self.wait_for(self.screen.active_window, "the window")
        return self

    def games(self):
        if not (self.data / FILE_NAME).exists():
            return []
        with Library(self.data) as library:
            return library.games()

    @property
    def game(self):
        return self.wait_for(self.games, "a game")[0]

    def press(self, *keys):
        """By xdotool's names: press("space", "1", "ctrl+z")"""
        self.screen.xdotool("key", *keys)

    def type(self, text):
        self.screen.xdotool("type", text)

    def move(self, *keys):
        """Press keys that make one move, and return the game once that is saved."""
        before = self.game
        self.press(*keys)
        self.wait_for(lambda: self.game != before, f"a move by {keys}")
        return self.game

    def roll(self):
        """Not during a tumble, which Space would only end. A hold ends it too."""
        time.sleep(_KEY_BOUNCE)
        return self.move("space")

    def score(self):
        """Fill the first legal box. A zero needs the second Return, which otherwise does nothing."""
        return self.move("Down", "Return", "Return")

    def play_turn(self):
        self.roll()
        self.move("1")
        self.roll()
        return self.score()

    def show(self, *keys):
        """Press keys that open or close something large, and wait until that is drawn."""
        before = self.screen.still_pixels()
        self.press(*keys)
        self.wait_for(lambda: self.screen.share_changed(before) > 0.02, f"a new picture after {keys}")

    def save_copy(self, path):
        self.show("ctrl+s")
        self.screen.still_pixels()
        self.type(str(path))
        self.press("Return")
        self.wait_for(path.exists, "the copy")

    def quit(self):
        self.press("ctrl+q")
        wait_for(lambda: not self.screen.windows(), "the window to close")
        return self.process.wait(PATIENCE)

    def kill(self):
        self._end()
        wait_for(lambda: not self.screen.windows(), "the window to go")

    def close(self):
        self._end()
        self._output.close()

    def _end(self):
        if not self._ended:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)  # the group, since a launcher leaves at once
            self.process.wait()
            self._ended = True

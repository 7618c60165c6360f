"""A virtual screen with a window manager, and its keyboard."""

import os
import subprocess
import time
from contextlib import suppress

PATIENCE = 90  # seconds; only a failing test ever waits this long


def wait_for(condition, what="the condition"):
    """The first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return value


class Screen:
    def __init__(self, folder, options=(), managed=True, window=("--class", "^yatzy-desktop$")):
        """`options` go to Xvfb, which keeps its pixels in `folder`. xdotool finds `window`."""
        self._window = window
        self.pixels_file = folder / "Xvfb_screen0"
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = [*server, "-nocursor", "-fbdir", folder, *options]
        self._processes = [subprocess.Popen(command, **quiet | {"stdout": subprocess.PIPE})]
        with self._processes[0].stdout as announcement:
            self.display = f":{int(announcement.readline())}"
        self._environment = {"DISPLAY": self.display, "PATH": os.environ["PATH"], "HOME": str(folder)}
        self.xdotool("mousemove", 0, 0)
        if managed:
            ready = folder / "managed"
            manager = ["openbox", "--startup", f"touch '{ready}'"]
            self._processes.append(subprocess.Popen(manager, env=self._environment, **quiet))
            wait_for(ready.exists, "the window manager")

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
            process.wait()

    def ask(self, *command):
        """What an X client prints."""
        run = subprocess.run(list(map(str, command)), env=self._environment, capture_output=True, text=True)
        return run.stdout.strip()

    def xdotool(self, *arguments):
        return self.ask("xdotool", *arguments)

    def windows(self):
        """The program's windows that are on show."""
        return self.xdotool("search", "--onlyvisible", *self._window).split()

    def active_window(self):
        """The program's window, if it has the keyboard."""
        focused = self.xdotool("getwindowfocus", "-f")
        return focused if focused in self.windows() else None

    def pixels(self):
        return self.pixels_file.read_bytes()

    def share_changed(self, before):
        """How much of the screen differs from earlier `pixels`, from 0 to 1."""
        step = 4 * 101  # one channel of every 101st pixel
        pairs = list(zip(before[1::step], self.pixels()[1::step], strict=True))
        return sum(old != new for old, new in pairs) / len(pairs)

    def still_pixels(self):
        """The pixels, once they have stopped changing."""

        def still():
            before = self.pixels()
            time.sleep(0.25)
            return before if self.share_changed(before) < 0.001 else None

        return wait_for(still, "a still picture")

"""A blind player: presses keys, and knows only what AT-SPI gives a screen reader.

Run by the system's Python (for pyatspi) on a D-Bus of its own, as `screen_reader.py REPORT COMMAND...`.
It plays the game in hand to the end, and writes what it learned to REPORT as JSON.
"""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
PATIENCE = 60


class Reader:
    def __init__(self):
        import pyatspi  # connects on import, so only once the bus is up
        from gi.repository import GLib

        self.atspi, self.loop = pyatspi, GLib.MainContext.default()
        self.heard, self.unread = [], 0
        pyatspi.Registry.registerEventListener(
            lambda event: self.heard.append(event.any_data), "object:announcement"
        )

    def wait(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline, f"waited in vain for {what}, having heard {self.heard[-5:]}"
            if not self.loop.iteration(False):
                time.sleep(0.02)
        return value

    def hear(self, pattern):
        """The next announcement that matches."""

        def match():
            while self.unread < len(self.heard):
                self.unread += 1
                if found := re.search(pattern, self.heard[self.unread - 1]):
                    return found
            return None

        return self.wait(match, pattern)

    def press(self, *keys):
        subprocess.run(["xdotool", "key", *keys], check=True)

    def objects(self, root=None):
        for child in root or self.atspi.Registry.getDesktop(0):
            if child:
                child.clearCache()
                if root is None or child.getState().contains(self.atspi.STATE_SHOWING):
                    yield child
                    yield from self.objects(child) if child.childCount else ()

    def describe(self):
        return [
            {
                "role": each.getRoleName(),
                "name": each.name,
                "checked": each.getState().contains(self.atspi.STATE_CHECKED),
            }
            for each in self.objects()
        ]

    def focused(self):
        return next(
            (each for each in self.objects() if each.getState().contains(self.atspi.STATE_FOCUSED)), None
        )


def play_turn(reader, notes):
    reader.press("space")
    dice = re.findall(r"\d", reader.hear(r"Dice: ([\d, ]+)\. .* two rolls left")[1])
    ((commonest, count),) = Counter(dice).most_common(1)
    if count < 5:
        for number in (number for number, face in enumerate(dice, 1) if face == commonest):
            reader.press(str(number))
            reader.hear(f"Die {number}: {commonest}, held")
        reader.press("d")
        reader.hear(f"Held: {commonest}")
        notes.setdefault("mid_turn", reader.describe())
        reader.press("space")
        reader.hear("one roll left")

    offers = (re.search(r", (.+): open, would score (\d+)", each.name) for each in reader.objects())
    box, points = max(((offer[1], int(offer[2])) for offer in offers if offer), key=lambda offer: offer[1])
    while reader.press("Down") or reader.hear(r"^(.+): \d+ points?$")[1] != box:
        pass
    reader.press("Return")
    if not points:
        reader.hear(f"Give up {box} for zero")
        reader.press("Return")
    notes["scores"].append(points)


def play(reader):
    notes = {"scores": []}
    reader.wait(reader.focused, "the window")
    time.sleep(0.5)  # the window manager may still be handing over the keyboard
    while True:
        play_turn(reader, notes)
        if reader.hear(r"Ada, roll the dice|(wins|share the win) with")[1]:
            break
    reader.press("s")
    notes["standings"] = reader.hear("^Game over.*")[0]
    notes["end"] = reader.describe()
    return notes | {"heard": reader.heard}


def main():
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    bus = subprocess.Popen([BUS_LAUNCHER, "--launch-immediately"], **quiet)
    subprocess.run(["gdbus", "wait", "--session", "--timeout", str(PATIENCE), "org.a11y.Bus"], check=True)
    reader = Reader()
    # Qt looks for the accessibility bus once, so the program starts last.
    program = subprocess.Popen(sys.argv[2:])
    try:
        Path(sys.argv[1]).write_text(json.dumps(play(reader)))
    finally:
        program.kill()
        bus.terminate()


if __name__ == "__main__":
    main()

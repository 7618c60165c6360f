"""Measures the window under Xvfb, and prints the table of docs/performance.md. A missed target fails."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from library import fill_library
from window import outside

from tests.end_to_end.program import environment
from tests.end_to_end.screen import Screen
from tests.games import NAMES, play_randomly
from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store import Library

HERE = Path(__file__).resolve().parent
EMPTY_WINDOW = [sys.executable, HERE / "window" / "empty.py"]
SOFTWARE = {"QT_QUICK_BACKEND": "software"}
MANY = 10_000


@dataclass
class Bench:
    program: str
    runs: int
    folder: Path
    screen: Screen
    bus: str
    missed: bool = False

    def environment(self, **variables):
        return environment(
            self.folder, DISPLAY=self.screen.display, DBUS_SESSION_BUS_ADDRESS=self.bus, **variables
        )

    def library(self, name, games=1):
        """The command that resumes a six-player game, in its tenth round, from a library of so many."""
        data = self.folder / name
        if games > 1:
            fill_library(data, games - 1)
        with Library(data) as library:
            library.save(play_randomly(Game.new(Rules.nordic(), NAMES, seed=1), turns=56).roll().hold({0, 3}))
        return [self.program, "--data-dir", data]

    def inside(self, measure):
        command = [sys.executable, HERE / "window" / "inside.py", measure, self.folder / measure]
        return json.loads(subprocess.check_output(command, env=self.environment(**SOFTWARE)))

    def row(self, what, figure, target="", met=True):
        self.missed |= not met
        print(f"| {what} | {figure} |" + ("" if met else f" MISSED: it should be {target}"), flush=True)

    def ratio(self, what, value, yardstick, unit, limit):
        figure = f"{value:.0f} {unit} against {yardstick:.0f} {unit}: **{value / yardstick:.2f}×**"
        self.row(what, figure, limit and f"at most {limit}×", not limit or value / yardstick <= limit)


def start(bench):
    one = bench.library("one")
    cases = {
        "empty": (EMPTY_WINDOW, SOFTWARE),
        "one": (one, SOFTWARE),
        "many": (bench.library("many", MANY), SOFTWARE),
        "empty by default": (EMPTY_WINDOW, {}),
        "one by default": (one, {}),
    }
    rivals = {name: shutil.which(name.lower(), path="/usr/games") for name in ("Kiriki", "Tali")}
    cases |= {name: ([path], {}) for name, path in rivals.items() if path}
    (bench.folder / ".config").mkdir()  # Kiriki would otherwise start to play by itself
    (bench.folder / ".config" / "kirikirc").write_text("[general]\nstartupDemoEnabled=false\n")
    starts = {name: [] for name in cases}
    for _ in range(1 + bench.runs):  # the first only warms the caches
        for name, (command, variables) in cases.items():
            starts[name].append(outside.start(bench.screen, command, bench.environment(**variables)))
    ms = {name: 1000 * median(run.seconds for run in runs[1:]) for name, runs in starts.items()}
    mb = {name: median(run.megabytes for run in runs[1:]) for name, runs in starts.items()}

    for suffix, backend, limit in (
        ("", "software backend", None),
        (" by default", "each one's default backend", 1.8),
    ):
        game, empty = f"one{suffix}", f"empty{suffix}"
        bench.ratio(f"Start against the empty window, {backend}", ms[game], ms[empty], "ms", limit)
        bench.ratio(f"Memory against the empty window, {backend}", mb[game], mb[empty], "MB", 1.6)
    bench.ratio(f"Start with {MANY:,} games against one", ms["many"], ms["one"], "ms", 1.1)
    for name, path in rivals.items():
        figure = "not installed"
        if path:
            times, sizes = ms["one by default"] / ms[name], mb["one by default"] / mb[name]
            figure = f"{ms[name]:.0f} ms, {mb[name]:.0f} MB; the game takes {times:.2f}× and {sizes:.2f}×"
        bench.row(f"{name}'s start and memory", figure)


def idle(bench):
    frames, share = outside.idle(bench.screen, bench.library("idle"), bench.environment())
    figure = f"**{frames}** frames, **{share:.2%}** of a core"
    bench.row("Left alone for 10 s", figure, "no frames, under 0.5%", frames == 0 and share < 0.005)


def keys(bench):
    for table, ms in bench.inside("key_presses").items():
        figure = f"median {ms['median']:.1f} ms, 95th percentile **{ms['p95']:.1f} ms**"
        bench.row(f"Key to saved move, {table}, {ms['count']} moves", figure, "under 16 ms", ms["p95"] < 16)


def frames(bench):
    rates = bench.inside("frame_rates")
    share = rates["roll"] / rates["rectangle"]
    figure = f"{rates['roll']:.1f} against {rates['rectangle']:.1f} a second: **{share:.0%}**"
    bench.row("Frames of a roll against a moving rectangle", figure, "at least 90%", share >= 0.9)


def games(bench):
    sizes = bench.inside("many_games")
    bench.ratio("Memory after 200 games against 20", sizes["after_200"], sizes["after_20"], "MB", 1.1)


def session_bus(stack, folder, screen):
    """The address of a private one. Every desktop has a bus, and Kiriki does not start without."""
    daemon = subprocess.Popen(
        ["dbus-daemon", "--session", "--nofork", "--print-address"],
        env=environment(folder, DISPLAY=screen.display),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    stack.enter_context(daemon)
    stack.callback(daemon.terminate)
    return daemon.stdout.readline().strip()


def main():
    parts = {part.__name__: part for part in (start, idle, keys, frames, games)}
    bundle = HERE.parent / "dist" / "yatzy-desktop" / "yatzy-desktop"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--runs", type=int, default=11, help="starts of each program")
    parser.add_argument("--program", default=bundle, help="by default the bundle in dist")
    arguments = parser.parse_args()
    if not shutil.which(arguments.program):
        parser.error(f"{arguments.program} is missing; `packaging/build bundle` makes one")

    # Not in the system's temporary folder, which may be in memory: the saves must reach a real disk.
    (HERE.parent / "build").mkdir(exist_ok=True)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=HERE.parent / "build")))
        (folder / "run").mkdir(mode=0o700)
        screen = Screen(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(screen.close)
        bench = Bench(arguments.program, arguments.runs, folder, screen, session_bus(stack, folder, screen))
        print("| Measure | Result |\n|---|---|")
        for part in arguments.only:
            parts[part](bench)
    return bench.missed


if __name__ == "__main__":
    sys.exit(main())

"""The real window's peak memory through the hungriest things that a player can do, on Linux.

python benchmarks/memory.py          # every built-in card, in one run of the program
python benchmarks/memory.py --own    # the hardest own cards

The cache is empty at the start. On each card the coach advises for a total with nine boxes open, and then
Statistics is opened and left to finish.
"""

import argparse
import os
import re
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QUICK_BACKEND", "software")

from PySide6.QtCore import QEventLoop, QTimer

from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.ui.application import Application
from yatzy_desktop.ui.startup.desktop import Desktop
from yatzy_desktop.ui.startup.log import Log
from yatzy_desktop.ui.startup.window import Window

_OPEN_BOXES = 9


def megabytes(figure):
    return int(re.search(rf"{figure}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6


def settle(context):
    """Until no work has gone on in the background for a second."""
    loop, timer, quiet = QEventLoop(), QTimer(interval=100), 0
    timer.timeout.connect(loop.quit)
    timer.start()
    while quiet < 10:
        loop.exec()
        quiet = 0 if context.jobs.threads else quiet + 1


def played(rules, open_boxes):
    """The boxes left open are the upper ones, Chance and Yatzy, which make the largest table for a total."""
    game = Game.new(rules, [Player("Ada")], seed=1)
    while len(game.card.open_boxes) > open_boxes:
        game = game.roll()
        game = game.score(max(game.options, key=lambda box: (not box.face, box not in ("chance", "yatzy"))))
    return game


def own_cards():
    from matches import HARDEST  # which loads the solver, and so must not come before the window is measured

    maxi = Rules("maxi").definition
    lower = [box | {"plus": 500 - 30 * n} for n, box in enumerate(maxi["lower"])]
    return [*HARDEST, Rules.own(maxi | {"name": "Maxi", "bonus": {"at": 80, "points": 70}, "lower": lower})]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--own", action="store_true")
    own = parser.parse_args().own
    with tempfile.TemporaryDirectory() as folder:
        paths = Paths.under(folder)
        desktop, application = Desktop(Log(paths.log)), Application(paths)
        window, context = Window(application), application.context
        settle(context)
        print(f"{'the window alone':32}{megabytes('VmRSS'):4.0f} MB")
        context.settings.update(animation="off", coach="always")
        for rules in own_cards() if own else Rules.built_in():
            game = played(rules, _OPEN_BOXES).roll()
            context.settings.update(solo_goal="number", solo_target=game.card.total + 190)
            for each in (played(rules, 0), game):
                context.library.save(each)
            context.play.resume(game.id)
            settle(context)
            advised = megabytes("VmHWM")
            context.navigator.open("statistics")
            context.navigator.view.showPlayer(context.library.player_id("Ada"))
            context.navigator.view.chooseRules(rules.key)
            settle(context)
            assert context.navigator.view.shown["has_perfect"]
            context.navigator.close()
            peak, now = megabytes("VmHWM"), megabytes("VmRSS")
            print(
                f"{rules.name:32}{now:4.0f} MB; peak so far {advised:.0f} advised, {peak:.0f} with Statistics"
            )
        window.close()
        application.close(5)
        desktop.shutdown()
    sys.exit(peak > (400 if own else 300))


if __name__ == "__main__":
    main()

"""The real window's peak memory while it reviews a library in the background, on Linux.

python benchmarks/review.py

The cache is empty at the start. Each built-in card has a game for a total, a duel and a game of three, and
Practice is left open until all are analysed.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace

os.environ.setdefault("QT_QUICK_BACKEND", "software")

from memory import megabytes, settle

from yatzy_desktop.core import Game, Rules
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.ui.application import Application
from yatzy_desktop.ui.startup.desktop import Desktop
from yatzy_desktop.ui.startup.log import Log
from yatzy_desktop.ui.startup.window import Window


def played(rules, names, seed):
    """Each turn takes the most points after one roll. A lone player aims 80 points higher."""
    game = Game.new(rules, names, seed=seed)
    while not game.is_over:
        game = game.roll()
        game = game.score(max(game.options, key=game.options.get))
    return replace(game, goal="win" if len(names) > 1 else game.cards[0].total + 80)


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths = Paths.under(folder)
        desktop, application = Desktop(Log(paths.log)), Application(paths)
        window, context = Window(application), application.context
        context.settings.update(animation="off")
        for seed, rules in enumerate(Rules.built_in()):
            for seats in (1, 2, 3):
                context.library.save(played(rules, ["Ada", "Bo", "Cleo"][:seats], 3 * seed + seats))
        settle(context)
        games, began = context.library.unanalysed_count(), time.process_time()
        print(f"the window alone: {megabytes('VmRSS'):.0f} MB")
        context.navigator.open("practice")
        while context.library.unanalysed_count():
            settle(context)
        peak = megabytes("VmHWM")
        print(f"{games} games: peak {peak:.0f} MB, {time.process_time() - began:.0f} s of processor time")
        window.close()
        application.close(5)
        desktop.shutdown()
    sys.exit(peak > 300)


if __name__ == "__main__":
    main()

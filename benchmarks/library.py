"""How the library copes with many games: `python benchmarks/library.py [GAMES]`.

The times are CPU times of the calling thread, so they leave out waiting for the disk.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from statistics import median

from yatzy_desktop.core import Game, Player, Rules
from yatzy_desktop.core.milestones import milestones
from yatzy_desktop.store import Library
from yatzy_desktop.store.library import fairness, listing, rows, statistics, tallies
from yatzy_desktop.store.library.analysis import SeatAnalysis
from yatzy_desktop.store.library.sealed import seal

_PATTERNS = 60  # games that are really played; the others are copies under other ids and dates
_RIVALS = [Player("Bo"), Player("Cleo"), Player("Freja", "expert")]
_FEW = 100


def _played(number: int) -> Game:
    """Ada sits in every game, nearly always on one card: the hardest case for her statistics."""
    chooser = random.Random(number)
    rules = Rules.nordic() if number % 10 else Rules.hasbro()
    game = Game.new(rules, [Player("Ada"), *chooser.sample(_RIVALS, chooser.randrange(3))], seed=number)
    while not game.is_over:
        game = game.roll()
        while game.rolls_left and len(set(game.dice)) > 1:
            keep = max(game.dice, key=lambda face, dice=game.dice: (dice.count(face), face))
            game = game.hold(n for n, face in enumerate(game.dice) if face == keep).roll()
        game = game.score(max(game.options, key=game.options.__getitem__))
    return game


def _copy(db: Connection, patterns: int, games: int) -> None:
    sources = [rows.fetch(db, key).stored for key in range(1, patterns + 1)]
    db.execute("CREATE TEMP TABLE copies (new_key INTEGER PRIMARY KEY, source, new_id, new_date)")
    for key in range(patterns + 1, games + 1):
        stored = sources[key % patterns]
        stored.record.id, stored.recency = f"{key:032x}", key
        stored.date = int(time.time()) - 1800 * (games - key)
        db.execute("INSERT INTO records VALUES (?, ?)", (key, seal(stored)))
        row = (key, key % patterns + 1, stored.record.id, stored.date)
        db.execute("INSERT INTO copies VALUES (?, ?, ?, ?)", row)
    changed = {"key": "new_key", "game": "new_key", "recency": "new_key", "id": "new_id", "date": "new_date"}
    for table, key_column in (("games", "key"), ("seats", "game"), ("mistakes", "game")):
        columns = [changed.get(row[1], row[1]) for row in db.execute(f"PRAGMA table_info({table})")]
        source = f"copies CROSS JOIN {table} ON {key_column} = source"
        db.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {source}")
    db.execute("DROP TABLE copies")
    tallies.count(db, "game > ?", patterns)


def fill_library(data_dir: Path, games: int) -> None:
    """Make a new library of finished, analysed games, followed by one that has just begun."""
    with Library(data_dir) as library:
        patterns = min(games, _PATTERNS)
        for number in range(patterns):
            game = _played(number)
            library.save(game)
            found = [SeatAnalysis(0, 60 - number % 20, 76 + number % 20, [(1, 2.5)]) for _ in game.players]
            library.store_analysis(game, found)
        library.database.write(lambda db: _copy(db, patterns, games))
        library.save(Game.new(Rules.nordic(), ["Ada", "Bo"], seed=1).roll())


def _statistics(library: Library) -> None:
    ada, rules = statistics.players(library)[0].id, Rules.nordic()
    for query in (statistics.figures, statistics.accuracy, statistics.meetings):
        query(library, ada, rules)
    milestones(statistics.outcomes(library, ada))
    statistics.best_scores(library, rules)
    library.unanalysed_count()


def _save(library: Library) -> None:
    library.save(replace(library.current() or _played(0), held=frozenset({random.randrange(5)})))


_TASKS: dict[str, Callable[[Library], object]] = {
    "resume": Library.current,
    "resume and save a move": _save,
    "queries of Games": lambda library: (listing.counts(library), listing.page(library)),
    "queries of Statistics": _statistics,
    "query of the Dice tab": fairness.faces,
    "mistakes for Practice": Library.mistakes,
}


def _milliseconds(folder: Path, task: Callable[[Library], object]) -> float:
    times = []
    for _ in range(5):
        start = time.thread_time()
        with Library(folder) as library:
            task(library)
            times.append(time.thread_time() - start)
    return 1000 * median(times)


def _open_page(folder: Path, page: str) -> None:
    """Print the time from asking for a page, for the first time in this process, to its drawn picture."""
    from PySide6.QtGui import QGuiApplication
    from PySide6.QtQuick import QQuickWindow

    from yatzy_desktop.store.paths import Paths
    from yatzy_desktop.ui.application import Application
    from yatzy_desktop.ui.startup.window import Window

    qt = QGuiApplication([])
    application = Application(Paths.under(folder))
    window = Window(application)
    assert isinstance(window.root, QQuickWindow)
    window.root.grabWindow()
    start = time.thread_time()
    application.context.navigator.open(page)
    qt.processEvents()
    window.root.grabWindow()
    print(1000 * (time.thread_time() - start), flush=True)
    os._exit(0)  # without waiting for the solver, which the page has set going


def _page_milliseconds(folder: Path, page: str) -> float:
    command = [sys.executable, __file__, "--page", page, str(folder)]
    drawing = {
        "QT_QPA_PLATFORM": "offscreen",
        "QT_QUICK_BACKEND": "software",
        "QML_DISK_CACHE_PATH": str(folder / "qml"),
    }
    return median(float(subprocess.check_output(command, env=os.environ | drawing)) for _ in range(5))


def _report(name: str, few: float, lots: float) -> None:
    print(f"{name:34}{few:7.1f} ms{lots:9.1f} ms{lots / few:8.1f}")


def main() -> None:
    if sys.argv[1:2] == ["--page"]:
        _open_page(Path(sys.argv[3]), sys.argv[2])
    many = int(sys.argv[1]) if sys.argv[1:] else 100_000
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        fill_library(small, _FEW)
        fill_library(large, many)
        print(f"{many:,} games take {sum(f.stat().st_size for f in large.iterdir()) / 1e6:.0f} MB")
        print(f"{'median of 5, on a new connection':34}{_FEW:>10,}{many:>12,}   ratio")
        for name, task in _TASKS.items():
            _report(name, _milliseconds(small, task), _milliseconds(large, task))
        for page in ("games", "statistics"):
            _report(
                f"the {page} page, drawn", _page_milliseconds(small, page), _page_milliseconds(large, page)
            )


if __name__ == "__main__":
    main()

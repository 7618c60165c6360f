"""What must be measured inside the window's process: `inside.py MEASURE DATA_DIR` prints it as JSON."""

import json
import os
import sys
import time
from statistics import median, quantiles

from outside import megabytes
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickItem
from shiboken6 import delete

from tests.games import EIGHT, NAMES
from yatzy_desktop.core import Player, Rules
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.ui.application import Application
from yatzy_desktop.ui.startup.desktop import Desktop
from yatzy_desktop.ui.startup.log import Log
from yatzy_desktop.ui.startup.window import Window

Key = Qt.Key
_ROUNDS = 12
_RECTANGLE = b"""import QtQuick
Window { width: 1280; height: 800; visible: true; color: "#1B6B5A"
    Rectangle { property real travel; x: travel; y: 300; width: 80; height: 80
        NumberAnimation on travel { to: 1200; duration: 2000 } }
}"""


def wait(seconds):
    loop, timer = QEventLoop(), QTimer(singleShot=True)
    timer.timeout.connect(loop.quit)
    timer.start(round(1000 * seconds))
    loop.exec()


class Table:
    def __init__(self, paths):
        self.application = Application(paths)
        self.application.settings.update(keys_used=True)
        self.play, self.stage = self.application.context.play, self.application.table.stage
        self.window = Window(self.application)
        wait(1)

    def start(self, rules, names):
        self.play.start(rules, map(Player, names), seed=1)
        wait(0.5)

    def press(self, *keys):
        for key in keys:
            # Not QTest.keyClick, which goes on to draw any frame that is due.
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                Desktop.sendEvent(self.window.root, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))

    def score(self):
        self.press(Key.Key_Down, Key.Key_Return, Key.Key_Return)

    def close(self):
        self.window.close()
        self.application.close(5)


def key_presses(table):
    """Milliseconds from a key to the changed game, saved and laid out."""
    return {
        "six players": _key_times(table, Rules.nordic(), NAMES),
        "eight players on Maxi": _key_times(table, Rules("maxi"), EIGHT),
    }


def _key_times(table, rules, names):
    table.start(rules, names)
    times = []
    for _ in range(40):
        for key in (Key.Key_Space, Key.Key_1, Key.Key_Space, Key.Key_Down, Key.Key_Return, Key.Key_Return):
            before, began = table.play.game, time.perf_counter()
            table.press(key)
            if table.play.game != before:
                times.append(1000 * (time.perf_counter() - began))
            wait(0.04)
    return {"median": median(times), "p95": quantiles(times, n=20)[-1], "count": len(times)}


def _frames_per_second(window, progress, while_):
    """Only frames that show a new value of the property `progress` count: Qt also swaps empty ones."""
    item = _item_with(window.contentItem(), progress)
    frames = {}
    counting = window.frameSwapped.connect(
        lambda: frames.setdefault(item.property(progress), time.perf_counter())
    )
    while_()
    window.disconnect(counting)
    times = list(frames.values())
    return (len(times) - 1) / (times[-1] - times[0])


def _item_with(item: QQuickItem, name):
    if item.metaObject().indexOfProperty(name) >= 0:
        return item
    return next(filter(None, (_item_with(child, name) for child in item.childItems())), None)


def frame_rates(table):
    """Rolls of all five dice, turn about with a moving rectangle."""

    def roll():
        table.press(Key.Key_Space)
        while table.stage.overlay.tumbling:
            wait(0.02)

    table.start(Rules.nordic(), NAMES)
    rolls, rectangles = [], []
    for _ in range(_ROUNDS):
        engine = QQmlApplicationEngine()
        engine.loadData(_RECTANGLE)
        wait(0.3)
        rectangles.append(_frames_per_second(engine.rootObjects()[0], "travel", lambda: wait(0.6)))
        delete(engine)
        wait(0.4)
        rolls.append(_frames_per_second(table.window.root, "throwProgress", roll))
        table.score()
    return {"roll": median(rolls), "rectangle": median(rectangles)}


def many_games(table):
    """Megabytes after 20 and after 200 one-player games, each played by keys to its result."""
    table.application.context.settings.update(animation="off")
    table.start(Rules.nordic(), NAMES[:1])
    sizes = {}
    for number in range(1, 201):
        for _ in table.play.game.rules.boxes:
            table.press(Key.Key_Space)
            table.score()
            wait(0)
        assert table.play.game.is_over
        wait(0.03)
        sizes[number] = megabytes(os.getpid())
        table.press(Key.Key_R)
    return {"after_20": sizes[20], "after_200": sizes[200]}


def main(name, data_dir):
    paths = Paths.under(data_dir)
    desktop = Desktop(Log(paths.log))
    table = Table(paths)
    measure = {each.__name__: each for each in (key_presses, frame_rates, many_games)}[name]
    print(json.dumps(measure(table)))
    table.close()
    desktop.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])

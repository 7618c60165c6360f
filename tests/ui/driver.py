"""Drives the real window as a person would: by clicks and keys."""

import itertools
import time
from dataclasses import replace
from datetime import date
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtQuick import QQuickItem, QQuickWindow
from PySide6.QtTest import QTest

from yatzy_desktop.core.game import now
from yatzy_desktop.store.paths import Paths
from yatzy_desktop.store.settings import Geometry, SettingsFile
from yatzy_desktop.ui.application import Application
from yatzy_desktop.ui.shell import network
from yatzy_desktop.ui.startup.window import Window

CALM = {"animation": "off", "muted": True, "language": "en", "hints_seen": ("roll", "hold", "score")}


def evaluate(item, expression):
    """A QML expression's value in the scope of an item, such as `Theme.ink` or `Accessible.name`."""
    qml = QQmlExpression(qmlContext(item), item, expression)
    value, _undefined = qml.evaluate()
    assert not qml.hasError(), qml.error().toString()
    return value.toVariant() if hasattr(value, "toVariant") else value


_touch_screen = cache(QTest.createTouchDevice)


class Driver:
    def __init__(self, data_dir, game=None, size=(1280, 800), tables=None, **settings):
        """`settings` go on top of CALM, and `tables` is a folder of solved tables to use."""
        paths = Paths.under(data_dir)
        SettingsFile(paths.config).update(**{**CALM, "window": Geometry(0, 0, *size), **settings})
        network.private_addresses = lambda: ["127.0.0.1"]  # whatever is clicked, no network hears of it
        self.app = Application(paths)
        self.context = self.app.context
        self.table = self.app.table
        if tables:
            self.context.strategies.folder = tables
        # Every press comes a second after the last, unless a test gives the guard its real clock back.
        self.table.guard.clock = itertools.count().__next__
        self.announced = []
        self.context.notices.announced.connect(self.announced.append)
        if game:
            self.put(game)
        self._window = Window(self.app)
        self.window = self._window.root
        assert isinstance(self.window, QQuickWindow)
        if "window" not in settings:
            self.window.resize(*size)  # also when that is larger than the screen
        self.still_at_first = self.context.settings.still
        frames = []
        self.window.frameSwapped.connect(lambda: frames.append(None), Qt.ConnectionType.SingleShotConnection)
        self.wait_until(lambda: frames and self.window.isActive())

    @property
    def game(self):
        return self.context.play.game

    @property
    def page(self):
        """The name of the open page; "" at the table."""
        return self.context.navigator.shown["page"]

    @property
    def view(self):
        return self.context.navigator.view

    def put(self, game):
        """Put any position on the table, by way of the library."""
        if game.is_over and game.id == self.game.id and not game.finished:
            game = replace(game, finished=now(), finished_on=date.today())
        self.context.library.save(game)
        assert self.context.play.resume(game.id)

    def close(self):
        if self._window:
            self._window.close()
            self.app.close(patience=30)
            self.app.deleteLater()
            self._window = None
            self.pump()

    def pump(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, seconds):
        """Unlike QTest.qWait, this lets background threads run."""
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() >= end, timeout=seconds + 60)

    def wait_until(self, condition, timeout=60):
        deadline = time.monotonic() + timeout
        self.pump()
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.003)
            self.pump()

    def settle(self):
        """Let layouts finish."""
        for _ in range(2):
            self.pump()
            self.window.grabWindow()

    def open(self, page, argument=""):
        self.context.navigator.open(page, argument)
        self.settle()

    def items(self, root=None):
        """Every visible item, popups included."""
        found, stack = [], [root or self.window.contentItem()]
        while stack:
            item = stack.pop()
            if item.isVisible():
                found.append(item)
                stack.extend(reversed(item.childItems()))
        return found

    def find(self, name):
        """The visible item with this objectName, or else the control with this text, or else None."""
        items = self.items()
        named = (item for item in items if item.objectName() == name)
        labelled = (
            item for item in items if item.inherits("QQuickAbstractButton") and item.property("text") == name
        )
        return next(itertools.chain(named, labelled), None)

    def texts(self, root=None):
        return [item.property("text") for item in self.items(root) if item.inherits("QQuickText")]

    def shows(self, words):
        self.pump()
        return any(words in text for text in self.texts())

    def centre(self, target):
        """Where to click an item, or the one that `find` gives, having scrolled it into view."""
        self.settle()
        item = target if isinstance(target, QQuickItem) else self.find(target)
        assert item, f"nothing visible is called {target!r}"
        ancestor = item
        while ancestor := ancestor.parentItem():
            if ancestor.metaObject().indexOfMethod("scrollBy(double)") >= 0:
                overhang = item.mapToItem(ancestor, QPointF(0, item.height())).y() - ancestor.height()
                top = item.mapToItem(ancestor, QPointF()).y()
                evaluate(ancestor, f"scrollBy({top if top < 0 else max(0, overhang)})")
        return item.mapRectToScene(QRectF(0, 0, item.width(), item.height())).center().toPoint()

    def click(self, target):
        QTest.mouseClick(self.window, Qt.MouseButton.LeftButton, pos=self.centre(target))
        self.pump()

    def double_click(self, target):
        QTest.mouseDClick(self.window, Qt.MouseButton.LeftButton, pos=self.centre(target))
        self.pump()

    def tap(self, target):
        point = self.centre(target)
        for touch in ("press", "release"):
            sequence = QTest.touchEvent(self.window, _touch_screen(), autoCommit=False)
            getattr(sequence, touch)(0, point, self.window).commit()
        self.pump()

    def hover(self, target):
        QTest.mouseMove(self.window, self.centre(target))
        self.pump()

    def press(self, *keys):
        """press("Space", "1", "Ctrl+Z")"""
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window, combination.key(), combination.keyboardModifiers())
            self.pump()

    def repeat(self, key, times=5):
        """The repeats of a key that is held down."""
        for _ in range(times):
            self._send(QKeySequence(key)[0].key(), "", repeating=True)

    def type(self, text):
        for letter in text:
            self._send(0, letter, repeating=False)

    def _send(self, key, text, repeating):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text, repeating)
            QCoreApplication.sendEvent(self.window, event)
        self.pump()

    def choose_file(self, path):
        """Answer the open file dialog."""
        self.wait_until(lambda: self.find("fileName") and self.find("fileName").hasActiveFocus())
        self.type(str(path))
        self.press("Return")

    def clipped(self):
        """Visible text that is cut short, or does not fit its item."""
        self.settle()
        return [
            item.property("text")
            for item in self.items()
            if item.inherits("QQuickText")
            and item.property("text")
            and (item.property("truncated") or item.property("contentWidth") > item.width() + 1.5)
        ]

    def screenshot(self, path):
        self.settle()
        assert self.window.grabWindow().save(str(path))

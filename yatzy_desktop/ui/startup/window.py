"""The QML scene in its window, with its fonts and its remembered place."""

import sys
from functools import cache

from PySide6.QtCore import QObject, QPoint, QRect, QSize, QTimer, QUrl, Slot
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QWindow
from PySide6.QtQml import QQmlApplicationEngine
from shiboken6 import delete

from ... import assets
from ...store.settings import Geometry
from ..application import Application
from ..shell.key_repeats import KeyRepeats

_FIRST_SIZE = QSize(1280, 800)
_SETTLE_MS = 600
_SHARE_OF_A_SMALL_SCREEN = 0.92
_TAB_SKIPS_BUTTONS = sys.platform == "darwin"


@cache
def _load_fonts() -> None:
    for font in sorted((assets.RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(font))
    # Each Text begins in this font, and finding the system's takes time.
    QGuiApplication.setFont(QFont(assets.FONT_FAMILY))


class Window(QObject):
    def __init__(self, application: Application) -> None:
        super().__init__()
        _load_fonts()
        if _TAB_SKIPS_BUTTONS:
            from PySide6.QtCore import Qt

            QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._settings = application.context.settings
        self.engine = QQmlApplicationEngine()
        resources = QUrl.fromLocalFile(f"{assets.RESOURCES}/")
        self.engine.setInitialProperties({"app": application, "resources": resources})
        # Not in the background while Python goes on: Qt's loader and `installTranslator` would deadlock.
        self.engine.load(QUrl.fromLocalFile(assets.QML / "Main.qml"))
        (root,) = self.engine.rootObjects()
        assert isinstance(root, QWindow)
        self.root = root
        application.language.switched.connect(self.engine.retranslate)
        KeyRepeats(root)

        saved = self._settings.now.window
        self._normal = _place(saved, root)
        self._maximized = bool(saved and saved.maximized)
        root.setGeometry(self._normal)
        root.setVisibility(QWindow.Visibility.Maximized if self._maximized else QWindow.Visibility.Windowed)
        root.requestActivate()  # without a window manager nobody else would, and shortcuts need it
        self._pending = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._pending.timeout.connect(self._remember)
        for signal in (root.xChanged, root.yChanged, root.widthChanged, root.heightChanged):
            signal.connect(self._moved)

    def bring_forward(self) -> None:
        from PySide6.QtCore import Qt  # late, since it builds every enumeration in it

        self.root.setWindowStates(self.root.windowStates() & ~Qt.WindowState.WindowMinimized)
        self.root.raise_()
        self.root.requestActivate()

    def close(self) -> None:
        """Take the scene down before the view models that it is bound to."""
        self._pending.stop()
        self._remember()
        delete(self.engine)

    @Slot()
    def _moved(self) -> None:
        self._pending.start()

    @Slot()
    def _remember(self) -> None:
        from PySide6.QtCore import Qt

        states = self.root.windowStates()
        if states == Qt.WindowState.WindowNoState:
            self._normal = self.root.geometry()
        if not states & Qt.WindowState.WindowFullScreen:  # which lasts only for this sitting
            self._maximized = bool(states & Qt.WindowState.WindowMaximized)
        place, maximized = self._normal, self._maximized
        self._settings.update(window=Geometry(place.x(), place.y(), place.width(), place.height(), maximized))


def _place(saved: Geometry | None, window: QWindow) -> QRect:
    """The remembered place if its title bar is on a screen, or else the middle of the main one."""
    if saved:
        place = QRect(saved.x, saved.y, saved.width, saved.height)
        place.setSize(place.size().expandedTo(window.minimumSize()))
        if QGuiApplication.screenAt(QPoint(place.center().x(), place.top())):
            return place
    room = QGuiApplication.primaryScreen().availableGeometry()
    size = QSize(saved.width, saved.height) if saved else _FIRST_SIZE
    place = QRect(
        QPoint(), size.boundedTo(room.size() * _SHARE_OF_A_SMALL_SCREEN).expandedTo(window.minimumSize())
    )
    place.moveCenter(room.center())
    return place

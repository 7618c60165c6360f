"""The program as the desktop knows it: its name, its icon, and files opened from the Finder."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QSize, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QIcon

from ... import __version__, assets
from ...store.paths import APP_NAME
from .log import Log

WINDOWS_ID = "YatzyDesktop.Game"  # the installer gives its shortcut the same one
_ICON_SIZES = (16, 24, 32, 48, 64, 128)
_DOCK_ICON_SIZES = (512,)


class Desktop(QGuiApplication):
    file_opened = Signal(object)

    def __init__(self, log: Log) -> None:
        self.setApplicationName(APP_NAME)
        self.setApplicationDisplayName("Yatzy Desktop")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_NAME)
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(WINDOWS_ID)

        complaints: list[str] = []

        def watch(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
            complaints.append(message)
            if kind == QtMsgType.QtFatalMsg:
                from .cannot_start import explanation, tell

                tell(explanation("\n".join(complaints), loaded=True))
                os._exit(1)  # Qt would abort on return

        log_handler = qInstallMessageHandler(watch)
        # macOS offers each word of the command as a file to open, and Qt passes on those it was not given.
        super().__init__([APP_NAME, *(word.encode(errors="replace").decode() for word in sys.orig_argv[1:])])
        qInstallMessageHandler(log_handler)
        for complaint in complaints:
            log.write(complaint)
        self.setWindowIcon(_icon())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def _icon() -> QIcon:
    icon = QIcon()
    for size in _DOCK_ICON_SIZES if sys.platform == "darwin" else _ICON_SIZES:
        icon.addFile(str(assets.icon(size)), QSize(size, size))
    return icon

"""Starts Qt, and runs the window until it is closed."""

import os
import signal
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication

from .. import __version__
from ..store.paths import Paths
from .log import Log
from .single_instance import SingleInstance

_CLOSING_PATIENCE_SECONDS = 0.15


def run(paths: Paths, file: Path | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    log = Log(paths.log)
    log.install()
    os.environ.setdefault("QML_DISK_CACHE_PATH", str(paths.cache / "qml"))
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DisableShaderDiskCache)
    QGuiApplication.setApplicationName("yatzy-desktop")
    QGuiApplication.setApplicationDisplayName("Yatzy Desktop")
    QGuiApplication.setApplicationVersion(__version__)
    qt = QGuiApplication(["yatzy-desktop"])

    instance = SingleInstance(paths.data)
    if not instance.claim(file):
        return 0

    # A second copy has left by now, without paying for these.
    from .application import Application
    from .window import Window

    application = Application(paths)
    log.complain = application.context.notices.complain
    if file:
        application.open_file(file)
    window = Window(application)

    def answer(handed: Path | None) -> None:
        if handed:
            application.open_file(handed)
        window.bring_forward()

    instance.called.connect(answer)
    status = qt.exec()
    window.close()
    application.close(_CLOSING_PATIENCE_SECONDS)
    instance.release()
    return status

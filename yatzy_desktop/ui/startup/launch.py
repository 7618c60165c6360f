"""Starts Qt, and runs the window until it is closed."""

import gc
import os
import signal
from pathlib import Path

from ...store.paths import Paths
from ..shell import environment  # noqa: F401 (it notes the environment before we add to it)
from .desktop import Desktop
from .graphics import choose_backend
from .log import Log
from .single_instance import SingleInstance

_CLOSING_PATIENCE_SECONDS = 0.15


def run(paths: Paths, file: Path | None, phones: str | None = None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    log = Log(paths.log)
    log.install()
    os.environ.setdefault("QML_DISK_CACHE_PATH", str(paths.cache / "qml"))
    qt = Desktop(log)

    instance = SingleInstance(paths.data)
    if not instance.claim(file):
        if phones:
            log.write("Yatzy Desktop is running already. Invite the phones from its menu.")
            return 1
        return 0

    # These are slow to import, and a second copy of the program has returned above without them.
    from ..application import Application
    from .window import Window

    application = Application(paths)
    log.complain = application.context.notices.complain
    if file:
        application.open_file(file)
    if phones:
        application.phones.reopen(phones)
        if table := application.phones.table:
            print(table.host.link, flush=True)
        else:
            log.write(str(application.phones.problem))
    choose_backend()
    window = Window(application)

    def answer(handed: Path | None) -> None:
        if handed:
            application.open_file(handed)
        window.bring_forward()

    instance.called.connect(answer)
    qt.file_opened.connect(answer)
    gc.freeze()  # what the start has built lasts, so no later collection need look at it
    gc.enable()
    status = qt.exec()
    window.close()
    application.close(_CLOSING_PATIENCE_SECONDS)
    instance.release()
    return status

"""Sends Qt's messages and uncaught exceptions to the log file, and the exceptions to the player."""

import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

from ...core import YatzyError
from ..text.words import error_text, translate

_MAX_BYTES = 500_000


class Log:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "yatzy-desktop.log"
        self.complain: Callable[[str], None] | None = None

    def install(self) -> None:
        sys.excepthook = self.report
        qInstallMessageHandler(self._qt_message)

    def write(self, text: str) -> None:
        if sys.stderr:  # a program without a console has none
            print(text, file=sys.stderr)
        with suppress(OSError):  # a log that cannot be written must not stop the game
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > _MAX_BYTES:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}\n")

    def _qt_message(self, _kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        self.write(message)

    def report(self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None) -> None:
        import traceback

        self.write("".join(traceback.format_exception(error)))
        if self.complain:
            unexpected = translate("Log", "Something went wrong: {reason}. The details are in {log}.")
            text = error_text(error)
            self.complain(
                text if isinstance(error, YatzyError) else unexpected.format(reason=text, log=self.path)
            )

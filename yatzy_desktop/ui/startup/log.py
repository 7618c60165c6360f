"""Sends Qt's messages and uncaught exceptions to the log file, and the exceptions to the player."""

import sys
from collections.abc import Callable
from contextlib import closing, suppress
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
        from logging import Formatter, handlers, makeLogRecord  # late, since most runs log nothing

        if sys.stderr:  # a program without a console has none
            print(text, file=sys.stderr)
        with suppress(OSError):  # a log that cannot be written must not stop the game
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # Closed each time: on Windows an open file could not be rotated by a second copy.
            file = handlers.RotatingFileHandler(
                self.path, maxBytes=_MAX_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
            )
            with closing(file):
                file.setFormatter(Formatter("%(asctime)s %(message)s"))
                file.handle(makeLogRecord({"msg": text}))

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

"""One running copy for each library. A second one hands over its file and leaves."""

import hashlib
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, Signal, Slot
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 10  # the first copy may itself be starting, or closing
_END = b"\0"


class SingleInstance(QObject):
    called = Signal(object)  # the second copy's file, or None

    def __init__(self, data: Path) -> None:
        super().__init__()
        self._name = "yatzy-" + hashlib.sha256(os.fsencode(data.resolve())).hexdigest()[:16]
        # Not in the library's folder, which may be read-only or full.
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self, file: Path | None) -> bool:
        """Become the running copy, or else pass `file` to the one that is and return False."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            if self._hand_over(file):
                return False
            if time.monotonic() > deadline:
                break  # the lock's holder does not listen, so it is no running copy
            time.sleep(0.05)
        QLocalServer.removeServer(self._name)
        self._server.listen(self._name)
        return True

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _hand_over(self, file: Path | None) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(200):
            return False
        socket.write((os.fsencode(file) if file else b"") + _END)
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(
                -1
            )  # without this, Windows lets the first copy blink but not come forward
        # A copy that is closing hangs up without an answer, and this one takes its place.
        answered = socket.waitForReadyRead(_PATIENCE_SECONDS * 1000)
        return answered or socket.state() == QLocalSocket.LocalSocketState.ConnectedState

    @Slot()
    def _answer(self) -> None:
        while socket := self._server.nextPendingConnection():
            message = b""
            while not message.endswith(_END) and (socket.bytesAvailable() or socket.waitForReadyRead(500)):
                message += bytes(socket.readAll().data())
            socket.write(_END)
            socket.flush()
            socket.disconnected.connect(socket.deleteLater)
            name = message.removesuffix(_END)
            self.called.emit(Path(os.fsdecode(name)) if name else None)

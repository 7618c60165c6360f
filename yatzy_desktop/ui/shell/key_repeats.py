"""Drops the repeats of a held key that Qt fails to mark as repeats on X11."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent


class KeyRepeats(QObject):
    """X11 repeats a key as a release and a press with the same timestamp.

    Qt notices only if the press is already queued when it reads the release. On a busy machine it may not
    be, and the repeat would then spend a roll or confirm a zero.
    """

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._released: tuple[int, int] | None = None
        window.installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.isAutoRepeat() or not event.nativeScanCode():
            return False
        if not event.timestamp():  # a key that has been by way of a screen reader comes back without one
            return False
        stroke = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
        return event.type() == QEvent.Type.KeyPress and stroke == self._released

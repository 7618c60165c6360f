"""Tells the second half of a double click, or a bouncing key, from a deliberate press."""

import time

from PySide6.QtGui import QGuiApplication

_KEY_BOUNCE_SECONDS = 0.2


class RepeatGuard:
    def __init__(self) -> None:
        self.clock = time.monotonic
        self._last = ("", 0.0)

    def repeats(self, target: str, *, pointer: bool) -> bool:
        """Note a press, and say whether it only repeats the one just before it."""
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        (last_target, then), now = self._last, self.clock()
        self._last = (target, now)
        return target == last_target and now - then < (interval if pointer else _KEY_BOUNCE_SECONDS)

    def forget(self) -> None:
        self._last = ("", 0.0)

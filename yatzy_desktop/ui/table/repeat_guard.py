"""Tells the second half of a double click, or a bouncing key, from a deliberate press."""

import time

from PySide6.QtGui import QGuiApplication

_KEY_BOUNCE_SECONDS = 0.2
_SLOW_DOUBLE_CLICK_SECONDS = 2


class RepeatGuard:
    def __init__(self) -> None:
        self.clock = time.monotonic
        self._last = ("", 0.0)
        self._rests_until = 0.0

    def repeats(self, target: str, *, pointer: bool) -> bool:
        """Note a press, and say whether it only repeats the one just before it."""
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
        (last_target, then), now = self._last, self.clock()
        self._last = (target, now)
        if target != last_target:
            self._rests_until = 0.0
            return False
        return now < self._rests_until or now - then < (interval if pointer else _KEY_BOUNCE_SECONDS)

    def rest(self) -> None:
        """Take even a slow second click for a repeat, since it would undo what the first has just done."""
        self._rests_until = self._last[1] + _SLOW_DOUBLE_CLICK_SECONDS

    def forget(self) -> None:
        self._last = ("", 0.0)

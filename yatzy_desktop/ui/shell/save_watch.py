"""Keeps a warning up while anything is unsaved, and retries until it is saved."""

from PySide6.QtCore import QObject, QTimer, Slot

from ...core import Game
from ...store.errors import StoreError
from ..text.words import error_text, translate
from .context import Context

_RETRY_MS = 3000


class SaveWatch(QObject):
    def __init__(self, context: Context, refusal: StoreError | None, parent: QObject | None = None) -> None:
        """`refusal` is why the library cannot be used at all, if it cannot."""
        super().__init__(parent)
        self._context = context
        self._refusal = refusal
        self.copied: list[Game] = []
        self._timer = QTimer(self, interval=_RETRY_MS)
        self._timer.timeout.connect(self.retry)
        context.play.watchers.append(lambda _before, _after: self._look())
        context.settings.changed.connect(self._look)
        context.navigator.changed.connect(self._look)
        self._look()

    def at_risk(self) -> list[Game]:
        """The games whose moves closing would lose, the most recent first."""
        context = self._context
        games = [*context.library.unsaved, *(context.library.games() if self._refusal else ())]
        return [game for game in games if game.events and game not in self.copied]

    @Slot()
    def retry(self) -> None:
        self._context.play.retry_saving()
        self._context.settings.retry_saving()
        self._look()

    @Slot()
    def _look(self) -> None:
        context = self._context
        if notice := context.library.take_notice():
            context.notices.complain(notice)
        error = context.play.save_error or context.settings.save_error
        if self._refusal:
            text = translate("Saving", "{reason} Games played now are kept only if you save a copy.")
        elif context.play.save_error:
            text = translate("Saving", "The game is not being saved. {reason} Play on: saving is retried.")
        else:
            text = translate("Saving", "The preferences are not being saved. {reason}")
        reason = self._refusal or error
        context.notices.warn(text.format(reason=error_text(reason)) if reason else "")
        if not error:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

"""Opens and closes the table for phones. What that needs is imported only when they are invited."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Game, YatzyError
from ...play import Play
from .jobs import importing
from .looks import Looks
from .navigator import Navigator
from .settings import LiveSettings
from .view_model import ViewModel, shown

if TYPE_CHECKING:
    from .phone_table import PhoneTable

_OFFERED_FOR = 24 * 3600  # seconds after the guests last changed


class Phones(ViewModel):
    open = shown(bool)
    connected = shown(int)
    reopenable = shown(bool)  # the table was open when the program last ran, not long ago

    changed = Signal()
    seated = Signal(object)  # the seats whose phone is connected

    def __init__(
        self,
        data: Path,
        play: Play,
        settings: LiveSettings,
        looks: Looks,
        navigator: Navigator,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._play, self._settings, self._looks, self._navigator = play, settings, looks, navigator
        self.file = data / "phones.json"
        self.table: PhoneTable | None = None
        self.problem: YatzyError | None = None  # why the last invitation failed
        self.show(open=False, connected=0, reopenable=False)
        with suppress(OSError):
            self.show(reopenable=time.time() - self.file.stat().st_mtime < _OFFERED_FOR)

    def listen(self, address: str = "") -> bool:
        """Open the table on an address, or else on the likeliest. `problem` says why not, if not."""
        with importing:
            from .phone_table import PhoneTable

        self.close(for_good=True)
        try:
            self.table = PhoneTable(self._play, self._settings, self._looks, self.file, address)
        except YatzyError as problem:
            self.problem = problem
        else:
            self.problem = None
            self.table.setParent(self)
            self.table.changed.connect(self.refresh)
            self.table.moved.connect(self._make_way)
            self._play.watchers.append(self._follow)
        self.refresh()
        return self.table is not None

    @Slot()
    def invite(self) -> None:
        if not self.table:
            self.listen()
        self._navigator.open("phones")

    @Slot()
    def reopen(self, address: str = "") -> None:
        """The phones come back by themselves, so the code is shown only if they cannot."""
        if not self.listen(address) or (self.table and not self.table.host.guests.devices):
            self._navigator.open("phones")

    @Slot()
    def stop(self) -> None:
        self.close(for_good=True)
        self.refresh()

    def close(self, *, for_good: bool) -> None:
        if table := self.table:
            self.table = None
            self._play.watchers.remove(self._follow)
            table.close(for_good=for_good)

    @Slot()
    def refresh(self) -> None:
        host = self.table.host if self.table else None
        devices = [device for device in host.guests.devices if host.is_connected(device)] if host else []
        self.seated.emit({seat for device in devices for seat in device.seats(self._play.game)})
        self.show(open=host is not None, connected=len(devices), reopenable=False)
        self.changed.emit()

    @Slot()
    def _make_way(self) -> None:
        """The code has done its work once someone plays."""
        if self._navigator.shown["page"] == "phones":
            self._navigator.close()

    def _follow(self, before: Game, after: Game) -> None:
        if before.players != after.players:
            self.refresh()

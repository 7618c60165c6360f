"""The window's side of an open table: its address, its memory of the guests, and its thread."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal, Slot

from ...core import Game, Player
from ...phones import errors
from ...phones.address import Address
from ...phones.guests import Guests
from ...phones.host import Host
from ...phones.scene import Token
from ...phones.words import Language
from ...play import Play
from ...store import StoreError
from ...store.files import write_atomically
from ...store.text import read_bytes
from ..text.words import seat_name
from . import network
from .looks import Looks
from .phone_languages import languages
from .settings import LiveSettings


class PhoneTable(QObject):
    changed = Signal()
    moved = Signal()  # a phone has made a move
    _posted = Signal(object)

    def __init__(self, play: Play, settings: LiveSettings, looks: Looks, file: Path, address: str) -> None:
        """Raises a `YatzyError` if the table cannot be opened."""
        super().__init__()
        self._play, self._settings, self._looks = play, settings, looks
        self._file, self._remembered = file, b""
        self.languages: Mapping[str, Language] = languages()
        self._posted.connect(self._call)
        self.host = self._host_on(address)
        self.guests_changed()
        settings.changed.connect(self._show)

    def _host_on(self, wished: str) -> Host:
        """A browser knows a table by its address and port, so earlier guests can come back only there."""
        choices = [Address.of(each) for each in ([wished] if wished else network.private_addresses())]
        with suppress(StoreError, errors.NotPrivate, errors.CannotListen):
            if earlier := Guests.read(read_bytes(self._file)):
                host, port = Address.of(earlier.address)
                if {(host, 0), (host, port)} & set(choices):
                    return Host(self._play, earlier, self)
        if not choices:
            raise errors.NoNetwork
        return Host(self._play, Guests(str(choices[0])), self)

    def close(self, *, for_good: bool) -> None:
        self.host.close(for_good=for_good)
        if for_good:
            with suppress(OSError):
                self._file.unlink()
        self.deleteLater()

    def post(self, call: Callable[[], None]) -> None:
        self._posted.emit(call)

    def tokens(self, game: Game) -> list[Token]:
        return [Token(look.colour, look.glyph) for look in self._looks.of(game.people)]

    def hides_totals(self) -> bool:
        return self._settings.now.hide_totals

    def is_unnamed(self, player: Player) -> bool:
        return player.name in map(seat_name, range(len(self._play.game.players)))

    def guests_changed(self) -> None:
        if (written := self.host.guests.written()) != self._remembered:
            # Play goes on without the file, and the library warns of a disk that cannot be written.
            with suppress(StoreError):
                write_atomically(self._file, written)
                self._remembered = written
        self.changed.emit()

    def played(self) -> None:
        self.moved.emit()

    @Slot(object)
    def _call(self, posted: Callable[[], None]) -> None:
        posted()

    @Slot()
    def _show(self) -> None:
        self.host.show()

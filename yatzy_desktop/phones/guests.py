"""The devices that have been let in, and whose seats each of them plays."""

import hashlib
import secrets
from typing import Annotated

import msgspec

from ..core import Game, Player

MAX_DEVICES = 16
_SECRET_BYTES = 16


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def fingerprint(secret: str) -> str:
    """Secrets are kept and compared as hashes, so neither the disk nor the clock gives one away."""
    return hashlib.sha256(secret.encode()).hexdigest()


def person(player: Player) -> str:
    """A device follows a name, since a rematch changes the seats and a game file may have no ids."""
    return player.name.casefold()


class Device(msgspec.Struct):
    fingerprint: str
    number: int
    people: set[str] = set()

    def seats(self, game: Game) -> list[int]:
        return [seat for seat, player in enumerate(game.players) if person(player) in self.people]


class Guests(msgspec.Struct):
    """All that is needed to open the same table again after a restart."""

    address: str
    devices: Annotated[list[Device], msgspec.Meta(max_length=MAX_DEVICES)] = []
    version: Annotated[int, msgspec.Meta(le=1)] = 1

    @classmethod
    def read(cls, data: bytes) -> "Guests | None":
        """None if it cannot be read: the phones then scan a new code, and nothing else is lost."""
        try:
            return msgspec.json.decode(data, type=cls)
        except (ValueError, RecursionError):
            return None

    def written(self) -> bytes:
        return msgspec.json.encode(self)

    def known_by(self, secret: str) -> Device | None:
        wanted = fingerprint(secret)
        return next((device for device in self.devices if device.fingerprint == wanted), None)

    def playing(self, player: Player) -> Device | None:
        return next((device for device in self.devices if person(player) in device.people), None)

    def admit(self, secret: str) -> Device:
        numbers = set(range(1, MAX_DEVICES + 1)) - {device.number for device in self.devices}
        self.devices.append(Device(fingerprint(secret), min(numbers)))
        return self.devices[-1]

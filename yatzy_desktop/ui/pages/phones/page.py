"""The invitation's code and link, and the devices that have come."""

from dataclasses import dataclass

import segno
from PySide6.QtCore import Slot
from PySide6.QtGui import QGuiApplication

from ....phones.address import Address
from ....phones.guests import Device
from ....phones.host import Host
from ...shell import network
from ...shell.context import Context
from ...shell.view_model import ViewModel, shown
from ...text.words import error_text, translate


@dataclass(frozen=True)
class GuestSeat:
    seat: int
    name: str
    colour: int
    token: str


@dataclass(frozen=True)
class Guest:
    number: int
    title: str
    connected: bool
    seats: list[GuestSeat]


@dataclass(frozen=True)
class AddressChoice:
    value: str
    text: str


class PhonesPage(ViewModel):
    link = shown(str)  # "" while nothing listens
    code = shown(str)  # the link as a QR code: a picture's data URL, with one pixel for each square
    problem = shown(str)
    guests = shown(list[Guest])
    address = shown(str)
    addresses = shown(list[AddressChoice])

    def __init__(self, context: Context, _argument: str = "") -> None:
        super().__init__()
        self._context, self._phones = context, context.phones
        self._phones.changed.connect(self.refresh)
        self.refresh()

    @property
    def _host(self) -> Host | None:
        return self._phones.table.host if self._phones.table else None

    @Slot()
    def refresh(self) -> None:
        host, problem = self._host, self._phones.problem
        link, address = (host.link, Address.of(host.guests.address).host) if host else ("", "")
        if link != self.shown.get("link"):
            addresses = dict.fromkeys([*network.private_addresses(), address] if host else [])
            self.show(
                link=link,
                code=segno.make(link, error="m").png_data_uri() if link else "",
                address=address,
                addresses=[AddressChoice(each, each) for each in addresses],
            )
        guests = [self._guest(host, device) for device in host.guests.devices] if host else []
        for guest in guests:
            if guest not in self.shown.get("guests", guests):  # type: ignore[operator]
                self._context.notices.announce(", ".join([guest.title, *(seat.name for seat in guest.seats)]))
        self.show(guests=guests, problem=error_text(problem) if problem else "")

    @Slot()
    def copyLink(self) -> None:
        QGuiApplication.clipboard().setText(str(self.shown["link"]))
        self._context.notices.tell(translate("Phones", "The link is copied."))

    @Slot(str)
    def listenOn(self, address: str) -> None:
        if not address or address != self.shown["address"]:
            self._phones.listen(address)

    @Slot(int)
    def free(self, seat: int) -> None:
        if host := self._host:
            host.free(self._context.play.game.players[seat])

    @Slot(int)
    def sendAway(self, number: int) -> None:
        if host := self._host:
            for device in [device for device in host.guests.devices if device.number == number]:
                host.send_away(device)

    def _guest(self, host: Host, device: Device) -> Guest:
        game, connected = self._context.play.game, host.is_connected(device)
        looks = self._context.looks.of(game.people)
        seats = [
            GuestSeat(seat, game.players[seat].name, looks[seat].colour, looks[seat].token)
            for seat in device.seats(game)
        ]
        if not connected:
            title = translate("Phones", "Phone {number} is out of reach")
        elif seats:
            title = translate("Phones", "Phone {number} is playing")
        else:
            title = translate("Phones", "Phone {number} is watching")
        return Guest(device.number, title.format(number=device.number), connected, seats)

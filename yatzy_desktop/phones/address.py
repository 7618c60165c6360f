"""Where the table listens: one private address of this computer, and a port."""

import os
import socket
from ipaddress import IPv4Address, ip_network
from typing import NamedTuple

from . import errors

# In the order in which they are likely to be the family's Wi-Fi. The last is this computer alone.
_PRIVATE = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "127.0.0.0/8")))


def likelihood(host: str) -> int | None:
    """Lower for the address that phones are likelier to reach; None if it is not a private one."""
    try:
        address = IPv4Address(host)
    except ValueError:
        return None
    return next((rank for rank, network in enumerate(_PRIVATE) if address in network), None)


class Address(NamedTuple):
    host: str
    port: int = 0  # 0 leaves the choice to the system

    @classmethod
    def of(cls, text: str) -> "Address":
        """From `192.168.1.20` or `192.168.1.20:8080`."""
        host, colon, port = text.strip().partition(":")
        if likelihood(host) is None or (colon and not (port.isdecimal() and int(port[:6]) < 2**16)):
            raise errors.NotPrivate(address=text[:60])
        return cls(host, int(port[:6] or 0))

    def __str__(self) -> str:
        return f"{self.host}:{self.port}" if self.port else self.host

    def listen(self) -> socket.socket:
        try:
            return socket.create_server(self)
        except OSError as error:
            raise errors.CannotListen(address=str(self), reason=os.strerror(error.errno or 0)) from error

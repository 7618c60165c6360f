"""The addresses on which phones could reach this computer."""

from PySide6.QtNetwork import QNetworkInterface

from ...phones.address import likelihood


def private_addresses() -> list[str]:
    """This computer's, the likeliest first. The system is asked, and nothing is sent."""
    found = {
        (interface.type() == QNetworkInterface.InterfaceType.Virtual, rank, entry.ip().toString())
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in interface.addressEntries()
        if (rank := likelihood(entry.ip().toString())) is not None and not entry.ip().isLoopback()
    }
    return [address for *_, address in sorted(found)]

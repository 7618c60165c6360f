"""The file dialog of a Linux desktop, by way of org.freedesktop.portal.FileChooser."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from jeepney import DBusAddress, MatchRule, message_bus, new_method_call  # type: ignore[import-untyped]
from jeepney.io.blocking import open_dbus_connection  # type: ignore[import-untyped]
from jeepney.wrappers import unwrap_msg  # type: ignore[import-untyped]

_CHOOSER = DBusAddress(
    "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Desktop", "org.freedesktop.portal.FileChooser"
)
_CHOSEN, _CANCELLED = 0, 1
_GLOB = 0
_PATIENCE_SECONDS, _BEAT_SECONDS = 5, 0.1


class NoAnswer(Exception):
    """Neither a choice nor Cancel. A backend that fails answers so, but so does GTK for Escape."""


def choose(
    window: str,
    title: str,
    kinds: Mapping[str, Sequence[str]],
    folder: Path,
    name: str,
    beat: Callable[[], object],
) -> Path | None:
    """Wait for a file to save as `name`, or else to open. Raises where there is no such dialog.

    `kinds` has the patterns of each filter by its description. `beat` may raise, which closes the dialog.
    """
    filters = [(kind, [(_GLOB, _any_case(each)) for each in patterns]) for kind, patterns in kinds.items()]
    options = {
        "filters": ("a(sa(us))", filters),
        "current_folder": ("ay", os.fsencode(folder) + b"\0"),
        **({"current_name": ("s", name)} if name else {}),
    }
    call = new_method_call(_CHOOSER, "SaveFile" if name else "OpenFile", "ssa{sv}", (window, title, options))
    response = MatchRule(type="signal", interface="org.freedesktop.portal.Request", member="Response")
    with open_dbus_connection() as bus, bus.filter(response) as responses:

        def send(message: object) -> tuple[object, ...]:
            return tuple(unwrap_msg(bus.send_and_get_reply(message, timeout=_PATIENCE_SECONDS)))

        send(call)  # the response is addressed to this connection, so it needs no subscription
        while not responses:
            beat()
            send(message_bus.GetNameOwner(_CHOOSER.bus_name))  # raises if the portal has died
            with suppress(TimeoutError):
                bus.recv_messages(timeout=_BEAT_SECONDS)
        outcome, results = responses[0].body
    if outcome == _CANCELLED:
        return None
    if outcome != _CHOSEN:
        raise NoAnswer
    address = urlsplit(results["uris"][1][0])
    if address.scheme != "file":
        raise NoAnswer
    return Path(os.fsdecode(unquote_to_bytes(address.path)))


def _any_case(pattern: str) -> str:
    """The portal's patterns are case-sensitive."""
    return "".join(f"[{each.lower()}{each.upper()}]" if each.isalpha() else each for each in pattern)

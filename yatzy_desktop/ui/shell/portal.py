"""The file dialog of a Linux desktop, by way of org.freedesktop.portal.FileChooser."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes, urlsplit

from jeepney import DBusAddress, MatchRule, message_bus, new_method_call  # type: ignore[import-untyped]
from jeepney.io.blocking import open_dbus_connection  # type: ignore[import-untyped]
from jeepney.wrappers import unwrap_msg  # type: ignore[import-untyped]

_CHOOSER = DBusAddress(
    "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Desktop", "org.freedesktop.portal.FileChooser"
)
_CHOSEN = 0
_PATIENCE_SECONDS, _BEAT_SECONDS = 5, 0.1


def choose(
    window: str,
    title: str,
    kind: tuple[str, Sequence[str]],
    folder: Path,
    name: str,
    beat: Callable[[], object],
) -> Path | None:
    """Wait for a file to save as `name`, or else to open. Raises where there is no such dialog.

    `kind` is a description and its patterns. `beat` may raise, which closes the dialog.
    """
    options = {
        "filters": ("a(sa(us))", [(kind[0], [(0, pattern) for pattern in kind[1]])]),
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
    if outcome != _CHOSEN:
        return None
    return Path(os.fsdecode(unquote_to_bytes(urlsplit(results["uris"][1][0]).path)))

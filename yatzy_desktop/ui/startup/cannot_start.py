"""Says why Qt cannot start, and what to install. Nothing here needs Qt, so it speaks English."""

import ctypes
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress

from ..shell.environment import users_environment

# What Qt takes from a Linux system, with the Debian package of each.
_QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libbrotlidec.so.1": "libbrotli1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
_X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
_WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
_SCREENS = {"DISPLAY": _X11_LIBRARIES, "WAYLAND_DISPLAY": _WAYLAND_LIBRARIES}


def _is_missing(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error).partition(":")[0].endswith(library)  # and not one that it needs in turn
    return False


def _install_command(missing: Mapping[str, str]) -> str:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    family = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}"
    if installer := re.search("fedora|suse", family):
        # RPM finds a package by a library that it provides.
        tool = "dnf" if installer[0] == "fedora" else "zypper"
        return f"sudo {tool} install " + " ".join(f"'{library}()(64bit)'" for library in missing)
    command = "sudo apt install " + " ".join(missing.values())
    return command if re.search("debian|ubuntu", family) else f"{command}  (or the same for your system)"


def missing_libraries(*, for_screen: bool) -> str:
    """What a Linux system lacks and how to install it; empty if nothing."""
    needed = dict(_QT_LIBRARIES)
    for variable, libraries in _SCREENS.items():
        if for_screen and os.environ.get(variable):
            needed |= libraries
    missing = {library: package for library, package in needed.items() if _is_missing(library)}
    if not missing:
        return ""
    return f"This system lacks {', '.join(missing)}. To install:\n\n    {_install_command(missing)}"


def _screen_trouble() -> str:
    if os.environ.get("QT_QPA_PLATFORM", "").split(";")[0] not in ("", "xcb", "wayland"):
        return ""
    if screens := [f"{name}={os.environ[name]}" for name in _SCREENS if os.environ.get(name)]:
        return f"The screen could not be opened ({', '.join(screens)})."
    return "There is no screen: neither DISPLAY nor WAYLAND_DISPLAY is set. Start it from a desktop."


def explanation(complaint: str, *, loaded: bool) -> str:
    """The cause behind Qt's `complaint`. Qt has `loaded` if it failed only at opening the screen."""
    cause = ""
    if sys.platform == "linux":
        cause = missing_libraries(for_screen=True) or (_screen_trouble() if loaded else "")
    return f"Yatzy Desktop cannot start. {cause or complaint}"


def tell(text: str) -> None:
    """Reach the player without a window, also after a double click."""
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
        if sys.stderr.isatty():
            return
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, "Yatzy Desktop", 0x10)  # MB_ICONERROR
    elif notify := shutil.which("notify-send"):
        with users_environment(), suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(
                [notify, "--urgency=critical", "Yatzy Desktop", text], capture_output=True, timeout=3
            )

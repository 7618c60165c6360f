"""Starts the bundle in dist on any system: it must make its library, and log no fault of its own."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

_PROGRAM = {
    "linux": "yatzy-desktop/yatzy-desktop",
    "win32": "yatzy-desktop/yatzy-desktop.exe",
    "darwin": "Yatzy Desktop.app/Contents/MacOS/yatzy-desktop",
}[sys.platform]
_SECONDS = 15

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    command = [Path(__file__).parents[1] / "dist" / _PROGRAM, "--data-dir", folder]
    with suppress(subprocess.TimeoutExpired):
        ended = subprocess.run(command, timeout=_SECONDS)
        sys.exit(f"The program ended by itself, with {ended.returncode}.")
    if not Path(folder, "library.sqlite3").exists():
        sys.exit("The program made no library.")
    for log in Path(folder, "log").glob("*.log"):
        text = log.read_text(encoding="utf-8")
        if "Traceback" in text or ".qml" in text:
            sys.exit(text)

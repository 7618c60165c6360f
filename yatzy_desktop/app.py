"""The command: reads its arguments, builds the parts and starts the window."""

import argparse
import gc
import os
from collections.abc import Sequence
from pathlib import Path

from . import __version__


def _private_address(text: str) -> str:
    from .phones.address import Address

    try:
        return str(Address.of(text))
    except ValueError as refusal:
        raise argparse.ArgumentTypeError(refusal) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="yatzy-desktop", description="Yatzy for one to eight players.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .yatzy game to open")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep settings, games, cache and log under this folder"
    )
    parser.add_argument(
        "--phones",
        type=_private_address,
        metavar="ADDRESS",
        help="invite phones on this private address of the computer, and print the link",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _keep_libraries_within(cache: Path) -> None:
    """Stop the system's libraries from writing to the home folder on the program's behalf."""
    os.environ["XDG_CACHE_HOME"] = str(cache)  # fontconfig and the graphics drivers
    os.environ["QSG_RHI_DISABLE_DISK_CACHE"] = os.environ["QT_DISABLE_SHADER_DISK_CACHE"] = "1"
    if "XDG_RUNTIME_DIR" not in os.environ:
        os.environ.setdefault("PULSE_RUNTIME_PATH", str(cache / "pulse"))
    if not Path(os.environ.get("XDG_RUNTIME_DIR", ""), "bus").exists():
        os.environ.setdefault("DBUS_SESSION_BUS_ADDRESS", "disabled:")  # or a bus is launched, and noted


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    gc.disable()  # until the window is up: a start makes many objects and little garbage

    # Imported late, so that --version and --help need neither Qt nor a screen.
    from .store.paths import Paths

    try:
        from .ui.startup.launch import run
    except ImportError as error:
        from .ui.startup.cannot_start import explanation, tell

        tell(explanation(str(error), loaded=False))
        return 1

    paths = Paths.under(arguments.data_dir) if arguments.data_dir else Paths.for_user()
    if arguments.data_dir:
        _keep_libraries_within(paths.cache)
    return run(paths, arguments.file.absolute() if arguments.file else None, arguments.phones)

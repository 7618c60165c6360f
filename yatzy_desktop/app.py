"""The command: reads its arguments, builds the parts and starts the window."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from . import __version__


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="yatzy-desktop", description="Play Yatzy, alone or with up to six.")
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .yatzy game to open")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="keep settings, games, cache and log under this folder"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)

    # Imported late, so that --version and --help need neither Qt nor a screen.
    from .store.paths import Paths
    from .ui.launch import run

    paths = Paths.under(arguments.data_dir.absolute()) if arguments.data_dir else Paths.for_user()
    return run(paths, arguments.file.absolute() if arguments.file else None)

"""Builds packages into dist. With no names, those that this system's players need."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from bundle import freeze
from facts import DIST
from linux import archives, deb
from macos import image
from windows import installer

_LARGEST_DOWNLOAD = 70_000_000

# What each system can build from its bundle.
_RECIPES = {
    "linux": {
        "tarball": archives.tarball,
        "deb": deb.build,
        "appdir": archives.appdir,
        "appimage": archives.appimage,
        "installer": installer.build,
    },
    "win32": {"installer": installer.build},
    "darwin": {"dmg": image.build},
}[sys.platform]


def _usual():
    if sys.platform != "linux":
        return list(_RECIPES)
    tools = {"deb": "dpkg-deb", "appimage": "appimagetool"}
    return ["tarball", *(name for name, tool in tools.items() if shutil.which(tool))]


def main():
    recipes = {"bundle": lambda bundle: bundle, **_RECIPES}
    parser = argparse.ArgumentParser(prog="packaging/build", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(recipes))
    parser.add_argument("--bundle", type=Path, metavar="FOLDER", help="package one that is already built")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(recipes):
        parser.error(f"this system builds {', '.join(recipes)}, but not {', '.join(sorted(unknown))}")
    if arguments.bundle and not arguments.bundle.is_dir():
        parser.error(f"there is no {arguments.bundle}")

    os.umask(0o022)
    DIST.mkdir(exist_ok=True)
    bundle = arguments.bundle.resolve() if arguments.bundle else freeze.build()
    for name in arguments.names or _usual():
        made = recipes[name](bundle)
        size = made.stat().st_size
        print(made, f"{size / 1e6:.1f} MB" if made.is_file() else "", flush=True)
        if size > _LARGEST_DOWNLOAD:
            sys.exit(f"A download may be {_LARGEST_DOWNLOAD / 1e6:.0f} MB at most.")


if __name__ == "__main__":
    try:
        main()
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. docs/packaging.md lists the tools that each package needs.")
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.stdout or ''}\n{error}")

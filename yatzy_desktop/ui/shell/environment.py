"""The environment for other programs, without what this one and its bundle have set for themselves.

A PDF viewer that is built on Qt would otherwise load the bundle's plugins, and fail.
"""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

_AT_START = dict(os.environ)  # the start imports this module before it sets any variable


@contextmanager
def users_environment() -> Iterator[None]:
    """A program that is started within this gets the environment that the user gave this one."""
    own, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    _become(_outside(Path(bundle), _AT_START) if bundle else _AT_START)
    try:
        yield
    finally:
        _become(own)


def _outside(bundle: Path, environment: Mapping[str, str]) -> dict[str, str]:
    """PyInstaller has set its variables, and Qt's search paths, before any of our code runs."""
    home = bundle.parent if bundle.parent.name == "Contents" else bundle  # an app on macOS has two folders
    kept = {}
    for name, value in environment.items():
        parts = [part for part in value.split(os.pathsep) if not Path(part).is_relative_to(home)]
        if parts and not name.startswith("_PYI_"):
            kept[name] = os.pathsep.join(parts)
    return kept


def _become(environment: Mapping[str, str]) -> None:
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update(environment.items() - os.environ.items())

"""Real faults: a disk that takes no more, and folders that may not be written."""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from yatzy_desktop.store.text import ENCODINGS

NOBODY = 65534


@contextmanager
def disk_limited_to(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # A module that is first imported meanwhile would leave half a .pyc file, which breaks every later import.
    was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        sys.dont_write_bytecode = was_off


@contextmanager
def ordinary_users_folder():
    """A folder, and a user whom its permissions bind, as they do not bind root."""
    if not hasattr(os, "setresuid"):
        pytest.skip("needs POSIX permissions")
    # Imported late by the store, from folders that this user may not be able to read.
    for module in (
        "platform",
        "json_repair",
        "charset_normalizer",
        *(f"encodings.{name}" for name in ENCODINGS),
    ):
        __import__(module)
    folder, is_root = Path(tempfile.mkdtemp()), os.getuid() == 0
    if is_root:
        os.chown(folder, NOBODY, NOBODY)
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield folder
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        shutil.rmtree(folder)


@contextmanager
def read_only(folder):
    for file in folder.iterdir():
        file.chmod(0o444)
    folder.chmod(0o555)
    try:
        yield
    finally:
        folder.chmod(0o755)
        for file in folder.iterdir():
            file.chmod(0o644)


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}

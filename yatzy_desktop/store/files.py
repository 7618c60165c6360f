"""Reading and writing whole files, with errors that name the cause."""

import errno
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from . import errors

AnyPath = str | os.PathLike[str]

_FULL = ("ENOSPC", "EDQUOT", "EFBIG")
_READ_ONLY = ("EACCES", "EPERM", "EROFS")


def _code(error: OSError) -> str:
    return errno.errorcode.get(error.errno or 0, type(error).__name__)


def write_error(error: OSError, path: Path) -> errors.StoreError:
    code = _code(error)
    if code in _FULL:
        return errors.DiskFull(path=path)
    if code in _READ_ONLY:
        return errors.ReadOnly(path=path)
    if code in ("ENOENT", "ENOTDIR", "EEXIST"):
        return errors.NoSuchFolder(path=path)
    if code == "EISDIR":
        return errors.NotAFile(path=path)
    return errors.WriteFailed(path=path, code=code)


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise errors.NotAFile(path=path)
        with path.open("rb") as file:
            yield file
    except (FileNotFoundError, NotADirectoryError) as error:
        raise errors.NoSuchFile(path=path) from error
    except PermissionError as error:
        raise errors.NoPermission(path=path) from error
    except OSError as error:
        raise errors.ReadFailed(path=path, code=_code(error)) from error


def sync_folder(folder: Path) -> None:
    """Make a rename durable. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_atomically(path: AnyPath, data: bytes) -> None:
    """Afterwards the file is the whole of `data`, or else what it was. Its folder is made if need be."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".yatzy-{os.urandom(6).hex()}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        existing = target.exists()
        if existing and not target.is_file():
            raise errors.NotAFile(path=path)
        if existing and not os.access(target, os.W_OK):
            raise errors.ReadOnly(path=path)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if existing:
            with suppress(OSError):  # not every file system has modes
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise write_error(error, Path(path)) from error
    sync_folder(target.parent)


def unused_name(path: Path, label: str) -> Path:
    """A free name beside `path`, such as `settings.damaged-20260131-184500.json`."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

"""Reading and writing whole files, with errors that name the cause."""

import errno
import os
import stat
import sys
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
_SHARING_VIOLATIONS = (32, 33)  # Windows' own error numbers
_DRAFTS = ".yatzy-*.tmp"
_ABANDONED_AFTER = 60  # seconds


def _code(error: OSError) -> str:
    return errno.errorcode.get(error.errno or 0, type(error).__name__)


def write_error(error: OSError, path: Path) -> errors.StoreError:
    code = _code(error)
    if code == "EBUSY" or getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return errors.InUse(path=path)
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
        # Windows gives the same error for a file that another program holds, which is far more common.
        raise (errors.InUse if sys.platform == "win32" else errors.NoPermission)(path=path) from error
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


def draft_in(folder: Path) -> Path:
    """A name for a temporary file. Those that a killed program left there are cleared away."""
    with suppress(OSError):
        for old in folder.glob(_DRAFTS):
            if abs(time.time() - old.stat().st_mtime) > _ABANDONED_AFTER:
                old.unlink()
    return folder / _DRAFTS.replace("*", os.urandom(6).hex())


def _write_durably(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def _create(path: Path, data: bytes) -> None:
    if sys.platform == "linux":
        # Where the disk allows, the file gets a name only once it is whole, so a kill leaves nothing.
        with (
            suppress(OSError),
            os.fdopen(os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file,
        ):
            _write_durably(file, data)
            # Python follows the link only when given a descriptor, which an absolute path leaves unused.
            return os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    with path.open("xb") as file:
        return _write_durably(file, data)


def write_atomically(path: AnyPath, data: bytes) -> None:
    """Afterwards the file is the whole of `data`, or else what it was. Its folder is made if need be."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = draft_in(target.parent)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        existing = target.exists()
        if existing and not target.is_file():
            raise errors.NotAFile(path=path)
        if existing and not os.access(target, os.W_OK):
            raise errors.ReadOnly(path=path)
        _create(draft, data)
        if existing:
            with suppress(OSError):  # not every file system has modes
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        try:
            draft.replace(target)
        except PermissionError as error:  # the folder took the draft, and the file is not read-only
            raise errors.InUse(path=path) from error
    except OSError as error:
        raise write_error(error, Path(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    sync_folder(target.parent)


def unused_name(path: Path, label: str) -> Path:
    """A free name beside `path`, such as `settings.damaged-20260131-184500.json`."""
    stem = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

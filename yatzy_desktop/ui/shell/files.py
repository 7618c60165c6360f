"""File names and locations for the file dialogs, and files handed to other programs."""

import re
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices

from ...core import Game
from .environment import users_environment

_UNSAFE = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_MAX_NAME_BYTES = 120


def safe_file_name(stem: str, extension: str) -> str:
    """A name that every system takes as one file, whatever was typed into it."""
    stem = _UNSAFE.sub("_", stem).encode()[:_MAX_NAME_BYTES].decode(errors="ignore")
    return f"{stem.strip(' .')}.{extension}"


def game_file_name(game: Game, extension: str) -> str:
    day = [game.started.astimezone().date().isoformat()] if game.started else []
    return safe_file_name(" ".join(["Yatzy", *day, ", ".join(p.name for p in game.players)]), extension)


def suggested_url(file_name: str) -> QUrl:
    """Where a save dialog starts."""
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return QUrl.fromLocalFile((documents if documents.is_dir() else Path.home()) / file_name)


def local_path(url: QUrl) -> Path:
    return Path(url.toLocalFile())


def open_outside(path: Path) -> bool:
    """Show a file or a folder in the desktop's own program for it. Says whether one was started."""
    with users_environment():
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))

"""Choosing a file where the system has no dialog that Qt can rely on."""

import os
import re
from fnmatch import fnmatch
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Signal, Slot

from ..text.words import translate
from .files import local_path, suggested_url
from .view_model import ViewModel

_Place = QStandardPaths.StandardLocation


class FileBrowser(ViewModel):
    chosen = Signal(QUrl)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = local_path(suggested_url("")).absolute()
        self._patterns: list[str] = []
        self._suffix = ""
        self._saving = False
        self._doomed: Path | None = None  # the file that one more Save replaces

    def begin(self, name_filter: str, suffix: str, suggestion: QUrl) -> None:
        """Start where the last choice was made. A suggestion means saving."""
        self._patterns = re.findall(r"\*[^\s)]*", name_filter)
        self._suffix, self._saving = suffix, not suggestion.isEmpty()
        places = (
            (_Place.HomeLocation, translate("Files", "Home")),
            (_Place.DesktopLocation, translate("Files", "Desktop")),
            (_Place.DocumentsLocation, translate("Files", "Documents")),
            (_Place.DownloadLocation, translate("Files", "Downloads")),
        )
        folders = ((QStandardPaths.writableLocation(place), text) for place, text in places)
        self.show(
            saving=self._saving,
            suggestion=local_path(suggestion).name,
            places=[{"path": path, "text": text} for path, text in folders if os.path.isdir(path)],  # noqa: PTH112
        )
        self.visit(".")

    @Slot(str)
    def visit(self, name: str) -> None:
        folder, entries, note = self._path(name), [], ""
        try:
            entries = [(not entry.is_dir(), entry.name) for entry in os.scandir(folder)]
        except OSError:
            note = translate("Files", "This folder cannot be read.")
        self._folder, self._doomed = folder, None
        self.show(
            folder=str(folder),
            note=note,
            replacing=False,
            entries=[
                {"name": name, "folder": not is_file}
                for is_file, name in sorted(entries, key=lambda entry: (entry[0], entry[1].casefold()))
                if not name.startswith(".") and (not is_file or self._wanted(name))
            ],
        )

    @Slot(str, result=bool)
    def submit(self, name: str) -> bool:
        """Act on a name or a path, and say whether it was a folder, now entered."""
        path = self._path(name)
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            self.visit(name)
            return True
        if self._saving and self._suffix and not self._wanted(path.name):
            path = path.with_name(f"{path.name}.{self._suffix}")
        exists = os.path.exists(path)  # noqa: PTH110
        if self._saving and exists and path != self._doomed:
            self._doomed = path
            self.show(
                note=translate("Files", "“{file}” already exists.").format(file=path.name), replacing=True
            )
        elif exists or self._saving:
            self.chosen.emit(QUrl.fromLocalFile(path))
        else:
            self.show(
                note=translate("Files", "There is no file called “{file}” here.").format(file=path.name)
            )
        return False

    @Slot()
    def retype(self) -> None:
        self._doomed = None
        self.show(note="", replacing=False)

    def _path(self, name: str) -> Path:
        return Path(os.path.normpath(self._folder / os.path.expanduser(name)))  # noqa: PTH111

    def _wanted(self, name: str) -> bool:
        return any(fnmatch(name.lower(), pattern) for pattern in self._patterns)

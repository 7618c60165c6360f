"""Choosing a file on Linux: in the desktop's own dialog, or in ours where there is none.

Qt's stand-in cannot serve, since it drops the suggested name and has no Norwegian Bokmål.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, QUrl, Signal, Slot
from PySide6.QtGui import QGuiApplication

from ..text.words import translate
from .files import local_path, suggested_url
from .jobs import Job, Jobs, importing
from .notices import Notices
from .view_model import ViewModel, shown

_Place = QStandardPaths.StandardLocation


@dataclass(frozen=True)
class Place:
    path: str
    label: str


@dataclass(frozen=True)
class FolderEntry:
    name: str
    folder: bool


class FileBrowser(ViewModel):
    """The window has one, so that a choice outlives the page that asked for it, and its folder is kept."""

    waiting = shown(bool)  # for the desktop's dialog
    saving = shown(bool)
    suggestion = shown(str)
    places = shown(list[Place])
    folder = shown(str)
    entries = shown(list[FolderEntry])
    all_files = shown(bool)
    note = shown(str)
    replacing = shown(bool)

    needed = Signal()  # our own dialog is to be shown
    declined = Signal()
    chosen = Signal(QUrl)

    def __init__(self, jobs: Jobs, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs, self._notices = jobs, notices
        self._asking: Job | None = None
        self._folder = local_path(suggested_url("")).absolute()
        self._patterns: list[str] = []
        self._suffix = ""
        self._saving = self._all_files = False
        self._doomed: Path | None = None  # the file that one more Save replaces

    @Slot(str, str, str, QUrl)
    def begin(self, title: str, name_filter: str, suffix: str, suggestion: QUrl) -> None:
        """Start where the last choice was made. A suggestion means saving."""
        self.stopWaiting()
        self._patterns = re.findall(r"\*[^\s)]*", name_filter)
        self._suffix, self._saving = suffix, not suggestion.isEmpty()
        name, window = local_path(suggestion).name, QGuiApplication.focusWindow()
        self.show(saving=self._saving, suggestion=name)
        if QGuiApplication.platformName() == "offscreen":
            self.browse()
            return
        parent = f"x11:{window.winId():x}" if window and QGuiApplication.platformName() == "xcb" else ""
        kinds = {name_filter.partition(" (")[0]: self._patterns, translate("Files", "All files"): ["*"]}

        def ask(job: Job) -> Callable[[], None]:
            with importing:
                from . import portal
            try:
                path = portal.choose(parent, title, kinds, self._folder, name, job.report)
            except portal.NoAnswer:
                return self._offer_own_dialog
            except Exception:  # no bus, no portal, or no file chooser behind it
                return self.browse
            return partial(self._take, path) if path else self.declined.emit

        self.show(waiting=True)
        self._asking = self._jobs.run(ask, lambda answer: answer(), self)

    @Slot()
    def stopWaiting(self) -> None:
        """This closes the desktop's dialog too."""
        if self._asking:
            self._asking.cancel()
        self._asking = None

    @Slot(QUrl)
    def tellUnused(self, file: QUrl) -> None:
        text = (
            translate("Files", "“{file}” was not saved, because its page had been closed. Please try again.")
            if self._saving
            else translate("Files", "“{file}” was not opened, because its page had been closed.")
        )
        self._notices.complain(text.format(file=local_path(file).name))

    def _offer_own_dialog(self) -> None:
        self.declined.emit()
        offer = translate("Files", "Use the built-in dialog")
        self._notices.tell(translate("Files", "No file was chosen."), offer, self.browse)

    def _take(self, path: Path) -> None:
        self._folder, whole = path.parent, self._with_suffix(path)
        if whole != path and os.path.lexists(whole):
            # The desktop has asked about replacing only the name that was typed.
            self.show(suggestion=whole.name)
            self.browse()
            self.submit(f"./{whole.name}")
        else:
            self.chosen.emit(QUrl.fromLocalFile(whole))

    @Slot()
    def browse(self) -> None:
        self.stopWaiting()
        places = (
            (_Place.HomeLocation, translate("Files", "Home")),
            (_Place.DesktopLocation, translate("Files", "Desktop")),
            (_Place.DocumentsLocation, translate("Files", "Documents")),
            (_Place.DownloadLocation, translate("Files", "Downloads")),
        )
        folders = ((QStandardPaths.writableLocation(place), text) for place, text in places)
        self.show(places=[Place(path, text) for path, text in folders if os.path.isdir(path)])  # noqa: PTH112
        self.show(waiting=False)
        self.showAllFiles(False)
        self.needed.emit()

    @Slot(bool)
    def showAllFiles(self, wanted: bool) -> None:
        self._all_files = wanted
        self.show(all_files=wanted)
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
                FolderEntry(name, not is_file)
                for is_file, name in sorted(entries, key=lambda entry: (entry[0], entry[1].casefold()))
                if not name.startswith(".") and (not is_file or self._all_files or self._wanted(name))
            ],
        )

    @Slot(str, result=bool)
    def submit(self, name: str) -> bool:
        """Act on a name or a path, and say whether it was a folder, now entered."""
        path = self._path(name)
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            self.visit(name)
            return True
        path = self._with_suffix(path)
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

    def _with_suffix(self, path: Path) -> Path:
        lacking = self._saving and self._suffix and not self._wanted(path.name)
        return path.with_name(f"{path.name}.{self._suffix}") if lacking else path

    def _wanted(self, name: str) -> bool:
        return any(fnmatch(name.lower(), pattern) for pattern in self._patterns)

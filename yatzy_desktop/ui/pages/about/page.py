"""About: the version, the folders in use, and what the program is made with."""

import sys
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QUrl, Slot, qVersion

from .... import __version__, assets
from ...shell.context import Context
from ...shell.files import open_outside
from ...shell.view_model import ViewModel, shown
from ...text.words import translate

_PARTS = {
    "Qt, PySide6": "LGPL-3.0",
    "Python": "PSF-2.0",
    "NumPy, msgspec, websockets, segno": "BSD-3-Clause",
    "dateparser, dateutil": "BSD-3-Clause",
    "miniaudio, cffi, platformdirs": "MIT",
    "charset-normalizer, jeepney, json-repair": "MIT",
    "python-calamine, pytz, tzlocal, six": "MIT",
    "regex": "Apache-2.0, CNRI-Python",
    "tzdata": "Apache-2.0",
    "FreeType": "FTL",
    "Nunito": "OFL-1.1",
    "Lucide": "ISC",
}


@dataclass(frozen=True)
class _Folder:
    name: str
    path: str


@dataclass(frozen=True)
class _Part:
    name: str
    licence: str


class AboutPage(ViewModel):
    version = shown(str)
    built_with = shown(str)
    icon = shown(QUrl)
    folders = shown(list[_Folder])
    parts = shown(list[_Part])
    licences = shown(str)

    def __init__(self, context: Context, _argument: str) -> None:
        super().__init__()
        self._context = context
        self.refresh()

    def refresh(self) -> None:
        paths = self._context.paths
        folders = {
            translate("About", "Games"): paths.data,
            translate("About", "Preferences"): paths.config,
            translate("About", "Cache"): paths.cache,
            translate("About", "Log"): paths.log,
        }
        self.show(
            version=__version__,
            built_with=f"Qt {qVersion()} · Python {sys.version.split()[0]}",
            icon=QUrl.fromLocalFile(assets.icon(256)),
            folders=[_Folder(name, str(path)) for name, path in folders.items()],
            parts=[_Part(name, licence) for name, licence in _PARTS.items()],
            licences=str(assets.LICENCES if assets.LICENCES.is_dir() else assets.RESOURCES / "fonts"),
        )

    @Slot(str)
    def openFolder(self, path: str) -> None:
        try:
            Path(path).mkdir(parents=True, exist_ok=True)  # some are made only when first needed
            opened = open_outside(Path(path))
        except OSError:
            opened = False
        if not opened:
            text = translate("About", "The folder {folder} could not be opened.")
            self._context.notices.complain(text.format(folder=path))

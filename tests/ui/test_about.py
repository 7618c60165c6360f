import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from yatzy_desktop import __version__
from yatzy_desktop.ui.shell import environment
from yatzy_desktop.ui.shell.files import open_outside


class FileManager(QObject):
    def __init__(self):
        super().__init__()
        self.opened = []

    @Slot(QUrl)
    def show(self, url):
        self.opened.append(Path(url.toLocalFile()))
        self.environment = dict(os.environ)


@pytest.fixture
def file_manager(qapp):
    manager = FileManager()
    QDesktopServices.setUrlHandler("file", manager, "show")
    yield manager
    QDesktopServices.unsetUrlHandler("file")


def test_about_gives_version_licences_trademark_and_folders(start, file_manager):
    ui = start(size=(900, 620), text_scale=150)
    ui.open("about")
    paths = ui.context.paths
    for words in (f"Version {__version__}", "LGPL-3.0", "not affiliated with Hasbro"):
        assert ui.shows(words)
    assert {str(paths.data), str(paths.config), str(paths.cache), str(paths.log)} <= set(ui.texts())
    assert ui.clipped() == []

    ui.click("Open the folder: Cache")
    ui.click("licences")
    cache, licences = file_manager.opened
    assert cache == paths.cache and cache.is_dir()
    assert list(licences.glob("*LICENSE*"))

    paths.log.write_text("in the way")
    ui.click("Open the folder: Log")
    assert ui.shows(f"The folder {paths.log} could not be opened.")


def test_another_program_gets_nothing_of_the_bundles_environment(file_manager, monkeypatch, tmp_path):
    bundle, users = tmp_path / "bundle", {"LANG": "sv_SE", "PATH": str(tmp_path / "bundle-of-theirs")}
    at_start = {
        **users,
        "PATH": f"{bundle}{os.pathsep}{users['PATH']}",
        "QT_PLUGIN_PATH": str(bundle / "plugins"),
        "QML2_IMPORT_PATH": str(bundle / "qml"),
        "_PYI_PARENT_PROCESS_LEVEL": "1",
    }
    monkeypatch.setattr(environment, "_AT_START", at_start)
    monkeypatch.setattr(sys, "_MEIPASS", str(bundle), raising=False)
    monkeypatch.setenv("QML_DISK_CACHE_PATH", "set since the start")
    ours = dict(os.environ)
    assert open_outside(tmp_path)
    assert (file_manager.environment, os.environ) == (users, ours)

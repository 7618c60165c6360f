"""The parts of Qt that the program uses. The libraries follow from these, and nothing else is bundled."""

import os
import py_compile
import re
import shutil
import sys
from fnmatch import fnmatch
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies, pyside6_library_info

from facts import BUILD, LANGUAGES, run
from yatzy_desktop import assets

_PLUGINS = (
    "platforms/qxcb",
    "platforms/qwayland*",
    "platforms/qwindows",
    "platforms/qcocoa",
    "platforms/qoffscreen",  # tiny, and lets a bundle be tried without a screen
    "xcbglintegrations/*",
    "wayland-shell-integration/xdg-shell",
    "wayland-decoration-client/*",
    "wayland-graphics-integration-client/qt-plugin-wayland-egl",
    "platforminputcontexts/compose*",  # dead keys
    "platforminputcontexts/ibus*",
    "platformthemes/qxdgdesktopportal",
    "imageformats/qsvg",  # the buttons of the Wayland title bar
)

_QML_MODULES = [
    "QtQml",
    "QtQml/Models",
    "QtQml/WorkerScript",
    "QtQuick",
    "QtQuick/Layouts",
    "QtQuick/Shapes",
    "QtQuick/Templates",
    "QtQuick/Window",
]
# The modules that only some systems load: the native file dialog, and the menu bar.
_QML_FOR_SYSTEM = {
    "linux": [],
    "win32": ["QtQuick/Dialogs", "QtQuick/Dialogs/quickimpl"],
    "darwin": ["QtQuick/Dialogs", "QtQuick/Dialogs/quickimpl", "Qt/labs/platform"],
}
_VIEW_MODELS = "Yatzy"  # registered from Python, so it has no files
# Shiboken imports its writer of type stubs at every start, which costs as much as opening the library.
_SHIBOKEN_TOOLS = ("pyi_generator.py", "enum_sig.py")


def _folder(kind):
    return Path(pyside6_library_info.location[kind])


def _is_used(plugin):
    name = f"{plugin.parent.name}/{plugin.stem.removeprefix('lib')}"
    return any(fnmatch(name, pattern) for pattern in _PLUGINS)


def for_module(hook_file):
    """What PyInstaller's own hook would collect, less the unused plugins and all translations."""
    imports, plugins, _translations = add_qt6_dependencies(hook_file)
    return imports, [(source, place) for source, place in plugins if _is_used(Path(source))]


def check_qml_imports():
    """Refuse to build a bundle in which some page could not load."""
    known = {_VIEW_MODELS, *_QML_MODULES, *chain(*_QML_FOR_SYSTEM.values())}
    for file in assets.QML.rglob("*.qml"):
        for module in re.findall(r"^import ([\w.]+)", file.read_text(encoding="utf-8"), re.MULTILINE):
            if module.replace(".", "/") not in known:
                raise SystemExit(f"{file} imports {module}. Add it to {__file__}.")


def qml_files(*patterns):
    """A module's QML is compiled into its library, so its plugin and its qmldir are enough."""
    return [
        (str(file), f"{pyside6_library_info.qt_rel_dir}/qml/{module}")
        for module in _QML_MODULES + _QML_FOR_SYSTEM[sys.platform]
        for pattern in patterns
        for file in (_folder("QmlImportsPath") / module).glob(pattern)
    ]


def shiboken_support():
    """Shiboken compiles its Python half at every start, a fifth of the time, unless it finds it unpacked."""
    run(sys.executable, "-c", "import shiboken6", env=os.environ | {"SBK_EMBED": "0"})
    unpacked, compiled = Path(find_spec("shiboken6").origin).with_name("files.dir"), BUILD / "shiboken"
    shutil.rmtree(compiled, ignore_errors=True)
    for source in unpacked.rglob("*.py"):
        if source.name in _SHIBOKEN_TOOLS:
            source.write_text("")
        name = source.relative_to(unpacked)
        py_compile.compile(source, compiled / name.with_suffix(".pyc"), str(name), doraise=True)
    shutil.rmtree(unpacked)  # it would outlive an upgrade of Shiboken
    return str(compiled), "shiboken6/files.dir"


def translations():
    return [
        (str(file), f"{pyside6_library_info.qt_rel_dir}/translations")
        for catalogue in ("qtbase", "qtdeclarative")
        for language in LANGUAGES
        for file in _folder("TranslationsPath").glob(f"{catalogue}_{language}.qm")
    ]

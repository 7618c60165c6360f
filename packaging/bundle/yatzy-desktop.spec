"""PyInstaller's recipe for Linux, Windows and macOS. `packaging/build bundle` runs it."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from bundle import contents, licences, qt_parts
from facts import COMMAND, IDENTIFIER, NAME, PACKAGING, ROOT, VERSION
from macos import image
from windows import installer

qt_parts.check_qml_imports()
contents.check_imports()

first_hooks = ["head_start.py"] if sys.platform == "linux" else []
analysis = Analysis(
    [str(PACKAGING / "bundle" / "entry.py")],
    pathex=[str(ROOT)],
    hookspath=[str(PACKAGING / "bundle" / "hooks")],
    runtime_hooks=[str(PACKAGING / "bundle" / hook) for hook in first_hooks],
    hiddenimports=contents.modules(),
    optimize=2,
    noarchive=sys.platform == "linux",  # loose files import faster, except under a virus scanner
    excludes=contents.UNUSED_MODULES,
    binaries=qt_parts.qml_files("*.so", "*.dll", "*.dylib"),
    datas=[
        *contents.data(),
        *qt_parts.qml_files("qmldir"),
        *qt_parts.translations(),
        qt_parts.shiboken_support(),
    ],
)
binaries = contents.own_binaries(analysis.binaries)
data = analysis.datas + licences.collect(binaries)

executable = EXE(
    PYZ(analysis.pure),
    [script for script in analysis.scripts if script[0] not in contents.UNUSED_HOOKS],
    exclude_binaries=True,
    name=COMMAND,
    console=False,
    upx=False,
    **(installer.executable_options() if sys.platform == "win32" else {}),
)
folder = COLLECT(executable, binaries, data, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(image.icon()),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist=image.info(),
    )

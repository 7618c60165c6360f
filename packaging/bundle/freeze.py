"""Builds the bundle: one folder with the program, Python and Qt."""

import os
import sys

from facts import BUILD, COMMAND, DIST, NAME, PACKAGING, ROOT, run

BUNDLE = DIST / (f"{NAME}.app" if sys.platform == "darwin" else COMMAND)


def build():
    run(sys.executable, ROOT / "scripts" / "translations", "compile")
    spec = PACKAGING / "bundle" / f"{COMMAND}.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    settings = {"PYTHONPATH": str(PACKAGING), "PYINSTALLER_CONFIG_DIR": str(BUILD / "pyinstaller")}
    run(sys.executable, "-m", "PyInstaller", *options, spec, env=os.environ | settings)
    if sys.platform == "linux":
        _tidy(BUNDLE / "_internal")
    return BUNDLE


def _tidy(folder):
    for file in folder.rglob("*"):
        if file.is_file():
            file.chmod(0o644)
    # Python's own files carry debugging symbols, and may look for libraries where they were built.
    # Qt's and NumPy's are left as they came: they have been patched in ways that strip would break.
    pythons = [*folder.glob("libpython*"), *folder.rglob("lib-dynload/*.so")]
    extensions = [*folder.glob("_*.so"), *folder.glob("msgspec/*.so")]
    run("strip", "--strip-unneeded", "--remove-section=.comment", *pythons, *extensions)
    run("patchelf", "--remove-rpath", *pythons)

"""What a bundle holds, Qt apart."""

import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from facts import BUILD, LANGUAGES, ROOT, run
from yatzy_desktop import assets

# Imported only on paths that the program never takes. Without _hashlib, Python's own digests serve.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "xmlrpc", "_uuid"),
    *("multiprocessing", "readline", "curses", "tkinter", "unittest", "doctest", "pdb", "pydoc"),
    *("setuptools", "distutils", "cffi", "pycparser", "PIL", "yaml"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils", "numpy.fft", "numpy.polynomial"),
    *("ftplib", "_pydecimal", "PySide6.QtDBus"),
    *("compression.zstd", "_zstd"),
]

# Taken along on Linux, since a desktop may lack them. Graphics, fonts and the C runtime are the system's.
SPARE_LIBRARIES = (
    *("libsqlite3.", "libffi.", "libmpdec."),
    *("libxcb-cursor.", "libxcb-icccm.", "libxcb-image.", "libxcb-keysyms.", "libxcb-render-util."),
    "libxcb-util.",
)
# For programs that read their own source. It costs time at each start.
UNUSED_HOOKS = ("pyi_rth_inspect",)
_WINDOWS_OPENGL = "opengl32sw.dll"  # Qt Quick draws with Direct3D there


def modules():
    """Those that are imported by name: miniaudio's backend, and dateparser's words in our languages."""
    return ["_cffi_backend", *(f"dateparser.data.date_translation_data.{code}" for code in LANGUAGES)]


def check_imports():
    """Refuse to leave out a module that the program imports, however late."""
    for file in (ROOT / "yatzy_desktop").rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        imported = re.findall(r"^\s*(?:from|import) (\w[\w.]*)", source, re.MULTILINE)
        for module in imported + [f"numpy.{name}" for name in re.findall(r"\bnp\.(\w+)", source)]:
            if any(f"{module}.".startswith(f"{unused}.") for unused in UNUSED_MODULES):
                raise SystemExit(f"{file} imports {module}. Take it off the list in {__file__}.")


def _package_data():
    for file in (ROOT / "yatzy_desktop").rglob("*"):
        if file.is_file() and file.suffix not in (".py", ".pyc") and not file.is_relative_to(assets.QML):
            yield str(file), str(file.parent.relative_to(ROOT))


def data():
    return [
        *_package_data(),
        (str(_compiled_qml()), "yatzy_desktop/ui/qml"),
        (str(assets.RESOURCES), "yatzy_desktop/resources"),
        *((str(file), "yatzy_desktop/translations") for file in assets.TRANSLATIONS.glob("*.qm")),
    ]


def _compiled_qml():
    """A copy of the QML with bytecode beside each file, so that not even the first start compiles."""
    copy = BUILD / "qml"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(assets.QML, copy)
    pyside = Path(find_spec("PySide6").origin).parent
    compiler = shutil.which("qmlcachegen", path=pyside / "Qt" / "libexec") or pyside / "qmlcachegen"
    sources = [*copy.rglob("*.qml"), *copy.rglob("*.js")]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda file: run(compiler, "--only-bytecode", "-o", f"{file}c", file), sources))
    for statistics in copy.rglob("*.aotstats"):
        statistics.unlink()
    return copy


def is_from_wheel(source):
    return Path(source).is_relative_to(sys.prefix)


def own_binaries(binaries):
    def is_own(name, source, kind):
        if sys.platform != "linux" or kind != "BINARY" or is_from_wheel(source):
            return Path(name).name != _WINDOWS_OPENGL
        return Path(name).name.startswith(("libpython", *SPARE_LIBRARIES))

    return [entry for entry in binaries if is_own(*entry)]

"""The licences of everything in a bundle."""

import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution, version
from pathlib import Path

from packaging.requirements import Requirement

from facts import BUILD, PACKAGING, ROOT, run, write
from yatzy_desktop import assets

from .contents import is_from_wheel

FOLDER = BUILD / "licences"
_IN_NOTICES = "PySide6-Essentials"


def _needed(requirements):
    """The names of some packages and of all that they need, as far as this system installs them."""
    for requirement in map(Requirement, requirements or ()):
        wanted = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if wanted and requirement.name != _IN_NOTICES:
            yield requirement.name
            yield from _needed(distribution(requirement.name).requires)


def _of_wheel(name):
    about = [file for file in distribution(name).files if file.parts[0].endswith(".dist-info")]
    files = [file for file in about if file.parts[1] == "licenses" or file.name.startswith("LICEN")]
    if not files:
        raise SystemExit(f"{name} came without a licence file.")
    return "\n\n".join(f"{Path(*file.parts[1:])}\n\n{file.read_text()}" for file in files)


def _of_python():
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in sorted(Path(folder).glob("LICENSE*")):  # conda calls it LICENSE_PYTHON.txt
            return file.read_text(encoding="utf-8")
    raise SystemExit(f"This Python came without its licence. Put it in {sys.base_prefix} as LICENSE.txt.")


def _of_system_libraries(binaries):
    """By Debian package. Other libraries have no such index, and the builder must add theirs."""
    for name, source, kind in binaries:
        if kind != "BINARY" or is_from_wheel(source) or name.startswith("libpython"):
            continue
        if not shutil.which("dpkg-query") or not source.startswith(("/lib", "/usr/lib")):
            print(f"Add the licence of {name} before you distribute this bundle.", file=sys.stderr)
            continue
        package = run("dpkg-query", "--search", f"*/{name}").partition(":")[0]
        yield package, Path("/usr/share/doc", package, "copyright").read_text(encoding="utf-8")


def collect(binaries):
    """Gather them in FOLDER, and return that as entries for PyInstaller."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wheels = [*_needed(project["dependencies"]), "pyinstaller"]  # which makes the launcher
    texts = {"Python": _of_python(), **{name: _of_wheel(name) for name in wheels}}
    for file in sorted(assets.RESOURCES.rglob("*-LICENSE.txt")):
        texts[file.name.removesuffix("-LICENSE.txt")] = file.read_text(encoding="utf-8")
    if sys.platform == "linux":
        texts.update(_of_system_libraries(binaries))

    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(PACKAGING / "bundle" / "notices", FOLDER)
    for name, text in texts.items():
        write(FOLDER / f"{name}.txt", text)
    index = FOLDER / "README.txt"
    others = "\n".join(f"{name}: see {name}.txt" for name in texts)
    write(index, index.read_text(encoding="utf-8").format(qt=version("PySide6-Essentials"), others=others))
    return [(f"yatzy_desktop/licences/{file.name}", str(file), "DATA") for file in FOLDER.iterdir()]

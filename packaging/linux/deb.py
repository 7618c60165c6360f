"""The Debian package. It has no maintainer scripts: dpkg's triggers refresh menus, icons and file types."""

import gzip
import hashlib
import shutil
import subprocess
import textwrap
from email.utils import formatdate

from bundle.contents import SPARE_LIBRARIES
from facts import BUILD, COMMAND, DIST, PACKAGING, TEXTS, VERSION, maintainer, release_time, run, write

from . import desktop_files

_HERE = PACKAGING / "linux"
_RECOMMENDED = "libpulse0 | libasound2, xdg-utils"  # for sound, and for the folders in About


def _dependencies(root):
    """The packages of the libraries that the bundle links to, at the versions that its symbols need."""
    program = root / "usr" / "lib" / COMMAND
    libraries = [file for file in program.rglob("*.so*") if not file.is_symlink()]
    write(root.parent / "debian" / "control", f"Source: {COMMAND}\n\nPackage: {COMMAND}\nArchitecture: any\n")
    found = run(
        *("dpkg-shlibdeps", "-O", "--ignore-missing-info", "--warnings=0", f"-l{program / '_internal'}"),
        f"-x{COMMAND}",
        program / COMMAND,
        *libraries,
        cwd=root.parent,
        stderr=subprocess.DEVNULL,  # a warning for each private library
    )
    return found.removeprefix("shlibs:Depends=")


def _compress(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _add_documents(share, bundle):
    documents = share / "doc" / COMMAND
    notices = (bundle / "_internal" / "yatzy_desktop" / "licences" / "README.txt").read_text(encoding="utf-8")
    write(
        documents / "copyright",
        f"The files named here are in /usr/lib/{COMMAND}/_internal/yatzy_desktop/licences.\n"
        f"The GNU licences are also /usr/share/common-licenses/LGPL-3 and GPL-3.\n\n{notices}",
    )
    _compress(
        documents / "changelog.gz",
        f"{COMMAND} ({VERSION}) stable; urgency=medium\n\n  * Release {VERSION}.\n\n"
        f" -- {maintainer()}  {formatdate(release_time(), localtime=True)}\n",
    )
    _compress(
        share / "man" / "man1" / f"{COMMAND}.1.gz", (_HERE / f"{COMMAND}.1").read_text(encoding="utf-8")
    )
    write(
        share / "lintian" / "overrides" / COMMAND, (_HERE / "lintian-overrides").read_text(encoding="utf-8")
    )


def build(bundle):
    root = BUILD / "deb" / COMMAND
    shutil.rmtree(root.parent, ignore_errors=True)
    desktop_files.install(bundle, root / "usr")
    for library in (root / "usr" / "lib" / COMMAND / "_internal").glob("lib*"):
        if library.name.startswith(SPARE_LIBRARIES):
            library.unlink()  # Debian's own become dependencies, and get their security updates
    _add_documents(root / "usr" / "share", bundle)

    files = sorted(file for file in root.rglob("*") if file.is_file() and not file.is_symlink())
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(root)}\n" for file in files)
    write(root / "DEBIAN" / "md5sums", "".join(sums))
    architecture = run("dpkg", "--print-architecture")
    control = {
        "Package": COMMAND,
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": maintainer(),
        "Installed-Size": sum(file.stat().st_size for file in files) // 1024,
        "Depends": _dependencies(root),
        "Recommends": _RECOMMENDED,
        "Section": "games",
        "Priority": "optional",
        "Description": "\n ".join(
            [TEXTS["summary"]["en"].removeprefix("The "), *textwrap.wrap(TEXTS["description"]["en"], 78)]
        ),
    }
    write(root / "DEBIAN" / "control", "".join(f"{field}: {value}\n" for field, value in control.items()))
    path = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", root, path)
    return path

"""The Linux packages that need no installing."""

import os
import shutil
import tarfile

from facts import BUILD, COMMAND, DIST, MACHINE, VERSION, run

from . import desktop_files


def _unowned(member):
    return member.replace(uid=0, gid=0, uname="root", gname="root", deep=False)


def tarball(bundle):
    path = DIST / f"{COMMAND}-{VERSION}-linux-{MACHINE}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        archive.add(bundle, COMMAND, filter=_unowned)
    return path


def appdir(bundle):
    """The whole content of the AppImage, which runs as it is through its AppRun."""
    folder = BUILD / f"{COMMAND}.AppDir"
    shutil.rmtree(folder, ignore_errors=True)
    desktop_files.install(bundle, folder / "usr")
    icon = f"usr/share/icons/hicolor/256x256/apps/{COMMAND}.png"
    links = {
        "AppRun": f"usr/bin/{COMMAND}",
        f"{COMMAND}.desktop": f"usr/share/applications/{COMMAND}.desktop",
        f"{COMMAND}.png": icon,
        ".DirIcon": icon,
    }
    for name, target in links.items():
        (folder / name).symlink_to(target)
    return folder


def appimage(bundle):
    path = DIST / f"{COMMAND}-{VERSION}-{MACHINE}.AppImage"
    run("appimagetool", "--no-appstream", appdir(bundle), path, env=os.environ | {"ARCH": MACHINE})
    return path

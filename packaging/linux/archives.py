"""The Linux packages that need no installing."""

import os
import shutil

from facts import BUILD, COMMAND, DIST, MACHINE, VERSION, run

from . import desktop_files


def tarball(bundle):
    path = DIST / f"{COMMAND}-{VERSION}-linux-{MACHINE}.tar.xz"
    options = ["--use-compress-program=xz -3 --threads=0", "--owner=root:0", "--group=root:0", "--sort=name"]
    run("tar", "--create", *options, "--file", path, "--directory", bundle.parent, bundle.name)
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

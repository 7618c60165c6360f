"""The Windows executable's resources, and the installer."""

import os
import shutil
import subprocess

from bundle import icons
from facts import BUILD, COMMAND, DIST, EXTENSION, NAME, PACKAGING, TEXTS, VERSION, run, write
from yatzy_desktop.ui.startup.desktop import WINDOWS_ID

_NSIS_LANGUAGES = {
    "en": "English",
    "sv": "Swedish",
    "da": "Danish",
    "nb": "Norwegian",
    "fi": "Finnish",
    "de": "German",
}
_TEXTS = ("summary", "document", "close_first", "games_stay")


def _icon():
    return icons.pack("ico", (16, 24, 32, 48, 64, 128, 256))


def executable_options():
    """The icon, and the name that the task bar and Task Manager show."""
    from PyInstaller.utils.win32 import versioninfo as info  # imports only on Windows

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": VERSION,
        "ProductVersion": VERSION,
    }
    english_in_unicode = [0x0409, 0x04B0]
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in strings.items()])
    version = info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)]),
        ],
    )
    return {"icon": str(_icon()), "version": version}


def _languages():
    lines = []
    for code, language in _NSIS_LANGUAGES.items():
        lines.append(f'!insertmacro MUI_LANGUAGE "{language}"')
        lines += [f'LangString {key} ${{LANG_{language.upper()}}} "{TEXTS[key][code]}"' for key in _TEXTS]
    return write(BUILD / "languages.nsh", "\n".join(lines) + "\n")


def build(bundle):
    """On Windows, or on Linux from a bundle that Windows has made."""
    if not (bundle / f"{COMMAND}.exe").exists():
        raise SystemExit(f"{bundle} is not a bundle for Windows. Name one with --bundle.")
    output = DIST / f"{COMMAND}-{VERSION}-windows-amd64-setup.exe"
    values = {
        "NAME": NAME,
        "COMMAND": COMMAND,
        "VERSION": VERSION,
        "EXTENSION": EXTENSION,
        "APP_ID": WINDOWS_ID,
        "BUNDLE_FILES": bundle / "*",
        "ICON": _icon(),
        "LANGUAGES": _languages(),
        "OUTPUT": output,
    }
    options = [
        "-WX",
        "-V2",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{name}={value}" for name, value in values.items()),
    ]
    try:
        run(_makensis(), *options, PACKAGING / "windows" / "installer.nsi", stderr=subprocess.STDOUT)
    except subprocess.CalledProcessError as error:
        if "amd64-unicode" in error.stdout:
            error.stdout += (
                "\nThis NSIS cannot make 64-bit installers. docs/packaging.md names some that can."
            )
        raise
    return output


def _makensis():
    usual_place = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual_place) or "makensis"

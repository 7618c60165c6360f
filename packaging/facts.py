"""What every package says about the program, and where packages are built."""

import os
import platform
import subprocess
import time
import tomllib
from functools import cache
from pathlib import Path

from yatzy_desktop import __version__

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"

NAME = "Yatzy Desktop"
COMMAND = "yatzy-desktop"
VERSION = __version__
IDENTIFIER = "local.yatzy.YatzyDesktop"  # reverse DNS is required, and "local" is nobody's domain
MIME_TYPE = "application/x-yatzy-game"
EXTENSION = "yatzy"
MACHINE = platform.machine().lower()

# TEXTS[key][language]
TEXTS = tomllib.loads((PACKAGING / "texts.toml").read_text(encoding="utf-8"))
LANGUAGES = list(TEXTS["summary"])


def run(*command, **options):
    """Run a tool that must succeed, and return what it printed."""
    try:
        ended = subprocess.run(command, check=True, stdout=subprocess.PIPE, errors="replace", **options)
    except FileNotFoundError as error:
        error.filename = error.filename or command[0]  # Windows does not say what it missed
        raise
    return ended.stdout.strip()


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def _last_commit(form):
    try:
        return run("git", "log", "-1", f"--format={form}", cwd=ROOT, stderr=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError):
        return ""


def maintainer():
    if who := os.environ.get("YATZY_MAINTAINER") or _last_commit("%an <%ae>"):
        return who
    raise SystemExit('Outside a git checkout, set YATZY_MAINTAINER to "Name <address>".')


@cache
def release_time():
    return int(os.environ.get("SOURCE_DATE_EPOCH") or _last_commit("%ct") or time.time())

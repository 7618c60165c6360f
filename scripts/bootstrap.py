"""Makes an environment if it is missing or stale, then runs a task in it: `bootstrap.py TASK [ARGUMENTS]`.

Any Python 3 must get as far as saying that it is too old, so the syntax here is plain.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
SYSTEMS = "a 64-bit Python on Windows 10, macOS 15.4 or Linux with glibc 2.34 (2.39 on ARM), or later ones"

# For each task: its environment, the project's extras that it needs, and what Python is to run.
TASKS = {
    "play": (".venv", [], ["-P", "-m", "yatzy_desktop"]),
    "test": (".venv-dev", ["dev"], ["-m", "pytest", "--numprocesses=auto"]),
    "dev": (".venv-dev", ["dev"], []),
    "package": (".venv-package", ["package"], [str(ROOT / "packaging" / "artefacts.py")]),
}

# Files in an environment. The first is there only while pip works, so it tells of an interruption.
_INSTALLING, _INSTALLED, _LOCK = "installing", "installed.txt", "lock"


def become(command):
    if os.name == "nt":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def require_new_python():
    if sys.version_info >= OLDEST_PYTHON:
        return
    for minor in range(OLDEST_PYTHON[1], 30):
        python = shutil.which(f"python3.{minor}")
        if python:
            become([python, *sys.argv])
    sys.exit(f"Yatzy Desktop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


def requirements(extras):
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return project["dependencies"] + [package for extra in extras for package in optional[extra]]


def create(folder):
    import venv

    for entry in folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif not entry.name.startswith((_LOCK, _INSTALLING)):  # SQLite holds the lock's journal open
            entry.unlink()
    try:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("This Python cannot make an environment. On Debian and Ubuntu, install python3-venv.")


def why_pip_failed(output):
    # Without a network pip also ends on "No matching distribution", so that is asked second.
    if re.search("Retrying|ConnectionError|ProxyError|SSLError|[Tt]imed out", output):
        return "Check the network connection, and try again."
    if re.search("No matching distribution|Failed building wheel|subprocess-exited-with-error", output):
        return (
            f"One of them is not made for this system or for Python {sys.version.split()[0]}. "
            f"The game needs {SYSTEMS}."
        )
    return "The reason is given above."


def install(folder, python, packages):
    print(f"Setting up {folder}. This is needed once, and takes a minute.", file=sys.stderr)
    usable = (
        python.exists()
        and not (folder / _INSTALLING).exists()
        and subprocess.call([python, "-c", "import pip"], stderr=subprocess.DEVNULL) == 0
    )
    (folder / _INSTALLING).touch()
    if not usable:
        create(folder)
    pip = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    ended = subprocess.run(
        pip + packages, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    )
    if ended.returncode:
        sys.exit(f"{ended.stdout}The packages could not be installed. {why_pip_failed(ended.stdout)}")
    # The checkout is used in place. An editable install would fetch Qt a second time, for the build hook.
    link = (
        "import os, pathlib, sys, sysconfig; pathlib.Path(sysconfig.get_path('purelib'), 'checkout.pth')"
        ".write_bytes(os.fsencode(os.path.relpath(sys.argv[1], sysconfig.get_path('purelib'))))"
    )
    subprocess.check_call([python, "-c", link, ROOT])
    (folder / _INSTALLING).unlink()


def environment(folder, packages):
    """The Python of an environment that has these packages."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = folder / _INSTALLED, "\n".join(packages)

    def is_ready():
        return python.exists() and stamp.exists() and stamp.read_text() == wanted

    if not is_ready():
        import sqlite3

        folder.mkdir(exist_ok=True)
        # A second start waits for the first. SQLite's lock is the same everywhere, and dies with its holder.
        lock = sqlite3.connect(folder / _LOCK, timeout=3600)
        lock.execute("BEGIN EXCLUSIVE")
        if not is_ready():
            stamp.unlink(missing_ok=True)
            install(folder, python, packages)
            stamp.write_text(wanted)
        lock.close()
    return python


def compile_translations(python):
    for source in (ROOT / "translations").glob("*.ts"):
        compiled = source.with_suffix(".qm")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            # A failure has been explained by now, and the game still plays in English.
            subprocess.call([python, ROOT / "scripts" / "translations", "compile"], stdout=sys.stderr)
            return


def prepare_for_tests():
    if not Path.cwd().is_relative_to(ROOT / "tests"):
        os.chdir(ROOT)  # from anywhere but a folder of tests, all of them are meant
    if sys.platform == "linux":
        sys.path.insert(0, str(ROOT))
        from yatzy_desktop.ui.startup.cannot_start import missing_libraries

        if missing := missing_libraries(for_screen=False):
            sys.exit(f"The tests cannot load Qt. {missing}")


def main(task, *arguments):
    require_new_python()
    name, extras, command = TASKS[task]
    try:
        python = environment(ROOT / name, requirements(extras))
    except OSError as error:
        sys.exit(f"{ROOT / name} could not be set up: {error}")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The next start will set things up afresh.")
    compile_translations(python)
    if task == "test":
        prepare_for_tests()
    become([str(python), *command, *arguments])


if __name__ == "__main__":
    main(*sys.argv[1:])

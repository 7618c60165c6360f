"""Restoring and recovery against the first release: `python benchmarks/restore.py [GAMES ...]`.

Each measure is a process of its own, and the times are CPU times.
"""

import io
import os
import resource
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from yatzy_desktop.store import Library, backup

_FIRST_RELEASE = "7108e02"
_ROOT = Path(__file__).parents[1]


def _measure(task: str, folder: Path, file: Path) -> None:
    if task == "recover":
        with (folder / "library.sqlite3").open("r+b") as library_file:
            library_file.write(bytes(100))
    start = time.process_time()
    with Library(folder) as library:
        if task == "restore":
            backup.restore(library, backup.read_backup(file))
        elif task == "back up":
            backup.write_backup(library, file)
        assert library.current()
    print(time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)


def _run(tree: Path, *arguments: object) -> list[float]:
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tree), str(tree / "benchmarks")])}
    output = subprocess.check_output([sys.executable, *map(str, arguments)], env=environment, cwd=tree)
    return [float(figure) for figure in output.split()]


def _compare(old: Path, work: Path, games: int) -> None:
    def measured(tree: Path, task: str, source: str, folder: str) -> list[float]:
        if source:
            shutil.copytree(work / source, work / folder)
        return _run(tree, Path(__file__).absolute(), "--measure", task, work / folder, work / "backup")

    def report(name: str, now: list[float], then: list[float] | None = None) -> None:
        ratio = f"{then[0]:8.1f} s{then[0] / now[0]:7.1f}×" if then else ""
        print(f"{games:>7,} {name:38}{now[0]:6.1f} s{now[1]:5.0f} MB{ratio}", flush=True)

    _run(old, "-c", f"import library, sys; library.fill_library(sys.argv[1], {games})", work / "first")
    measured(old, "back up", "first", "a")
    report("restore", measured(_ROOT, "restore", "", "new"), measured(old, "restore", "", "b"))
    before = measured(old, "recover", "first", "c")
    report("recover", measured(_ROOT, "recover", "new", "d"), before)
    report("recover a library of the first release", measured(_ROOT, "recover", "first", "e"), before)
    report("migrate one", measured(_ROOT, "open", "first", "f"))


def main() -> None:
    if sys.argv[1:2] == ["--measure"]:
        return _measure(sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
    with tempfile.TemporaryDirectory() as folder:
        old = Path(folder, "old")
        packed = subprocess.check_output(["git", "archive", _FIRST_RELEASE], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(old, filter="data")
        print(f"{'games':>7} {'':38}{'now':>16}  first release")
        for games in map(int, sys.argv[1:] or ["2000", "20000"]):
            _compare(old, Path(folder, str(games)), games)
    return None


if __name__ == "__main__":
    main()

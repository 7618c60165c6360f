"""Restoring and recovery against the code that wrote version 1: `python benchmarks/restore.py [GAMES ...]`.

Each measure is a process of its own, and the times are CPU times. Since those still change with the load,
today's code is run again and again for as long as the old code takes, and the mean is given.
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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean

from yatzy_desktop.store import Library, backup

_VERSION_1 = "7108e02"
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
    def measured(tree: Path, task: str, source: str = "", keep_as: str = "") -> list[float]:
        folder = Path(tempfile.mkdtemp(dir=work), "data")
        if source:
            shutil.copytree(work / source, folder)
        figures = _run(tree, Path(__file__).absolute(), "--measure", task, folder, work / "backup")
        if keep_as and not (work / keep_as).exists():
            folder.rename(work / keep_as)
        shutil.rmtree(folder.parent)
        return figures

    def side_by_side(task: str, source: str, ours: dict[str, str]) -> None:
        runs: dict[str, list[list[float]]] = {name: [] for name in ours}
        with ThreadPoolExecutor() as pool:
            before = pool.submit(measured, old, task, source)
            while not before.done():
                for name, our_source in ours.items():
                    runs[name].append(measured(_ROOT, task, our_source, keep_as="new"))
        for name, figures in runs.items():
            seconds, megabytes = map(mean, zip(*figures, strict=True))
            then = before.result()[0]
            print(
                f"{games:>7,} {name:38}{seconds:6.1f} s{megabytes:5.0f} MB{then:8.1f} s{then / seconds:7.1f}×"
            )

    _run(old, "-c", f"import library, sys; library.fill_library(sys.argv[1], {games})", work / "first")
    measured(old, "back up", "first")
    side_by_side("restore", "", {"restore": ""})
    side_by_side("recover", "first", {"recover": "new", "recover a library of version 1": "first"})
    print(f"{games:>7,} {'migrate one':38}{measured(_ROOT, 'open', 'first')[0]:6.1f} s")


def main() -> None:
    if sys.argv[1:2] == ["--measure"]:
        return _measure(sys.argv[2], Path(sys.argv[3]), Path(sys.argv[4]))
    with tempfile.TemporaryDirectory() as folder:
        old = Path(folder, "old")
        packed = subprocess.check_output(["git", "archive", _VERSION_1], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(old, filter="data")
        print(f"{'games':>7} {'':38}{'now':>16}  version 1's code")
        for games in map(int, sys.argv[1:] or ["2000", "20000"]):
            _compare(old, Path(folder, str(games)), games)
    return None


if __name__ == "__main__":
    main()

"""How long score books take to read, and in how much memory. Each is read in a process of its own.

python benchmarks/score_books.py
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from yatzy_desktop.core import Rules
from yatzy_desktop.store import Library, StoreError


def books(folder: Path) -> Iterator[tuple[str, Path]]:
    from tests.store import book_writers as write

    played = [write.played(Rules.hasbro(), ["Ada", "Bo"], seed) for seed in range(100)]

    def games(count: int, spelling: str = "%Y-%m-%d") -> list[tuple[str, object]]:
        days = (date(1980, 1, 1) + timedelta(number * 15_000 // count) for number in range(count))
        return [
            (day.strftime(spelling), game)
            for day, game in zip(days, islice(cycle(played), count), strict=True)
        ]

    def text(content: str) -> Path:
        (folder / "book.csv").write_text(content)
        return folder / "book.csv"

    csv, xlsx = folder / "book.csv", folder / "book.xlsx"
    plain = [["Date", "Ada", "Bo"], ["2024-12-24", 212, 187]]
    yield "two rows", write.write_csv(csv, plain)
    yield "two rows and 65,533 empty ones", write.write_csv(csv, plain + [["", "", ""]] * 65_533)
    yield "19 MB of commas on one line", text("," * 19 * 2**20)
    yield "19 MB of commas on short lines", text(",,,,\n" * (19 * 2**20 // 5))
    yield "a stray cell in XFD1048576", write.write_xlsx(xlsx, {"Scores": plain}, {"XFD1048576": "x"})
    yield "a stray cell in C650000", write.write_xlsx(xlsx, {"Scores": plain}, {"C650000": "x"})
    cards = {f"Game {at}": write.paper_card(*game) for at, game in enumerate(games(159))}
    yield "159 sheets with a paper card each", write.write_xlsx(xlsx, cards)
    for count in (5_000, 50_000):
        rows = write.rows_with_boxes(games(count // 2))
        yield f"{count:,} rows with boxes, CSV", write.write_csv(csv, rows)
        yield f"{count:,} rows with boxes, .xlsx", write.write_xlsx(xlsx, {"Scores": rows})
    named = write.rows_with_boxes(games(2_500, "%d %B %Y"))
    yield "5,000 rows with boxes and months by name", write.write_csv(csv, named)


def measure(path: str) -> dict[str, object]:
    """What the page does before it shows a book, with the reader's own imports."""
    began = time.process_time()
    from yatzy_desktop.store.scorebook import intake, read_score_book

    try:
        with Library.in_memory() as library:
            outcome = f"{len(intake.new_in(read_score_book(path), library)):,} games"
    except StoreError as refusal:
        outcome = f"refused: {type(refusal).__name__}"
    # On Linux `ru_maxrss` begins at the parent's peak.
    status = Path("/proc/self/status")
    peak = (
        int(status.read_text().split("VmHWM:")[1].split()[0])
        if status.exists()
        else resource.getrusage(0).ru_maxrss // 1024
    )
    return {"seconds": time.process_time() - began, "megabytes": peak / 1024, "outcome": outcome}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, path in books(Path(folder)):
            found = json.loads(subprocess.check_output([sys.executable, __file__, path]))
            print(
                f"{name:45}{found['seconds']:6.2f} s{found['megabytes']:6.0f} MB  {found['outcome']}",
                flush=True,
            )


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1]))) if sys.argv[1:] else main()

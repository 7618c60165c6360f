"""A file as sheets of text cells, before anything is known of what they mean."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..errors import EmptyFile
from ..files import reading
from ..progress import Progress
from . import errors, workbook

MAX_BYTES = 20 * 2**20
MAX_ROWS = 100_000
MAX_COLUMNS = 16_384
MAX_CELLS = 2_000_000

# What Excel writes for “CSV”, “CSV (Macintosh)” and “CSV (MS-DOS)” in our languages.
CODE_PAGES = ("cp1252", "mac_roman", "cp850")

_SEPARATORS = ",;\t|"
_EMPTY_LINES = re.compile(r'(?:(?:[,;| \t\n]+|"")*+)')
_NO_TABLE = re.compile(r'%PDF|\{\s*["\\]|<(\?xml|!doctype|html|table)', re.IGNORECASE)
_USUAL_LETTERS = re.compile(r"(?<![a-zåäö])[ÅÄÖÆØÜÉ]|(?<=[A-Z])[ÅÄÖÆØÜÉ](?![a-z])|[åäöæøüßé]")

Cells = tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    name: str  # empty in a CSV file
    rows: dict[int, Cells]  # by their numbers in a spreadsheet, without the empty ones


class Spot(NamedTuple):
    """A sheet, or one of its rows or columns. All three are counted from 1."""

    sheet: int
    axis: str = "sheet"  # or "row" or "column"
    number: int = 0

    @property
    def key(self) -> str:
        """The key under which `answers` says what it is."""
        return f"{self.axis}:{self.sheet}" + f":{self.number}" * bool(self.number)


def read_sheets(path: Path, code_page: str | None, progress: Progress) -> tuple[list[Sheet], dict[str, str]]:
    """The sheets, and for text that is not Unicode a few words in each code page, the likeliest first."""
    with reading(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise errors.BookTooLarge(path=path, megabytes=MAX_BYTES >> 20)
    if workbook.is_workbook(data):
        return _collected(workbook.sheets(data, path, MAX_CELLS), path, progress), {}
    try:
        text, spellings = data.decode(json.detect_encoding(data)), {}
    except UnicodeDecodeError:
        spellings = _spellings(data)
        text = data.decode(code_page if code_page in spellings else next(iter(spellings)), "replace")
    if _NO_TABLE.match(text) or text.rstrip("\0")[:999].count("\0") > 2:
        raise errors.NotABook(path=path)
    return _collected([("", _text_rows(text, path))], path, progress), spellings


def _spellings(data: bytes) -> dict[str, str]:
    words = Counter(word for word in re.findall(rb"[A-Za-z\x80-\xff]+", data[: 2**21]) if not word.isascii())
    sample = b", ".join(word[:20] for word, _ in words.most_common(4))
    spelt = {page: sample.decode(page, "replace") for page in CODE_PAGES}
    return dict(sorted(spelt.items(), key=lambda each: -len(_USUAL_LETTERS.findall(each[1]))))


def _collected(
    sheets: Iterable[tuple[str, Iterable[tuple[int, list[str]]]]], path: Path, progress: Progress
) -> list[Sheet]:
    found, rows_left, cells_left = [], MAX_ROWS, MAX_CELLS
    tidied = _Tidied()
    for name, rows in sheets:
        kept: dict[int, Cells] = {}
        width = 0
        for number, written in rows:
            rows_left, width = rows_left - 1, max(width, len(written))
            if rows_left < 0 or len(kept) * width > cells_left:
                raise errors.TooManyCells(path=path, rows=MAX_ROWS, cells=MAX_CELLS)
            if not rows_left % 1000:
                progress(0, 1)
            cells = [*map(tidied.__getitem__, written)]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept[number] = tuple(cells)
        found.append(Sheet(name, kept))
        cells_left -= len(kept) * width
    if not any(sheet.rows for sheet in found):
        raise EmptyFile(path=path)
    return found


class _Tidied(dict[str, str]):
    """Each text without stray spaces. A million cells hold few different texts, which are kept once."""

    def __missing__(self, text: str) -> str:
        self[text] = " ".join(text.split()).strip("\ufeff\u200b\x1a\0")
        return self[text]


def _text_rows(text: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    try:
        separator = max(_SEPARATORS, key=lambda separator: _columns_made(text, separator, path))
        yield from _records(text, separator, path)
    except csv.Error:  # a cell of over 128 kB
        raise errors.NotABook(path=path) from None


def _columns_made(text: str, separator: str, path: Path) -> tuple[int, bool]:
    """How well a separator cuts the first rows: a wrong one leaves the others, or quotes, in the cells."""
    rows = (cells for _, cells in islice(_records(text[:50_000], separator, path), 200) if len(cells) > 1)
    clean = sum(not re.search(r'[;\t|"]', "".join(cells)) for cells in rows)
    # Commas also stand in dates and decimals, so they lose a tie.
    return clean, (separator != "," if clean else separator in text[:50_000])


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Runs of empty rows are passed over in one step, since a spreadsheet can save millions of them."""
    skipped = 0

    def lines() -> Iterator[str]:
        nonlocal skipped
        start = 0
        while (filled := _EMPTY_LINES.match(text, start).end()) < len(text):  # type: ignore[union-attr]
            begins, ends = max(start, text.rfind("\n", start, filled) + 1), text.find("\n", filled)
            skipped += text.count("\n", start, begins)
            start = len(text) if ends < 0 else ends + 1
            line = text[begins:start].rstrip(f"{separator} \n")
            if line.count(separator) > MAX_COLUMNS:
                raise errors.TooWide(path=path, columns=MAX_COLUMNS)
            yield line + "\n"

    for number, cells in enumerate(csv.reader(lines(), delimiter=separator, skipinitialspace=True), 1):
        yield number + skipped, cells

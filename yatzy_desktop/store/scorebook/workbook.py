"""The sheets of an .xlsx, .xls or .ods file, read by python-calamine.

It lays a sheet out as one block from the first cell to the last, so a stray cell far away costs gigabytes,
and an allocation that fails ends the whole program. Each sheet's reach is therefore looked up first.
"""

import io
import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from pathlib import Path
from typing import IO
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from ..errors import StoreError
from . import errors

MAX_UNPACKED_BYTES = 150 * 2**20

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'c (?:[^<>]*? )?r="([A-Z]{1,3})(\d{1,7})"[^<>]*+(?<!/)>(?!</)')
_DIMENSIONS_RECORD = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)

Reach = tuple[int, int]  # the last row and column that hold anything


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def column_letters(number: int) -> str:
    return column_letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def sheets(data: bytes, path: Path, most_cells: int) -> Iterator[tuple[str, Iterator[tuple[int, list[str]]]]]:
    """Each sheet's name, and its rows that are not empty, with their numbers."""
    import python_calamine as calamine

    try:
        reaches = _reaches(data, path)
        if sum(rows * columns for rows, columns in reaches) > most_cells:
            rows, columns = max(reaches, key=lambda reach: reach[0] * reach[1])
            raise errors.StrayCell(path=path, cell=f"{column_letters(columns)}{rows}")
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for each in book.sheets_metadata:
                if each.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(each.name, load_merged_cells=False)
                    yield each.name, _rows(sheet.iter_rows(), sheet.start[1]) if sheet.start else iter(())
    except StoreError:
        raise
    except (calamine.CalamineError, BadZipFile, zlib.error, expat.ExpatError, *_DAMAGE) as error:
        raise errors.BrokenWorkbook(path=path) from error


_DAMAGE = (OSError, EOFError, ValueError, RuntimeError, struct.error)  # what a torn archive also raises


def _rows(rows: Iterator[Sequence[object]], margin: int) -> Iterator[tuple[int, list[str]]]:
    """Calamine begins at the first row, but at the first column that holds anything."""
    for number, values in enumerate(rows, 1):
        if values.count("") < len(values):
            yield number, [""] * margin + [*map(_text, values)]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


def _reaches(data: bytes, path: Path) -> list[Reach]:
    if data.startswith(_XLS):
        return [struct.unpack("<IIHH", found)[1::2] for found in _DIMENSIONS_RECORD.findall(data)]
    with ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise errors.BookTooLarge(path=path, megabytes=MAX_UNPACKED_BYTES >> 20)
        if "content.xml" in archive.namelist():
            return _ods_reaches(archive.open("content.xml"))
        if not (parts := [part for part in parts if "worksheets/" in part.filename]):
            raise errors.NotABook(path=path)
        return [_xlsx_reach(archive.open(part)) for part in parts]


def _xlsx_reach(xml: IO[bytes]) -> Reach:
    """The sheet's own `dimension` will not do: it also counts cells that are only formatted."""
    rows, letters, rest = 0, {b""}, b""
    while chunk := xml.read(2**20):
        if cells := _FILLED_CELL.findall(rest + chunk):
            rows = max(rows, int(cells[-1][1]))
            letters.update(column for column, _ in cells)
        rest = chunk[-200:]
    last = max(letters, key=lambda column: (len(column), column))
    return rows, sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(last)))


def _ods_reaches(xml: IO[bytes]) -> list[Reach]:
    reaches: list[Reach] = []
    row = column = 0

    def begin(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column
        if tag.endswith("table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
            if reaches and ("office:value-type" in attributes or "table:formula" in attributes):
                reaches[-1] = row, max(column, reaches[-1][1])
        elif tag == "table:table-row":
            row, column = row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag == "table:table":
            row = 0
            reaches.append((0, 0))

    parser = expat.ParserCreate()
    parser.StartElementHandler = begin
    parser.ParseFile(xml)
    return reaches

"""Finds the headings of a CSV file, and gives its rows by what each column means."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...core import Box, Rules
from ..files import reading
from ..text import decoded
from . import errors

MAX_ROWS = 50_000
MAX_BYTES = 20 * 2**20

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50  # rows

# Headings that are not on a card, in the program's languages.
_HEADINGS = {
    "date": "date, day, played, when, date played, datum, dag, dato, päivä, päivämäärä, pvm, tag",
    "name": "name, player, player name, who, namn, spelare, navn, spiller, nimi, pelaaja, spieler, spielerin",
    "total": "total, grand total, total score, totalt, totalsumma, totalsum, i alt, yhteensä, loppusumma, "
    "kokonaispisteet, gesamt, gesamtsumme, endsumme",
    # The total, unless that has a column of its own. On a card they stand for the upper sum.
    "sum": "score, points, sum, result, poäng, summa, resultat, point, poeng, pisteet, tulos, punkte, summe, "
    "ergebnis",
    "game": "game, game number, game no, game id, spel, parti, omgång, spil, spill, peli, spiel, partie",
    "rules": "rules, card, scorecard, regler, säännöt, regeln",
    "computer": "computer",
    "assisted": "assisted",
    "place": "place",
    "extra_bonus": "extra bonus, yatzy bonus, yahtzee bonus",
}


def plain(text: str) -> str:
    """A word as it is compared: without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


@dataclass(frozen=True)
class Vocabulary:
    """The words that the window has translated. The first two are keyed by `plain` words."""

    headings: Mapping[str, list[str]] = field(default_factory=dict)  # to boxes, or to keys of `_HEADINGS`
    cards: Mapping[str, Rules] = field(default_factory=dict)
    months: Mapping[str, int] = field(default_factory=dict)


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: dict[str, str]  # by meaning, without the empty ones
    surplus: bool  # it has text beyond the last heading


@dataclass(frozen=True)
class Sheet:
    headings: dict[str, str]  # as written, by meaning
    ignored: list[str]
    rows: list[Row]
    separator: str
    words: Vocabulary

    @property
    def boxes(self) -> set[Box]:
        """The boxes that hold a score in some row."""
        return {box for box in Box if box in self.headings and any(box in row.cells for row in self.rows)}


def read_sheet(path: Path, words: Vocabulary) -> Sheet:
    too_large = errors.BookTooLarge(path=path, rows=MAX_ROWS, megabytes=MAX_BYTES >> 20)
    with reading(path) as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise too_large
    text = decoded(data)
    known = {plain(word): [meaning] for meaning, listed in _HEADINGS.items() for word in listed.split(",")}
    known |= {f"{box.face}{end}": [box.value] for box in Box if box.face for end in ("", "s", "er", "or")}
    known |= {plain(box): [box.value] for box in Box} | dict(words.headings)
    for separator in _SEPARATORS:
        rows = enumerate(_rows(text, separator, path), 1)
        for _, header in islice(rows, _HEADER_WITHIN):
            meanings = _meanings([known.get(plain(heading), []) for heading in header])
            if {"date", "name"} <= set(meanings) and {"total", "sum", *Box} & set(meanings):
                columns = _columns(header, meanings)
                body = list(islice(rows, MAX_ROWS + 1))
                if len(body) > MAX_ROWS:
                    raise too_large
                return Sheet(
                    headings={meaning: header[index] for meaning, index in columns.items()},
                    ignored=[
                        name for index, name in enumerate(header) if name and index not in columns.values()
                    ],
                    rows=[
                        Row(number, found, any(cells[len(header) :]))
                        for number, cells in body
                        if (found := _cells(cells, columns))
                        and cells != header
                        and not _is_remark(found, known)
                    ],
                    separator=separator,
                    words=words,
                )
    raise errors.NoHeader(path=path)


def _rows(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    try:
        for cells in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True):
            yield [cell.strip() for cell in cells]
    except csv.Error:  # a cell of over 128 kB
        raise errors.NoHeader(path=path) from None


def _meanings(candidates: list[list[str]]) -> list[str | None]:
    """A word can name two boxes: Norwegian “Hus” is a full house, but on a Maxi pad the villa."""
    certain = {each[0] for each in candidates if len(each) == 1}
    return [min(each, key=certain.__contains__, default=None) for each in candidates]


def _columns(header: list[str], meanings: list[str | None]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, meaning in enumerate(meanings):
        if meaning in columns and meaning != "sum":
            raise errors.RepeatedColumn(first=header[columns[meaning]], second=header[index])
        if meaning:
            columns[meaning] = index
    last_sum = columns.pop("sum", None)
    lower = [index for meaning, index in columns.items() if meaning in set(Box) and not Box(meaning).face]
    upper = [index for meaning, index in columns.items() if meaning in set(Box) and Box(meaning).face]
    if last_sum is not None and not (upper and lower and max(upper) < last_sum < min(lower)):
        columns.setdefault("total", last_sum)
    return columns


def _is_remark(cells: Mapping[str, str], headings: Mapping[str, list[str]]) -> bool:
    """A sum or a note among the rows: it has no date, and no name but perhaps a heading such as “Total”."""
    name = plain(cells.get("name", ""))
    is_sum = headings.get(name, [""])[0] in ("total", "sum", "name")
    return not re.search(r"\d", cells.get("date", "")) and (not name or is_sum)


def _cells(cells: list[str], columns: Mapping[str, int]) -> dict[str, str]:
    return {
        meaning: cells[index] for meaning, index in columns.items() if index < len(cells) and cells[index]
    }

"""Rows that hold several cards abreast, which are turned into a table with a line for each card.

A card's columns stand together (Ada's ones to Yatzy, then Bo's), or take turns (Ada's ones, Bo's ones).
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, chain, count, islice, product, takewhile

from ...core.boxes import UPPER_BOXES
from .cells import is_number, whole
from .dates import is_date
from .fields import SAMPLE, Field
from .questions import Notes
from .sheets import Cells
from .sums import without_sums
from .tables import Line, Table, cell
from .words import heads_a_game, hint, is_summary, owner, plain

Band = tuple[int, ...]  # the same column of each card, such as everyone's ones

_WIDTHS = range(9, 46)  # of one card
_FIRST_WITHIN = 40  # columns
_MOST_IN_TURNS = 12  # cards


def stacked(table: Table, notes: Notes) -> Table:
    """The same table, unless its lines hold several cards. A column said to be a player's keeps it whole."""
    if table.layout != "rows" or len(table.headings) < 2 * _WIDTHS.start:
        return table
    if "player" in map(notes.told, chain(*table.spots)):
        return table
    columns = _Columns(table)
    if not (found := columns.arrangement()):
        return table
    owners, bands = found
    headings = tuple(columns.label(band[0], owners[0]) for band in bands)
    shared = sorted({*range(len(table.headings))} - {*chain(*bands)})
    has_names = any(
        hint(heading) == "name" or (not any(owners) and not hint(heading) and columns.holds_names(band[0]))
        for heading, band in zip(headings, bands, strict=True)
    )
    is_one_players = any(hint(table.headings[column]) == "name" for column in shared)
    kind, owners = ("", [""] * len(owners)) if has_names else _told_apart(owners, is_one_players, notes)
    cards = [card for card in zip(owners, zip(*bands, strict=True), strict=True) if not is_summary(card[0])]
    spots = [[*chain(*(table.spots[at] for at in band if at < len(table.spots)))] for band in bands]
    return Table(
        "rows",
        (kind, *(table.headings[column] for column in shared), *headings),
        ("",) * (1 + len(shared) + len(bands)),
        [[], *(table.spots[column] for column in shared), *spots],
        [each for line in table.lines for each in _lines(line, shared, cards)],
        has_game_in_each_row=has_names or kind == "name",
    )


def _told_apart(owners: list[str], is_one_players: bool, notes: Notes) -> tuple[str, list[str]]:
    """Whether the cards in a row differ by player, game or date, and what each is called."""
    if all(map(is_date, owners)):
        return "date", owners
    owners = ["" if is_number(whose) else whose for whose in owners]
    if all(map(heads_a_game, owners)) or (is_one_players and not any(owners)):
        return "game", [whose or f"Game {number}" for number, whose in enumerate(owners, 1)]
    return "name", [whose or notes.unnamed(f"Player {number}") for number, whose in enumerate(owners, 1)]


def _lines(line: Line, shared: list[int], cards: list[tuple[str, Band]]) -> Iterator[Line]:
    """None for a card that is empty, or has only a formula's zeros: that player sat this game out."""
    common = tuple(cell(line.cells, column) for column in shared)
    written = [(whose, tuple(cell(line.cells, column) for column in card)) for whose, card in cards]
    used = [(whose, cells) for whose, cells in written if any(text and whole(text) != 0 for text in cells)]
    for at, (whose, cells) in enumerate(used or [("", ())]):
        yield Line(line.spot, (whose, *common, *cells), line.part, line.after_gap and not at)


class _Columns:
    def __init__(self, table: Table) -> None:
        self._headings, self._width = table.headings, len(table.headings)
        lines = without_sums([line.cells for line in table.lines[:: len(table.lines) // SAMPLE + 1]])
        self._field = cache(lambda at: Field(at, "", "", [], [cell(cells, at) for cells in lines]))
        self._upper = cache(self._upper_headings)
        # One cell above the headings is a title. Several are merged, each over the columns up to the next.
        over = {at: text for at, text in enumerate(table.over) if text}
        self._merged = over if len(over) > 1 else {}
        self._over = self._spread(self._merged)

    def _spread(self, texts: dict[int, str]) -> Cells:
        return tuple(
            accumulate((texts.get(at, "") for at in range(self._width)), lambda left, own: own or left)
        )

    def arrangement(self) -> tuple[list[str], list[Band]] | None:
        """Whose the cards are, and their bands, if ones to sixes come again under the same words."""
        ways = [*((1, step) for step in range(2, _MOST_IN_TURNS + 1)), *((width, 1) for width in _WIDTHS)]
        for start, (apart, step) in product(range(_FIRST_WITHIN), ways):
            ones = tuple(islice(self._repeats(start, apart, step), step if step > 1 else _MOST_IN_TURNS))
            filled = (any(self._field(one + at * step).points for one in ones) for at in range(6))
            if len(ones) >= max(2, step) and sum(filled) > 2:
                return self._bands(ones if step > 1 else tuple(self._repeats(start, apart, step)), step)
        return None

    def _repeats(self, start: int, apart: int, step: int) -> Iterator[int]:
        """The first columns of the upper sections that are headed like the one at `start`."""
        first = self._upper(start, step)
        return takewhile(lambda at: first and self._upper(at, step) == first, count(start, apart))

    def _upper_headings(self, first: int, step: int) -> list[str]:
        """Nothing, unless every `step`th column is headed as ones to sixes, or has mostly such figures."""
        columns, whose = range(first, self._width, step)[:6], self._owner(first, step)
        meanings = [self._meaning(at, whose) for at in columns]
        fit = len(columns) == 6 and all(self._fits(at, face) for face, at in enumerate(columns, 1))
        return meanings if fit or meanings == [*UPPER_BOXES] else []

    def _fits(self, column: int, face: int) -> bool:
        """Unlike in `boxes.py`, words count against a column, so that one of names is no box."""
        texts, possible = self._field(column).texts, [face * dice for dice in range(7)]
        return 5 * sum(times for text, times in texts.items() if whole(text) in possible) >= 4 * texts.total()

    def _bands(self, ones: Band, step: int) -> tuple[list[str], list[Band]]:
        width = ones[1] - ones[0]
        if step == 1 and [(at - ones[0]) // width for at in self._merged] == [*range(len(ones))]:
            # Each name stands somewhere above its card, such as in the middle.
            self._over = self._spread(dict(zip(ones, self._merged.values(), strict=True)))
        elif self._over[ones[0]] == self._over[ones[-1] + 5 * step]:
            self._over = ()  # “Upper section” is nobody's name
        owners = [self._owner(at, step) for at in ones]
        owners = owners if len({*owners}) > 1 else [""] * len(ones)

        def band(number: int) -> Band:
            return tuple(at + number * step for at in ones)

        def is_alike(columns: Band) -> bool:
            meanings = {self._meaning(at, whose) for at, whose in zip(columns, owners, strict=True)}
            return columns[-1] < self._width and len(meanings) == 1

        def belongs(columns: Band) -> bool:
            return all(cell(self._headings, at) for at in columns) and is_alike(columns)

        before = map(band, range(-1, -1 - min(3, ones[0] // step), -1))  # such as the name, or the total
        lead = len([*takewhile(lambda each: belongs(each) or all(map(self.holds_names, each)), before)])
        if step == 1:
            bands = [*map(band, range(-lead, width - lead))]
        else:
            bands = [*takewhile(is_alike, map(band, count(-lead)))]
        taken = {*chain(*bands)}
        for at in range(self._width):  # everyone's names before the cards, or totals after them
            if at not in taken and taken.isdisjoint(run := tuple(range(at, at + len(ones)))) and belongs(run):
                bands.append(run)
                taken |= {*run}
        return owners, bands

    def holds_names(self, column: int) -> bool:
        return self._field(column).holds_words

    def _words(self, column: int) -> list[str]:
        heading = re.sub(r"['’]s\b", "", f"{cell(self._over, column)} {cell(self._headings, column)}")
        if heading.strip().isalnum():
            heading = re.sub(r"(?<=[a-z\d])(?=[A-Z])", " ", heading)  # as in “AdaOnes”
        return [bare for word in re.split(r"[\s_.]+", heading) if (bare := word.strip("()（）[]:,-–"))]

    def _owner(self, first: int, step: int) -> str:
        """The words that a card's ones to sixes have in common."""
        times = Counter(word for at in range(6) for word in dict.fromkeys(self._words(first + at * step)))
        common = " ".join(word for word in times if times[word] >= 5)
        return owner(common) or common

    def label(self, column: int, whose: str) -> str:
        """A heading without its owner."""
        words = self._words(column)
        for word in {*whose.split()} & {*words}:
            words.remove(word)
        return " ".join(words)

    def _meaning(self, column: int, whose: str) -> str:
        label = self.label(column, whose)
        return hint(cell(self._headings, column)) or hint(label) or re.sub(r"\d", "", plain(label))

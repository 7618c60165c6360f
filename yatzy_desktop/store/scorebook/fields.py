"""All that stands under one heading, and what kind of thing that is."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import median

from ...core import Box
from .cells import TOTALS, counts_up, is_number, is_text, whole
from .dates import is_date
from .sheets import Cells, Spot
from .tables import Table
from .words import hint, meanings

_DITTO = ' "”〃-–|'
SAMPLE = 200  # lines that are enough to see how fields add up


@dataclass(eq=False)
class Field:
    index: int
    heading: str
    over: str
    spots: list[Spot]
    cells: list[str]  # of the lines with results
    role: str = ""
    doubt: tuple[str, ...] = ()  # what else it could be
    sums_boxes: bool = False  # it is the total of the line's boxes, and no opponent's

    @property
    def meanings(self) -> tuple[str, ...]:
        return meanings(self.heading or self.over)

    @cached_property
    def hint(self) -> str:
        return hint(self.heading or self.over)

    @cached_property
    def texts(self) -> Counter[str]:
        counted = Counter(self.cells)
        del counted[""]
        return counted

    @cached_property
    def points(self) -> Counter[int]:
        """How often each whole number but 0 stands here."""
        counted = Counter[int]()
        for text, times in self.texts.items():
            counted[whole(text) or 0] += times
        del counted[0]
        return counted

    @cached_property
    def sample(self) -> list[int | None]:
        """The numbers in some lines, the same lines in every field."""
        return [*map(whole, self.cells[:: len(self.cells) // SAMPLE + 1])]

    @cached_property
    def typical(self) -> float:
        return median(self.points.elements()) if self.points else 0

    @cached_property
    def holds_numbers(self) -> bool:
        """An empty field may be a box that nobody filled."""
        figures = sum(times for text, times in self.texts.items() if whole(text) is not None)
        return 2 * figures >= self.texts.total()

    @cached_property
    def holds_dates(self) -> bool:
        first = list(islice(self.texts, 20))
        return bool(first) and 2 * sum(map(is_date, first)) >= len(first)

    @cached_property
    def holds_words(self) -> bool:
        words = sum(times for text, times in self.texts.items() if is_text(text))
        return 2 * words > self.texts.total() and not self.holds_dates

    @cached_property
    def counts(self) -> bool:
        return counts_up(map(whole, self.cells[:500]))

    @cached_property
    def holds_totals(self) -> bool:
        """A column of 0 and 1 does not, whatever its heading. Nor does one of averages."""
        likely = sum(times for points, times in self.points.items() if points in TOTALS)
        fractions = sum(
            times for text, times in self.texts.items() if whole(text) is None and is_number(text)
        )
        others = self.points.total() - likely + fractions
        return likely > 0 and likely >= others and not (self.counts and len(self.points) > 3)


class Form:
    """A table whose fields have their roles."""

    def __init__(self, table: Table, fields: list[Field], *, is_export: bool) -> None:
        self.table, self.is_export = table, is_export
        self._by_role: dict[str, list[Field]] = {}
        for field in fields:
            self._by_role.setdefault(field.role, []).append(field)
        self.having("date").sort(key=lambda field: {"year": 0, "month": 1, "time": 3}.get(field.hint, 2))
        self.names, self.totals, self.players = map(self.having, ("name", "total", "player"))
        self.boxes = {box: self._by_role[box][0] for box in Box if box in self._by_role}
        if self.boxes:  # the seat that has the boxes comes first
            self.names.sort(key=lambda field: "opponent" in field.meanings)
            self.totals.sort(key=lambda field: not field.sums_boxes)
        self.box_order = tuple(self.boxes)
        self.scored = [*self.totals, *self.players, *self.boxes.values()]

    def having(self, role: str) -> list[Field]:
        return self._by_role.get(role, [])

    def text(self, cells: Cells, role: str) -> str:
        fields = self._by_role.get(role)
        return cells[fields[0].index] if fields else ""

    def date(self, cells: Cells) -> str:
        """Its year, month, day and time may each have a field."""
        return " ".join([cells[field.index] for field in self.having("date")]).strip(_DITTO)

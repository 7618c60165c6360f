"""Which of a table's lines hold results, and the date and the game that each stands under."""

from collections.abc import Iterator
from typing import NamedTuple

from .cells import is_number, whole
from .dates import is_date, other_words
from .fields import Form
from .questions import Notes
from .sheets import Cells
from .sums import Sums, is_sum_line
from .tables import Line
from .words import hint, is_summary

LINE_ROLES = ("scores", "new_game", "heading", "sum", "ignored")


class ResultLine(NamedTuple):
    line: Line
    cells: Cells  # one for each field
    date: str
    game: str
    after_gap: bool
    begins_game: bool  # by the person's word


class Lines:
    """Goes down one table. An empty date or game repeats the one above."""

    def __init__(self, form: Form, notes: Notes) -> None:
        self._form, self._notes, self._layout = form, notes, form.table.layout
        self._date = self._game = ""
        self._is_below_sums = False  # since the last date, there was a title such as “Averages”
        self._is_set_off = False  # since the last date, there was an empty row or a remark
        self._sums, self._near_the_end = Sums(form, notes), form.table.lines[-8:][0].spot

    def __iter__(self) -> Iterator[ResultLine]:
        above, width = None, len(self._form.table.headings)
        for line in self._form.table.lines if self._form.scored else ():
            cells = line.cells + ("",) * (width - len(line.cells))
            if is_new_part := not above or line.part is not above.part:
                self._begin(line, is_new_sheet=not above or line.spot.sheet != above.spot.sheet)
            self._is_set_off |= line.after_gap
            role, above = self._role(line, cells), line
            if self._layout != "boxes":
                self._notes.taken[line.spot] = role
            if role in ("scores", "new_game"):
                self._follow(cells)
                after_gap = line.after_gap or is_new_part
                yield ResultLine(line, cells, self._date, self._game, after_gap, role == "new_game")

    def _begin(self, line: Line, *, is_new_sheet: bool) -> None:
        form, is_card = self._form, self._layout != "rows"
        has_dates = any(each.texts for each in form.having("date")) or any(
            is_date(each.heading) for each in form.totals
        )
        if is_card or is_new_sheet or not has_dates:
            self._date = self._game = ""
        self._is_below_sums = False
        if (is_card or not has_dates) and (title := next(filter(is_date, line.part.titles), "")):
            # A title with other words may tell when the book was begun, or printed.
            is_plain = all(map(hint, other_words(title)))
            if is_plain or self._notes.ask("title_date", ("yes", "no"), title) == "yes":
                self._date = title

    def _follow(self, cells: Cells) -> None:
        form = self._form
        date, game = form.date(cells), form.text(cells, "game")
        self._sums.add(cells, is_new_day=bool(date) and date != self._date)
        if date:
            self._is_below_sums = self._is_set_off = False
        if date or form.is_export:
            self._date = date
        self._game = game or self._game

    def _role(self, line: Line, cells: Cells) -> str:
        form, told = self._form, self._notes.told(line.spot) if self._layout != "boxes" else None
        if told in LINE_ROLES:
            return str(told)
        if form.is_export:
            return "scores"
        date, name = form.date(cells), form.text(cells, "name")
        written = [text for field in form.scored if (text := cells[field.index])]
        if is_summary(name) or is_sum_line(cells):
            self._is_below_sums |= not written
            return "sum"
        if not any(map(whole, written)) and not self._lacks_its_score(date, name, written):
            self._take_as_title(cells)
            return "sum" if any(map(is_number, written)) and not date else "ignored"
        if is_date(date):
            return "scores"
        if self._is_below_sums and self._date:
            return "sum"
        # A regular's total at the end of the book can be their average or their best by chance.
        is_last = line.spot >= self._near_the_end and not (name and form.names[0].texts[name] > 1)
        is_set_off = is_last or (self._is_set_off and bool(self._date or not name))
        return (
            "sum"
            if self._sums.include(cells, is_set_off=is_set_off, is_suspect=self._is_below_sums)
            else "scores"
        )

    def _take_as_title(self, cells: Cells) -> None:
        """A date or a game's number on a line of its own is that of the results below."""
        date = next(filter(is_date, (self._form.date(cells), *cells)), "")
        game = self._form.text(cells, "game") or next((text for text in cells if hint(text) == "game"), "")
        self._date, self._game = date or self._date, game or self._game
        self._is_below_sums &= not date
        self._is_set_off = not (date or game)

    def _lacks_its_score(self, date: str, name: str, written: list[str]) -> bool:
        """Whether a line without a score still belongs to a game, which must then be left out whole."""
        form = self._form
        if (
            self._layout != "rows"
            or len(form.totals) > 1
            or (written and all(whole(each) == 0 for each in written))
        ):
            return False
        if form.players:
            return is_date(date) and bool(written)
        if not name or (not date and any(map(is_number, written))):  # a fraction is an average
            return False
        return is_date(date) or name in form.names[0].texts or bool(written)

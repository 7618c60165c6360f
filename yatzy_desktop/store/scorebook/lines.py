"""Which of a table's lines hold results, and the date and the game that each stands under."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from .cells import TOTALS, is_number, is_text, whole
from .dates import is_date, other_words
from .fields import Field, Form
from .questions import Notes
from .roles import is_sum_line
from .sheets import Cells
from .tables import Line
from .words import hint, is_summary

LINE_ROLES = ("scores", "new_game", "heading", "sum", "ignored")

_MOST_SUMMED = 2000  # results, beyond which no sum of them is looked for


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
        first = min((field.index for field in form.scored), default=0)
        self._seldom_worded = [
            field
            for field in (*form.having("game"), *form.having("ignored"))
            if field.index < first and (field.holds_numbers or 4 * field.texts.total() <= len(field.cells))
        ]
        self._above: dict[tuple[Field, str], list[int]] = defaultdict(list)  # all totals, and each name's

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
        if date:
            self._is_below_sums = self._is_set_off = False
        if date or form.is_export:
            self._date = date
        self._game = game or self._game
        for field in () if form.boxes else form.scored:
            if total := whole(cells[field.index]):
                for name in {"", form.text(cells, "name")}:
                    self._above[field, name].append(total)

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
        if not is_date(date) and (self._is_below_sums or self._is_a_sum(cells, name)):
            return "sum"
        return "scores"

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

    def _is_a_sum(self, cells: Cells, name: str) -> bool:
        """For a line without a date, whose label is no word that we know, the figures must tell."""
        form = self._form
        totals = {field: total for field in form.scored if (total := whole(cells[field.index]))}
        is_a_regular = bool(name) and form.names[0].texts[name] > 1
        date = form.date(cells)
        has_word_for_date = bool(date) and not any(map(str.isdigit, date))
        is_labelled = any(is_text(cells[field.index]) for field in self._seldom_worded)
        if form.names and not name and (has_word_for_date or is_labelled):
            return True
        if form.boxes or not totals or (is_a_regular and not (self._is_set_off and self._date)):
            return False
        above = {field: self._above[field, name if is_a_regular else ""] for field in totals}
        game = form.text(cells, "game")
        is_low = max(totals.values()) < (TOTALS.start if len(totals) == 1 else 2 * TOTALS.start)
        is_odd = is_low or is_labelled
        or_extremes = is_a_regular or len(totals) > 1
        follows = not is_number(game) and all(
            _sums_up(totals[each], above[each], or_extremes)
            or (has_word_for_date and above[each] == [totals[each]])
            for each in totals
        )
        is_exact = len(totals) > 1 and all(totals[field] == sum(above[field]) for field in totals)
        has_fraction = any(
            is_number(cells[field.index]) for field in form.scored if whole(cells[field.index]) is None
        )
        if follows and (is_exact or has_fraction):
            return True
        text = ", ".join([*filter(None, cells)][:5])
        return (is_odd or follows) and self._notes.ask(f"line:{text}", ("sum", "scores"), text) == "sum"


def _sums_up(value: int, above: list[int], or_extremes: bool) -> bool:
    if not 1 < len(above) < _MOST_SUMMED:
        return False
    is_extreme = or_extremes and value in (max(above), min(above))
    return is_extreme or value == sum(above) or abs(value - sum(above) / len(above)) < 1

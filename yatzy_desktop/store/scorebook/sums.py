"""Tells a line of sums or averages from a line of results: by its label, or else by its figures."""

from collections import defaultdict

from .cells import TOTALS, is_number, is_text, whole
from .dates import is_date
from .fields import Field, Form
from .questions import Notes
from .sheets import Cells
from .tables import cell
from .words import is_summary

_MOST_SUMMED = 2000  # results, beyond which no sum of them is looked for


def without_sums(lines: list[Cells]) -> list[Cells]:
    """Sums would blur the fields' figures. A word in the place of a date or a number may label one."""
    leading = [at for at, text in enumerate(lines[0][:3] if lines else ()) if is_date(text) or text == "1"]
    kept = [cells for cells in lines if not is_sum_line(cells)]
    return [cells for cells in kept if not any(cell(cells, at).isalpha() for at in leading)]


def is_sum_line(cells: Cells) -> bool:
    """Whether a line is labelled as a sum or an average before its figures, and has no date."""
    for text in cells:
        if (whole(text) or 0) > 29 or is_date(text):
            return False
        if text and is_summary(text):
            return True
    return False


class Sums:
    """For lines that have no date, and no label that we know."""

    def __init__(self, form: Form, notes: Notes) -> None:
        self._form, self._notes = form, notes
        self._above: dict[tuple[Field, str], list[int]] = defaultdict(list)  # all totals, and each name's
        self._evening: dict[Field, list[int]] = defaultdict(list)  # those since the last date
        first = min((field.index for field in form.scored), default=0)
        self._seldom_worded = [
            field
            for field in (*form.having("game"), *form.having("ignored"))
            if field.index < first and (field.holds_numbers or 4 * field.texts.total() <= len(field.cells))
        ]

    def add(self, cells: Cells, *, is_new_day: bool) -> None:
        if is_new_day:
            self._evening.clear()
        for field, total in self._totals(cells).items():
            self._evening[field].append(total)
            for name in {"", self._form.text(cells, "name")}:
                self._above[field, name].append(total)

    def include(self, cells: Cells, *, is_set_off: bool, is_suspect: bool) -> bool:
        """`is_set_off` is for a line after an empty row, or near the end, where sums are mostly found."""
        form, totals = self._form, self._totals(cells)
        date, name = form.date(cells), form.text(cells, "name")
        is_labelled = any(is_text(cells[field.index]) for field in self._seldom_worded)
        has_word_for_date = bool(date) and not any(map(str.isdigit, date))
        if form.names and not name and (has_word_for_date or is_labelled):
            return True
        if not totals or self._are_sums(totals):
            return bool(totals)
        follows = (is_set_off or has_word_for_date) and self._follow(totals, name, has_word_for_date)
        follows &= not is_number(form.text(cells, "game"))
        if follows and any(
            is_number(cells[field.index]) and whole(cells[field.index]) is None for field in form.scored
        ):
            return True  # an average, with its fraction
        is_low = max(totals.values()) < TOTALS.start * min(2, len(totals))
        if not (follows or is_suspect or is_labelled or is_low):
            return False
        # One total can be the average of the others by chance, and a word in a name's place is mostly a name.
        choices = ("scores", "sum") if name and not (is_suspect or is_low) else ("sum", "scores")
        text = ", ".join([*filter(None, cells)][:5])
        return self._notes.ask(f"line:{text}", choices, text) == "sum"

    def _totals(self, cells: Cells) -> dict[Field, int]:
        scored = () if self._form.boxes else self._form.scored
        return {field: total for field in scored if (total := whole(cells[field.index]))}

    def _are_sums(self, totals: dict[Field, int]) -> bool:
        """Whether several players' figures are just the sums of an evening's games, or of all."""
        for lists in (
            [self._evening[field] for field in totals],
            [self._above[field, ""] for field in totals],
        ):
            if (
                len(totals) > 1
                and 1 < max(map(len, lists)) < _MOST_SUMMED
                and [*map(sum, lists)] == [*totals.values()]
            ):
                return True
        return False

    def _follow(self, totals: dict[Field, int], name: str, is_labelled: bool) -> bool:
        """Whether each is the sum, the mean, the best or the worst of the results above."""
        whose = name if name and self._form.names[0].texts[name] > 1 else ""
        for field, total in totals.items():
            above = self._above[field, whose]
            if not (1 if is_labelled else 2) <= len(above) < _MOST_SUMMED:
                return False
            extremes = (max(above), min(above)) if whose or len(totals) > 1 else ()
            if total not in (sum(above), *extremes) and abs(total - sum(above) / len(above)) >= 1:
                return False
        return True

"""Reads a score book from end to end: sheets, tables, seats, games (docs/score-books.md)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from pathlib import Path

from ...core import Game, Rules, YatzyError
from ...core.counting import Mark
from ...core.players import MAX_NAME_LENGTH, tidy_name
from ..files import AnyPath
from ..library.players import folded
from ..progress import Progress, no_progress
from ..record import digest
from . import dates, errors, words
from .abreast import stacked
from .cards import cards_of, house_cards
from .paper import tables_in
from .questions import Notes, Question, Refusal
from .results import Games, Result, player_in, refusal_of
from .roles import form_of
from .seating import Seats, games_among
from .seats import seats_in
from .sheets import Sheet, Spot, read_sheets
from .summaries import without_copies, without_summaries
from .tables import Table, merged


@dataclass(frozen=True)
class ScoreBook:
    """A file as it is now understood."""

    refused: list[Refusal]
    decisions: list[Question]  # the open questions, the answered ones, and what was sure but can be changed
    names: dict[str, str]  # each person's name in the file, and the name that the games have
    sheets: list[Sheet]
    taken: Mapping[Spot, str]  # what each sheet, row and column was taken for, unless it was passed over
    results: list[Result]

    @property
    def games(self) -> Sequence[Game]:
        return Games(self.results)

    @property
    def questions(self) -> list[Question]:
        return [question for question in self.decisions if question.is_open]


def read_score_book(
    path: AnyPath,
    answers: Mapping[str, str] | None = None,
    *,
    cards: Iterable[Rules] = (),
    progress: Progress = no_progress,
) -> ScoreBook:
    """The finished games in a CSV file or a workbook. Raises `StoreError` if it cannot be read at all.

    `answers` settles questions and corrects guesses. `cards` are those that the family is known to use.
    """
    path, notes, usual = Path(path), Notes(answers or {}), list(cards)
    known = list(dict.fromkeys([*Rules.built_in(), *usual]))
    sheets, spellings = read_sheets(path, notes.answers.get("spelling"), progress)
    tables = merged(
        [table for number, sheet in enumerate(sheets, 1) for table in tables_in(sheet, number, notes)]
    )
    seats = _seats(tables, [*known, *house_cards()], notes, progress)
    if spellings:
        notes.ask("spelling", spellings, sure=all(seat.name.isascii() for seat in seats))
    seats = without_summaries(seats, sheets, notes)
    moments = dates.settle((seat.date for seat in seats), notes)
    games = list(without_copies(games_among(seats, moments, notes), notes))
    titles = [
        path.stem,
        *(text for table in tables for text in (*table.headings, *table.lines[0].part.titles)),
    ]
    named = [rules for text in dict.fromkeys(titles) for rules in words.cards_mentioned(text)]
    rules = cards_of(games, known, named, usual, notes)
    names: dict[str, str] = {}
    results = list(_results(games, rules, moments, names, notes, progress))
    notes.refused.sort(key=lambda refusal: refusal.where)
    decisions = sorted(notes.asked.values(), key=lambda question: question.kind != "spelling")
    return ScoreBook(notes.refused, decisions, names, sheets, notes.taken, results)


def _seats(tables: list[Table], cards: list[Rules], notes: Notes, progress: Progress) -> Seats:
    seats: Seats = []
    lines = sum(len(table.lines) for table in tables)
    for table in tables:
        notes.about = {line.spot.sheet for line in table.lines}
        for seat in seats_in(form_of(stacked(table, notes), cards, notes), notes):
            seats.append(seat)
            if not len(seats) % 500:
                progress(min(len(seats), lines), 2 * lines)
    notes.about = set()
    return sorted(seats, key=attrgetter("spot.sheet", "spot.number"))


def _results(
    games: list[Seats],
    cards: list[Rules],
    moments: Mapping[str, datetime],
    names: dict[str, str],
    notes: Notes,
    progress: Progress,
) -> Iterator[Result]:
    zeros_are_written = any(0 in seat.scores for game in games for seat in game)
    people, alike = _People(names, notes), Counter[object]()
    for done, (game, rules) in enumerate(zip(games, cards, strict=True)):
        if not done % 200:
            progress(len(games) + done, 2 * len(games))
        as_written = [folded(tidy_name(seat.name)) for seat in game]
        for seat in game:
            is_unread = seat.date and seat.date not in moments
            if is_unread and notes.ask("bad_dates", ("leave_out", "undated"), seat.date) == "leave_out":
                seat.fault = errors.NotADate(text=seat.date[:60])
            try:
                seat.name = people.name_for(seat.name, seat.computer)
                if seat.name and (seat.computer or len(seat.name) > MAX_NAME_LENGTH):
                    player_in(seat)
            except YatzyError as cause:
                seat.fault = cause
        if refusal := refusal_of(game, rules, zeros_are_written, notes):
            notes.refused.append(refusal)
            continue
        moment = next((moments[seat.date] for seat in game if seat.date in moments), None)
        totals = sorted(
            (name, seat.total)
            for name, seat in zip(as_written, game, strict=True)
            if Mark.LEFT not in seat.marks
        )
        facts = (moment and moment.date().isoformat(), tuple(totals))
        alike[facts] += 1  # two games of one evening can end alike
        yield Result(f"book-{digest(*facts, rules.counts_as, alike[facts])}", moment, rules, game)


class _People:
    """One spelling for each person, whatever the letter case, and the name that the answers give them."""

    def __init__(self, names: dict[str, str], notes: Notes) -> None:
        self._names, self._answers = names, notes.answers
        self._first: dict[str, str] = {}

    def name_for(self, written: str, computer: str | None) -> str:
        if computer:
            return written
        if (
            len(written) > MAX_NAME_LENGTH
        ):  # it is refused unless it is renamed, since a cut could join two people
            self._names[written] = tidy_name(self._answers.get(f"name:{written}", "")) or written
            return self._names[written]
        if written not in self._first:
            tidy = tidy_name(written)
            self._first[written] = self._first.setdefault(words.person(tidy), tidy)
        first = self._first[written]
        if first and first not in self._names:
            self._names[first] = tidy_name(self._answers.get(f"name:{first}", "")) or first
        return self._names.get(first, "")

"""Reads a score book from end to end: sheets, tables, seats, games (docs/score-books.md)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from operator import attrgetter
from pathlib import Path

from ...core import Box, Game, Rules, YatzyError
from ...core.players import MAX_NAME_LENGTH, tidy_name
from ..files import AnyPath
from ..library.players import folded
from ..progress import Progress, no_progress
from ..record import digest
from . import dates, errors, words
from .cards import card_for_boxes, card_for_totals, house_cards, misfit
from .paper import tables_in
from .questions import Notes, Question, Refusal
from .results import Games, Result, player_in, refusal_of
from .roles import form_of
from .seating import Seats, games_among
from .seats import seats_in
from .sheets import Sheet, Spot, read_sheets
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
    path, notes = Path(path), Notes(answers or {})
    known = list(dict.fromkeys([*Rules.built_in(), *cards]))
    sheets, spellings = read_sheets(path, notes.answers.get("spelling"), progress)
    tables = merged(
        [table for number, sheet in enumerate(sheets, 1) for table in tables_in(sheet, number, notes)]
    )
    seats = _seats(tables, [*known, *house_cards()], notes, progress)
    if spellings:
        notes.ask("spelling", spellings, sure=all(seat.name.isascii() for seat in seats))
    seats = _without_summaries(seats, sheets, notes)
    moments = dates.settle((seat.date for seat in seats), notes)
    games = list(games_among(seats, moments, notes))
    titles = [
        path.stem,
        *(text for table in tables for text in (*table.headings, *table.lines[0].part.titles)),
    ]
    named = [rules for text in dict.fromkeys(titles) for rules in words.cards_mentioned(text)]
    rules = _cards(games, known, named, list(cards), notes)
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
        for seat in seats_in(form_of(table, cards, notes), notes):
            seats.append(seat)
            if not len(seats) % 500:
                progress(min(len(seats), lines), 2 * lines)
    notes.about = set()
    return sorted(seats, key=attrgetter("spot.sheet", "spot.number"))


def _without_summaries(seats: Seats, sheets: list[Sheet], notes: Notes) -> Seats:
    """A sheet of statistics lists totals that the other sheets have already, or figures that are no games."""
    by_sheet: dict[int, Seats] = {number: [] for number in range(1, len(sheets) + 1)}
    for seat in seats:
        by_sheet[seat.spot.sheet].append(seat)
    detailed = {seat.spot.sheet for seat in seats if seat.scores}
    seen: dict[object, set[str]] = defaultdict(set)  # on which dates each name and total has been met
    kept: set[int] = set()
    for number in sorted(by_sheet, key=lambda number: (number not in detailed, -len(by_sheet[number]))):
        own, sheet, spot = by_sheet[number], sheets[number - 1], Spot(number)
        if not own:
            if (sheet.rows or not seats) and notes.told(spot) != "ignored":
                notes.refused.append(Refusal(spot, errors.NoScores()))
            continue
        if kept and number not in detailed and not notes.told(spot):
            met = [(seat.date, seen.get((folded(seat.name), seat.total))) for seat in own]
            repeats = sum(bool(days and (not day or days & {day, ""})) for day, days in met) / len(own)
            is_likely = repeats >= 0.6 or words.is_summary(sheet.name) or not any(seat.date for seat in own)
            if detailed or repeats >= 0.6 or words.is_summary(sheet.name):
                choices, sure = ("no", "yes") if is_likely else ("yes", "no"), repeats == 1 and bool(detailed)
                if notes.ask(f"summary:{sheet.name}", choices, sheet.name, sure=sure) == "no":
                    notes.refused.append(Refusal(spot, errors.RepeatsOtherSheets()))
                    notes.pass_over(number)
                    continue
        kept.add(number)
        for seat in own if len(sheets) > 1 else ():
            seen[folded(seat.name), seat.total].add(seat.date)
    return [seat for seat in seats if seat.spot.sheet in kept]


def _cards(
    games: list[Seats], known: list[Rules], named: list[Rules], usual: list[Rules], notes: Notes
) -> list[Rules]:
    """Each game's card: the one that it names, that of all games with its boxes, or that for totals alone."""
    by_boxes: dict[tuple[Box, ...], Seats] = defaultdict(list)
    for game in games:
        if not any(seat.rules for seat in game):
            for seat in game:
                by_boxes[seat.boxes].append(seat)
    found = {boxes: card_for_boxes(seats, known, named, notes) for boxes, seats in by_boxes.items() if boxes}
    for boxes in (boxes for boxes, rules in found.items() if not rules):
        for seat in by_boxes[boxes]:
            seat.boxes = seat.scores = ()

    def card_of(game: Seats) -> Rules | None:
        if rules := next((seat.rules for seat in game if seat.rules), None):
            return rules
        detailed = [seat for seat in game if seat.scores]
        if not detailed or not (rules := found.get(detailed[0].boxes)):
            return None
        if None in detailed[0].scores and any(misfit(seat, rules) for seat in detailed):
            # One table can hold games on several cards, each leaving the boxes of the others empty.
            filled = {
                box
                for box, points in zip(detailed[0].boxes, detailed[0].scores, strict=True)
                if points is not None
            }
            others = (other for other in known if {*other.boxes} == filled)
            return next(
                (other for other in others if not any(misfit(seat, other) for seat in detailed)), rules
            )
        return rules

    cards = [card_of(game) for game in games]
    bare = [seat for game, rules in zip(games, cards, strict=True) if not rules for seat in game]
    likeliest = [*filter(None, found.values()), *named, *usual, *known]
    for_totals = card_for_totals(bare, likeliest, notes) if bare else known[0]
    return [rules or for_totals for rules in cards]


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
            if "left" not in seat.marks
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
        if (
            computer or len(written) > MAX_NAME_LENGTH
        ):  # which is refused, since cutting it could join two people
            return tidy_name(self._answers.get(f"name:{written}", "")) or written
        if written not in self._first:
            tidy = tidy_name(written)
            self._first[written] = self._first.setdefault(folded(tidy), tidy)
        first = self._first[written]
        if first and first not in self._names:
            self._names[first] = tidy_name(self._answers.get(f"name:{first}", "")) or first
        return self._names.get(first, "")

"""Finished games from a CSV file: our own export, or a family's sheet (docs/statistics.md)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from itertools import groupby
from typing import NamedTuple

from ...core import Game, Origin, Rules, Total, YatzyError
from ...core.errors import LastInPlay, WrongPlayerCount
from ...core.players import MAX_PLAYERS
from ..library import Library
from ..library.players import folded
from ..progress import Progress, no_progress
from ..record import digest
from . import errors
from .dates import DateReader
from .lines import Line, name_in, read_line
from .sheet import Row, Sheet, Vocabulary, read_sheet

__all__ = [
    "BookGame",
    "Reading",
    "Sheet",
    "Vocabulary",
    "likely_rules",
    "read_sheet",
    "take_in",
    "understand",
]

_Signature = tuple[date, tuple[tuple[str, int], ...]]  # the day, and who scored what
_FIRST_DAY = 86_400  # Windows knows no local time before 1970


class Refusal(NamedTuple):
    row: int
    cause: YatzyError


@dataclass(frozen=True)
class BookGame:
    id: str  # the same whenever this result is read, so that a rename does not let it in again
    moment: datetime
    lines: list[Line]

    def game(self) -> Game:
        pad = Game.new(self.lines[0].rules, [line.player for line in self.lines], origin=Origin.PAD)
        for seat in (seat for seat, line in enumerate(self.lines) if line.left):
            pad = pad.leave(seat)
        for seat, line in enumerate(self.lines):
            for entry in line.entries or ():
                pad = pad.apply(replace(entry, seat=seat))
            pad = pad if line.entries or line.left else pad.apply(Total(seat, line.total))
        moment = self.moment.astimezone(UTC)
        return replace(pad, id=self.id, started=moment, finished=moment, finished_on=self.moment.date())


@dataclass
class Reading:
    """What a sheet would add to the library."""

    new: list[BookGame] = field(default_factory=list)
    known: int = 0
    refused: list[Refusal] = field(default_factory=list)
    dates_ambiguous: bool = False


def likely_rules(sheet: Sheet, choices: list[Rules]) -> Rules:
    """Of `choices`, the first under which most of the sheet's first rows can be read whole."""

    def misfit(rules: Rules) -> tuple[int, int]:
        refused = 0
        for row in sheet.rows[:50]:
            try:
                read_line(row, sheet, rules)
            except YatzyError:
                refused += 1
        return (len(boxes.symmetric_difference(rules.boxes)) if len(boxes) > 6 else 0), refused

    boxes = sheet.boxes
    return min(choices, key=misfit)


def understand(
    sheet: Sheet,
    rules: Rules,
    library: Library,
    day_first: bool | None = None,
    progress: Progress = no_progress,
) -> Reading:
    """Nothing is stored. A game with a refused row is left out whole, or it would have the wrong winner."""
    dates = DateReader((row.cells.get("date", "") for row in sheet.rows), sheet.words.months, day_first)
    reading, games, done = Reading(dates_ambiguous=dates.is_ambiguous), [], 0
    moments, faults = _moments(sheet.rows, dates)
    for rows in _games(sheet.rows, moments):
        progress(done := done + len(rows), len(sheet.rows))
        lines: list[Line] = []
        for row in rows:
            try:
                lines.append(read_line(row, sheet, rules))
                if lines[-1].rules != lines[0].rules:
                    raise errors.MixedRules
                if len(lines) == len(rows) and all(line.left for line in lines):
                    raise LastInPlay(name=lines[-1].player.name)
                if len(lines) > MAX_PLAYERS:
                    raise WrongPlayerCount(count=len(rows))
            except YatzyError as cause:
                faults.setdefault(row.number, cause)
        if bad := [row.number for row in rows if row.number in faults]:
            spoilt = errors.GameSpoilt(row=bad[0])
            reading.refused += [Refusal(row.number, faults.get(row.number, spoilt)) for row in rows]
        else:
            games.append((moments[rows[0].number], lines))
    reading.refused.sort(key=lambda refusal: refusal.row)

    held, seen, found = _signatures(library), Counter[_Signature](), []
    for moment, lines in games:
        seats = tuple(sorted((folded(line.player.name), line.total) for line in lines if not line.left))
        signature = (date.fromtimestamp(moment.timestamp()), seats)
        seen[signature] += 1  # two games of one evening can end alike
        if seen[signature] > held[signature]:
            game_id = digest(moment.date().isoformat(), seats, lines[0].rules.counts_as, seen[signature])
            found.append(BookGame(f"book-{game_id}", moment, lines))
    taken = library.known_ids(each.game() for each in found)
    reading.new = sorted((game for game in found if game.id not in taken), key=lambda g: g.moment.timestamp())
    reading.known = len(games) - len(reading.new)
    return reading


def take_in(library: Library, reading: Reading, progress: Progress = no_progress) -> int:
    """Add the new games, all or none, and return how many they were."""
    return library.add_finished([each.game() for each in reading.new], progress)


def _moments(rows: list[Row], dates: DateReader) -> tuple[dict[int, datetime], dict[int, YatzyError]]:
    """Each row's date, and why some have none. Those borrow a neighbour's, to be found among their game."""
    moments: dict[int, datetime] = {}
    faults: dict[int, YatzyError] = {}
    above, seated = datetime.min, set[str]()
    opening: list[Row] = []  # rows without a date that begin a game, and so go with the date below
    fault: YatzyError | None = errors.NoDate()
    for row in rows:
        name = folded(name_in(row))
        if text := row.cells.get("date"):  # an empty cell is a ditto
            try:
                moment, fault = dates.read(text), None
            except errors.BadRow as cause:
                fault = cause
            else:
                moments |= {waiting.number: moment for waiting in opening}
                above, opening, seated = moment, [], seated if moment == above else set()
        if fault:
            faults[row.number] = fault
            opening += [row] if opening or name in seated else []
        seated = {name} if name in seated else seated | {name}
        moments[row.number] = above
    return moments, faults


def _games(rows: list[Row], moments: dict[int, datetime]) -> Iterator[list[Row]]:
    """Rows with one date and game number are one game, until a name comes again."""
    sittings: dict[object, list[Row]] = defaultdict(list)
    number = ""
    for row in rows:
        number = row.cells.get("game", number)
        sittings[moments[row.number], number].append(row)
    for sitting in sittings.values():
        names = [(folded(name_in(row)), row.cells.get("computer")) for row in sitting]
        sorted_by_name = len([*groupby(names)]) == len(set(names))
        games: dict[int, list[Row]] = defaultdict(list)
        times, game, seated = Counter[object](), 0, set[object]()
        for row, name in zip(sitting, names, strict=True):
            if name in seated:
                game, seated = game + 1, set()
            games[times[name] if sorted_by_name else game].append(row)
            times[name] += 1
            seated.add(name)
        yield from games.values()


def _signatures(library: Library) -> Counter[_Signature]:
    """The finished games that the library has, however they came there."""
    query = """SELECT game, seats.date, folded, total
               FROM seats JOIN players ON players.key = player JOIN games ON games.key = game
               WHERE over AND deleted IS NULL AND place IS NOT NULL ORDER BY game"""
    return library.database.read(
        lambda db: Counter(
            (date.fromtimestamp(max(moment, _FIRST_DAY)), tuple(sorted(seat[2:] for seat in seats)))
            for (_, moment), seats in groupby(db.execute(query), key=lambda seat: seat[:2])
        )
    )

"""Sheets of statistics and copies of cards, which would count a game twice or make games of averages."""

from collections import defaultdict
from collections.abc import Iterator

from ..library.players import folded
from . import errors
from .questions import Notes, Refusal
from .seating import Seats
from .sheets import Sheet, Spot
from .words import is_summary


def without_summaries(seats: Seats, sheets: list[Sheet], notes: Notes) -> Seats:
    by_sheet: dict[int, Seats] = {number: [] for number in range(1, len(sheets) + 1)}
    for seat in seats:
        by_sheet[seat.spot.sheet].append(seat)
    # Sheets with boxes are believed first, and then the longest.
    detailed = {seat.spot.sheet for seat in seats if seat.scores}
    detailed -= {number for number in detailed if is_summary(sheets[number - 1].name)}
    days: dict[object, set[str]] = defaultdict(set)  # on which each name and total has been met
    kept: set[int] = set()
    for number in sorted(by_sheet, key=lambda number: (number not in detailed, -len(by_sheet[number]))):
        own, sheet, spot = by_sheet[number], sheets[number - 1], Spot(number)
        may_repeat = kept and number not in detailed and not notes.told(spot)
        if not own:
            if (sheet.rows or not seats) and notes.told(spot) != "ignored":
                notes.refused.append(Refusal(spot, errors.NoScores()))
        elif may_repeat and _is_a_summary(sheet.name, own, days, bool(detailed), notes):
            notes.refused.append(Refusal(spot, errors.RepeatsOtherSheets()))
            notes.pass_over(number)
        else:
            kept.add(number)
            for seat in own if len(sheets) > 1 else ():
                days[folded(seat.name), seat.total].add(seat.date)
    return [seat for seat in seats if seat.spot.sheet in kept]


def _is_a_summary(
    name: str, seats: Seats, days: dict[object, set[str]], beside_boxes: bool, notes: Notes
) -> bool:
    met = [(seat.date, days.get((folded(seat.name), seat.total))) for seat in seats]
    share = sum(bool(others and (not day or others & {day, ""})) for day, others in met) / len(seats)
    is_dated = any(seat.date for seat in seats)
    # In long lists without dates, most totals come again by chance.
    is_likely = is_summary(name) or share >= (0.6 if is_dated or beside_boxes else 0.98)
    if not (is_likely or beside_boxes):
        return False
    choices = ("no", "yes") if is_likely or not is_dated else ("yes", "no")
    return notes.ask(f"summary:{name}", choices, name, sure=share == 1 and beside_boxes) == "no"


def without_copies(games: Iterator[Seats], notes: Notes) -> Iterator[Seats]:
    """A card may have been copied to another sheet, and a list may have each game from both players' side."""
    first_sheets: dict[int, int] = {}
    above: list[object] = []
    for game in games:
        spot, cards = game[0].spot, frozenset((seat.date, seat.name, seat.scores) for seat in game)
        is_copy = game[0].scores and first_sheets.setdefault(hash(cards), spot.sheet) != spot.sheet
        results: list[object] = [(seat.date, seat.name, seat.total, seat.scores) for seat in game]
        is_mirrored, above = results != above and results == above[::-1], results
        about = ", ".join(seat.name for seat in game)
        choices = ("no", "yes") if is_mirrored else ("yes", "no")
        if (is_copy or is_mirrored) and notes.ask("copies", choices, about) == "no":
            notes.refused.append(Refusal(spot, errors.Copy()))
        else:
            yield game

"""What a table's lines say: who scored what, and when."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import pairwise

from ...core import Box, InvalidRules, Rules, YatzyError
from ...core.counting import Mark, Marks
from . import errors
from .cells import whole
from .dates import is_date
from .fields import Field, Form
from .lines import Lines, ResultLine
from .questions import Notes
from .roles import player_of
from .sheets import Cells, Spot
from .tables import Part
from .words import card_named, hint, plain

_WINS = ("1", "w", "win", "won", "yes", "true", "x", "ja")


@dataclass(slots=True)
class Seat:
    spot: Spot
    name: str
    date: str
    game: str  # its number or label
    scope: object  # seats can share a game only within one scope; None on a sheet of one player's own
    after_gap: bool
    begins_game: bool
    total: int | None = None
    boxes: tuple[Box, ...] = ()
    scores: tuple[int | None, ...] = ()  # for those boxes; none if only the total is known
    extra_bonus: int = 0  # as written: in points, or how many
    fault: YatzyError | None = None
    bad_box: YatzyError | None = None  # which need not spoil the total
    won: bool = False
    rules: Rules | None = None
    computer: str | None = None
    marks: Marks = frozenset()


def seats_in(form: Form, notes: Notes) -> Iterator[Seat]:
    table, owners = form.table, cache(partial(_owner_of, notes))
    has_names = bool(form.names and form.names[0].texts)
    people = _people_on_cards(form) if has_names and table.layout == "cards" else Counter()
    has_a_field_for_each_game = not form.boxes and (
        len(form.totals) > 1 or any(is_date(each.heading) for each in form.totals)
    )
    for found in Lines(form, notes):
        line, name = found.line, form.text(found.cells, "name")
        scope: object = line.part if table.layout == "cards" else (id(table), line.spot.sheet)
        if form.players or len(form.names) > 1:
            yield from _side_by_side(form, found, notes)
            continue
        if table.has_game_in_each_row:
            scope = id(line.spot)
        elif not has_names or (table.layout == "cards" and not people[line.part]):
            name, scope = owners(line.part), None
        elif found.game and people[line.part] == 1:
            scope = None
        if has_a_field_for_each_game:
            for field in form.totals:
                for seat in _with_total(form, found, field, name, (line.part, field.index)):
                    seat.date = next(filter(is_date, (field.heading, field.over)), seat.date)
                    seat.spot = field.spots[0] if field.spots else seat.spot
                    yield seat
        else:
            seat = _on_its_own_line(form, found, name.removeprefix("'"), scope)
            if not (table.layout == "cards" and seat.scores and _is_a_legend(seat.scores)):
                yield seat


def _people_on_cards(form: Form) -> Counter[Part]:
    named = {(line.part, name) for line in form.table.lines if (name := form.text(line.cells, "name"))}
    return Counter(part for part, _ in named)


def _seat(form: Form, found: ResultLine, name: str, scope: object) -> Seat:
    spot = found.line.part.spot or found.line.spot
    seat = Seat(spot, name, found.date, found.game, scope, found.after_gap, found.begins_game)
    if card := form.text(found.cells, "rules"):
        try:
            seat.rules = _rules(card)
        except InvalidRules as cause:
            seat.fault = cause
    return seat


def _side_by_side(form: Form, found: ResultLine, notes: Notes) -> Iterator[Seat]:
    """A whole game on one line."""
    for number, field in enumerate(form.players, 1):
        name = player_of(field) or notes.unnamed(f"Player {number}")
        yield from _with_total(form, found, field, name, id(found.line))
    for names, field in zip(form.names, form.totals, strict=False):
        yield from _with_total(form, found, field, found.cells[names.index], id(found.line))


def _owner_of(notes: Notes, part: Part) -> str:
    """Whose scores these are, where the table does not say: “Name: Ada” above it, or the sheet's name."""
    for title, following in pairwise([*part.titles[:-1], ""]):
        label, _, rest = title.partition(":")
        if hint(label) == "name" and not re.search(r"\d", label) and (name := rest.strip() or following):
            return name
    sheet = part.titles[-1]
    return notes.unnamed(sheet if sheet and not hint(sheet) and not re.search(r"\d", sheet) else "Player 1")


def _with_total(form: Form, found: ResultLine, field: Field, name: str, scope: object) -> Iterator[Seat]:
    """Nothing for an empty cell, a dash or a zero: that player sat this game out."""
    text = found.cells[field.index]
    if text and whole(text) != 0:
        seat = _seat(form, found, name, scope)
        seat.total = whole(text)
        seat.fault = seat.fault or _not_a_score([field], found.cells)
        yield _with_boxes(form, found, seat) if field.sums_boxes else seat


def _on_its_own_line(form: Form, found: ResultLine, name: str, scope: object) -> Seat:
    seat = _seat(form, found, name, scope)
    seat.total = whole(form.text(found.cells, "total")) or None
    if not seat.total:
        seat.fault = seat.fault or _not_a_score(form.totals, found.cells)
    return _with_boxes(form, found, seat)


def _with_boxes(form: Form, found: ResultLine, seat: Seat) -> Seat:
    """The seat with what its line tells beyond the total, which may be nothing."""
    cells = found.cells
    scores = tuple([whole(cells[field.index]) for field in form.boxes.values()])
    if any(scores):
        seat.boxes, seat.scores = form.box_order, scores
        seat.bad_box = _not_a_score(form.boxes.values(), cells) if None in scores else None
        extra, bonus = form.text(cells, "extra_bonus"), whole(form.text(cells, "bonus")) or 0
        seat.extra_bonus = whole(extra) or 0
        if extra and not extra.strip("xX✓✔ "):  # a tick for each, as on Hasbro's pad
            seat.extra_bonus = len(extra.replace(" ", ""))
        if not form.totals and bonus > 9 and not seat.extra_bonus:  # the bonus still tells of the card
            seat.total = sum(filter(None, scores)) + bonus
    if place := form.text(cells, "place"):
        seat.won = plain(place) in (*_WINS, plain(seat.name))
    if form.is_export:
        seat.computer = form.text(cells, "computer") or None
        seat.marks = _marks(
            form.text(cells, "marks"), form.text(cells, "origin"), form.text(cells, "assisted"), bool(place)
        )
    return seat


def _not_a_score(fields: Iterable[Field], cells: Cells) -> YatzyError | None:
    for field in fields:
        if (text := cells[field.index]) and whole(text) is None:
            return errors.NotAScore(text=text[:60], column=field.heading)
    return None


def _is_a_legend(scores: tuple[int | None, ...]) -> bool:
    """Whether a card's column tells the faces, par or the most that each box can hold, and is nobody's."""
    steps = {(points or 0) / face for face, points in enumerate(scores[:6], 1)}
    lower = sum(points is not None for points in scores[6:])
    return len(steps) == 1 and (min(steps) >= 5 or not lower)


@lru_cache(maxsize=256)
def _rules(text: str) -> Rules:
    with suppress(InvalidRules):
        return Rules.from_key(text)
    return card_named(text) or Rules.from_key(text.lower())


@lru_cache(maxsize=256)
def _marks(listed: str, origin: str, assisted: str, has_place: bool) -> Marks:
    """Older exports have no list of marks, only the columns from which most of them follow."""
    words = {*listed.lower().split(), origin.lower()}
    words |= {Mark.ASSISTED} if plain(assisted) in _WINS else set()
    words |= set() if has_place else {Mark.LEFT}
    return frozenset(mark for mark in Mark if mark in words)

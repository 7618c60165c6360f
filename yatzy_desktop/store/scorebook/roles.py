"""Decides what each field of a table is. The figures decide, a heading hints, and the rest is asked."""

from collections.abc import Sequence
from itertools import groupby

from ...core import Box, Rules
from .boxes import take_boxes
from .cells import is_number, whole
from .fields import Field, Form
from .patterns import USUAL_TOTAL, adds_a_bonus, exceeds, follows_from, in_order, in_runs, only_grows
from .questions import Notes
from .sums import without_sums
from .tables import Table
from .words import card_named, heads_a_game, owner, plain
from .workbook import column_letters

FIELD_ROLES = (
    "date",
    "game",
    "name",
    "player",
    "total",
    "sum",
    "ignored",
    "rules",
    "bonus",
    "extra_bonus",
    *Box,
)

_OF_OUR_EXPORT = (
    "date",
    "game",
    "rules",
    "origin",
    "name",
    "computer",
    "assisted",
    "place",
    "total",
    "marks",
)
_NO_RESULT = ("sum", "bonus", "extra_bonus", "summary", "note", "place", "counter", "year", "time")
_MAYBE_A_NAME = ("game", "note", "place", "counter", "time")


def form_of(table: Table, cards: Sequence[Rules], notes: Notes) -> Form:
    is_export = {"origin", "seat", "player", "assisted", "place"} <= {*map(plain, table.headings)}
    lines = [line.cells for line in table.lines if any(map(whole, line.cells))]
    lines = lines if is_export else without_sums(lines)
    fields, over = [], ""
    for index, (heading, spots) in enumerate(zip(table.headings, table.spots, strict=True)):
        over = table.over[index] or (over if heading else "")  # a merged cell heads several columns
        cells = [line[index] if index < len(line) else "" for line in lines]
        told = next(filter(None, map(notes.told, spots)), "")
        fields.append(Field(index, heading, over, spots, cells, told if told in FIELD_ROLES else ""))
    if is_export:
        for field in fields:
            field.role = field.role or (field.hint if field.hint in (*_OF_OUR_EXPORT, *Box) else "")
    else:
        _take_dates(fields)
        has_boxes = not _take_owned_totals(fields) and take_boxes(fields, cards)
        _take_names_and_totals(fields, has_boxes, notes)
        _take_the_rest(fields)
    for field in fields:
        field.role = field.role or "ignored"
        if field.doubt:
            field.role = _asked(field, [field.role, *field.doubt], notes)
        notes.taken |= dict.fromkeys(field.spots, field.role)
    return Form(table, fields, is_export=is_export)


def _asked(field: Field, choices: list[str], notes: Notes) -> str:
    about = field.heading or ", ".join(list(field.texts)[:3])
    for spot in field.spots[:1]:
        about += f" ({column_letters(spot.number) if spot.axis == 'column' else spot.number})"
    return notes.ask(f"field:{about}", choices, about)


def _free(fields: list[Field]) -> list[Field]:
    return [field for field in fields if not field.role and field.texts]


def _with(fields: list[Field], role: str) -> list[Field]:
    return [field for field in fields if field.role == role]


def _take_dates(fields: list[Field]) -> None:
    if _with(fields, "date"):
        return
    free = [field for field in _free(fields) if field.holds_dates or not field.holds_totals]
    hinted = {field.hint: field for field in reversed(free)}
    dated = [
        field for field in free if field.holds_dates and (field.hint != "counter" or not field.holds_numbers)
    ]
    if dated:
        dated.sort(key=lambda field: (field.hint != "date", field.holds_numbers))
        dated[0].role = "date"
        if dated[0].hint != "date" and (dated[0].holds_numbers or len(dated) > 1):
            dated[0].doubt = ("game", "ignored")
    elif {"year", "month", "date"} <= hinted.keys():
        hinted["year"].role = hinted["month"].role = hinted["date"].role = "date"
    elif "date" in hinted and any(map(str.isdigit, "".join(hinted["date"].texts))):
        hinted["date"].role = "date"  # so that its faults are told, where they would be lost in silence
    if "time" in hinted and not hinted["time"].role and _with(fields, "date"):
        hinted["time"].role = "date" * all(":" in text for text in hinted["time"].texts)


def player_of(field: Field) -> str:
    """Whose totals these are."""
    if field.hint in ("total", "score"):
        return owner(field.heading) or field.over
    return field.heading or field.over


def _take_owned_totals(fields: list[Field]) -> bool:
    """“Ada total” and “Bo total”, or “Total” twice below the two names."""
    for word in ("total", "score"):
        owned = [
            each for each in _free(fields) if each.hint == word and each.holds_totals and player_of(each)
        ]
        # Beside a column “Ada”, “Ada total” is the sum of her games, unless it only adds the bonus.
        bare = {plain(each.heading): each for each in _free(fields) if each.holds_totals}
        owned = [each for each in owned if adds_a_bonus(each, bare.get(plain(player_of(each)), each))]
        names = [player_of(field) for field in owned]
        is_named_elsewhere = any(
            field.hint in ("name", "winner") and field.holds_words and not {*field.texts} & {*names}
            for field in fields
        )
        if len({*names}) == len(names) > 1 and not is_named_elsewhere and not any(map(heads_a_game, names)):
            for field in owned:
                field.role, field.doubt = "player", ("ignored",) * only_grows(field)
            for field in _free(fields):
                field.role = "ignored" * (field.holds_totals or bool(field.hint in tuple(Box)))
            return True
    return False


def _take_names_and_totals(fields: list[Field], has_boxes: bool, notes: Notes) -> None:
    totals = [] if has_boxes or _with(fields, "total") else _candidate_totals(fields)
    everyone = {plain(player_of(field)) for field in (*totals, *_with(fields, "player"))}
    words = [
        field
        for field in _free(fields)
        if (field.holds_words or (field.hint == "name" and not field.holds_totals))
        and field.hint not in ("note", "rules", "place", "date", "time", "month", "game", "score")
        and not {*map(plain, field.texts)} & everyone
        and not all(map(heads_a_game, field.texts))
    ]
    opponent = next((field for field in words if "opponent" in field.meanings), None)
    if opponent and len(totals) < 2:  # the line's one total is not the opponent's
        words.remove(opponent)
    if not _with(fields, "name") and not _with(fields, "player"):
        _take_names(words, totals, has_boxes)
    for field in fields:  # what follows depends on the answer
        if field.doubt and field in words:
            field.role, field.doubt = _asked(field, [field.role, *field.doubt], notes), ()
    names = _with(fields, "name")
    if own := next((field for field in fields if field.sums_boxes), None):
        _take_rivals_of_boxes(own, opponent, fields)
    elif len(names) > 1:
        for name in names[: len(totals)]:
            after = [total for total in totals if not total.role]
            chosen = next((total for total in after if total.index > name.index), after[0])
            chosen.role, chosen.doubt = "total", ("ignored",) * (len(totals) != len(names))
    elif names and "opponent" in names[0].meanings and len(totals) == 2:
        _take_duel(totals, names[0])
    elif names or (totals and all(field.hint in ("total", "score") for field in totals)):
        _take_totals(totals)
    else:
        _take_players(totals, fields)


def _candidate_totals(fields: list[Field]) -> list[Field]:
    free = [field for field in _free(fields) if field.hint not in _NO_RESULT or plain(field.heading) == "max"]
    found = [
        field
        for field in free
        if field.holds_totals and not (field.hint == "game" and not heads_a_game(field.heading))
    ]
    # Where nothing looks like a total, a heading is believed about any figures but a few small ones.
    return found or [field for field in free if field.hint in ("total", "score") and field.typical > 8]


def _take_names(words: list[Field], totals: list[Field], has_boxes: bool) -> None:
    named = [field for field in words if field.hint == "name"]
    sides = named if len(named) > 1 else [field for field in words if field.hint in ("name", "winner")]
    if len(sides) < 2:
        sides = [
            each for each in words if any(each.texts & other.texts for other in words if other is not each)
        ]
    if len(sides) < 2:
        unowned = {field.index for field in totals if not field.heading or field.hint in ("total", "score")}
        sides = [field for field in words if field.index + 1 in unowned]
    if 1 < len(sides) <= len(totals):  # “Player 1, Score 1, Player 2, Score 2”
        for field in sides:
            field.role = "name"
    elif named:
        lists_people = 2 * sum(map(_is_a_list, named[0].cells)) > len(named[0].cells)
        named[0].role, named[0].doubt = "name", ("ignored",) * lists_people
    elif filled := [field for field in words if 2 * field.texts.total() >= len(field.cells)]:
        # Unlike a place or a remark, the name changes with nearly every line.
        name = max(filled, key=lambda field: (field.hint != "winner", len([*groupby(field.cells)])))
        are_games = any(heads_a_game(field.heading) for field in totals)
        people = [field for field in totals if field.heading and not field.hint]
        if has_boxes or are_games or len(people) < 2:
            is_plain = len(filled) == 1 and (has_boxes or are_games or not name.heading)
            name.role, name.doubt = "name", () if is_plain else ("ignored",)
        elif name.index < people[0].index and name.hint != "winner":
            name.role, name.doubt = "ignored", ("name",)


def _is_a_list(text: str) -> bool:
    return any(mark in text for mark in ",&+/")


def _take_totals(totals: list[Field]) -> None:
    """Beside a name: its one total, or one for each of several games."""
    if games := [field for field in totals if heads_a_game(field.heading or field.over)]:
        for field in games:
            field.role = "total"
        return
    parts = [field for at, field in enumerate(totals) if not follows_from(field, totals[max(0, at - 8) : at])]
    headed = _hinted(totals, "total") or _hinted(totals, "score")
    likely = headed or [field for field in totals if field not in parts]
    # Sections add up to a total. Whole games are larger, and add up to far more.
    if len(parts) > 1 and all(field.typical > 140 and field not in headed for field in parts):
        for number, field in enumerate(parts):
            field.role, field.doubt = "total", ("ignored",) * (bool(field.heading) and number < 4)
    elif totals:
        max(likely or totals, key=lambda field: field.typical).role = "total"
        for field in totals if len(totals) > 1 and len(likely) != 1 else ():
            field.role, field.doubt = field.role or "ignored", ("total", "ignored")
        for field in parts:  # someone's name may head them, as when a guest plays against the host
            if not (field.role or field.hint) and field.typical <= 600 and exceeds(field, likely[0]):
                field.role, field.doubt = "ignored", ("player",)


def _take_duel(totals: list[Field], opponent: Field) -> None:
    """An opponent's name and total, beside that of whoever keeps the book."""

    def is_theirs(field: Field) -> tuple[bool, bool, int]:
        says_so = plain(field.heading).startswith(("their", plain(opponent.heading)[:3]))
        return says_so, bool(field.hint), field.index

    own, theirs = sorted(totals, key=is_theirs)
    theirs.role, own.role, own.doubt = "total", "player", ("ignored",)


def _take_rivals_of_boxes(own: Field, opponent: Field | None, fields: list[Field]) -> None:
    """Beside one player's boxes and total, others may have a total: under their name, or as the opponent."""
    totals = [
        field
        for field in fields
        if field.role in ("", "sum") and field.hint not in _NO_RESULT and field.holds_totals
        if own.typical / 3 <= field.typical <= 3 * own.typical and not only_grows(field)
    ]
    if opponent and (near := [field for field in totals if abs(field.index - opponent.index) <= 2]):
        own.role = "total" if _with(fields, "name") else "player"
        theirs = max(near, key=lambda field: (exceeds(field, own), field.index))
        opponent.role, theirs.role = "name", "total"
    for field in totals if _with(fields, "name") else ():
        if field.heading and not (field.role or field.hint) and exceeds(field, own):
            field.role, field.doubt = "ignored", ("player",)


def _hinted(fields: list[Field], word: str) -> list[Field]:
    return [field for field in fields if field.hint == word]


def _take_players(totals: list[Field], fields: list[Field]) -> None:
    """Figures beyond an empty column, or under a name that has come before, may be statistics at the side."""
    players: list[Field] = []
    least = max([USUAL_TOTAL, *(0.4 * field.typical for field in totals if field.typical <= 300)])
    for field in totals:
        between = fields[players[-1].index + 1 : field.index] if players else []
        stands_apart = any(not (each.heading or each.texts) for each in between)
        is_new = field.heading not in (each.heading for each in players)
        if field.hint in ("total", "score"):
            field.role = "sum"
        elif agreeing := follows_from(field, players):
            is_sure = agreeing > 3 or (agreeing > 1 and plain(field.heading) in ("max", "min", ""))
            field.role, field.doubt = "sum", () if is_sure else ("player",)
        elif stands_apart and not (field.heading and is_new):
            field.role, field.doubt = "ignored", ("player",)
        else:
            is_odd = stands_apart or not least <= field.typical <= 600 or heads_a_game(field.heading)
            field.role, field.doubt = "player", ("ignored",) * (is_odd or only_grows(field))
            players.append(field)


def _take_the_rest(fields: list[Field]) -> None:
    for field in _free(fields):
        repeats = len(field.texts) < len(field.cells)
        numbers_games = field.hint == "game" or all(
            heads_a_game(text) and not is_number(text) for text in field.texts
        )
        if field.hint == "rules" or (field.hint == "game" and any(map(card_named, field.texts))):
            field.role = "rules" * any(map(card_named, field.texts))
        elif field.hint in ("place", "winner", "score") and len(field.texts) <= 8:
            field.role = "place"
        elif not _with(fields, "game") and not field.holds_dates:
            is_first = not any(each.role in ("name", "total") for each in fields[: field.index])
            is_id = field.hint == "counter" and len([*groupby(field.cells)]) == len(field.texts)
            could_number = is_id or (field.hint in ("counter", "") and is_first and in_runs(field))
            field.role = "game" * (numbers_games or (repeats and could_number))
        # A name can be a heading too, in one language or another.
        could_play = field.holds_totals and 100 <= field.typical <= 400 and field.hint in _MAYBE_A_NAME
        if could_play and _with(fields, "player") and not in_order(field):
            field.doubt = ("player",)

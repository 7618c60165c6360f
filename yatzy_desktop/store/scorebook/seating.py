"""Puts seats together into games, and asks where that can be done in more than one way."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import groupby, pairwise

from ...core.players import MAX_PLAYERS
from .questions import Notes
from .seats import Seat
from .words import person

Seats = list[Seat]


def games_among(seats: Seats, moments: Mapping[str, datetime], notes: Notes) -> Iterator[Seats]:
    """Seats with one date and one game number are a sitting, which is one game or several."""
    sittings: dict[object, Seats] = defaultdict(list)
    by_day = _joined_by_day(seats, moments, notes)
    above = None
    for seat in seats:
        moment = moments.get(seat.date)
        when = moment.date() if moment and by_day else moment or seat.date
        key = (seat.scope, when, seat.game)
        if seat.date and not moment and key not in sittings and above and _may_join(seat, sittings[above]):
            key = above  # a slip in one row's date must not leave the rest of its game with a wrong winner
        elif moment and key not in sittings and above and _may_join(seat, sittings[above]):
            first, *others = sittings[above]
            if first.date and first.date not in moments and not others:
                sittings[key] = sittings.pop(above)
        sittings[above := key].append(seat)
    # A file with an empty row after every row says nothing by them.
    gaps_tell = not all(seat.after_gap for seat in seats[1:]) or len(seats) < 3
    for sitting in sittings.values():
        if sitting[0].scope is None:
            yield from _from_own_sheets(sitting, notes)
        elif len(sitting) == 1 or isinstance(sitting[0].scope, int):
            yield from _until_a_name_returns(sitting)
        else:
            for run in _runs(sitting, gaps_tell and not sitting[0].game, notes):
                yield from _games(run, notes)


def _who(seat: Seat) -> tuple[str, str | None]:
    return person(seat.name), seat.computer


def _may_join(seat: Seat, game: Seats) -> bool:
    return seat.scope == game[0].scope and not seat.after_gap and _who(seat) not in map(_who, game)


def _joined_by_day(seats: Seats, moments: Mapping[str, datetime], notes: Notes) -> bool:
    """Where each player's row has its own time of day, the times may not be those of games."""
    for before, seat in pairwise(seats):
        first, second = moments.get(before.date), moments.get(seat.date)
        if before.date == seat.date and before.scope == seat.scope:
            return False
        is_later_that_day = first and second and first != second and first.date() == second.date()
        if is_later_that_day and before.game == seat.game and _may_join(seat, [before]):
            ways = {"by_day": _shown([[before, seat]]), "by_time": _shown([[before], [seat]])}
            times = Counter((each.scope, each.date) for each in seats)
            return 2 * len(times) > len(seats) + 1 and notes.ask("seating:times", ways) == "by_day"
    return False


def _from_own_sheets(sitting: Seats, notes: Notes) -> list[Seats]:
    alone = [[seat] for seat in sitting]
    if len({*map(_who, sitting)}) == 1:
        return alone
    choices = ("yes", "no") if sitting[0].date or sitting[0].game else ("no", "yes")
    return _by_turns(sitting) if notes.ask("together", choices) == "yes" else alone


def _runs(sitting: Seats, gaps_tell: bool, notes: Notes) -> list[Seats]:
    """An empty row ends a game. If that leaves someone alone, it may only have been a slip."""
    runs: list[Seats] = []
    for seat in sitting:
        if not runs or seat.begins_game or (gaps_tell and seat.after_gap):
            runs.append([])
        runs[-1].append(seat)
    joined = runs[:1]
    for run in runs[1:]:
        last, first = _until_a_name_returns(joined[-1])[-1], _until_a_name_returns(run)[0]
        splits = min(len(last), len(first)) == 1 and not {*map(_who, last)} & {*map(_who, first)}
        if splits and not run[0].begins_game and notes.ask("gaps", ("no", "yes"), _line(run[0])) == "no":
            joined[-1] += run
        else:
            joined.append(run)
    return joined


def _games(run: Seats, notes: Notes) -> list[Seats]:
    games = _until_a_name_returns(run)
    if not _is_in_doubt(games) or run[0].begins_game:
        return games
    ways = {"until_repeat": games, "by_turns": _by_turns(run)}
    for size in (2, 3, 4, 1):
        sized = [run[start : start + size] for start in range(0, len(run), size)]
        if not len(run) % size and all(len({*map(_who, game)}) == size for game in sized):
            ways[f"each_{size}"] = sized
    if len([*groupby(map(_who, run))]) > len({*map(_who, run)}):
        del ways["by_turns"]  # which is for a list that is sorted by name
    # The likeliest way leaves nobody to play alone, and no game with two winners.
    ranked = sorted(ways, key=lambda way: sum(len(game) == 1 or _is_crowded(game) for game in ways[way]))
    examples = {_shown(ways[way]): way for way in reversed(ranked)}
    choices = {way: _shown(ways[way]) for way in ranked if way in examples.values()}
    return ways.get(notes.ask("seating", choices), ways[ranked[0]]) if len(choices) > 1 else games


def _is_in_doubt(games: list[Seats]) -> bool:
    """Whether a game's last player could as well be the first of the next, or the list is sorted by name."""
    movable = any(_who(game[-1]) not in map(_who, following) for game, following in pairwise(games))
    is_lopsided = min(map(len, games)) == 1 < max(map(len, games))
    return movable or is_lopsided or any(map(_is_crowded, games))


def _is_crowded(game: Seats) -> bool:
    return len(game) > MAX_PLAYERS or len({seat.total for seat in game if seat.won}) > 1


def _until_a_name_returns(seats: Seats) -> list[Seats]:
    games: list[Seats] = [[]]
    seated = set[object]()
    for seat in seats:
        if seat.name and _who(seat) in seated:
            games.append([])
            seated.clear()
        games[-1].append(seat)
        seated.add(_who(seat))
    return games


def _by_turns(seats: Seats) -> list[Seats]:
    """Everyone's first result as one game, everyone's second as the next, and so on."""
    games: dict[int, Seats] = defaultdict(list)
    times = Counter[object]()
    for seat in seats:
        games[times[_who(seat)]].append(seat)
        times[_who(seat)] += 1
    return list(games.values())


def _line(seat: Seat) -> str:
    return f"{seat.name} {seat.total or ''}".strip()


def _shown(games: list[Seats]) -> str:
    return " | ".join(", ".join(map(_line, game[:9])) for game in games[:3]) + " | …" * (len(games) > 3)

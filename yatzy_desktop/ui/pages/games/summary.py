"""What the list says of one game."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale, QTime

from ....core import Game, Origin
from ....core.counting import Mark
from ....core.match import Match
from ....store.library.listing import GameSummary
from ...text.ending_words import match_text
from ...text.marks import mark_names
from ...text.words import date_text, level_name, listed, points_text, rules_name, translate


@dataclass(frozen=True)
class ListedSeat:
    name: str
    computer: bool
    total: str
    won: bool


@dataclass(frozen=True)
class ListedGame:
    game_id: str
    seats: list[ListedSeat]
    details: str
    marks: list[str]
    spoken: str
    round: int
    rounds: int
    over: bool
    reviewable: bool
    deleted: bool
    in_hand: bool
    in_match: bool
    match: str
    match_number: int
    match_title: str  # on the first game listed of a match
    match_standing: str


def by_match(games: list[GameSummary]) -> list[GameSummary]:
    """With the games of a match together, where its latest played is, and the last begun first."""
    groups: dict[str, list[GameSummary]] = {}
    for game in games:
        groups.setdefault(game.match or game.id, []).append(game)
    return [game for group in groups.values() for game in sorted(group, key=lambda game: -game.match_number)]


def match_heading(games: list[Game], latest: GameSummary) -> tuple[str, str]:
    title = translate("Games", "Match of %n games", "", sum(bool(game.events) for game in games) or 1)
    match, standing = Match(games), []
    for line in match.lines:
        wins = [translate("Games", "%n wins", "", line.wins)] if len(match.lines) > 1 else []
        standing.append(f"{line.player.name}: {', '.join([*wins, points_text(line.points)])}")
    parts = [title, date_text(latest.date) if latest.date else "", match_text(match) if match.is_over else ""]
    return " · ".join(filter(None, parts)), " · ".join(standing)


def _when(game: GameSummary) -> str:
    """A score book knows no time of day."""
    if game.date is None:
        return translate("Games", "No date")
    if game.imported and game.origin is Origin.PAD:
        return date_text(game.date)
    local = game.date.astimezone()
    clock = QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
    return f"{date_text(game.date)} {clock}"


def listed_game(
    game: GameSummary, in_hand: bool, hide_totals: bool, in_match: bool, heading: tuple[str, str]
) -> ListedGame:
    hidden, rounds = hide_totals and not game.is_over, len(game.rules.boxes)
    left = translate("Games", "{name} (left)")
    seats = [
        ListedSeat(
            seat.name if seat.place else left.format(name=seat.name),
            bool(seat.computer),
            "" if hidden else str(seat.total),
            seat.won,
        )
        for seat in game.seats
    ]
    if game.days_left is not None:
        stage = translate("Games", "Kept for %n more days", "", game.days_left)
    elif game.is_over:
        stage = translate("Games", "Finished", "one game")
    else:
        stage = translate("Games", "Round {round} of {rounds}").format(round=game.round, rounds=rounds)
    details = [stage, rules_name(game.rules), _when(game)]
    if in_match and game.match_number:
        details.insert(0, translate("Games", "Game {number}").format(number=game.match_number))
    # A computer and a seat that left are shown by their names.
    marks = mark_names({mark for seat in game.seats for mark in seat.marks} - {Mark.COMPUTER, Mark.LEFT})
    if game.origin is Origin.CHALLENGE:
        marks.insert(0, translate("Marks", "Challenge"))
    spoken = listed(
        " ".join(filter(None, [line.name, seat.computer and level_name(seat.computer), line.total]))
        for seat, line in zip(game.seats, seats, strict=True)
    )
    return ListedGame(
        game_id=game.id,
        seats=seats,
        details=" · ".join(details),
        marks=marks,
        spoken=". ".join(filter(None, [*heading, spoken, *details, *marks])),
        round=game.round,
        rounds=rounds,
        over=game.is_over,
        reviewable=game.is_over and game.origin is not Origin.PAD,
        deleted=game.days_left is not None,
        in_hand=in_hand,
        in_match=in_match,
        match=game.match or "",
        match_number=game.match_number,
        match_title=heading[0],
        match_standing=heading[1],
    )

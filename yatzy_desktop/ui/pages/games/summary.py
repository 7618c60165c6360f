"""What the list says of one game."""

from dataclasses import dataclass

from ....core import Origin
from ....store.library.listing import GameSummary
from ...text.marks import mark_name
from ...text.words import date_text, level_name, listed, rules_name, translate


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


def listed_game(game: GameSummary, in_hand: bool, hide_totals: bool) -> ListedGame:
    hidden, rounds = hide_totals and not game.is_over, len(game.rules.boxes)
    contest = game.is_over and len(game.seats) > 1
    seats = [
        ListedSeat(
            seat.name, bool(seat.computer), "" if hidden else str(seat.total), contest and seat.place == 1
        )
        for seat in game.seats
    ]
    if game.days_left is not None:
        stage = translate("Games", "Kept for %n more days", "", game.days_left)
    elif game.is_over:
        stage = translate("Games", "Finished", "one game")
    else:
        stage = translate("Games", "Round {round} of {rounds}").format(round=game.round, rounds=rounds)
    details = [stage, rules_name(game.rules), date_text(game.date)]
    applies = {
        "pad": game.origin is Origin.PAD,
        "challenge": game.origin is Origin.CHALLENGE,
        "replayed": game.origin is Origin.REPLAYED,
        "imported": game.imported,
        "assisted": any(seat.assisted for seat in game.seats),
    }
    marks = [mark_name(mark) for mark, true in applies.items() if true]
    spoken = listed(
        " ".join(filter(None, [seat.name, seat.computer and level_name(seat.computer), line.total]))
        for seat, line in zip(game.seats, seats, strict=True)
    )
    return ListedGame(
        game_id=game.id,
        seats=seats,
        details=" · ".join(details),
        marks=marks,
        spoken=". ".join([spoken, *details, *marks]),
        round=game.round,
        rounds=rounds,
        over=game.is_over,
        reviewable=game.is_over and game.origin is not Origin.PAD,
        deleted=game.days_left is not None,
        in_hand=in_hand,
    )

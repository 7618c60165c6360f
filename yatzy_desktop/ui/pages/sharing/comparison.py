"""Results with the same dice, box by box."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from ....core import Game, Origin
from ....core.challenge import rolls_come_from
from ....core.race import seat_with
from ...board.card_rows import CardRow, card_rows
from ...board.race.words import joined, seat_note
from ...shell.looks import Looks
from ...text.words import listed, number, points_text, rules_name, translate

MAX_COLUMNS = 8


@dataclass(frozen=True)
class Head:
    name: str
    note: str
    leads: bool
    colour: int
    token: str


@dataclass(frozen=True)
class Figure:
    text: str
    best: bool
    spoken: str


@dataclass(frozen=True)
class Line:
    label: str
    kind: str
    face: int
    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class Table:
    verdict: str = ""
    heads: tuple[Head, ...] = ()
    lines: tuple[Line, ...] = ()


def mismatch(theirs: Game, mine: Game | None) -> str:
    """Why a friend's game cannot stand beside `mine`, or "" if it can."""
    if theirs.is_pad:
        return translate("Compare", "This file is a score pad: its dice were real ones.")
    if mine is None:
        return translate("Compare", "You have not finished a game with this file’s dice.")
    if theirs.rules != mine.rules:
        text = translate("Compare", "This file has other rules: {rules}.")
        return text.format(rules=rules_name(theirs.rules))
    # A file need not name its seed, and then its rolls decide.
    same_seed = theirs.seed == mine.seed or (theirs.events and rolls_come_from(mine.seed, theirs))
    if not same_seed or seat_with(theirs, mine.dice_seat) is None:
        return translate("Compare", "This file has other dice: it is from another challenge.")
    return ""


def side_by_side(columns: Sequence[tuple[Game, str]], whole: Sequence[Game], looks: Looks) -> Table:
    """One-seat games with a note each, of which the first sets the rules and the seed.

    The win goes to one of `whole`, the finished games with true dice, even if it has no column.
    """
    games = [game for game, _ in columns]
    genuine = [rolls_come_from(games[0].seed, game) for game in games]
    counting = [game for game in whole if game.origin is not Origin.REPLAYED]
    totals = sorted((game.cards[0].total for game in counting), reverse=True)
    leaders = [game for game in counting if game.cards[0].total == totals[0]] if len(counting) > 1 else []
    names = [game.players[0].name for game in games]
    heads = tuple(
        Head(name, _note(game, seat, true_dice), game in leaders, look.colour, look.token)
        for name, (game, seat), true_dice, look in zip(names, columns, genuine, looks.of(names), strict=True)
    )
    lines = tuple(_line(row, games, genuine) for row in card_rows(games[0].rules))
    return Table(_verdict(leaders, totals), heads, lines)


def _note(game: Game, seat: str, true_dice: bool) -> str:
    return joined(
        seat_note(game, 0),
        seat,
        "" if game.is_over else translate("Compare", "unfinished"),
        "" if true_dice else translate("Compare", "altered dice"),
    )


def _verdict(leaders: list[Game], totals: list[int]) -> str:
    if not leaders:
        return ""
    names = listed(game.players[0].name for game in leaders)
    if len(leaders) > 1:
        text = translate("Prompt", "{name} share the win with {points}")
        return text.format(name=names, points=points_text(totals[0]))
    text = translate("Compare", "{name} wins by {points}")
    return text.format(name=names, points=points_text(totals[0] - totals[1]))


def _line(row: CardRow, games: Sequence[Game], genuine: list[bool]) -> Line:
    values = [row.value(game.cards[0]) for game in games]
    filled = {value for value in compress(values, genuine) if value is not None}
    spoken = translate("Card", "{player}, {row}: {content}")
    figures = tuple(
        Figure(
            "" if value is None else number(value),
            true_dice and len(filled) > 1 and value == max(filled),
            spoken.format(
                player=game.players[0].name,
                row=row.label,
                content="–" if value is None else points_text(value),
            ),
        )
        for game, value, true_dice in zip(games, values, genuine, strict=True)
    )
    return Line(row.label, row.kind, row.box.face if row.box else 0, figures)

"""Whether a game from outside is one that the library has, a continuation of one, or another."""

import re
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from ...core import Game, Origin, Roll
from ..record import CONTENT_ID, GameRecord, digest, to_record
from . import players, rows
from .rows import Row

_BRANCH = re.compile(r"~[0-9a-f]{12}$")  # ends the id of a game that diverged from another


class Match(NamedTuple):
    game: Game  # what the library should hold
    known: Row | None  # where it holds it already
    is_news: bool  # whether it has moves that the library lacks


def match(db: Connection, game: Game) -> Match:
    related = [(row, rows.game_of(db, row)) for row in candidates(db, to_record(game))]
    in_line = [(row, known) for row, known in related if _in_line(game, known, row)]
    if not in_line:
        return Match(replace(game, id=_free_id(db, game)), None, True)
    row, known = max(
        in_line,
        key=lambda pair: (
            min(len(pair[1].events), len(game.events)),
            pair[0].stored.deleted is None,
            pair[1].id == game.id,
            pair[0].stored.recency,
        ),
    )
    if len(known.events) >= len(game.events):
        return Match(known, row, False)
    seats = [
        replace(ours, computer=theirs.computer)
        for ours, theirs in zip(known.players, game.players, strict=False)
    ]
    seats += game.players[len(seats) :]
    origin = game.origin if game.is_pad else known.origin if _has_own_dice(game, known) else Origin.IMPORTED
    longer = replace(
        game,
        id=known.id,
        players=tuple(seats),
        origin=origin,
        started=known.started or game.started,
        match=known.match or game.match,
    )
    return Match(longer.knowing(game).knowing(known), row, True)


def _family(game: Game | GameRecord) -> str:
    return _BRANCH.sub("", game.id or "")


def candidates(db: Connection, record: GameRecord) -> list[Row]:
    """The games that may be this one. Without an id on one side, only the moves can tell."""
    family = _family(record)
    idless = "" if family.startswith(CONTENT_ID) else f"AND id > '{CONTENT_ID}' AND id < '{CONTENT_ID}g'"
    query = f"""SELECT key FROM games WHERE id = :family
                UNION SELECT key FROM games WHERE id > :family || '~' AND id < :family || '~g'
                UNION SELECT key FROM games WHERE opening = :opening AND moves {idless}"""
    keys = db.execute(query, {"family": family, "opening": rows.opening(record)}).fetchall()
    return [rows.fetch(db, key) for (key,) in keys]


def _in_line(game: Game, known: Game, row: Row) -> bool:
    """Whether the two are one game, at the same or at different moves."""
    shared = min(len(game.events), len(known.events))
    if (game.rules, game.is_pad, game.events[:shared]) != (known.rules, known.is_pad, known.events[:shared]):
        return False
    pairs = zip(game.people, known.people, strict=False)  # the longer game may have newcomers
    if _table(game) != _table(known) or any(theirs.computer != ours.computer for theirs, ours in pairs):
        return False
    return _family(game).lower() == _family(known).lower() or all(
        players.folded(theirs.name) in (players.folded(now.name), players.folded(then.name))
        for theirs, now, then in zip(game.players, known.players, row.stored.record.players, strict=False)
    )


def _table(game: Game) -> tuple[int, int]:
    return game.dice_seat, len(game.replay(()).players)


def _has_own_dice(game: Game, known: Game) -> bool:
    """Whether the moves beyond `known` show the dice that its seed would have rolled here."""
    position = known
    for event in game.events[len(known.events) :]:
        if isinstance(event, Roll):
            held = position.hold(event.held) if position.dice else position
            if held.roll().dice != event.dice:
                return False
        position = position.apply(event)
    return True


def _free_id(db: Connection, game: Game) -> str | None:
    free = game.id
    while db.execute("SELECT 1 FROM games WHERE id = ?", (free,)).fetchone():
        free = f"{_family(game)}~{digest(free, to_record(game).events)[:12]}"
    return free

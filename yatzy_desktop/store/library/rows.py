"""Putting one game into the library's tables, and taking it out again."""

from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ...core import Box, Game, Origin, Roll
from ...core.dice import FACES
from ..record import GameRecord, digest, to_game
from . import players, tallies
from .schema import BOX_COLUMNS, FACE_COLUMNS
from .sealed import Stored, garbled_is_damage, seal, unseal

# Games whose dice were rolled here, and for the first time.
_FIRST_HAND = (Origin.PLAYED, Origin.CHALLENGE)


class Row(NamedTuple):
    key: int
    stored: Stored


def is_eligible(game: Game, seat: int) -> bool:
    """Whether a seat's total may enter the best scores: a person's, unaided, with dice rolled here."""
    player = game.players[seat]
    return game.origin in _FIRST_HAND and not player.assisted and not player.computer


def opening(game: Game, record: GameRecord) -> str:
    """The same for a game and for all its continuations."""
    return digest(game.rules.key, len(game.players), record.events[:1])[:16]


def next_recency(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(recency), 0) + 1 FROM games").fetchone()[0])


def fetch(db: Connection, key: int) -> Row:
    row = db.execute("SELECT sealed FROM records WHERE game = ?", (key,)).fetchone()
    return Row(key, unseal(row and row[0]))


def find(db: Connection, game_id: str | None) -> Row | None:
    row = db.execute("SELECT key FROM games WHERE id = ?", (game_id,)).fetchone()
    return fetch(db, row[0]) if row else None


@garbled_is_damage()
def game_of(db: Connection, row: Row) -> Game:
    """The game, with the names that its players have now."""
    query = "SELECT name FROM seats JOIN players ON key = player WHERE game = ? ORDER BY seat"
    names = [name for (name,) in db.execute(query, (row.key,))]
    game = to_game(row.stored.record)
    seats = tuple(replace(seat, name=name) for seat, name in zip(game.players, names, strict=True))
    return replace(game, players=seats)


def select(db: Connection, condition: str, *values: object) -> list[Game]:
    keys = db.execute(f"SELECT key FROM games WHERE {condition}", values).fetchall()
    return [game_of(db, fetch(db, key)) for (key,) in keys]


def put(db: Connection, game: Game, stored: Stored, old: Row | None, home: str) -> int:
    """Write a game, over `old` if it is there already, with every figure that follows from it."""
    moved = old is None or old.stored.record.events != stored.record.events
    seated = _seated(db, game, stored, old, home)
    stored = msgspec.structs.replace(stored, seated=tuple(players.id_of(db, player) for player in seated))
    if old:
        stored = msgspec.structs.replace(stored, revision=old.stored.revision + 1)
        if db.execute("SELECT 1 FROM seats WHERE game = ? AND counted", (old.key,)).fetchone():
            tallies.count_out(db, old.key)
        if moved:
            db.execute("DELETE FROM seats WHERE game = ?", (old.key,))
            db.execute("DELETE FROM mistakes WHERE game = ?", (old.key,))
        db.execute("DELETE FROM seats WHERE game = ? AND seat >= ?", (old.key, len(seated)))
    counted = game.is_over and stored.deleted is None
    analysed = "SELECT 1 FROM seats WHERE game = ? AND accuracy IS NOT NULL"
    pending = counted and not game.is_pad and not (old and db.execute(analysed, (old.key,)).fetchone())
    row = {"key": old and old.key, "pending": pending, **_game_row(game, stored)}
    inserted = _upsert(db, "games", "key", row)
    key = old.key if old else inserted
    _upsert(db, "records", "game", {"game": key, "sealed": seal(stored)})
    for seat, player in enumerate(seated):
        common = {"game": key, "seat": seat, "player": player, "date": stored.date, "counted": counted}
        _upsert(db, "seats", "game, seat", common | _seat_row(game, seat))
        db.execute(
            "UPDATE players SET recency = ?2 WHERE key = ?1 AND (recency < ?2) IS NOT 0",
            (player, stored.recency),
        )
    if counted:
        tallies.count_in(db, key)
    return key


def remove(db: Connection, condition: str, *values: object) -> None:
    """Remove for good some games that count for nothing: empty ones, or deleted ones."""
    keys = db.execute(f"SELECT key FROM games WHERE {condition}", values).fetchall()
    for table in ("records", "seats", "mistakes"):
        db.executemany(f"DELETE FROM {table} WHERE game = ?", keys)
    db.executemany("DELETE FROM games WHERE key = ?", keys)


def _seated(db: Connection, game: Game, stored: Stored, old: Row | None, home: str) -> list[int]:
    """Each seat's player. A seat keeps its player when the game in hand still has a name since changed."""
    earlier = old.stored if old else stored
    ids = {
        (seat, was.name, was.id, was.computer): player_id
        for seat, (was, player_id) in enumerate(zip(earlier.record.players, earlier.seated, strict=False))
    }
    keys = []
    for seat, player in enumerate(game.people):
        player_id = ids.get((seat, player.name, player.id, player.computer), player.id)
        keys.append(players.register(db, replace(player, id=player_id), home))
        if not (earlier.seated or stored.imported):
            players.respell(db, keys[-1], player.name)
    return keys


def _upsert(db: Connection, table: str, key: str, row: Mapping[str, object]) -> int:
    columns = ", ".join(row)
    slots = ", ".join("?" * len(row))
    news = ", ".join(
        f"{column} = excluded.{column}" for column in row if column not in ("key", "game", "seat")
    )
    query = f"INSERT INTO {table} ({columns}) VALUES ({slots}) ON CONFLICT ({key}) DO UPDATE SET {news}"
    return db.execute(query, tuple(row.values())).lastrowid or 0


def _game_row(game: Game, stored: Stored) -> dict[str, object]:
    rolls = [event for event in game.events if isinstance(event, Roll)] if game.origin in _FIRST_HAND else []
    rolled = [face for roll in rolls for position, face in enumerate(roll.dice) if position not in roll.held]
    return {
        "id": game.id,
        "recency": stored.recency,
        "rules": game.rules.key,
        "origin": game.origin.value,
        "imported": stored.imported,
        "seed": str(game.seed),
        "opening": opening(game, stored.record),
        "moves": len(game.events),
        "round": game.round,
        "over": game.is_over,
        "date": stored.date,
        "deleted": stored.deleted,
        **dict(zip(FACE_COLUMNS, map(rolled.count, FACES), strict=True)),
    }


def _seat_row(game: Game, seat: int) -> dict[str, object]:
    card, contested = game.cards[seat], len(game.players) > 1
    row: dict[str, object] = {
        "rules": game.rules.key,
        "total": card.total,
        "place": game.places[seat],
        "assisted": game.players[seat].assisted,
        "ranked": is_eligible(game, seat),
    }
    if game.is_over:
        row |= {column: card.scores.get(Box(column), 0) for column in BOX_COLUMNS}
        row |= {"won": contested and game.places[seat] == 1, "contested": contested}
        row |= {"bonus": card.bonus > 0, "had_yatzy": card.scores.get(Box.YATZY, 0) > 0}
    return row

"""Putting games into the library's tables, and taking them out again."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from functools import cache
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from ...core import Box, Game, Origin, Player
from ...core.counting import Mark, Marks, counts, is_contested, marks_from
from ..progress import Progress, no_progress
from ..record import GameRecord, digest, rules_of, to_game
from . import players, tallies
from .schema import FACE_COLUMNS
from .sealed import MOST_IN_A_PAGE, Result, Stored, carve, garbled_is_damage, in_pieces, seal, unseal

# Games whose dice were rolled here, and for the first time.
_FIRST_HAND = (Origin.PLAYED, Origin.CHALLENGE)

_SECOND_DAY = 86_400  # of 1970: Windows has no local time before it

BATCH = 40  # games written together
OURS = "+deleted IS NULL AND +origin != 'friend'"  # a plus stops SQLite from using that column's index


_Registered = dict[tuple[Player, bool], tuple[int, str]]  # the key and id of a player, here or a friend


class Row(NamedTuple):
    key: int
    stored: Stored


class _Seated(NamedTuple):
    """A game ready to be written."""

    key: int
    stored: Stored
    result: Result
    players: Sequence[int]
    sealed: bytes


def written(marks: Marks) -> str:
    return " ".join(sorted(marks))


@cache
def marks_in(column: str) -> Marks:
    return frozenset(map(Mark, str.split(column)))


def moment_in(seconds: int | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


def day_in(day: str | None, seconds: int | None) -> date | None:
    """From a game's `day` and `date`. Version 1 recorded only the second."""
    if day:
        return date.fromisoformat(day)
    return None if seconds is None else date.fromtimestamp(max(seconds, _SECOND_DAY))


def opening(record: GameRecord) -> str:
    """A digest of the rules, the table and the first move, by which a game without an id is looked up."""
    return digest(rules_of(record).key, record.first_seats, record.events[:1])[:16]


def next_recency(db: Connection) -> int:
    return max(int(db.execute("SELECT coalesce(max(recency), 0) FROM games").fetchone()[0]), 0) + 1


def sealed_of(db: Connection, key: int) -> bytes | None:
    row = db.execute("SELECT sealed FROM records WHERE game = ?", (key,)).fetchone()
    pieces = "SELECT CAST(piece AS BLOB) FROM pieces WHERE game = ?"
    return (
        row[0]
        if row
        else next(carve(piece or b"" for (piece,) in db.execute(pieces, (key,)).fetchall()), None)
    )


def fetch(db: Connection, key: int) -> Row:
    return Row(key, unseal(sealed_of(db, key)))


def key_of(db: Connection, game_id: str | None) -> int | None:
    row = db.execute("SELECT key FROM games WHERE id = ?", (game_id,)).fetchone()
    return row[0] if row else None


def find(db: Connection, game_id: str | None) -> Row | None:
    key = key_of(db, game_id)
    return None if key is None else fetch(db, key)


@garbled_is_damage()
def game_of(db: Connection, row: Row, *, present_ids: bool = False) -> Game:
    """The game, with the names that its players have now."""
    record = row.stored.record
    query = "SELECT name, id FROM seats JOIN players ON key = player WHERE game = ? ORDER BY seat"
    seats = [
        msgspec.structs.replace(player, name=name, id=own_id if present_ids else player.id)
        for player, (name, own_id) in zip(record.players, db.execute(query, (row.key,)), strict=True)
    ]
    return to_game(msgspec.structs.replace(record, players=seats))


def select(db: Connection, condition: str, *values: object, present_ids: bool = False) -> list[Game]:
    keys = db.execute(f"SELECT key FROM games WHERE {condition}", values).fetchall()
    return [game_of(db, fetch(db, key), present_ids=present_ids) for (key,) in keys]


def put(db: Connection, stored: Stored, old: Row | None, home: str) -> int:
    """Write a game, over `old` if it is there already, with every figure that follows from it."""
    key = old.key if old else max(db.execute("SELECT max(key) FROM games").fetchone()[0] or 0, 0) + 1
    if old:
        stored = msgspec.structs.replace(stored, revision=old.stored.revision + 1)
        with garbled_is_damage():
            tallies.count(db, "game = ?", key, sign=-1)
        _delete(db, [key], "records", "pieces")
        if (old.stored.record.events, old.stored.record.goal) != (stored.record.events, stored.record.goal):
            _delete(db, [key], "seats", "mistakes")
            db.execute("UPDATE games SET analysed = 0 WHERE key = ?", (key,))
        db.execute("DELETE FROM seats WHERE game = ? AND seat >= ?", (key, len(stored.record.players)))
    _write(db, [_seated(db, key, stored, old.stored if old else stored, home, {})])
    return key


def put_behind(db: Connection, sealed: Sequence[bytes], home: str, progress: Progress = no_progress) -> None:
    """Write games that the library lacks, given the least recent first, behind all that are here."""
    query = "SELECT min(0, (SELECT min(key) FROM games), (SELECT min(recency) FROM games))"
    first = (db.execute(query).fetchone()[0] or 0) - len(sealed)  # each game's key is also its recency
    known: _Registered = {}
    for start in range(0, len(sealed), BATCH):
        games: list[_Seated] = []
        # The newest comes first, so that a player who is new to the library gets their latest name.
        for index in reversed(range(start, min(start + BATCH, len(sealed)))):
            progress(start + len(games), len(sealed))
            was, key = unseal(sealed[index]), first + index
            games.append(
                _seated(db, key, msgspec.structs.replace(was, recency=key), was, home, known, sealed[index])
            )
        _write(db, games[::-1])


def write_records(db: Connection, records: Sequence[tuple[int, bytes]]) -> None:
    long = [(key, sealed) for key, sealed in records if len(sealed) > MOST_IN_A_PAGE]
    db.executemany(
        "INSERT INTO records VALUES (?, ?)", [row for row in records if len(row[1]) <= MOST_IN_A_PAGE]
    )
    if long:
        _delete(db, [key for key, _ in long], "records")
        pieces = [(key, piece) for key, sealed in long for piece in in_pieces(sealed)]
        db.executemany("INSERT INTO pieces VALUES (?, ?)", pieces)


def remove(db: Connection, condition: str, *values: object) -> int:
    """Remove for good some games that are in no tally. Returns how many."""
    keys = db.execute(f"SELECT key FROM games WHERE {condition}", values).fetchall()
    _delete(db, [key for (key,) in keys], "records", "pieces", "seats", "mistakes")
    db.executemany("DELETE FROM games WHERE key = ?", keys)
    return len(keys)


def _delete(db: Connection, keys: Iterable[int], *tables: str) -> None:
    for key in keys:
        for table in tables:
            db.execute(f"DELETE FROM {table} WHERE game = ?", (key,))


def _seated(
    db: Connection,
    key: int,
    stored: Stored,
    earlier: Stored,
    home: str,
    known: _Registered,
    earlier_sealed: bytes | None = None,
) -> _Seated:
    """Find each seat's player. An unchanged seat keeps the one that it had, even after they are renamed."""
    ids = {
        (seat, was.name, was.id, was.computer): player_id
        for seat, (was, player_id) in enumerate(zip(earlier.record.players, earlier.seated, strict=False))
    }
    record, found = stored.record, []
    is_friends = record.origin is Origin.FRIEND
    register = players.register_sender if is_friends else players.register
    for seat, each in enumerate(record.players):
        player = Player(each.name, each.computer, ids.get((seat, each.name, each.id, each.computer), each.id))
        if (player, is_friends) not in known:
            known[player, is_friends] = (number := register(db, player, home)), players.id_of(db, number)
            if not earlier.seated:
                players.respell(db, number, player.name, imported=stored.imported)
        found.append(known[player, is_friends])
    result = stored.result or Result.of_version_1(record)
    stored = msgspec.structs.replace(stored, seated=tuple(player_id for _, player_id in found), result=result)
    seats = [number for number, _ in found]
    return _Seated(
        key, stored, result, seats, earlier_sealed if earlier_sealed and stored == earlier else seal(stored)
    )


def _write(db: Connection, games: list[_Seated]) -> None:
    """The games are tallied as a range, so their keys must rise with no other game between them."""
    _upsert(db, "games", "key", [_game_row(game) for game in games])
    _upsert(db, "seats", "game, seat", [row for game in games for row in _seat_rows(game)])
    write_records(db, [(game.key, game.sealed) for game in games])
    latest = {player: game.stored.recency for game in games for player in game.players}
    db.executemany(
        "UPDATE players SET recency = ?2 WHERE key = ?1 AND (recency < ?2) IS NOT 0", latest.items()
    )
    if any(game.result.over for game in games):
        tallies.count(db, "game BETWEEN ? AND ?", games[0].key, games[-1].key)


def _upsert(db: Connection, table: str, key: str, rows: list[dict[str, object]]) -> None:
    columns, slots = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
    news = ", ".join(f"{column} = excluded.{column}" for column in rows[0] if column not in key.split(", "))
    query = f"INSERT INTO {table} ({columns}) VALUES ({slots}) ON CONFLICT ({key}) DO UPDATE SET {news}"
    db.executemany(query, [tuple(row.values()) for row in rows])


def _stands(game: _Seated) -> bool:
    return game.result.over and game.stored.deleted is None


def _game_row(game: _Seated) -> dict[str, object]:
    stored, record, result = game.stored, game.stored.record, game.result
    return {
        "key": game.key,
        "id": record.id,
        "recency": stored.recency,
        "rules": rules_of(record).key,
        "origin": str(record.origin),
        "imported": stored.imported,
        "seed": str(record.seed),
        "opening": opening(record),
        "moves": len(record.events),
        "round": result.round,
        "over": result.over,
        "date": stored.date,
        "deleted": stored.deleted,
        "pending": _stands(game) and record.origin not in (Origin.PAD, Origin.FRIEND),
        "day": record.finished_on and record.finished_on.isoformat(),
        "match": record.match,
        "dice_seat": record.dice_seat,
        "sent_as": players.folded(record.players[0].name) if record.origin is Origin.FRIEND else None,
        "book": stored.book and stored.book.id,
        "started": record.started and int(record.started.timestamp()),
        **{
            face: n * (record.origin in _FIRST_HAND)
            for face, n in zip(FACE_COLUMNS, result.faces, strict=True)
        },
    }


def _marks(game: _Seated, seat: int) -> Marks:
    record, result = game.stored.record, game.result.seats[seat]
    marks = marks_from(
        record.origin or Origin.PLAYED,
        computer=bool(record.players[seat].computer),
        assisted=record.players[seat].assisted,
        stand_in=result.place is not None and not result.is_own_work,
        left=result.place is None,
    )
    return marks | {Mark.IMPORTED} if game.stored.is_pad_from_file else marks


def _seat_rows(game: _Seated) -> Iterator[dict[str, object]]:
    rules, seats = rules_of(game.stored.record).counts_as, game.result.seats
    contested = game.result.over and is_contested([seat.place for seat in seats])
    for number, seat in enumerate(seats):
        marks = _marks(game, number)
        counting = counts(marks)
        yield {
            "game": game.key,
            "seat": number,
            "player": game.players[number],
            "rules": rules,
            "date": game.stored.date,
            "total": seat.total,
            "place": seat.place,
            "marks": written(marks),
            "counted": _stands(game) and counting.wins,
            "averaged": _stands(game) and counting.averages,
            "best": counting.best.name,
            "won": contested and seat.place == 1,
            "contested": contested,
            "bonus": seat.bonus,
            "had_yatzy": bool(seat.scores and seat.scores.get(Box.YATZY)),
            "detailed": seat.scores is not None,
            "scores": None if seat.scores is None else msgspec.json.encode(seat.scores).decode(),
        }

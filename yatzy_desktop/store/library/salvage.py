"""Reading all that a library holds, whatever state it is in: from its tables, or else from its bytes."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ...core import Origin, Rules
from ..progress import Progress
from . import connections, own_cards, players, rows
from .players import Known
from .sealed import CARD, FAILURES, PERSON, Damage, carve, opened

_BLOCK = 2**18
_OVERLAP = 2**12  # longer than any sealed value, so that each lies whole in some block


class _Record(msgspec.Struct, gc=False):
    id: str
    version: int
    events: msgspec.Raw
    origin: str = ""


class _Head(msgspec.Struct, gc=False):
    record: _Record
    recency: int
    date: int | None
    revision: int = 0
    book: object = None
    deleted: int | None = None


class Found(msgspec.Struct, gc=False):
    id: str
    version: int  # the oldest format of backup that has room for it
    age: tuple[int, int]  # of two copies of a game, the later has the greater
    is_listed: bool
    sealed: bytes


@dataclass
class Contents:
    players: list[Known]
    games: list[Found] = field(default_factory=list)  # those with a move, the least recently played first
    cards: list[Rules] = field(default_factory=list)
    lost: dict[str, str] = field(default_factory=dict)  # for each game that cannot be read: who, and when
    is_damaged: bool = False

    def add_older(self, older: "Contents") -> None:
        here = {found.id for found in self.games}
        self.games[:0] = [found for found in older.games if found.id not in here]
        self.players += older.players
        self.cards = list(dict.fromkeys(self.cards + older.cards))
        self.lost |= older.lost


def _gathered(known: list[Known], values: Iterable[object]) -> Contents:
    contents, latest = Contents(known), dict[str, Found]()
    changed: list[tuple[int, Known]] = []
    for sealed in values:
        try:
            if not isinstance(sealed, bytes):
                raise Damage
            if sealed.startswith(CARD):
                contents.cards.append(own_cards.card_in(sealed))
                continue
            if sealed.startswith(PERSON):
                changed.append(opened(sealed, tuple[int, Known], PERSON))
                continue
            head = opened(sealed, _Head)
        except Damage:
            contents.is_damaged = True
            continue
        record, age = head.record, (head.recency, head.revision)
        if record.id not in latest or age > latest[record.id].age:
            has_moves = len(record.events) > len("[]")
            is_listed = head.deleted is None and record.origin != Origin.FRIEND
            version = 3 if head.date is None or head.book else record.version
            latest[record.id] = Found(record.id, version, age, is_listed, sealed if has_moves else b"")
    contents.games = sorted((found for found in latest.values() if found.sealed), key=lambda found: found.age)
    # Of several states of a player, `players.introduce` keeps the first.
    contents.players += [known for _, known in sorted(changed, key=lambda state: -state[0])]
    return contents


def _lost(db: sqlite3.Connection, games: list[Found]) -> dict[str, str]:
    """The games that the other tables tell of, as far as those can be read, and that were not found."""
    found, lost = {game.id for game in games}, {}
    names = "SELECT name FROM seats JOIN players ON key = player WHERE game = ? ORDER BY seat"
    listed = (
        "SELECT key, id, date(date, 'unixepoch', 'localtime') FROM games WHERE moves AND +deleted IS NULL"
    )
    with suppress(*FAILURES):
        for key, game_id, day in db.execute(listed):
            if game_id not in found:
                lost[game_id] = (
                    f"{', '.join(str(name) for (name,) in db.execute(names, (key,)))} ({day or '?'})"
                )
    return lost


def from_tables(db: sqlite3.Connection) -> Contents:
    """Passes over a damaged record, but raises where SQLite's own structure is damaged."""
    keys = db.execute("SELECT key FROM games NOT INDEXED").fetchall()
    cards = [sealed for (sealed,) in db.execute("SELECT sealed FROM own_cards")]
    contents = _gathered(players.everyone(db), [*cards, *(rows.sealed_of(db, key) for (key,) in keys)])
    contents.lost = _lost(db, contents.games) if contents.is_damaged else {}
    return contents


def _blocks(path: Path, progress: Progress) -> Iterator[bytes]:
    """As much of a library and its log as the disk will give."""
    for part in (path, connections.log_of(path)):
        with suppress(OSError), part.open("rb", buffering=0) as file:
            for start in range(0, connections.size_of(part), _BLOCK):
                progress(0, 1)
                with suppress(OSError):
                    file.seek(start)
                    yield file.read(_BLOCK + _OVERLAP)


def from_bytes(path: Path, progress: Progress) -> Contents:
    """A player who is neither sealed nor in a readable table will get the name from their latest game."""
    contents = _gathered([], carve(_blocks(path, progress)))
    if connections.size_of(path):
        with suppress(*FAILURES, ValueError, TypeError), closing(connections.open_untouched(path)) as db:
            contents.lost = _lost(db, contents.games)
            contents.players += players.everyone(db)
    return contents
